// Wavefront OBJ. Materials are never opened. Bad input throws a ReadError.
// tinyobjloader does not suit: it misrounds numbers, reads any other word as 0, and names no lines.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/shapes.hpp"
#include "sameside/up_axis.hpp"

namespace sameside::formats {

/// The most corners that all faces together can have, which is also the most that a NavMesh takes.
inline constexpr std::size_t max_mesh_indices = std::size_t{1} << 28;
inline constexpr std::size_t max_obj_line_bytes = std::size_t{1} << 24;

struct Mesh {
  /// Consecutive faces that have the same names.
  struct Part {
    std::size_t first_face = 0;
    std::string object{}, group{};
  };

  std::vector<double> x, y, z;
  /// From 0, and all within the vertices.
  std::vector<std::uint32_t> indices;
  std::vector<std::uint32_t> face_offsets{0};
  std::vector<Part> parts{Part{}};
  std::vector<std::string> warnings;

  [[nodiscard]] std::size_t face_count() const { return face_offsets.size() - 1; }
  [[nodiscard]] const Part& part_of(std::size_t face) const;
};

/// Whether the first statement is one of OBJ's, and some statement is a vertex.
bool looks_like_obj(std::string_view text);

/// `text` is UTF-8, or another encoding that extends ASCII.
Mesh parse_obj(std::string_view text, std::string_view source_name);

/// One shape a face, as seen along `up`, with the properties "object" and "group".
std::vector<Shape> ground_shapes(const Mesh& mesh, UpAxis up);

/// The letter of an axis, other than `up`, on which each face is level.
std::optional<char> other_level_axis(const Mesh& mesh, UpAxis up);

/// How many faces are not covered by the fan of triangles from their first vertex.
std::size_t count_concave_faces(const Mesh& mesh);

}  // namespace sameside::formats
