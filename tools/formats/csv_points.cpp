#include <algorithm>
#include <cstdint>
#include <tuple>
#include <utility>

#include "formats/angle.hpp"
#include "formats/csv.hpp"
#include "formats/csv_layout.hpp"
#include "formats/decimal.hpp"
#include "formats/point_formats.hpp"
#include "formats/text_decoder.hpp"

namespace sameside::formats {
namespace {

bool are_empty(std::span<const std::string_view> cells) {
  return std::ranges::all_of(cells, [](std::string_view cell) { return trimmed(cell).empty(); });
}

class CsvPoints final : public PointReader {
 public:
  CsvPoints(ByteInput input, const PointOptions& options)
      : PointReader(std::move(input), options), decoder_(input_) {
    read_sample();
    // The very last byte could be half of a CRLF.
    const std::size_t last_line_end = pending_.find_last_of("\r\n", pending_.size() - 2);
    const std::size_t whole_lines = has_more_ ? last_line_end + 1 : pending_.size();
    if (has_more_ && whole_lines == 0) fail_too_long(line_);
    const std::string_view sample = std::string_view(pending_).substr(0, whole_lines);
    layout_ = find_layout({sample, input_.name()}, options_);
    form_ = layout_.form;
    if (!options_.crs.empty()) form_.crs = options_.crs;
    form_.text_kind = text_kind(sample);
    line_end_ = form_.line_end;
    line_ += count_line_ends(std::string_view(pending_).substr(0, layout_.body_offset));
    pending_.erase(0, layout_.body_offset);
  }

  bool next_block(RawBlock& block) override {
    std::string& text = block.bytes;
    text.assign(pending_);
    std::size_t size = 0;
    while (has_more_ && size == 0) {
      // Doubling keeps the scans of a long row linear.
      const std::size_t room = max_row_bytes - std::min(max_row_bytes, text.size());
      has_more_ = decoder_.read(std::max(options_.block_bytes, std::min(text.size(), room)), text);
      size = whole_rows_size(text, form_.delimiter);
      if (size == 0 && text.size() > max_row_bytes + 1) fail_too_long(line_);
    }
    if (!has_more_) size = text.size();
    pending_.assign(text, size);
    text.resize(size);

    block.first = line_;
    block.line_end = line_end_;
    line_ += count_line_ends(text);
    if (size > 0 && is_line_end(text.back())) {
      line_end_ = text.ends_with("\r\n") ? "\r\n" : lasting_line_end({&text.back(), 1});
    }
    return size > 0;
  }

  void parse(const RawBlock& block, PointBatch& batch) const override {
    Source rest{block.bytes, input_.name(), block.first};
    CsvReader reader(rest, block.bytes, form_.delimiter);
    const std::optional<std::size_t> z_column = layout_.columns.z;
    while (reader.next_row()) {
      // Filled in place, since copying a row that was just written stalls the processor.
      TableRow& row = batch.rows.emplace_back();
      row.text = reader.row();
      row.line_end = {row.text.end(), reader.rest().begin()};
      const std::span<const std::string_view> cells = reader.cells();
      if (row.text.size() > max_row_bytes) fail_too_long(rest.line_at(row.text.data()));
      if (cells.size() == layout_.width && !has_whole_points()) {
        const double x = bare_number(cells[layout_.columns.x], form_.decimal_mark);
        const double y = bare_number(cells[layout_.columns.y], form_.decimal_mark);
        const double z = z_column ? bare_number(cells[*z_column], form_.decimal_mark) : 0;
        if (std::isfinite(x) && std::isfinite(y) && std::isfinite(z)) {
          if (z_column) batch.points.z.push_back(z);
          batch.points.x.push_back(x);
          batch.points.y.push_back(y);
          continue;
        }
      }
      const auto line = [&] { return (rest = rest.from(row.text.data())).first_line; };
      if (!read_odd_row(cells, row, batch, line)) batch.rows.pop_back();
    }
    if (batch.rows.empty()) return;

    TableRow& last = batch.rows.back();
    if (last.line_end.empty()) {
      last.line_end = batch.rows.size() > 1 ? (&last - 1)->line_end : block.line_end;
    }
    batch.notes.total_line =
        is_total(last.text) ? Source{block.bytes, "", block.first}.line_at(last.text.data()) : 0;
  }

 private:
  [[nodiscard]] bool has_whole_points() const { return layout_.columns.x == layout_.columns.y; }

  /// Adds its point and returns true, unless the row is to be left out.
  template <class Line>
  bool read_odd_row(std::span<const std::string_view> cells, TableRow& row, PointBatch& batch,
                    const Line& line) const {
    if (is_no_row(row.text, cells, batch.notes, line)) return false;
    std::optional<double> x;
    std::optional<double> y;
    std::optional<double> z;
    const std::optional<std::size_t> z_column = layout_.columns.z;
    std::string cause = fit_width(cells, row);
    if (cause.empty() && has_whole_points()) {
      PointCell point = parse_point_cell(cells[layout_.columns.x], layout_.order);
      std::tie(x, y, cause) = std::tie(point.x, point.y, point.fault);
    } else {
      if (cause.empty()) cause = read_coordinate(cells[layout_.columns.x], "x", x, line);
      if (cause.empty()) cause = read_coordinate(cells[layout_.columns.y], "y", y, line);
    }
    if (cause.empty() && z_column) cause = read_coordinate(cells[*z_column], "z", z, line);
    if (cause.empty()) {
      row.is_complete = z_column ? batch.add_point(x, y, z, line) : batch.add_point(x, y, line);
    } else {
      reject_row(cause, line, batch.notes);
    }
    return cause.empty();
  }

  [[nodiscard]] bool is_total(std::string_view row) const {
    CsvReader reader({row, input_.name()}, row, form_.delimiter);
    return reader.next_row() && is_among(trimmed(reader.cells().front()),
                                         {"total", "total:", "totals", "grand total", "sum"});
  }

  /// Enough lines for any title, and enough text to show how numbers are written.
  void read_sample() {
    const std::size_t lines = options_.header_row.value_or(0) + 2 * max_title_lines;
    do {
      const std::size_t room = max_row_bytes - std::min(max_row_bytes, pending_.size());
      has_more_ = decoder_.read(std::max(4 * options_.block_bytes, std::min(pending_.size(), room)),
                                pending_);
    } while (has_more_ && pending_.size() <= max_row_bytes + 1 &&
             count_line_ends(pending_) < lines);
  }

  [[noreturn]] void fail_too_long(std::uint64_t line) const {
    throw ReadError(input_.name(), line,
                    "the row is longer than " + std::to_string(max_row_bytes >> 20) +
                        " MiB; is a quoted cell never closed?");
  }

  /// An empty row or a comment. A row whose first cell is a label such as #12 is neither.
  template <class Line>
  bool is_no_row(std::string_view text, std::span<const std::string_view> cells, RowNotes& notes,
                 const Line& line) const {
    const bool fits = cells.size() >= layout_.least_width && cells.size() <= layout_.most_width;
    if (are_empty(cells)) {
      if (layout_.keeps_empty_rows && fits) return false;
      if (cells.size() > 1) notes.empty.add({1, line()});
      return true;
    }
    if (!looks_like_comment(text)) return false;
    if (fits && !text.starts_with("# ")) return false;
    const auto is_coordinate = [&](std::size_t column) {
      const DecimalCell cell(cells[column]);
      return cell.empty() || cell.is_number();
    };
    if (fits && is_coordinate(layout_.columns.x) && is_coordinate(layout_.columns.y)) return false;
    notes.comments.add({1, line()});
    return true;
  }

  /// Makes up for trailing delimiters, or says what is wrong. One cell too many or too few, as from
  /// a decimal comma, shifts the columns after it.
  std::string fit_width(std::span<const std::string_view> cells, TableRow& row) const {
    const std::size_t width = layout_.width;
    if (cells.size() < layout_.least_width || cells.size() > layout_.most_width ||
        !are_empty(cells.subspan(std::min(width, cells.size())))) {
      const bool may_be_decimal = form_.delimiter == ',' && cells.size() > width;
      return (form_.header.empty() ? "the first row has " : "the header has ") +
             std::to_string(width) + " cells, but the row " + excerpt(row.text) + " has " +
             std::to_string(cells.size()) +
             (may_be_decimal ? "; a cell with a comma, a decimal one too, needs quotes" : "");
    }
    for (std::size_t i = width; i < cells.size(); ++i) {
      row.text = row.text.substr(0, row.text.rfind(form_.delimiter));
    }
    row.missing_cells = static_cast<std::uint32_t>(width - std::min(width, cells.size()));
    return {};
  }

  /// Sets `value` unless the cell is empty, or says what is wrong.
  template <class Line>
  std::string read_coordinate(std::string_view text, const char* axis, std::optional<double>& value,
                              const Line& line) const {
    const DecimalCell cell(text);
    const char mark = form_.decimal_mark;
    value = cell.value(mark, options_.decimal_mark.has_value());
    if (value || cell.empty()) return {};

    const std::string subject = std::string(axis) + " is " + excerpt(trimmed(text));
    if (const std::optional<Angle> angle =
            cell.is_number() || *axis == 'z' ? std::nullopt : parse_angle(text)) {
      if (angle->axis == (*axis == 'x' ? 1U : 0U))
        return subject + ", which is on the other axis; are the columns swapped?";
      value = angle->degrees;
      return {};
    }
    if (!cell.is_number()) return subject + ", which is not a number";
    const std::string name = mark == '.' ? "point" : "comma";
    if (options_.decimal_mark) return subject + ", which is not a number with a decimal " + name;
    // This casts doubt on the rows before it, so it is never just skipped.
    throw ReadError(
        input_.name(), line(),
        cell.value(mark, true)
            ? subject + ", which seems to have a thousands separator; if so, give --decimal " + name
            : subject + ", but the rows before it were read with a decimal " + name +
                  "; use one mark throughout, and name it with --decimal");
  }

  TextDecoder decoder_;
  CsvLayout layout_;
  /// Text that is in no block yet, and its first line.
  std::string pending_;
  std::uint64_t line_ = 1;
  std::string_view line_end_;
  bool has_more_ = true;
};

}  // namespace

std::unique_ptr<PointReader> open_csv_points(ByteInput input, const PointOptions& options) {
  return std::make_unique<CsvPoints>(std::move(input), options);
}

}  // namespace sameside::formats
