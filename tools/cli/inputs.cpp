#include "cli/inputs.hpp"

#include <cmath>

#include "formats/text_file.hpp"

namespace sameside::cli {

PolygonsFile::PolygonsFile(std::string file_path)
    : path(std::move(file_path)),
      shapes(formats::read_shapes(path)),
      columns(formats::polygon_columns(shapes)) {}

PolygonSet PolygonsFile::build_set(const BuildOptions& options) const {
  return require(PolygonSet::build(points(columns.x, columns.y), columns.ring_offsets,
                                   columns.polygon_offsets, options));
}

void PolygonsFile::warn_about_shapes() const {
  std::size_t skipped = 0;
  for (const formats::Shape& shape : shapes) skipped += shape.skipped_geometries;
  if (skipped > 0) {
    warn(path, "skipped " + counted(skipped, "geometry that is not a polygon",
                                    "geometries that are not polygons"));
  }
  if (columns.feature.empty()) warn(path, "there are no polygons, so every point is outside");
}

PointsFile::PointsFile(std::string path)
    : path_(std::move(path)), text_(formats::read_text_file(path_)), table_({text_, path_}) {}

BuildOptions PointsFile::build_options() const {
  constexpr std::size_t typical_row_bytes = 32;
  return {.expected_points = text_.size() / typical_row_bytes, .edge_tree = false};
}

formats::PointColumns PointsFile::read_block(std::string_view text, RowBlock& block) const {
  formats::PointRows read = table_.read(text);
  for (std::size_t i = 0; i < read.rows.size(); ++i) {
    if (!read.complete[i]) {
      block.incomplete.add({1, read.rows[i].data()});
    } else if (!std::isfinite(read.points.x[i]) || !std::isfinite(read.points.y[i])) {
      block.non_finite.add({1, read.rows[i].data()});
    }
  }
  block.rows = std::move(read.rows);
  block.complete = std::move(read.complete);
  return std::move(read.points);
}

void PointsFile::warn_about_rows(const std::string& if_empty) const {
  RowTally incomplete;
  RowTally non_finite;
  for (const RowBlock& block : blocks_) {
    incomplete.add(block.incomplete);
    non_finite.add(block.non_finite);
  }

  const auto warn_about = [&](const RowTally& rows, const std::string& problem) {
    if (rows.count == 0) return;
    warn(path_, counted(rows.count, "row has ", "rows have ") + problem + " (first on line " +
                    std::to_string(table_.source().line_at(rows.first)) + ")");
  };
  warn_about(incomplete, "an empty coordinate, and so " + if_empty);
  warn_about(non_finite, "a NaN or infinite coordinate, which is outside");
}

RowWriter::RowWriter(const PointsFile& file, const std::string& column, Output& output)
    : table_(file.table()), output_(output) {
  file.warn_about_rows("an empty " + column);
  if (table_.has_column(column)) {
    warn(std::string(table_.source().name),
         "a column is already named " + column + "; the result is the last column");
  }
  output_ << table_.byte_order_mark();
  write(table_.header(), column);
}

void RowWriter::write(std::string_view row, std::string_view cell) {
  const char delimiter = table_.delimiter();
  if (const std::string_view own = table_.line_end_after(row); !own.empty()) line_end_ = own;
  output_ << row << std::string_view(&delimiter, 1) << cell << line_end_;
}

}  // namespace sameside::cli
