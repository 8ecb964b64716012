#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>

#include "formats/json.hpp"
#include "formats/number.hpp"
#include "formats/properties.hpp"
#include "formats/shapes.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

constexpr std::array types_without_area{"Point", "MultiPoint", "LineString", "MultiLineString"};

/// The last member of that name, in any case. Labels are never a reason to refuse a shape.
const JsonValue* optional_member(const JsonValue& object, std::string_view name) {
  const JsonValue* found = nullptr;
  for_each_member(object, [&](const JsonValue& key, const JsonValue& value) {
    if (equal_ignoring_case(key.string(), name)) found = &value;
  });
  return found;
}

Property property_of(std::string name, const JsonValue& value) {
  return {std::move(name), text_of(value), parse_number(value.token()).has_value()};
}

std::vector<Property> read_properties(const JsonValue& feature) {
  std::vector<Property> properties;
  const JsonValue* const object = optional_member(feature, "properties");
  if (object == nullptr || !object->is_object()) return properties;
  for_each_member(*object, [&](const JsonValue& key, const JsonValue& value) {
    properties.push_back(property_of(text_of(key), value));
  });
  return properties;
}

/// The EPSG code in the "crs" of GeoJSON from before RFC 7946, or 0.
std::int32_t srid_of(const JsonValue& object) {
  const JsonValue* value = &object;
  for (const char* name : {"crs", "properties", "name"}) {
    value = value->is_object() ? optional_member(*value, name) : nullptr;
    if (value == nullptr) return 0;
  }
  if (!value->is_string()) return 0;
  const std::string_view name = value->string();
  constexpr std::int32_t wgs84 = 4326;
  if (name.ends_with("CRS84")) return wgs84;
  std::int32_t srid = 0;
  std::from_chars(name.data() + (name.find_last_of(":/") + 1), name.data() + name.size(), srid);
  return srid;
}

class GeoJsonReader {
 public:
  void add_object(Source source) {
    source_ = source;
    const std::vector<JsonValue> tree = parse_json(source_);
    const JsonValue& root = tree.front();
    const std::int32_t srid = srid_of(root);
    if (equal_ignoring_case(type_of(root), "FeatureCollection")) {
      for (const JsonValue& feature : array(member(root, "features"), "an array of features")) {
        add_feature(feature, srid);
      }
    } else {
      add_feature(root, srid);
    }
  }

  /// Adds all own ids or none, so that one column never mixes the two kinds of id.
  std::vector<Shape> finish() && {
    const auto has_id = [](const Shape& shape) { return find_property(shape, "id") != nullptr; };
    if (std::none_of(shapes_.begin(), shapes_.end(), has_id)) {
      for (auto& [index, id] : own_ids_) shapes_[index].properties.push_back(std::move(id));
    }
    return std::move(shapes_);
  }

 private:
  [[noreturn]] void fail_expecting(const std::string& wanted, const JsonValue& found) const {
    source_.fail(found.place, "expected " + wanted + ", found " + excerpt(found.token()));
  }

  [[nodiscard]] const JsonValue& member(const JsonValue& object, const std::string& name) const {
    const JsonValue* found = nullptr;
    for_each_member(object, [&](const JsonValue& key, const JsonValue& value) {
      if (!equal_ignoring_case(key.string(), name)) return;
      if (found != nullptr) source_.fail(key.place, "the object has \"" + name + "\" twice");
      found = &value;
    });
    if (found == nullptr) source_.fail(object.place, "the object has no \"" + name + "\"");
    return *found;
  }

  /// Null stands for an empty array.
  const JsonValue& array(const JsonValue& value, const char* wanted) const {
    if (!value.is_array() && !value.is_null()) fail_expecting(wanted, value);
    return value;  // NOLINT(bugprone-return-const-ref-from-parameter): a node of the tree
  }

  [[nodiscard]] std::string_view type_of(const JsonValue& object) const {
    if (!object.is_object()) fail_expecting("a GeoJSON object", object);
    const JsonValue& type = member(object, "type");
    if (!type.is_string()) fail_expecting("the name of a type", type);
    return trimmed(type.string());
  }

  void add_feature(const JsonValue& object, std::int32_t srid) {
    Shape& shape = shapes_.emplace_back();
    shape.srid = srid;
    const bool is_feature = equal_ignoring_case(type_of(object), "Feature");
    read_geometry(is_feature ? member(object, "geometry") : object, shape);
    shape.properties = read_properties(object);
    if (const JsonValue* const id = optional_member(object, "id")) {
      own_ids_.emplace_back(shapes_.size() - 1, property_of("id", *id));
    }
  }

  void read_geometry(const JsonValue& geometry, Shape& shape) const {
    if (geometry.is_null()) return;
    const std::string_view type = type_of(geometry);
    const auto is = [type](const char* name) { return equal_ignoring_case(type, name); };

    if (is("Polygon")) {
      shape.begin_member();
      read_polygon(member(geometry, "coordinates"), shape);
    } else if (is("MultiPolygon")) {
      shape.begin_member();
      for (const JsonValue& part : array(member(geometry, "coordinates"), "an array of polygons")) {
        read_polygon(part, shape);
      }
    } else if (is("GeometryCollection")) {
      for (const JsonValue& part :
           array(member(geometry, "geometries"), "an array of geometries")) {
        read_geometry(part, shape);
      }
    } else if (std::any_of(types_without_area.begin(), types_without_area.end(), is)) {
      ++shape.skipped_geometries;
    } else {
      fail_expecting("a GeoJSON geometry type such as Polygon", member(geometry, "type"));
    }
  }

  void read_polygon(const JsonValue& rings, Shape& shape) const {
    for (const JsonValue& ring : array(rings, "an array of rings")) {
      for (const JsonValue& position : array(ring, "a ring, which is an array of positions")) {
        read_position(position, shape);
      }
      shape.end_ring();
    }
  }

  void read_position(const JsonValue& position, Shape& shape) const {
    if (!position.is_array()) fail_expecting("a position such as [1, 2]", position);
    std::size_t count = 0;
    for (const JsonValue& value : position) {
      if (count < 2) (count == 0 ? shape.x : shape.y).push_back(coordinate(value));
      if (value.is_array()) fail_expecting("a number", value);
      ++count;
    }
    if (count < 2 || count > 4) {
      source_.fail(position.place,
                   "a position needs 2 to 4 numbers, and this has " + std::to_string(count));
    }
  }

  [[nodiscard]] double coordinate(const JsonValue& value) const {
    const std::optional<double> number = parse_number(value.token());
    if (!number || !std::isfinite(*number)) fail_expecting("a finite number", value);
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
  GeoJsonReader reader;
  for (const Source& object : split_json_objects({without_byte_order_mark(text), source_name})) {
    reader.add_object(object);
  }
  return std::move(reader).finish();
}

}  // namespace sameside::formats
