#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <span>
#include <string>

#include "formats/json.hpp"
#include "formats/number.hpp"
#include "formats/properties.hpp"
#include "formats/shapes.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

constexpr std::array types_without_area{"Point", "MultiPoint", "LineString", "MultiLineString"};

/// The string that `path` leads to through nested objects, or an empty one.
std::string_view string_under(JsonObject& object, std::span<const char* const> path) {
  std::string_view found;
  for_members_named(object, path.front(), [&](JsonValue value) {
    const std::string_view token = token_of(value);
    found = path.size() == 1 && token.starts_with('"') ? string_at(token.data()) : "";
    if (path.size() == 1 || token != "{") return;
    JsonObject inner = value;
    found = string_under(inner, path.subspan(1));
  });
  return found;
}

/// The EPSG code in the "crs" of GeoJSON from before RFC 7946, or 0.
std::int32_t srid_of(JsonObject& object) {
  const std::string_view name = string_under(object, std::array{"crs", "properties", "name"});
  constexpr std::int32_t wgs84 = 4326;
  if (name.ends_with("CRS84")) return wgs84;
  std::int32_t srid = 0;
  std::from_chars(name.data() + (name.find_last_of(":/") + 1), name.data() + name.size(), srid);
  return srid;
}

/// A geometry, a feature or a collection.
struct GeoJsonObject {
  const char* place;
  JsonObject members;
  /// With its quotes.
  std::string_view type{};

  [[nodiscard]] bool is(std::string_view name) const {
    return equal_ignoring_case(trimmed(type.substr(1, type.size() - 2)), name);
  }
};

class GeoJsonReader {
 public:
  void add_object(Source source) {
    JsonDocument document(source);
    source_ = document.source();
    GeoJsonObject root = open(document.root());
    const std::int32_t srid = srid_of(root.members);
    if (!root.is("FeatureCollection")) return add_feature(root, srid);
    read_member(root, "features", [&](JsonValue features) {
      read_array(features, "an array of features",
                 [&](JsonValue feature) { add_feature(open(feature), srid); });
    });
  }

  /// Adds all own ids or none, so that one column never mixes the two kinds of id.
  std::vector<Shape> finish() && {
    const auto has_id = [](const Shape& shape) { return find_property(shape, "id") != nullptr; };
    if (std::ranges::none_of(shapes_, has_id)) {
      for (auto& [index, id] : own_ids_) shapes_[index].properties.push_back(std::move(id));
    }
    return std::move(shapes_);
  }

 private:
  [[noreturn]] void fail_expecting(const std::string& wanted, std::string_view token) const {
    source_.fail(token.data(), "expected " + wanted + ", found " + excerpt(token));
  }

  /// The object must have that member just once.
  template <class Read>
  void read_member(GeoJsonObject& object, const std::string& name, const Read& read) const {
    bool is_found = false;
    for_members_named(object.members, name, [&](JsonValue value) {
      if (is_found) source_.fail(token_of(value).data(), "the object has \"" + name + "\" twice");
      is_found = true;
      read(value);
    });
    if (!is_found) source_.fail(object.place, "the object has no \"" + name + "\"");
  }

  /// Null stands for an empty array.
  template <class Read>
  void read_array(JsonValue array, const char* wanted, const Read& read_element) const {
    if (token_of(array) == "null") return;
    if (token_of(array) != "[") fail_expecting(wanted, token_of(array));
    for (const JsonValue element : array.get_array()) read_element(element);
  }

  [[nodiscard]] GeoJsonObject open(JsonValue value) const {
    if (token_of(value) != "{") fail_expecting("a GeoJSON object", token_of(value));
    GeoJsonObject object{token_of(value).data(), value};
    read_member(object, "type", [&](JsonValue type) { object.type = token_of(type); });
    if (!object.type.starts_with('"')) fail_expecting("the name of a type", object.type);
    return object;
  }

  void add_feature(GeoJsonObject feature, std::int32_t srid) {
    Shape& shape = shapes_.emplace_back();
    shape.srid = srid;
    if (feature.is("Feature")) {
      read_member(feature, "geometry", [&](JsonValue value) { read_geometry(value, shape); });
    } else {
      read_geometry(feature, shape);
    }
    // Labels are never a reason to refuse a shape, so the last of each name counts.
    std::optional<Property> id;
    for_members_named(feature.members, "properties",
                      [&](JsonValue value) { shape.properties = properties_of(value); });
    for_members_named(feature.members, "id",
                      [&](JsonValue value) { id = property_of("id", value); });
    if (id) own_ids_.emplace_back(shapes_.size() - 1, std::move(*id));
  }

  void read_geometry(JsonValue value, Shape& shape) const {
    if (token_of(value) != "null") read_geometry(open(value), shape);
  }

  void read_geometry(GeoJsonObject geometry, Shape& shape) const {
    const auto is = [&](const char* name) { return geometry.is(name); };
    const auto add_polygon = [&](JsonValue rings) { read_polygon(rings, shape); };
    if (is("Polygon")) {
      shape.begin_member();
      read_member(geometry, "coordinates", add_polygon);
    } else if (is("MultiPolygon")) {
      shape.begin_member();
      read_member(geometry, "coordinates",
                  [&](JsonValue parts) { read_array(parts, "an array of polygons", add_polygon); });
    } else if (is("GeometryCollection")) {
      read_member(geometry, "geometries", [&](JsonValue parts) {
        read_array(parts, "an array of geometries",
                   [&](JsonValue part) { read_geometry(part, shape); });
      });
    } else if (std::ranges::any_of(types_without_area, is)) {
      ++shape.skipped_geometries;
    } else {
      fail_expecting("a GeoJSON geometry type such as Polygon", geometry.type);
    }
  }

  void read_polygon(JsonValue rings, Shape& shape) const {
    shape.begin_part();
    read_array(rings, "an array of rings", [&](JsonValue ring) {
      read_array(ring, "a ring, which is an array of positions",
                 [&](JsonValue position) { read_position(position, shape); });
      shape.end_ring();
    });
  }

  void read_position(JsonValue position, Shape& shape) const {
    const std::string_view opening = token_of(position);
    if (opening != "[") fail_expecting("a position such as [1, 2]", opening);
    std::size_t count = 0;
    for (const JsonValue value : position.get_array()) {
      const std::string_view token = token_of(value);
      if (count < 2) (count == 0 ? shape.x : shape.y).push_back(coordinate(token));
      if (token == "[") fail_expecting("a number", token);
      ++count;
    }
    if (count < 2) {
      source_.fail(opening.data(),
                   "a position needs 2 numbers or more, and this has " + std::to_string(count));
    }
  }

  [[nodiscard]] double coordinate(std::string_view token) const {
    const std::optional<double> number =
        parse_number(token.starts_with('"') ? trimmed(string_at(token.data())) : token);
    if (!number || !std::isfinite(*number)) fail_expecting("a finite number", token);
    return *number;
  }

  Source source_;
  std::vector<Shape> shapes_;
  std::vector<std::pair<std::size_t, Property>> own_ids_;
};

}  // namespace

bool begins_like_json(std::string_view text) {
  return trimmed(without_byte_order_mark(text)).substr(0, 1).find_first_of("{[\x1E") == 0;
}

std::vector<Shape> parse_geojson(std::string_view text, std::string_view source_name) {
  text = without_byte_order_mark(text);
  GeoJsonReader reader;
  // Bare coordinates are a ring, the rings of a polygon, or several polygons, by their depth.
  const std::size_t first = text.find_first_not_of("[ \t\r\n");
  const auto depth = static_cast<std::size_t>(std::ranges::count(text.substr(0, first), '['));
  if (depth >= 2 && depth <= 4) {
    const std::string whole = R"({"type":"MultiPolygon","coordinates":)" +
                              std::string(4 - depth, '[') + std::string(text) +
                              std::string(4 - depth, ']') + "}";
    reader.add_object({whole, source_name});
    return std::move(reader).finish();
  }
  for (const Source& object : split_json_objects({text, source_name})) {
    reader.add_object(object);
  }
  return std::move(reader).finish();
}

}  // namespace sameside::formats
