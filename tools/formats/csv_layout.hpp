// Works out, from the start of a CSV of points, how the whole is to be read.
#pragma once

#include <cstddef>
#include <string_view>

#include "formats/point_cell.hpp"
#include "formats/point_columns.hpp"
#include "formats/point_table.hpp"
#include "formats/text.hpp"

namespace sameside::formats {

/// How far down a header is looked for.
inline constexpr std::size_t max_title_lines = 100;

struct CsvLayout {
  TableForm form{};
  /// If x and y are one column, each of its cells holds a whole point, in that order.
  ColumnPair columns{};
  PairOrder order = PairOrder::unknown;
  /// How many cells the header has, or else the first row.
  std::size_t width = 0;
  /// The range of a row's cells. Those between this and `width` are empty, at the end of the row.
  std::size_t least_width = 0, most_width = 0;
  /// Whether a row of `width` empty cells is a point without coordinates, or like a blank line.
  bool keeps_empty_rows = false;
  /// Where in the sample the rows begin.
  std::size_t body_offset = 0;
};

/// `sample` is the first lines of the file, or all of it.
CsvLayout find_layout(Source sample, const PointOptions& options);

/// A comment, or the fence that comes with a table copied from Markdown. It may yet be a row.
constexpr bool looks_like_comment(std::string_view row) {
  return row.starts_with('#') || row.starts_with("```");
}

}  // namespace sameside::formats
