#include "cli/table_job.hpp"

#include <algorithm>

#include "formats/csv.hpp"
#include "formats/number.hpp"

namespace sameside::cli {
namespace {

constexpr std::size_t spare_bytes = 4096;
constexpr const char* neither_side = "which is neither inside nor outside";

}  // namespace

std::string number_cell(double value, const formats::TableForm& form) {
  std::string cell;
  if (!std::isnan(value)) formats::append_number(value, cell);
  std::replace(cell.begin(), cell.end(), '.', form.decimal_mark);
  return cell.find(form.delimiter) == cell.npos ? cell : '"' + cell + '"';
}

void RowWriter::write(std::size_t index, bool is_inside, std::string_view cell) {
  if (keep_ != Keep::all &&
      (is_inside != (keep_ == Keep::inside) || !is_finite(batch_.points, index))) {
    return;
  }
  const formats::TableRow& row = batch_.rows[index];
  if (!row.is_complete || cell.empty()) cell = blank_;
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
      points(given.query, polygons, !given.count),
      rules(given.solid ? given.rules : polygons.in_own_units(given.rules)) {
  if (given.solid && rules.has_unit)
    throw UsageError("a mesh has no unit, so --within must be a bare number");
}

void TableJob::write_rows(const std::vector<std::string>& columns,
                          const std::function<void(const formats::PointBatch&, RowWriter&)>& write,
                          const std::string& if_non_finite) {
  const formats::TableForm& form = points.form();
  output << form.byte_order_mark;
  std::string header = form.header, blank;
  for (const std::string& name : columns) {
    header += form.delimiter + formats::text_cell(name, form.delimiter);
    blank.append(&name == columns.data() ? 0 : 1, form.delimiter)
        .append(visible("", form.delimiter));
  }
  if (!form.header.empty()) output << header << form.line_end;
  points.write_batches(
      [&](const formats::PointBatch& batch, std::string& text) {
        RowWriter writer(batch, form.delimiter, arguments.keep, blank, text);
        write(batch, writer);
      },
      &output);

  if (arguments.keep == Keep::all) {
    points.warn_about_rows("an empty " + columns.front(), if_non_finite);
  } else {
    points.warn_about_rows("no place in the output", neither_side);
  }
  for (const std::string& name : columns) {
    if (formats::is_among(name, form.column_names))
      warn(points.name(),
           "a column is already named " + name + "; the result is the last column of that name");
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
