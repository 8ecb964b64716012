// Polygons as files hold them. Every function throws a ReadError on bad input.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text.hpp"

namespace sameside::formats {

/// The most vertices in one file, and the most that a Polygon or a PolygonSet takes.
inline constexpr std::size_t max_vertices = std::size_t{1} << 30;

inline std::string too_many_vertices() {
  return "there are more than " + std::to_string(max_vertices) + " vertices";
}

struct Property {
  std::string name;
  /// A string's characters, nothing for null, or any other value as JSON.
  std::string text;
  /// Whether the file says so. In a CSV nothing does.
  bool is_number = false;
  /// Each word of the text is a value too, as with the groups of an OBJ face.
  bool is_list = false;
};

/// The rings of one feature. An empty, null or non-polygon feature has none, so that the features
/// after it keep their index.
struct Shape {
  std::vector<double> x, y;
  std::vector<std::uint32_t> ring_offsets{0};
  /// The first ring of each polygon or multipolygon. A collection has several, and they may
  /// overlap, so they must not be filled as one.
  std::vector<std::uint32_t> member_starts{};
  /// How many points and lines were left out.
  std::size_t skipped_geometries = 0;
  std::vector<Property> properties{};
  /// The code of the coordinate system in EWKT, EWKB or GeoJSON, or 0.
  std::int32_t srid = 0;
  /// False if `pick` left the feature out. It then has no rings.
  bool picked = true;
  /// The first ring of each polygon within the members, where the format marks them.
  std::vector<std::uint32_t> part_starts{};

  [[nodiscard]] std::size_t ring_count() const { return ring_offsets.size() - 1; }

  void begin_member() { member_starts.push_back(static_cast<std::uint32_t>(ring_count())); }
  void begin_part() { part_starts.push_back(static_cast<std::uint32_t>(ring_count())); }
  void end_ring() {
    if (x.size() > ring_offsets.back())
      ring_offsets.push_back(static_cast<std::uint32_t>(x.size()));
  }
};

/// Many shapes in the columns that a PolygonSet is built from. Each member is one polygon.
struct PolygonColumns {
  std::vector<double> x, y;
  std::vector<std::uint64_t> ring_offsets{0}, polygon_offsets{0};
  /// The shape that each polygon came from, ascending.
  std::vector<std::int32_t> feature;
};

/// Leaves out the members that have no rings.
PolygonColumns polygon_columns(const std::vector<Shape>& shapes);

/// One Shape a feature. Short for `read_shape_file(path).shapes`.
std::vector<Shape> read_shapes(const std::string& path);

/// Adds the curved surface that `source` begins with, as WKT or WKB, and returns its size. The
/// command sets this at its start. While it is null, such a surface is an error.
inline std::size_t (*read_curves)(Source source, bool is_text, Shape& shape) = nullptr;

/// Any number of geometries. This one is in `sameside_wkt`, which needs no other library.
std::vector<Shape> parse_wkt(std::string_view text, std::string_view source_name);

/// Exactly one geometry, which fills a cell of a table.
Shape parse_wkt_cell(Source cell);

bool begins_like_json(std::string_view text);

/// Geometries, features or feature collections: one, one a line, or an array of them. The features'
/// own ids become the property "id", unless some feature has a property of that name.
std::vector<Shape> parse_geojson(std::string_view text, std::string_view source_name);

}  // namespace sameside::formats
