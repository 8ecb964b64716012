#include "formats/stl.hpp"

#include <bit>
#include <cmath>

#include "formats/number.hpp"
#include "formats/read_error.hpp"

namespace sameside::formats {
namespace {

constexpr std::size_t header_bytes = 84, triangle_bytes = 50;

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  for (std::size_t k = 0; k < 4; ++k)
    word |= std::uint32_t{static_cast<unsigned char>(bytes[offset + k])} << 8 * k;
  return word;
}

/// A binary file may begin with "solid" too. Its count of triangles has a byte that text lacks.
bool is_binary(std::string_view bytes) {
  return bytes.size() >= header_bytes &&
         static_cast<unsigned char>(bytes[header_bytes - 1]) < '\t' &&
         !bytes.starts_with("\xFF\xFE");
}

void add_corner(double x, double y, double z, Mesh& mesh) {
  mesh.indices.push_back(static_cast<std::uint32_t>(mesh.x.size()));
  mesh.x.push_back(x);
  mesh.y.push_back(y);
  mesh.z.push_back(z);
}

Mesh parse_binary(std::string_view bytes, std::string_view source_name) {
  const std::size_t count = word_at(bytes, header_bytes - 4);
  if (bytes.size() < header_bytes + triangle_bytes * count) {
    throw ReadError(
        source_name,
        "the STL header counts " + std::to_string(count) + " triangles, but the file holds " +
            std::to_string((bytes.size() - header_bytes) / triangle_bytes) + "; is it cut short?");
  }
  Mesh mesh;
  for (std::size_t face = 0; face < count; ++face) {
    const auto number = [&](std::size_t k) {
      const auto value =
          std::bit_cast<float>(word_at(bytes, header_bytes + triangle_bytes * face + 4 * k));
      if (!std::isfinite(value))
        throw ReadError(source_name,
                        "triangle " + std::to_string(face) + " has a NaN or infinite vertex");
      return value;
    };
    for (std::size_t k = 3; k < 12; k += 3)
      add_corner(number(k), number(k + 1), number(k + 2), mesh);
    mesh.face_offsets.push_back(static_cast<std::uint32_t>(mesh.indices.size()));
  }
  return mesh;
}

}  // namespace

bool looks_like_stl(std::string_view bytes) {
  return is_binary(bytes) ||
         equal_ignoring_case(trimmed(without_byte_order_mark(bytes)).substr(0, 5), "solid");
}

Mesh parse_stl(std::string_view bytes, std::string_view source_name) {
  if (is_binary(bytes)) return parse_binary(bytes, source_name);
  const Source source{bytes, source_name};
  Mesh mesh;
  for (std::string_view rest = bytes, word; !(word = take_word(rest)).empty();) {
    const auto number = [&] {
      const std::string_view text = take_word(rest);
      const double value = parse_number(text).value_or(NAN);
      if (!std::isfinite(value))
        source.fail(word.data(), "a vertex needs 3 finite numbers, found " + excerpt(text));
      return value;
    };
    if (is_among(word, {"solid", "endsolid"})) take_line(rest);
    if (equal_ignoring_case(word, "vertex")) {
      const double x = number(), y = number();
      add_corner(x, y, number(), mesh);
    }
    if (!equal_ignoring_case(word, "endloop")) continue;
    if (mesh.indices.size() < mesh.face_offsets.back() + 3)
      source.fail(word.data(), "a facet needs 3 vertices");
    mesh.face_offsets.push_back(static_cast<std::uint32_t>(mesh.indices.size()));
  }
  if (mesh.indices.size() > mesh.face_offsets.back())
    throw ReadError(source_name, "the last facet has no end; is the file cut short?");
  return mesh;
}

}  // namespace sameside::formats
