#include "cli/table_job.hpp"

#include <algorithm>

#include "formats/csv.hpp"

namespace sameside::cli {
namespace {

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
  text_ += row.text;
  for (std::uint32_t i = 0; i <= row.missing_cells; ++i) text_ += delimiter_;
  text_ += visible(row.is_complete ? cell : "", delimiter_);
  for (const char c : row.line_end) text_ += c;
}

TableJob::TableJob(const TableArguments& given)
    : arguments(given),
      output(given.output_path, input_paths(given.query)),
      polygons(given.query),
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
      output);

  if (arguments.keep == Keep::all) {
    points.warn_about_rows("an empty " + column, if_non_finite);
  } else {
    points.warn_about_rows("no place in the output", neither_side);
  }
  if (std::any_of(form.column_names.begin(), form.column_names.end(), [&](const std::string& name) {
        return formats::equal_ignoring_case(name, column);
      })) {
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
