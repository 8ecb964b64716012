#include <unordered_map>
#include <utility>

#include "formats/csv.hpp"
#include "formats/feature_splitter.hpp"
#include "formats/json.hpp"
#include "formats/number.hpp"
#include "formats/point_formats.hpp"

namespace sameside::formats {
namespace {

constexpr std::size_t max_property_names = 10'000;

struct Position {
  std::optional<double> x, y;
};

/// What a feature or a geometry holds.
struct Points {
  std::vector<Position> positions{};
  /// What is wrong with it, if anything.
  std::string fault{};
};

std::string_view without_quotes(std::string_view token) {
  return token.starts_with('"') ? trimmed(token.substr(1, token.size() - 2)) : token;
}

/// Adds to `positions`, or says what is wrong.
std::string read_position(JsonValue position, std::vector<Position>& positions) {
  Position& read = positions.emplace_back();
  const std::string_view opening = token_of(position);
  if (opening == "null") return {};
  if (opening != "[") return "expected a position such as [1, 2], found " + excerpt(opening);
  std::size_t count = 0;
  for (const JsonValue value : position.get_array()) {
    const std::string_view token = token_of(value);
    const std::optional<double> number = parse_number(without_quotes(token));
    if (!number && token != "null") return "expected a number, found " + excerpt(token);
    if (count < 2) (count == 0 ? read.x : read.y) = number;
    ++count;
  }
  return count != 1 ? "" : "a position needs 2 numbers or more, and this has 1";
}

Points read_coordinates(JsonValue coordinates, bool is_multipoint) {
  Points points;
  if (is_multipoint && token_of(coordinates) == "[") {
    for (const JsonValue position : coordinates.get_array()) {
      if (points.fault.empty()) points.fault = read_position(position, points.positions);
    }
  } else {
    points.fault = read_position(coordinates, points.positions);
  }
  return points;
}

Points untyped() { return {.fault = "expected a GeoJSON object with a \"type\""}; }

/// Of several members with one name, the last counts.
Points read_points_of(JsonObject object, bool may_be_feature) {
  std::optional<std::string_view> type;
  for_members_named(object, "type", [&](JsonValue value) {
    if (token_of(value).starts_with('"')) type = without_quotes(token_of(value));
  });
  if (!type) return untyped();

  std::optional<Points> points;
  if (may_be_feature && equal_ignoring_case(*type, "Feature")) {
    for_members_named(object, "geometry", [&](JsonValue value) {
      const std::string_view token = token_of(value);
      points = token == "{" ? read_points_of(value, false) : token == "null" ? Points{} : untyped();
    });
    return points ? std::move(*points) : Points{.fault = "the feature has no \"geometry\""};
  }
  bool is_empty = equal_ignoring_case(*type, "GeometryCollection");
  if (is_empty)
    for_members_named(object, "geometries", [&](JsonValue parts) {
      if (token_of(parts) != "[") return;
      auto list = parts.get_array().value();
      is_empty = list.is_empty();
    });
  if (is_empty) return {};
  const bool is_multipoint = equal_ignoring_case(*type, "MultiPoint");
  if (!is_multipoint && !equal_ignoring_case(*type, "Point")) {
    return {.fault = "expected a Point, found " + excerpt(*type) +
                     "; the polygons come first on the command line, and then the points"};
  }
  for_members_named(object, "coordinates",
                    [&](JsonValue value) { points = read_coordinates(value, is_multipoint); });
  return points ? std::move(*points) : Points{.fault = "the point has no \"coordinates\""};
}

/// A feature's own id and its properties, with names as they are written.
struct Labels {
  std::optional<std::string> id;
  std::vector<std::pair<std::string_view, std::string>> properties;

  /// Without `needs_values`, every value is left empty.
  Labels(JsonObject& feature, bool needs_values) {
    const auto text = [&](JsonValue value) { return needs_values ? text_of(value) : ""; };
    for_members_named(feature, "id", [&](JsonValue value) { id = text(value); });
    for_members_named(feature, "properties", [&](JsonValue value) {
      if (token_of(value) != "{") return;
      properties.clear();
      JsonObject members = value;
      for_each_member(members, [&](std::string_view name, JsonValue member) {
        properties.emplace_back(name, text(member));
      });
    });
  }
};

/// The EPSG code of a "crs" before the features, as GeoJSON had it before RFC 7946.
std::string stated_system(std::string_view start) {
  start = start.substr(0, start.find("\"features\""));
  const std::size_t at = start.find("EPSG", start.find("\"crs\""));
  if (at == start.npos) return {};
  const std::string_view name = start.substr(at, start.find('"', at) - at);
  return "EPSG:" + std::string(name.substr(name.find_last_of(":/") + 1));
}

class GeoJsonPoints final : public PointReader {
 public:
  GeoJsonPoints(ByteInput input, const PointOptions& options)
      : PointReader(std::move(input), options) {
    if (options.x || options.y) {
      throw UnsuitableOption(input_.name(),
                             "GeoJSON has its coordinates in order, so leave out --x and --y");
    }
    if (options.z || options.third_axis == ThirdAxis::required)
      throw UnsuitableOption(input_.name(), "points in space must be CSV or .npy, not GeoJSON");
    form_.crs = stated_system(input_.peek(4096));
    form_.implies_degrees = true;
    if (options.needs_rows) find_columns();
    splitter_.emplace(input_, options_.block_bytes);
  }

  bool next_block(RawBlock& block) override { return splitter_->next_block(block); }

  void parse(const RawBlock& block, PointBatch& batch) const override {
    std::vector<std::string> cells;
    std::vector<std::size_t> ends;
    for_each_feature(block, [&](JsonObject& feature, const auto& line) {
      auto [positions, fault] = read_points_of(feature, true);
      if (!fault.empty()) return reject_row(fault, line, batch.notes);
      if (positions.empty()) positions.emplace_back();
      const std::string properties = options_.needs_rows ? property_cells(feature, cells) : "";
      // A MultiPoint repeats its properties, so a small feature could fill the memory.
      if (properties.size() * positions.size() > 8 * max_row_bytes)
        throw ReadError(input_.name(), line(), "the rows of this feature take more than 128 MiB");
      for (const auto& [x, y] : positions) {
        batch.rows.push_back({{}, form_.line_end, 0, batch.add_point(x, y, line)});
        if (!options_.needs_rows) continue;
        batch.text += properties;
        if (x) append_number(*x, batch.text);
        batch.text += ',';
        if (y) append_number(*y, batch.text);
        ends.push_back(batch.text.size());
      }
    });
    batch.cut_rows(ends);
  }

 private:
  template <class Visit>
  void for_each_feature(const RawBlock& block, const Visit& visit) const {
    JsonDocument document({block.bytes, input_.name(), block.first});
    for (JsonValue feature : document.root()[""].get_array()) {
      const char* const place = token_of(feature).data();
      JsonObject object = feature.get_object();
      visit(object, [&] { return document.source().line_at(place); });
    }
  }

  /// The header comes first, and the last feature may bring a new property. So this reads it all.
  void find_columns() {
    input_.make_seekable();
    std::vector<std::string> names;
    FeatureSplitter splitter(input_, options_.block_bytes);
    for (RawBlock block; splitter.next_block(block);) {
      for_each_feature(block, [&](JsonObject& feature, const auto& line) {
        const Labels labels(feature, /*needs_values=*/false);
        has_own_ids_ = has_own_ids_ || labels.id;
        for (const auto& [name, value] : labels.properties) {
          const auto [entry, is_new] = column_of_.try_emplace(unescaped(name), names.size());
          if (is_new) names.push_back(entry->first);
        }
        if (names.size() > max_property_names) {
          throw ReadError(input_.name(), line(),
                          "the features have more than " + std::to_string(max_property_names) +
                              " different properties");
        }
      });
    }
    input_.seek(0);

    if (has_own_ids_) names.insert(names.begin(), is_among("id", names) ? "feature_id" : "id");
    const std::string prefix = is_among("x", names) || is_among("y", names) ? "geometry_" : "";
    names.insert(names.end(), {prefix + "x", prefix + "y"});
    set_column_names(std::move(names));
  }

  /// The cells before the coordinates, each with its comma. `cells` is scratch space.
  std::string property_cells(JsonObject& feature, std::vector<std::string>& cells) const {
    const Labels labels(feature, /*needs_values=*/true);
    cells.assign(column_of_.size(), {});
    for (const auto& [name, value] : labels.properties) {
      const auto column = column_of_.find(unescaped(name));
      if (column == column_of_.end())
        throw ReadError(input_.name(), "the file changed while it was read");
      cells[column->second] = text_cell(value, ',');
    }
    std::string text = has_own_ids_ ? text_cell(labels.id.value_or(""), ',') + "," : "";
    for (const std::string& cell : cells) text.append(cell).append(1, ',');
    return text;
  }

  std::optional<FeatureSplitter> splitter_;
  std::unordered_map<std::string, std::size_t> column_of_;
  bool has_own_ids_ = false;
};

}  // namespace

std::unique_ptr<PointReader> open_geojson_points(ByteInput input, const PointOptions& options) {
  return std::make_unique<GeoJsonPoints>(std::move(input), options);
}

}  // namespace sameside::formats
