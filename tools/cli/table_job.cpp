#include "cli/table_job.hpp"

#include <algorithm>

#include "formats/csv.hpp"

namespace sameside::cli {
namespace {

constexpr std::size_t spare_bytes = 4096;
constexpr const char* neither_side = "which is neither inside nor outside";

/// Between spaces, an empty cell would not be seen.
std::string_view visible(std::string_view cell, char delimiter) {
  return cell.empty() && delimiter == formats::blanks ? "\"\"" : cell;
}

}  // namespace

void RowWriter::write(std::size_t index, bool is_inside, std::string_view cell) {
  if (keep_ != Keep::all &&
      (is_inside != (keep_ == Keep::inside) || !is_finite(batch_.points, index))) {
    return;
  }
  const formats::TableRow& row = batch_.rows[index];
  cell = visible(row.is_complete ? cell : "", delimiter_);
  const std::size_t delimiters = row.missing_cells + std::size_t{1};
  const std::size_t end = size_ + row.text.size() + delimiters + cell.size() + row.line_end.size();
  if (end > text_.size()) text_.resize(end + spare_bytes);
  char* next = std::copy(row.text.begin(), row.text.end(), text_.data() + size_);
  *next++ = delimiter_;
  if (delimiters > 1) next = std::fill_n(next, delimiters - 1, delimiter_);
  next = std::copy(cell.begin(), cell.end(), next);
  next[0] = row.line_end.front();
  next[row.line_end.size() - 1] = row.line_end.back();
  size_ = end;
}

TableJob::TableJob(const TableArguments& given, bool needs_properties)
    : arguments(given),
      output(path_for(given.output_path, ".csv"), input_paths(given.query)),
      polygons(given.solid ? PolygonsFile() : PolygonsFile(given.query, needs_properties)),
      points(given.query, polygons, !given.count) {}

void TableJob::write_rows(const std::string& column,
                          const std::function<void(const formats::PointBatch&, RowWriter&)>& write,
                          const std::string& if_non_finite) {
  const formats::TableForm& form = points.form();
  output << form.byte_order_mark;
  if (!form.header.empty()) output << form.header + form.delimiter + column << form.line_end;
  points.write_batches(
      [&](const formats::PointBatch& batch, std::string& text) {
        RowWriter writer(batch, form.delimiter, arguments.keep, text);
        write(batch, writer);
      },
      &output);

  if (arguments.keep == Keep::all) {
    points.warn_about_rows("an empty " + column, if_non_finite);
  } else {
    points.warn_about_rows("no place in the output", neither_side);
  }
  if (formats::is_among(column, form.column_names)) {
    warn(points.name(), "a column is already named " + column + "; the result is the last column");
  }
  output.commit();
}

void TableJob::write_counts(const std::string& column,
                            const std::vector<std::pair<std::string, std::uint64_t>>& counts) {
  points.warn_about_rows("no part in the counts",
                         arguments.keep == Keep::all ? "which is outside" : neither_side);
  const formats::TableForm& form = points.form();
  output << form.byte_order_mark << column + form.delimiter << "count" << form.line_end;
  for (const auto& [cell, count] : counts) {
    output << visible(cell, form.delimiter) << form.delimiter + std::to_string(count)
           << form.line_end;
  }
  output.commit();
}

}  // namespace sameside::cli
