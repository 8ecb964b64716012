#include <algorithm>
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

/// The members that matter, of a feature or a geometry. Null stands for one that is missing.
struct Members {
  const JsonValue* type = nullptr;
  const JsonValue* id = nullptr;
  const JsonValue* properties = nullptr;
  const JsonValue* geometry = nullptr;
  const JsonValue* coordinates = nullptr;

  explicit Members(const JsonValue& object) {
    if (!object.is_object()) return;
    for_each_member(object, [&](const JsonValue& key, const JsonValue& value) {
      const auto is = [&](std::string_view name) {
        return equal_ignoring_case(key.string(), name);
      };
      if (is("type") && value.is_string()) type = &value;
      if (is("id")) id = &value;
      if (is("properties") && value.is_object()) properties = &value;
      if (is("geometry")) geometry = &value;
      if (is("coordinates")) coordinates = &value;
    });
  }

  [[nodiscard]] bool is(std::string_view name) const {
    return type != nullptr && equal_ignoring_case(trimmed(type->string()), name);
  }
};

struct Position {
  std::optional<double> x, y;
};

/// Each function adds what it reads to `positions`, or says what is wrong.
std::string read_position(const JsonValue& position, std::vector<Position>& positions) {
  Position& read = positions.emplace_back();
  if (position.is_null()) return {};
  if (!position.is_array())
    return "expected a position such as [1, 2], found " + excerpt(position.token());
  std::size_t count = 0;
  for (const JsonValue& value : position) {
    const std::optional<double> number =
        parse_number(value.is_string() ? trimmed(value.string()) : value.token());
    if (!number && !value.is_null()) return "expected a number, found " + excerpt(value.token());
    if (count < 2) (count == 0 ? read.x : read.y) = number;
    ++count;
  }
  if (count != 1 && count <= 4) return {};
  return "a position needs 2 to 4 numbers, and this has " + std::to_string(count);
}

std::string read_geometry(const Members& geometry, std::vector<Position>& positions) {
  if (geometry.type == nullptr) return "expected a GeoJSON object with a \"type\"";
  if (!geometry.is("Point") && !geometry.is("MultiPoint")) {
    return "expected a Point, found " + excerpt(geometry.type->string()) +
           "; the polygons come first on the command line, and then the points";
  }
  if (geometry.coordinates == nullptr) return "the point has no \"coordinates\"";
  if (geometry.is("Point") || !geometry.coordinates->is_array()) {
    return read_position(*geometry.coordinates, positions);
  }
  for (const JsonValue& position : *geometry.coordinates) {
    if (std::string cause = read_position(position, positions); !cause.empty()) return cause;
  }
  return {};
}

std::string read_feature(const Members& feature, std::vector<Position>& positions) {
  if (!feature.is("Feature")) return read_geometry(feature, positions);
  if (feature.geometry == nullptr) return "the feature has no \"geometry\"";
  return feature.geometry->is_null() ? "" : read_geometry(Members(*feature.geometry), positions);
}

class GeoJsonPoints final : public PointReader {
 public:
  GeoJsonPoints(ByteInput input, const PointOptions& options)
      : PointReader(std::move(input), options) {
    if (options.x || options.y) {
      throw UnsuitableOption(input_.name(),
                             "GeoJSON has its coordinates in order, so leave out --x and --y");
    }
    if (options.needs_rows) find_columns();
    splitter_.emplace(input_, options_.block_bytes);
  }

  bool next_block(RawBlock& block) override { return splitter_->next_block(block); }

  void parse(const RawBlock& block, PointBatch& batch) const override {
    std::vector<Position> positions;
    std::vector<std::string> cells;
    std::vector<std::size_t> ends;
    for_each_feature(block, [&](const Members& feature, const auto& line) {
      positions.clear();
      if (const std::string cause = read_feature(feature, positions); !cause.empty()) {
        return reject_row(cause, line, batch.notes);
      }
      if (positions.empty()) positions.emplace_back();
      const std::string properties = options_.needs_rows ? property_cells(feature, cells) : "";
      for (const auto& [x, y] : positions) {
        batch.rows.push_back({{}, form_.line_end, 0, batch.add_point(x, y, line)});
        if (!options_.needs_rows) continue;
        batch.text += properties;
        if (x) append_number(*x, batch.text);
        batch.text += ',';
        if (y) append_number(*y, batch.text);
        ends.push_back(batch.text.size());
        // A MultiPoint repeats its properties, so a small feature could fill the memory.
        if (batch.text.size() > 8 * max_row_bytes) {
          throw ReadError(input_.name(), line(),
                          "the rows of these features take more than 128 MiB");
        }
      }
    });
    batch.cut_rows(ends);
  }

 private:
  template <class Visit>
  void for_each_feature(const RawBlock& block, const Visit& visit) const {
    const Source source{block.bytes, input_.name(), block.first};
    const std::vector<JsonValue> tree = parse_json(source);
    for_each_member(tree.front(), [&](const JsonValue& /*key*/, const JsonValue& features) {
      for (const JsonValue& feature : features) {
        visit(Members(feature), [&] { return source.line_at(feature.place); });
      }
    });
  }

  /// The header comes first, and the last feature may bring a new property. So this reads it all.
  void find_columns() {
    input_.make_seekable();
    std::vector<std::string> names;
    bool has_own_ids = false;
    FeatureSplitter splitter(input_, options_.block_bytes);
    for (RawBlock block; splitter.next_block(block);) {
      for_each_feature(block, [&](const Members& feature, const auto& line) {
        has_own_ids = has_own_ids || feature.id != nullptr;
        if (feature.properties == nullptr) return;
        for_each_member(*feature.properties, [&](const JsonValue& key, const JsonValue& /*value*/) {
          const auto [entry, is_new] = column_of_.try_emplace(text_of(key), names.size());
          if (is_new) names.push_back(entry->first);
        });
        if (names.size() > max_property_names) {
          throw ReadError(input_.name(), line(),
                          "the features have more than " + std::to_string(max_property_names) +
                              " different properties");
        }
      });
    }
    input_.seek(0);

    const auto is_taken = [&](std::string_view wanted) {
      return std::any_of(names.begin(), names.end(), [&](const std::string& name) {
        return equal_ignoring_case(name, wanted);
      });
    };
    writes_own_ids_ = has_own_ids;
    if (has_own_ids) names.insert(names.begin(), is_taken("id") ? "feature_id" : "id");
    const std::string prefix = is_taken("x") || is_taken("y") ? "geometry_" : "";
    names.insert(names.end(), {prefix + "x", prefix + "y"});
    set_column_names(std::move(names));
  }

  /// The cells before the coordinates, each with its comma. `cells` is scratch space.
  std::string property_cells(const Members& feature, std::vector<std::string>& cells) const {
    cells.assign(column_of_.size(), {});
    if (feature.properties != nullptr) {
      for_each_member(*feature.properties, [&](const JsonValue& key, const JsonValue& value) {
        const auto column = column_of_.find(text_of(key));
        if (column == column_of_.end())
          throw ReadError(input_.name(), "the file changed while it was read");
        cells[column->second] = text_cell(text_of(value), ',');
      });
    }
    std::string text;
    if (writes_own_ids_)
      text = (feature.id != nullptr ? text_cell(text_of(*feature.id), ',') : "") + ",";
    for (const std::string& cell : cells) text.append(cell).append(1, ',');
    return text;
  }

  std::optional<FeatureSplitter> splitter_;
  std::unordered_map<std::string, std::size_t> column_of_;
  bool writes_own_ids_ = false;
};

}  // namespace

std::unique_ptr<PointReader> open_geojson_points(ByteInput input, const PointOptions& options) {
  return std::make_unique<GeoJsonPoints>(std::move(input), options);
}

}  // namespace sameside::formats
