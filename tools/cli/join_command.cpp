#include <algorithm>
#include <atomic>

#include "cli/feature_finder.hpp"
#include "cli/table_job.hpp"
#include "formats/csv.hpp"
#include "formats/properties.hpp"
#include "sameside/distance.hpp"

namespace sameside::cli {
namespace {

constexpr const char* result_column = "polygon";

std::string id_property(const PolygonsFile& polygons, const std::string& wanted, const char* flag) {
  try {
    return formats::property_name(polygons.features().shapes, wanted, polygons.path());
  } catch (const formats::UnsuitableOption& error) {
    const auto is_bare = [](const formats::Shape& shape) { return shape.properties.empty(); };
    if (!std::ranges::all_of(polygons.features().shapes, is_bare)) throw;
    throw UsageError(std::string(error.what()) + ", so leave out " + flag + " to get indices");
  }
}

/// The cell that stands for each feature.
std::vector<std::string> feature_cells(const PolygonsFile& polygons,
                                       const std::optional<std::string>& name, char delimiter) {
  std::vector<std::string> cells(polygons.features().count());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (!name) {
      cells[i] = std::to_string(i);
    } else if (const formats::Property* property =
                   formats::find_property(polygons.features().shapes[i], *name)) {
      cells[i] = formats::text_cell(property->text, delimiter);
    }
  }
  return cells;
}

/// A file in two encodings cannot be read in either.
void match_encoding(const PointStream& points, std::vector<std::string>& cells) {
  using formats::TextKind;
  const TextKind wanted = points.form().text_kind;
  if (wanted == TextKind::ascii) return;
  std::size_t converted = 0;
  std::size_t left = 0;
  for (std::string& cell : cells) {
    const TextKind kind = formats::text_kind(cell);
    if (kind == TextKind::ascii || kind == wanted) continue;
    const std::optional<std::string> text = formats::recoded(cell, wanted);
    ++(text ? converted : left);
    cell = text.value_or(cell);
  }
  const std::string remedy = " to match this file; with both files in UTF-8, nothing is guessed";
  if (converted > 0) {
    warn(points.name(), counted(converted, "polygon's name is", "polygons' names are") +
                            (wanted == TextKind::legacy ? " written in" : " converted from") +
                            " Windows-1252" + remedy);
  }
  if (left > 0) {
    warn(points.name(),
         counted(left, "polygon's name", "polygons' names") + " cannot be converted" + remedy);
  }
}

/// The points of a feature with no name look like points in no feature.
void warn_about_unnamed(const PolygonsFile& polygons, const std::vector<std::string>& cells,
                        const std::string& name) {
  std::vector<std::size_t> unnamed;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (cells[i].empty() &&
        std::ranges::binary_search(polygons.features().of_polygon, static_cast<std::int32_t>(i)))
      unnamed.push_back(i);
  }
  if (unnamed.empty()) return;
  warn(polygons.path(), counted(unnamed.size(), "feature has", "features have") + " no value for " +
                            formats::excerpt(name) + ", and so an empty polygon (first at index " +
                            std::to_string(unnamed.front()) + ")");
}

void write_first_matches(TableJob& job, const FeatureFinder& finder,
                         const std::vector<std::string>& names,
                         const std::vector<std::string>& cells) {
  job.write_rows(names, [&](const formats::PointBatch& batch, RowWriter& writer) {
    const std::vector<std::int32_t> found = finder.first(batch.points);
    for (std::size_t i = 0; i < found.size(); ++i) {
      writer.write(i, found[i] >= 0, found[i] >= 0 ? cells[found[i]] : std::string_view());
    }
  });
}

void write_all_matches(TableJob& job, const FeatureFinder& finder,
                       const std::vector<std::string>& names,
                       const std::vector<std::string>& cells) {
  job.write_rows(names, [&](const formats::PointBatch& batch, RowWriter& writer) {
    std::size_t next = 0;
    const auto write_unmatched = [&](std::size_t end) {
      for (; next < end; ++next) writer.write(next, false, "");
    };
    finder.all(batch.points, [&](Match match) {
      write_unmatched(match.row);
      writer.write(match.row, true, cells[match.feature]);
      next = match.row + std::size_t{1};
    });
    write_unmatched(batch.rows.size());
  });
}

void write_nearest(TableJob& job, std::vector<std::string> names,
                   const std::vector<std::string>& cells) {
  const double reach = job.rules.within.value_or(INFINITY);
  if (reach < 0) throw UsageError("--nearest needs a --within that is not negative");
  BuildOptions options = job.points.build_options();
  options.edge_tree = true;
  const std::shared_ptr<const PolygonSet> set = job.polygons.set(options);
  const formats::TableForm& form = job.points.form();
  names.emplace_back("distance");
  job.write_rows(names, [&](const formats::PointBatch& batch, RowWriter& writer) {
    std::vector<std::int32_t> found(batch.rows.size());
    std::vector<double> distances(found.size());
    require(nearest(points(batch.points.x, batch.points.y), *set, reach, {found, distances}));
    for (std::size_t i = 0; i < found.size(); ++i) {
      const std::string added =
          found[i] < 0 ? ""
                       : std::string(visible(cells[job.polygons.features().of_polygon[found[i]]],
                                             form.delimiter)) +
                             form.delimiter + number_cell(distances[i], form);
      writer.write(i, distances[i] <= job.rules.within.value_or(0), added);
    }
  });
}

void write_counts(TableJob& job, const FeatureFinder& finder,
                  const std::vector<std::string>& cells) {
  std::vector<std::atomic<std::uint64_t>> counts(cells.size());
  std::atomic<std::uint64_t> outside = 0;
  job.points.for_each_batch([&](const formats::PointBatch& batch) {
    std::uint64_t unmatched =
        batch.rows.size() - batch.notes.incomplete.count - batch.notes.non_finite.count;
    std::size_t last_row = SIZE_MAX;
    finder.all(batch.points, [&](Match match) {
      ++counts[match.feature];
      if (std::exchange(last_row, match.row) != match.row) --unmatched;
    });
    outside += unmatched;
  });

  if (job.arguments.keep == Keep::outside) return job.write_counts(result_column, {{"", outside}});
  std::vector<std::pair<std::string, std::uint64_t>> table;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (job.polygons.features().picked[i]) table.emplace_back(cells[i], counts[i]);
  }
  job.write_counts(result_column, table);
}

}  // namespace

void run_join(const TableArguments& arguments) {
  if (arguments.count && !arguments.columns.empty())
    throw UsageError("--count names polygons by --id, so leave out --columns");
  TableJob job(arguments, arguments.id || !arguments.columns.empty());
  const char delimiter = job.points.form().delimiter;
  std::optional<std::string> id;
  if (arguments.id) id = id_property(job.polygons, *arguments.id, "--id");
  std::vector<std::string> names, cells = feature_cells(job.polygons, id, delimiter);
  if (id || arguments.columns.empty()) names.emplace_back(result_column);
  job.polygons.warn_about_shapes();
  if (id) warn_about_unnamed(job.polygons, cells, *id);
  for (const std::string& wanted : arguments.columns) {
    names.push_back(id_property(job.polygons, std::string(formats::trimmed(wanted)), "--columns"));
    const std::vector<std::string> more = feature_cells(job.polygons, names.back(), delimiter);
    for (std::size_t i = 0; i < cells.size(); ++i)
      cells[i] = (names.size() == 1 ? "" : std::string(visible(cells[i], delimiter)) + delimiter)
                     .append(visible(more[i], delimiter));
  }
  match_encoding(job.points, cells);
  if (arguments.nearest || job.rules.within.value_or(0) != 0)
    job.polygons.advise_on_distances(job.points.form().implies_degrees);
  if (arguments.nearest) return write_nearest(job, names, cells);

  const FeatureFinder finder(job.polygons, job.rules, job.points.build_options());
  if (arguments.count) return write_counts(job, finder, cells);
  (arguments.all ? write_all_matches : write_first_matches)(job, finder, names, cells);
}

}  // namespace sameside::cli
