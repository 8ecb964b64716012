// The fixture for tests that read the folder that SAMESIDE_SHARED names.
#pragma once

#include <tiny_obj_loader.h>

#include <cstdlib>
#include <filesystem>
#include <string>

#include "support/hard_layers.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {

class SharedFolderTest : public IsaTest {
 protected:
  void SetUp() override {
    IsaTest::SetUp();
    const char* shared = std::getenv("SAMESIDE_SHARED");
    if (shared == nullptr) GTEST_SKIP() << "SAMESIDE_SHARED is not set";
    folder = shared;
  }

  std::string folder;
};

inline Layer read_layer(const std::filesystem::path& file) {
  Layer layer(file.filename(), Precision::binary64);
  for (const formats::Shape& shape : formats::read_shapes(file))
    layer.add({shape, Precision::binary64});
  return layer;
}

/// From an OBJ file, which has y up.
inline Mesh read_level(const std::string& path) {
  tinyobj::ObjReaderConfig config;
  config.triangulate = false;
  tinyobj::ObjReader reader;
  EXPECT_TRUE(reader.ParseFromFile(path, config)) << reader.Error();
  Mesh mesh(path, Precision::binary32);
  for (const tinyobj::shape_t& shape : reader.GetShapes()) {
    auto index = shape.mesh.indices.begin();
    for (const std::size_t size : shape.mesh.num_face_vertices) {
      std::vector<double> corners;
      for (std::size_t k = 0; k < size; ++k, ++index) {
        const auto* vertex = &reader.GetAttrib().vertices[3 * index->vertex_index];
        corners.insert(corners.end(), {vertex[0], vertex[2], vertex[1]});
      }
      mesh.add_face(corners);
    }
  }
  return mesh;
}

}  // namespace sameside::test
