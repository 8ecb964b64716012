#include "formats/csv_layout.hpp"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "formats/angle.hpp"
#include "formats/csv.hpp"
#include "formats/decimal.hpp"

namespace sameside::formats {
namespace {

/// A row, as one delimiter cuts it.
struct Row {
  char delimiter;
  std::string_view text;
  std::vector<std::string_view> cells;
  /// The sample after it.
  std::string_view rest;

  [[nodiscard]] std::vector<std::string> names() const {
    std::vector<std::string> result;
    result.reserve(cells.size());
    for (const std::string_view cell : cells) result.push_back(cell_text(cell));
    return result;
  }
  [[nodiscard]] std::size_t filled_width() const {
    std::size_t width = cells.size();
    while (width > 0 && trimmed(cells[width - 1]).empty()) --width;
    return width;
  }
  [[nodiscard]] bool has_number(std::size_t column) const {
    return column < cells.size() && DecimalCell(cells[column]).is_number();
  }
  [[nodiscard]] std::ptrdiff_t number_count() const {
    return std::ranges::count_if(
        cells, [](std::string_view cell) { return DecimalCell(cell).is_number(); });
  }
  /// One number may belong to a title, and two are data.
  [[nodiscard]] bool is_numbers() const { return number_count() >= 2; }
  [[nodiscard]] bool has_text(std::size_t column) const {
    return !DecimalCell(cells[column]).empty() && !has_number(column);
  }
};

/// Nothing at the end of the text, or if the quotes make no sense.
std::optional<Row> first_row(std::string_view text, char delimiter) {
  // A place in the error costs a scan from the start, so the source starts here.
  CsvReader reader({text, ""}, text, delimiter);
  try {
    if (!reader.next_row()) return std::nullopt;
  } catch (const ReadError&) {
    return std::nullopt;
  }
  return Row{
      delimiter, reader.row(), {reader.cells().begin(), reader.cells().end()}, reader.rest()};
}

/// R's write.table quotes its row names, and has no header cell for them. Between commas, the extra
/// cell could as well be half of a number.
bool lacks_cell_for_row_names(const Row& header) {
  if (header.delimiter != blanks && header.delimiter != '\t') return false;
  if (!header.text.starts_with('"') || !header.rest.starts_with('"')) return false;
  const std::optional<Row> next = first_row(header.rest, header.delimiter);
  return next && next->filled_width() == header.cells.size() + 1;
}

/// NumPy writes a header as: # x y
std::optional<Row> first_row_as_header(std::string_view text, char delimiter) {
  std::optional<Row> row = first_row(text, delimiter);
  if (row && delimiter == blanks && row->cells.front() == "#") row->cells.erase(row->cells.begin());
  if (row && lacks_cell_for_row_names(*row))
    row->cells.insert(row->cells.begin(), row->text.substr(0, 0));
  return row;
}

std::string_view first_line(std::string_view text) { return take_line(text); }

std::string_view after_first_line(std::string_view text) {
  take_line(text);
  return text;
}

struct Header {
  Row row;
  ColumnPair columns;
};

class LayoutFinder {
 public:
  LayoutFinder(Source sample, const PointOptions& options)
      : sample_(sample), options_(options), dialect_(sniff_dialect(sample.text)) {
    if (options.delimiter) dialect_.delimiter = *options.delimiter;
    delimiters_ = options.delimiter || dialect_.is_declared
                      ? std::string(1, dialect_.delimiter)
                      : std::string(usual_delimiters) + blanks;
  }

  CsvLayout find() && {
    layout_.form.byte_order_mark = {sample_.text.data(),
                                    without_byte_order_mark(sample_.text).data()};
    if (trimmed(dialect_.rows).empty()) {
      sample_.fail(sample_.text.data(), "the file is empty; it needs a header that names x and y");
    }
    if (options_.header_row.value_or(0) > 0) {
      use_given_header(*options_.header_row);
    } else if (!use_plain_header()) {
      search();
    }
    allow_trailing_delimiters();
    find_decimal_mark();
    return std::move(layout_);
  }

 private:
  [[nodiscard]] std::string_view body() const { return sample_.text.substr(layout_.body_offset); }
  [[nodiscard]] std::string place_of(const Row& row) const {
    return std::string(sample_.name) + ":" + std::to_string(sample_.line_at(row.text.data()));
  }

  /// Commas, under a first row with x and y, are read the same whatever else the file holds.
  bool use_plain_header() {
    if (options_.header_row || delimiters_.front() != ',') return false;
    const std::optional<Row> row = first_row(dialect_.rows, ',');
    if (!row || !plain_pair(row->names())) return false;
    use_header(*row);
    layout_.keeps_empty_rows = true;
    return true;
  }

  void use_given_header(std::size_t line) {
    std::string_view text = line == 1 ? without_byte_order_mark(sample_.text) : sample_.text;
    for (std::size_t i = 1; i < line && !text.empty(); ++i) text = after_first_line(text);
    if (trimmed(first_line(text)).empty()) {
      throw UnsuitableOption(sample_.name, "--header-row is " + std::to_string(line) +
                                               ", but there is no text on that line");
    }
    const std::optional<Header> header = header_at(text, true);
    if (!header && use_column_of_points(text)) return;
    use_header(header ? header->row : widest_row(text));
  }

  /// Goes down to the first row of data. A title may look like a header, but has no data under it.
  void search() {
    std::optional<Header> best;
    // The first line with text that is no comment, and the first of the empty rows since any text.
    std::string_view title;
    std::string_view start;
    bool may_lack_header = true;
    std::string_view text = dialect_.rows;
    for (std::size_t i = 0; i < max_title_lines && !text.empty(); ++i) {
      const std::string_view line = trimmed(first_line(text));
      std::string_view next = after_first_line(text);
      const bool has_text = line.find_first_not_of(",;\t| \"") != line.npos;
      if (has_text && best && is_data_under(*best, text)) return use_found_header(*best);
      if (!line.empty() && start.empty()) start = text;
      if (has_text && !is_comment(text)) {
        if (may_lack_header && use_no_header(text, title.empty() ? start : text, best)) {
          return warn_about_title(title);
        }
        if (title.empty()) title = text;
        // A row of several cells may be a header whose names tell another order.
        const Row row = widest_row(text);
        may_lack_header = may_lack_header && (row.delimiter == blanks || row.filled_width() == 1);
      }
      if (has_text) start = {};
      std::optional<Header> header = options_.header_row ? std::nullopt : header_at(text, false);
      if (header && (!best || is_outdone(best->row, header->row))) {
        next = header->row.rest;
        best = std::move(header);
      }
      text = next;
    }
    if (best && (best->row.delimiter != blanks || trimmed(best->row.rest).empty())) {
      return use_found_header(*best);
    }
    if (use_column_of_points(dialect_.rows)) return;
    fail_without_header(title.empty() ? dialect_.rows : title);
  }

  /// A row of data may begin with a label such as #12, or with a spreadsheet's #N/A.
  [[nodiscard]] bool is_comment(std::string_view text) const {
    const std::string_view line = trimmed(first_line(text));
    if (!looks_like_comment(line)) return false;
    const Row row = widest_row(text);
    return line.starts_with("# ") || row.delimiter == blanks || row.number_count() == 0;
  }

  void warn_about_title(std::string_view title) {
    if (title.empty()) return;
    layout_.form.warnings.push_back("there is no header, and all above line " +
                                    std::to_string(sample_.line_at(body().data())) + ", from " +
                                    excerpt(first_line(title)) +
                                    " on, is taken for a title; --header-row says otherwise");
  }

  /// What has the shape of the rows under a header is one of them, however bad.
  static bool is_outdone(const Row& earlier, const Row& later) {
    return looks_like_comment(earlier.text) || earlier.delimiter != later.delimiter ||
           earlier.filled_width() != later.filled_width();
  }

  static bool is_data_under(const Header& header, std::string_view text) {
    const std::optional<Row> row = first_row(text, header.row.delimiter);
    return row && row->cells.size() >= header.row.filled_width() &&
           row->filled_width() <= header.row.cells.size() &&
           (row->has_number(header.columns.x) || row->has_number(header.columns.y) ||
            parse_angle(row->cells[header.columns.x]));
  }

  [[nodiscard]] std::optional<Header> header_at(std::string_view text, bool is_given) const {
    if (trimmed(first_line(text)).empty()) return std::nullopt;
    for (const char delimiter : delimiters_) {
      const std::optional<Row> row = first_row_as_header(text, delimiter);
      if (!row) continue;
      const std::vector<ColumnPair> pairs = coordinate_pairs(row->names(), options_);
      if (pairs.empty()) continue;
      const bool is_numbered = numbered_pair(options_, row->cells.size()).has_value();
      // Any row has a second and a third column, so numbers say little about it.
      if (is_numbered && !is_given && !(row->has_text(pairs[0].x) && row->has_text(pairs[0].y))) {
        continue;
      }
      if (is_numbered && delimiter != widest_row(text).delimiter) continue;
      return Header{*row, pairs.front()};
    }
    return std::nullopt;
  }

  [[nodiscard]] std::optional<ColumnPair> bare_columns(const std::optional<Row>& row) const {
    if (!row) return std::nullopt;
    std::optional<ColumnPair> pair = numbered_pair(options_, row->cells.size());
    if (!options_.x && !options_.y && row->cells.size() >= 2 &&
        row->filled_width() <= (options_.third_axis == ThirdAxis::ignored ? 2 : 3)) {
      pair.emplace();
    }
    if (!pair) return std::nullopt;
    // The user has said that there is no header, so even a bad row is a row.
    if (options_.header_row && row->delimiter == dialect_.delimiter) return pair;
    if (row->has_text(pair->x) || row->has_text(pair->y)) return std::nullopt;
    return row->has_number(pair->x) || row->has_number(pair->y) ? pair : std::nullopt;
  }

  /// Takes `text` for the first point, if it can be. `comment` may tell the order of the columns.
  bool use_no_header(std::string_view text, std::string_view start,
                     const std::optional<Header>& comment) {
    std::optional<Row> row;
    for (const char delimiter : delimiters_) {
      const std::optional<Row> next = first_row(text, delimiter);
      if (!bare_columns(next)) continue;
      if (row && row->delimiter == ',' && delimiter == blanks) {
        sample_.fail(text.data(), "the numbers of " + excerpt(row->text) +
                                      " could be separated by the comma or by the space; say which "
                                      "with --delimiter");
      }
      // Beside another delimiter, a comma is a decimal mark.
      if (!row || row->delimiter == ',') row = next;
    }
    if (!row) return false;

    layout_.columns = *bare_columns(row);
    if (comment && comment->row.cells.size() == 2) layout_.columns = comment->columns;
    std::vector<std::string> names(row->filled_width());
    if (names.size() == 3 && !options_.x) names = {"x", "y", "z"};
    layout_.columns = with_third_axis(layout_.columns, names, options_, place_of(*row));
    use_shape_of(*row, start);
    return true;
  }

  void use_found_header(const Header& header) {
    const std::string_view above(dialect_.rows.data(), header.row.text.data());
    for (std::string_view text = above; !text.empty(); text = after_first_line(text)) {
      const std::optional<Row> row = first_row(first_line(text), header.row.delimiter);
      if (row && !looks_like_comment(row->text) && row->cells.size() == header.row.cells.size() &&
          row->has_number(header.columns.x) && row->has_number(header.columns.y)) {
        sample_.fail(text.data(), excerpt(row->text) +
                                      " looks like a point, but stands above the header; give the "
                                      "header's line with --header-row");
      }
    }
    use_header(header.row);
  }

  void use_header(const Row& row) {
    TableForm& form = layout_.form;
    form.header = row.text;
    form.column_names = row.names();
    layout_.columns = choose_pair(form.column_names, options_, place_of(row), form.warnings);
    layout_.columns = with_third_axis(layout_.columns, form.column_names, options_, place_of(row));
    form.implies_degrees = names_degrees(form.column_names[layout_.columns.x]);
    use_shape_of(row, row.rest);
  }

  /// The columns of a row that hold a whole point, or would if their order were known.
  [[nodiscard]] std::vector<std::size_t> columns_of_points(const Row& header,
                                                           const Row& row) const {
    std::vector<std::size_t> found;
    for (std::size_t column = 0; column < std::min(header.cells.size(), row.cells.size());
         ++column) {
      const std::string name = cell_text(header.cells[column]);
      if (options_.x && !equal_ignoring_case(*options_.x, name) &&
          *options_.x != std::to_string(column + 1))
        continue;
      const bool may_be_pair =
          options_.x || is_among(name, {"location", "coordinates", "coords", "position", "point"});
      const PairOrder order = order_in_name(name);
      if (!name.empty() && !parse_point_cell(name, PairOrder::x_first).x &&
          parse_point_cell(row.cells[column],
                           order == PairOrder::unknown && may_be_pair ? PairOrder::x_first : order)
              .x)
        found.push_back(column);
    }
    return found;
  }

  /// Looks from `text` on for a header that has a column of whole points under it.
  bool use_column_of_points(std::string_view text) {
    if (options_.header_row == 0U || (options_.y && options_.y != options_.x) ||
        options_.third_axis == ThirdAxis::required)
      return false;
    for (std::size_t i = 0; i < max_title_lines && !text.empty();
         ++i, text = after_first_line(text)) {
      const Row header = widest_row(text);
      const char delimiter = header.delimiter == blanks ? dialect_.delimiter : header.delimiter;
      const std::optional<Row> names = first_row(text, delimiter);
      std::optional<Row> row = names;
      for (std::size_t k = 0; k < max_title_lines && row && (row = first_row(row->rest, delimiter));
           ++k) {
        if (row->filled_width() > names->cells.size()) break;
        const std::vector<std::size_t> found = columns_of_points(*names, *row);
        if (found.empty()) continue;
        TableForm& form = layout_.form;
        form.header = names->text;
        form.column_names = names->names();
        if (found.size() > 1)
          throw ReadError(place_of(*names), "the columns " + excerpt(form.column_names[found[0]]) +
                                                " and " + excerpt(form.column_names[found[1]]) +
                                                " each hold points; choose one with --x");
        layout_.columns = {found[0], found[0]};
        layout_.order = order_in_name(form.column_names[found[0]]);
        form.implies_degrees =
            layout_.order != PairOrder::unknown && form.column_names[found[0]].size() > 4;
        if (const int srid = parse_point_cell(row->cells[found[0]], layout_.order).srid; srid > 0)
          form.crs = "EPSG:" + std::to_string(srid);
        use_shape_of(*names, names->rest);
        return true;
      }
    }
    return false;
  }

  void use_shape_of(const Row& row, std::string_view rows) {
    layout_.form.delimiter = row.delimiter;
    const std::string_view line_end(row.text.data() + row.text.size(), row.rest.data());
    if (!line_end.empty()) layout_.form.line_end = lasting_line_end(line_end);
    layout_.width = layout_.most_width = row.cells.size();
    layout_.least_width = std::max({row.filled_width(), layout_.columns.x + 1,
                                    layout_.columns.y + 1, layout_.columns.z.value_or(0) + 1});
    layout_.keeps_empty_rows = layout_.width == 2;
    layout_.body_offset = static_cast<std::size_t>(rows.data() - sample_.text.data());
  }

  /// By the delimiter that gives the most cells. Spaces count only where no other does.
  [[nodiscard]] Row widest_row(std::string_view text) const {
    Row widest{dialect_.delimiter, first_line(text), {first_line(text)}, after_first_line(text)};
    for (const char delimiter : delimiters_) {
      const std::optional<Row> row = first_row(text, delimiter);
      if (!row || (delimiter == blanks && widest.cells.size() > 1)) continue;
      if (row->cells.size() > widest.cells.size()) widest = *row;
    }
    return widest;
  }

  /// No choice of columns would help with these.
  void refuse_geometry_columns() const {
    if (options_.x || options_.y) return;
    constexpr const char* as_wkt =
        "the points are WKT, but their column needs a header, and each cell just one point";
    constexpr const char* swapped =
        "this file holds polygons; on the command line they come first, and then the points";
    for (const auto& [start, cause] : {std::pair("POINT (", as_wkt),
                                       {"POINT(", as_wkt},
                                       {"POINT Z", as_wkt},
                                       {"POLYGON (", swapped},
                                       {"POLYGON(", swapped}}) {
      if (const std::size_t at = sample_.text.find(start); at != std::string_view::npos)
        sample_.fail(&sample_.text[at], cause);
    }
  }

  [[noreturn]] void fail_without_header(std::string_view text) {
    if (const std::size_t nul = sample_.text.find('\0'); nul != std::string_view::npos) {
      sample_.fail(&sample_.text[nul],
                   "the file holds NUL bytes, as binary files do; points must "
                   "be CSV, .npy or GeoJSON");
    }
    if (sample_.text.find("\"coordinates\":") != std::string_view::npos) {
      sample_.fail(dialect_.rows.data(), "the file looks like GeoJSON, but begins with " +
                                             excerpt(first_line(trimmed(dialect_.rows))));
    }
    refuse_geometry_columns();
    Row row = widest_row(text);
    if (options_.header_row || (row.is_numbers() && !options_.x && !options_.y)) {
      sample_.fail(row.text.data(),
                   "no header names x and y, and " + excerpt(row.text) +
                       " is not just two numbers; give the columns' numbers with --x and --y, the "
                       "header's line with --header-row, or the separator with --delimiter");
    }
    // Under a title, the likeliest header is the first of the widest rows.
    std::size_t width = 1;
    std::optional<Row> next = first_row(text, dialect_.delimiter);
    for (std::size_t i = 0; i < max_title_lines && next && !next->is_numbers(); ++i) {
      if (next->filled_width() > width) row = *next;
      width = std::max(width, next->filled_width());
      next = first_row(next->rest, dialect_.delimiter);
    }
    choose_pair(row.names(), options_, place_of(row), layout_.form.warnings);
    throw ReadError(place_of(row),
                    "cannot tell whether " + excerpt(row.text) +
                        " is the header; give its line with --header-row, or 0 for none");
  }

  /// Calls `visit(row)` for the rows of the sample, until it returns false.
  template <class Visit>
  void visit_rows(const Visit& visit) const {
    std::optional<Row> row = first_row(body(), layout_.form.delimiter);
    for (; row; row = first_row(row->rest, row->delimiter)) {
      if (row->filled_width() > 0 && !looks_like_comment(row->text) && !visit(*row)) return;
    }
  }

  /// Only if every row has them. In one row alone, an extra cell may come of a decimal comma.
  void allow_trailing_delimiters() {
    std::optional<std::size_t> width;
    visit_rows([&](const Row& row) {
      const bool is_alike = row.filled_width() <= layout_.width &&
                            width.value_or(row.cells.size()) == row.cells.size();
      width = is_alike ? row.cells.size() : 0;
      return *width > layout_.width;
    });
    layout_.most_width = std::max(layout_.width, width.value_or(0));
  }

  /// The first number that can be read in one way only decides.
  void find_decimal_mark() {
    std::optional<char> mark = options_.decimal_mark;
    std::string_view doubtful;
    visit_rows([&](const Row& row) {
      if (row.cells.size() < layout_.least_width || row.cells.size() > layout_.most_width)
        return true;
      for (const std::size_t column :
           {layout_.columns.x, layout_.columns.y, layout_.columns.z.value_or(layout_.columns.x)}) {
        const DecimalCell cell(row.cells[column]);
        if (mark || (!cell.holds('.') && !cell.holds(','))) continue;
        const bool suits_point = cell.value('.', true).has_value();
        const bool suits_comma = cell.value(',', true).has_value();
        if (suits_point != suits_comma) mark = suits_point ? '.' : ',';
        if (suits_point && suits_comma && doubtful.empty()) doubtful = row.cells[column];
      }
      return !mark;
    });
    if (!mark && !doubtful.empty()) mark = likely_mark(doubtful);
    layout_.form.decimal_mark = mark.value_or('.');
  }

  /// For a file whose numbers are all like 1,234 or 1.234.
  char likely_mark(std::string_view cell) {
    const char mark = cell.find(',') != cell.npos ? ',' : '.';
    const std::string remedy =
        "say which is the decimal mark with --decimal point or --decimal comma";
    // Semicolons are there because commas are taken, so either mark is likely to be decimal.
    if (layout_.form.delimiter == ';') {
      layout_.form.warnings.push_back(excerpt(cell) + " is read as a fraction, not as thousands; " +
                                      remedy);
    } else if (mark == ',') {
      sample_.fail(cell.data(), excerpt(cell) + " could be a fraction or thousands; " + remedy);
    }
    return mark;
  }

  Source sample_;
  const PointOptions& options_;
  CsvDialect dialect_;
  std::string delimiters_;
  CsvLayout layout_;
};

}  // namespace

CsvLayout find_layout(Source sample, const PointOptions& options) {
  require_few_columns(sample);
  return LayoutFinder(sample, options).find();
}

}  // namespace sameside::formats
