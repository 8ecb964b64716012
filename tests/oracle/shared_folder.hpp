// The fixture for tests that read the folder that SAMESIDE_SHARED names.
#pragma once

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

}  // namespace sameside::test
