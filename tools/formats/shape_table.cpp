// Geometries in a column of a CSV, as WKT or hex WKB. A bare list of them is a table of one column.
#include <algorithm>
#include <string>
#include <vector>

#include "formats/csv.hpp"
#include "formats/geometry_cell.hpp"
#include "formats/point_columns.hpp"
#include "formats/shape_file.hpp"

namespace sameside::formats {
namespace {

using Row = std::vector<std::string_view>;

constexpr std::size_t none = SIZE_MAX;
/// How many rows are searched for the header and the column.
constexpr std::size_t sample_rows = 1000;
/// How many of those may follow the first geometry, since each may be megabytes long.
constexpr std::size_t rows_after_first_geometry = 20;

bool is_geometry_name(std::string_view name) {
  return is_among(name, {"wkt", "wkb", "geometry", "geom", "the_geom", "geog", "geom_wkt",
                         "geometry_wkt", "wkb_geometry"});
}

bool is_geometry(std::string_view cell) { return leading_type(cell) != nullptr; }

/// A misspelled geometry in the first row must be refused, not taken for the header.
bool may_be_name(std::string_view cell) {
  const std::size_t parenthesis = cell.find('(');
  const std::string_view start =
      parenthesis == cell.npos ? cell : trimmed(cell.substr(parenthesis + 1));
  return start.find_first_of("(\\+-.0123456789") != 0 && !is_geometry(cell);
}

bool names_coordinates(const Row& row) {
  const std::vector<std::string> names(row.begin(), row.end());
  return std::ranges::none_of(row, is_geometry_name) && !coordinate_pairs(names, {}).empty();
}

bool is_prose(std::string_view cell) { return cell.find(' ') != cell.npos; }

std::string_view cell_at(const Row& row, std::size_t column) {
  return column < row.size() ? row[column] : std::string_view();
}

std::size_t filled_count(const Row& row) {
  return row.size() - static_cast<std::size_t>(std::ranges::count(row, std::string_view()));
}

/// Passes over the rows of nothing but delimiters. A lone "" is a null geometry.
bool next_row(CsvReader& reader, Row& row) {
  while (reader.next_row()) {
    row = rejoined_cells(reader.row(), reader.cells());
    if (row.size() == 1 || filled_count(row) > 0) return true;
  }
  return false;
}

/// The first rows, as one delimiter cuts them.
struct Sample {
  char delimiter = ',';
  std::vector<Row> rows{};
  std::size_t first_geometry_row = none;
  /// Whether that row has a geometry that fills its cell, which proves the delimiter.
  bool is_proven = false;
};

Sample take_sample(Source source, std::string_view text, char delimiter) {
  Sample sample{delimiter};
  CsvReader reader(source, text, delimiter);
  std::size_t wanted = sample_rows;
  try {
    for (Row row; sample.rows.size() < wanted && next_row(reader, row);
         sample.rows.push_back(row)) {
      if (sample.first_geometry_row != none || std::ranges::none_of(row, is_geometry)) continue;
      sample.first_geometry_row = sample.rows.size();
      sample.is_proven = std::ranges::any_of(
          row, [](std::string_view cell) { return is_geometry(cell) && ends_like_geometry(cell); });
      wanted = sample.rows.size() + 1 + rows_after_first_geometry;
    }
  } catch (const ReadError&) {
    // If this delimiter is chosen all the same, reading the table meets the fault again.
  }
  return sample;
}

/// The commas within WKT can mislead the sniffer, so a whole geometry overrules it.
Sample best_sample(Source source, const CsvDialect& dialect) {
  Sample sniffed = take_sample(source, dialect.rows, dialect.delimiter);
  if (sniffed.is_proven || dialect.is_declared) return sniffed;
  for (const char delimiter : usual_delimiters) {
    if (delimiter == dialect.delimiter) continue;
    if (Sample other = take_sample(source, dialect.rows, delimiter); other.is_proven) return other;
  }
  return sniffed;
}

/// The columns with polygons, or failing that, those with any geometry.
std::vector<std::size_t> geometry_columns(const Sample& sample) {
  std::vector<int> ranks;
  int best = 1;
  for (const Row& row : sample.rows) {
    ranks.resize(std::max(ranks.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      const GeometryType* const type = leading_type(row[column]);
      if (type == nullptr) continue;
      ranks[column] = std::max(ranks[column], type->kind == GeometryKind::no_area ? 1 : 2);
      best = std::max(best, ranks[column]);
    }
  }
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < ranks.size(); ++column) {
    if (ranks[column] == best) columns.push_back(column);
  }
  return columns;
}

/// The fullest row before the geometries that names `column`; what comes before it is a title. With
/// no geometry in the sample, `column` is none.
std::size_t find_header(const Sample& sample, std::size_t column) {
  std::size_t header = none;
  std::size_t most_filled = 0;
  for (std::size_t i = 0; i < std::min(sample.rows.size(), sample.first_geometry_row); ++i) {
    const Row& row = sample.rows[i];
    const std::string_view name = cell_at(row, column);
    if (column == none ? std::ranges::any_of(row, is_geometry_name) : is_geometry_name(name))
      return i;
    if (!may_be_name(name)) break;
    if (column != none && is_null_cell(name)) continue;
    const std::size_t filled = filled_count(row);
    // A title may hold the delimiter. It is prose, where a name is mostly one word.
    const bool follows_title =
        header != none && filled == most_filled &&
        (filled == 1 || (is_prose(cell_at(sample.rows[header], column)) && !is_prose(name)));
    if (filled > most_filled || follows_title) header = i;
    most_filled = std::max(most_filled, filled);
  }
  return header;
}

class TableReader {
 public:
  TableReader(Source source, std::string_view rows, Sample sample)
      : source_(source),
        rows_(rows),
        sample_(std::move(sample)),
        candidates_(geometry_columns(sample_)),
        header_(find_header(sample_, candidates_.empty() ? none : candidates_.front())) {
    if (sample_.rows.empty()) return;
    const Row& first = sample_.rows[header_ == none ? 0 : header_];
    for (std::size_t column = 0; column < first.size(); ++column) {
      const bool is_named = header_ != none && !first[column].empty();
      names_.push_back(is_named ? cell_text(first[column]) : "column" + std::to_string(column + 1));
    }
  }

  /// Text without geometries is a table only if it has a header that is not damaged WKT.
  [[nodiscard]] bool is_table() const {
    if (!candidates_.empty()) return true;
    if (header_ == none || !std::ranges::all_of(sample_.rows.front(), may_be_name)) return false;
    return names_.size() > 1 || is_geometry_name(names_.front());
  }

  [[nodiscard]] ShapeFile read(std::string_view wanted_column) const {
    const std::size_t column =
        wanted_column.empty() ? likeliest_column() : column_named(wanted_column);
    CsvReader reader(source_, rows_, sample_.delimiter);
    Row row;
    for (std::size_t i = 0; header_ != none && i <= header_; ++i) next_row(reader, row);
    for (const std::string& name : names_) {
      if (name.size() > max_name_bytes) source_.fail(reader.row().data(), name_too_long());
    }

    ShapeFile file;
    Source rest = source_;
    std::size_t short_rows = 0;
    while (next_row(reader, row)) {
      check_width(reader.row(), row, column);
      if (column < row.size()) {
        rest = rest.from(row[column].data());
        file.shapes.push_back(parse_geometry_cell({row[column], rest.name, rest.first_line}));
      } else {
        file.shapes.emplace_back();
        ++short_rows;
      }
      file.shapes.back().properties = properties_of(row, column, file.shapes.size() == 1);
    }
    if (short_rows > 0) {
      file.warnings.push_back(counted(short_rows, "row ends", "rows end") + " before the column " +
                              excerpt(names_[column]));
    }
    return file;
  }

 private:
  [[nodiscard]] std::string all_names() const {
    return "; the columns are " + listed(Row(names_.begin(), names_.end()));
  }

  [[nodiscard]] std::size_t column_named(std::string_view wanted) const {
    auto found = std::ranges::find(names_, wanted);
    if (found == names_.end()) {
      found = std::ranges::find_if(
          names_, [&](std::string_view name) { return equal_ignoring_case(name, wanted); });
    }
    if (found == names_.end()) {
      throw UnsuitableOption(source_.name, "no column is named " + excerpt(wanted) + all_names());
    }
    return static_cast<std::size_t>(found - names_.begin());
  }

  [[nodiscard]] std::size_t likeliest_column() const {
    Row found;
    Row named;
    for (std::size_t column = 0; column < names_.size(); ++column) {
      if (!candidates_.empty() && !std::ranges::binary_search(candidates_, column)) continue;
      if (!candidates_.empty()) found.push_back(names_[column]);
      if (is_geometry_name(names_[column])) named.push_back(names_[column]);
    }
    if (found.size() == 1) return candidates_.front();
    if (named.size() == 1) return column_named(named.front());
    const char* const place = sample_.rows[header_ == none ? 0 : header_].front().data();
    if (found.empty()) source_.fail(place, "no column holds WKT or hex WKB" + all_names());
    source_.fail(place, "the columns " + listed(found) +
                            " each hold geometries; name one with --geometry-column");
  }

  void check_width(std::string_view text, const Row& row, std::size_t geometry_column) const {
    for (std::size_t column = 0; column < row.size(); ++column) {
      if (column >= names_.size() && !row[column].empty()) {
        source_.fail(text.data(), "the row has " + std::to_string(row.size()) +
                                      " cells where the first has " +
                                      std::to_string(names_.size()) + "; a cell that holds " +
                                      excerpt({&sample_.delimiter, 1}) + " needs quotes");
      }
      // Without a header, this is a list of geometries with several on a line.
      if (header_ == none && candidates_.size() == 1 && column != geometry_column &&
          row[column].find("((") != std::string_view::npos) {
        source_.fail(text.data(),
                     "expected one geometry a line, found also " + excerpt(row[column]));
      }
    }
  }

  /// The first row keeps its empty cells, so that every name is known.
  [[nodiscard]] std::vector<Property> properties_of(const Row& row, std::size_t geometry_column,
                                                    bool is_first) const {
    std::vector<Property> properties;
    const std::size_t end = is_first ? names_.size() : std::min(names_.size(), row.size());
    for (std::size_t column = 0; column < end; ++column) {
      const std::string_view cell = cell_at(row, column);
      if (column == geometry_column || (cell.empty() && !is_first)) continue;
      properties.push_back(
          {names_[column], with_single_quotes(cell.substr(0, cell.find_last_not_of('\0') + 1))});
    }
    return properties;
  }

  Source source_;
  std::string_view rows_;
  Sample sample_;
  std::vector<std::size_t> candidates_;
  std::size_t header_;
  std::vector<std::string> names_;
};

}  // namespace

std::optional<ShapeFile> parse_shape_table(Source source, std::string_view wanted_column) {
  require_few_columns(source);
  const CsvDialect dialect = sniff_dialect(source.text);
  Sample sample = best_sample(source, dialect);
  if (sample.first_geometry_row == none && wanted_column.empty() &&
      std::ranges::any_of(sample.rows, names_coordinates))
    return parse_vertex_table(source);
  const TableReader table(source, dialect.rows, std::move(sample));
  if (!table.is_table()) return std::nullopt;
  return table.read(wanted_column);
}

}  // namespace sameside::formats
