#include "formats/geometry_cell.hpp"

#include <algorithm>
#include <string>

#include "formats/csv.hpp"
#include "formats/wkb.hpp"

namespace sameside::formats {
namespace {

int hex_value(char c) {
  if (c >= '0' && c <= '9') return c - '0';
  const int lower = c | ('a' - 'A');
  return lower >= 'a' && lower <= 'f' ? lower - 'a' + 10 : -1;
}

bool is_hex_digit(char c) { return hex_value(c) >= 0; }

/// PostgreSQL's COPY doubles the backslash.
std::string_view without_hex_prefix(std::string_view cell) {
  for (const std::string_view prefix : {"\\x", "\\\\x", "0x"}) {
    if (equal_ignoring_case(cell.substr(0, prefix.size()), prefix))
      return cell.substr(prefix.size());
  }
  return cell;
}

/// Stops at the first pair that is not of hex digits.
std::string decoded_hex(std::string_view digits) {
  std::string bytes;
  bytes.reserve(digits.size() / 2);
  for (; digits.size() >= 2 && is_hex_digit(digits[0]) && is_hex_digit(digits[1]);
       digits.remove_prefix(2)) {
    bytes += static_cast<char>(hex_value(digits[0]) * 16 + hex_value(digits[1]));
  }
  return bytes;
}

/// Demands the length of an empty geometry, since an id such as 0000000003 is a header too.
const GeometryType* leading_hex_type(std::string_view cell) {
  constexpr std::size_t shortest_bytes = 9;
  const std::string start = decoded_hex(without_hex_prefix(cell).substr(0, 2 * shortest_bytes));
  return start.size() == shortest_bytes ? leading_wkb_type(start) : nullptr;
}

Shape parse_hex(Source cell) {
  const std::string_view digits = without_hex_prefix(cell.text);
  const std::string bytes = decoded_hex(digits);
  if (const std::string_view rest = digits.substr(2 * bytes.size()); !rest.empty()) {
    cell.fail(rest.data(), "expected two hex digits, found " + excerpt(rest));
  }
  return parse_wkb(bytes, std::string(cell.name) + ":" + std::to_string(cell.first_line));
}

bool is_geojson(std::string_view cell) {
  return cell.starts_with('{') && cell.find("\"coordinates\"") != cell.npos;
}

Shape parse_geojson_cell(Source cell) {
  std::vector<Shape> shapes =
      parse_geojson(cell_text(cell.text), std::string(cell.name) + ":" +
                                              std::to_string(cell.first_line) + ", in the cell");
  if (shapes.size() != 1) cell.fail(cell.text.data(), "expected one geometry in the cell");
  return std::move(shapes[0]);
}

std::ptrdiff_t open_parentheses(std::string_view text) {
  return std::ranges::count(text, '(') - std::ranges::count(text, ')');
}

}  // namespace

std::string bytes_of_hex(std::string_view cell) { return decoded_hex(without_hex_prefix(cell)); }

const GeometryType* leading_type(std::string_view cell) {
  if (is_geojson(cell))
    return leading_wkt_type(cell.find("Polygon\"") != cell.npos ? "POLYGON EMPTY"
                                                                : "LINESTRING EMPTY");
  const GeometryType* const type = leading_wkt_type(cell);
  return type != nullptr ? type : leading_hex_type(cell);
}

bool ends_like_geometry(std::string_view cell) {
  if (is_geojson(cell)) return cell.ends_with('}');
  if (leading_hex_type(cell) != nullptr) {
    return std::ranges::all_of(without_hex_prefix(cell), is_hex_digit);
  }
  cell = cell.substr(0, cell.find_last_not_of("; ") + 1);
  std::size_t open = 0;
  for (const char& c : cell) {
    if (c == '(') ++open;
    if (c == ')' && --open == 0) return &c == &cell.back();
  }
  constexpr std::string_view empty = "EMPTY";
  return cell.size() > empty.size() &&
         equal_ignoring_case(cell.substr(cell.size() - empty.size()), empty);
}

bool is_null_cell(std::string_view cell) {
  return is_among(cell, {"", "NULL", "\\N", "None", "NA", "N/A", "#N/A", "<NA>", "NaN"});
}

Shape parse_geometry_cell(Source cell) {
  if (is_null_cell(cell.text)) return {};
  constexpr std::size_t longest_in_excel = 32'767;
  if (cell.text.size() == longest_in_excel && !ends_like_geometry(cell.text)) {
    cell.fail(cell.text.data(), "the geometry is cut off at 32,767 characters, as Excel does");
  }
  if (cell.text.starts_with('{')) return parse_geojson_cell(cell);
  const bool is_hex = cell.text.starts_with('0') || cell.text.starts_with('\\');
  return is_hex ? parse_hex(cell) : parse_wkt_cell(cell);
}

std::vector<std::string_view> rejoined_cells(std::string_view row,
                                             std::span<const std::string_view> cells) {
  const auto is_quoted = [&](std::string_view cell) {
    return cell.data() != row.data() && cell.data()[-1] == '"';
  };
  std::vector<std::string_view> joined;
  joined.reserve(cells.size());
  for (std::size_t i = 0; i < cells.size(); ++i) {
    std::string_view cell = cells[i];
    const auto join_next = [&] {
      if (i + 1 == cells.size() || is_quoted(cells[i]) || is_quoted(cells[i + 1])) return false;
      ++i;
      cell = {cell.data(), cells[i].data() + cells[i].size()};
      return true;
    };
    if (begins_with_srid(cell) && cell.find(';') == cell.npos) join_next();
    if (leading_wkt_type(cell) != nullptr) {
      auto open = open_parentheses(cell);
      while (open > 0 && join_next()) open += open_parentheses(cells[i]);
    }
    // Padding within quotes is part of a text.
    const std::string_view bare = trimmed(cell);
    joined.push_back(is_quoted(cell) && !bare.empty() && leading_type(bare) == nullptr ? cell
                                                                                       : bare);
  }
  return joined;
}

}  // namespace sameside::formats
