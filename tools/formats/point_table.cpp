#include "formats/point_table.hpp"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "formats/csv.hpp"
#include "formats/number.hpp"
#include "formats/text_file.hpp"

namespace sameside::formats {
namespace {

auto is_named(std::string_view name) {
  return [name](std::string_view column) { return equal_ignoring_case(column, name); };
}

void require_commas(Source source, std::string_view text) {
  const std::string_view content = trimmed(text);
  const std::string_view line = content.substr(0, content.find_first_of("\r\n"));
  if (line.starts_with('{')) source.fail(line.data(), "the file is JSON; points must be CSV");
  if (line.find(',') != std::string_view::npos) return;
  const std::size_t other = line.find_first_of(";\t|");
  if (other == std::string_view::npos) return;
  const std::string name = line[other] == '\t' ? "tabs" : excerpt(line.substr(other, 1));
  source.fail(line.data(), "the columns are separated by " + name +
                               "; save the file with commas, and decimal points in its numbers");
}

/// A cell that is more than a bare number. Nothing if it is empty.
std::optional<double> read_padded_coordinate(const Source& source, std::string_view cell,
                                             const char* axis) {
  cell = trimmed(cell);
  if (cell.empty()) return std::nullopt;
  if (const std::optional<double> value = parse_number(cell)) return value;

  const bool has_comma = cell.find(',') != std::string_view::npos;
  source.fail(cell.data(),
              std::string(axis) + " is " + excerpt(cell) + ", which is not a number" +
                  (has_comma ? "; use a decimal point and no thousands separator" : ""));
}

}  // namespace

PointTable::PointTable(Source source) : source_(source) {
  const std::string_view text = without_byte_order_mark(source.text);
  byte_order_mark_ = {source.text.data(), text.data()};
  require_commas(source, text);

  CsvReader reader(source, text, delimiter_);
  if (!reader.next_row()) {
    source.fail(text.data(), "the file is empty; it needs a header that names x and y");
  }
  header_ = reader.row();
  body_ = reader.rest();
  for (const std::string_view cell : reader.cells()) column_names_.push_back(trimmed(cell));
  x_column_ = find_column("x");
  y_column_ = find_column("y");
}

bool PointTable::has_column(std::string_view name) const {
  return std::any_of(column_names_.begin(), column_names_.end(), is_named(name));
}

std::size_t PointTable::find_column(std::string_view name) const {
  const auto found = std::find_if(column_names_.begin(), column_names_.end(), is_named(name));
  if (found == column_names_.end()) {
    source_.fail(header_.data(), "no column is named " + std::string(name) + " in " +
                                     excerpt(header_) +
                                     "; the first row must be a header that names x and y");
  }
  if (std::any_of(found + 1, column_names_.end(), is_named(name))) {
    source_.fail(header_.data(), "more than one column is named " + std::string(name));
  }
  return static_cast<std::size_t>(found - column_names_.begin());
}

std::string_view PointTable::line_end_after(std::string_view row) const {
  return leading_line_end({row.data() + row.size(), source_.text.data() + source_.text.size()});
}

std::vector<std::string_view> PointTable::blocks(std::size_t bytes) const {
  return split_rows(source_, body_, delimiter_, bytes);
}

PointRows PointTable::read(std::string_view block) const {
  const auto lines = static_cast<std::size_t>(std::count(block.begin(), block.end(), '\n')) + 1;
  PointRows result;
  result.rows.reserve(lines);
  result.points.x.reserve(lines);
  result.points.y.reserve(lines);
  for (CsvReader reader(source_, block, delimiter_); reader.next_row();) {
    const auto cells = reader.cells();
    // One cell too many or too few, as from a decimal comma, shifts the columns after it.
    if (cells.size() != column_names_.size()) {
      source_.fail(reader.row().data(), "the header has " + std::to_string(column_names_.size()) +
                                            " cells, but the row " + excerpt(reader.row()) +
                                            " has " + std::to_string(cells.size()));
    }
    bool is_complete = true;
    const auto coordinate = [&](std::string_view cell, const char* axis) {
      if (const std::optional<double> bare = parse_number(cell)) return *bare;
      const std::optional<double> padded = read_padded_coordinate(source_, cell, axis);
      if (!padded) is_complete = false;
      return padded.value_or(std::numeric_limits<double>::quiet_NaN());
    };
    result.points.x.push_back(coordinate(cells[x_column_], "x"));
    result.points.y.push_back(coordinate(cells[y_column_], "y"));
    result.complete.push_back(is_complete);
    result.rows.push_back(reader.row());
  }
  return result;
}

PointColumns read_points(const std::filesystem::path& path) {
  const std::string text = read_text_file(path);
  const std::string name = path.string();
  const PointTable table({text, name});
  const std::vector<std::string_view> whole = table.blocks(SIZE_MAX);
  return whole.empty() ? PointColumns{} : table.read(whole.front()).points;
}

}  // namespace sameside::formats
