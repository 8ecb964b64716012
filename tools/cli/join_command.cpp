#include "cli/join_command.hpp"

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "cli/inputs.hpp"
#include "formats/csv.hpp"

namespace sameside::cli {
namespace {

constexpr const char* result_column = "polygon";

/// The property that `wanted` means: that very name, or else the only one like it but for case.
std::string property_name(const PolygonsFile& polygons, const std::string& wanted) {
  std::set<std::string_view> names;
  for (const formats::Shape& shape : polygons.shapes) {
    for (const formats::Property& property : shape.properties) names.insert(property.name);
  }
  if (names.contains(wanted) || polygons.shapes.empty()) return wanted;
  const auto is_alike = [&](std::string_view name) {
    return formats::equal_ignoring_case(name, wanted);
  };
  if (std::count_if(names.begin(), names.end(), is_alike) == 1) {
    return std::string(*std::find_if(names.begin(), names.end(), is_alike));
  }

  constexpr std::size_t most_listed = 200;
  std::string list;
  std::size_t listed = 0;
  for (const std::string_view name : names) {
    if (listed == most_listed) break;
    list += (listed++ == 0 ? "the names are " : ", ") + formats::excerpt(name);
  }
  if (listed < names.size()) list += " and " + std::to_string(names.size() - listed) + " more";
  if (names.empty()) list = "the file has no properties, so leave out --id to get indices";
  throw UsageError(polygons.path + ": no feature has the property " + formats::excerpt(wanted) +
                   "; " + list);
}

/// The cell that stands for each feature.
std::vector<std::string> feature_cells(const PolygonsFile& polygons,
                                       const std::optional<std::string>& name, char delimiter) {
  std::vector<std::string> cells(polygons.shapes.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!name) cells[i] = std::to_string(i);
    for (const formats::Property& property : polygons.shapes[i].properties) {
      if (property.name == name) cells[i] = formats::text_cell(property.text, delimiter);
    }
  }
  return cells;
}

/// The points of a feature with no name look like points in no feature.
void warn_about_unnamed(const PolygonsFile& polygons, const std::vector<std::string>& cells,
                        const std::string& name) {
  std::vector<std::size_t> unnamed;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].empty() && polygons.shapes[i].ring_count() > 0) unnamed.push_back(i);
  }
  if (unnamed.empty()) return;
  warn(polygons.path, counted(unnamed.size(), "feature has", "features have") + " no value for " +
                          formats::excerpt(name) + ", and so an empty polygon (first at index " +
                          std::to_string(unnamed.front()) + ")");
}

struct Match {
  std::uint32_t row = 0;
  std::int32_t feature = 0;

  bool operator==(const Match&) const = default;
};

/// Answers by feature, where the set has a polygon for each member of a feature.
struct FeatureSet {
  PolygonSet set;
  std::span<const std::int32_t> feature_of;

  /// Calls `visit(match)` for the first feature of each row that has one.
  template <class Visit>
  void first_matches(const Points2<double>& batch, const Visit& visit) const {
    std::vector<std::int32_t> polygons(batch.size());
    require(find(batch, set, polygons));
    for (std::uint32_t row = 0; row < polygons.size(); ++row) {
      if (polygons[row] >= 0) visit(Match{row, feature_of[polygons[row]]});
    }
  }

  /// The same for every feature, by row and then by feature.
  template <class Visit>
  void all_matches(const Points2<double>& batch, const Visit& visit) const {
    // A slice at a time, so that deep overlaps need little memory.
    constexpr std::uint32_t slice_size = 1024;
    std::vector<std::uint32_t> rows(2 * slice_size);
    std::vector<std::int32_t> polygons(rows.size());
    Match previous{0, -1};
    for (std::uint32_t first = 0; first < batch.size(); first += slice_size) {
      const auto search = [&] {
        return require(find_all(batch.slice(first, slice_size), set, {rows, polygons}));
      };
      const std::size_t total = search();
      if (total > rows.size()) {
        rows.resize(total);
        polygons.resize(total);
        search();
      }
      for (std::size_t k = 0; k < total; ++k) {
        const Match match{first + rows[k], feature_of[polygons[k]]};
        if (match != previous) visit(match);
        previous = match;
      }
    }
  }
};

void write_rows(const PointsFile& file, const std::vector<std::vector<Match>>& matches,
                const std::vector<std::string>& cells, Output& output) {
  RowWriter writer(file, result_column, output);
  for (std::size_t index = 0; index < matches.size(); ++index) {
    const std::vector<std::string_view>& rows = file.blocks()[index].rows;
    auto next = matches[index].begin();
    for (std::size_t row = 0; row < rows.size(); ++row) {
      const auto is_matched = [&] { return next != matches[index].end() && next->row == row; };
      if (!is_matched()) writer.write(rows[row], "");
      for (; is_matched(); ++next) writer.write(rows[row], cells[next->feature]);
    }
  }
}

void write_counts(const PointsFile& file, std::span<const std::atomic<std::uint64_t>> counts,
                  const std::vector<std::string>& cells, Output& output) {
  file.warn_about_rows("no part in the counts");
  const formats::PointTable& table = file.table();
  const std::string delimiter(1, table.delimiter());
  std::string_view line_end = table.line_end_after(table.header());
  if (line_end.empty()) line_end = "\n";

  output << table.byte_order_mark() << result_column << delimiter << "count" << line_end;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    output << cells[i] << delimiter << std::to_string(counts[i].load()) << line_end;
  }
}

}  // namespace

void run_join(const JoinArguments& arguments, Output& output) {
  const PolygonsFile polygons(arguments.query.polygons_path);
  std::optional<std::string> name;
  if (arguments.id) name = property_name(polygons, *arguments.id);
  PointsFile file(arguments.query.points_path);
  const std::vector<std::string> cells = feature_cells(polygons, name, file.table().delimiter());
  const FeatureSet features{polygons.build_set(file.build_options()), polygons.columns.feature};

  std::vector<std::atomic<std::uint64_t>> counts(arguments.count ? cells.size() : 0);
  const auto matches =
      file.answer(arguments.query.threads, [&](const formats::PointColumns& block) {
        const Points2<double> batch = points(block.x, block.y);
        std::vector<Match> kept;
        const auto keep = [&](Match match) { kept.push_back(match); };
        if (arguments.count) {
          features.all_matches(batch, [&](Match match) { ++counts[match.feature]; });
        } else if (arguments.all) {
          features.all_matches(batch, keep);
        } else {
          features.first_matches(batch, keep);
        }
        return kept;
      });

  polygons.warn_about_shapes();
  if (name) warn_about_unnamed(polygons, cells, *name);
  if (arguments.count) {
    write_counts(file, counts, cells, output);
  } else {
    write_rows(file, matches, cells, output);
  }
}

}  // namespace sameside::cli
