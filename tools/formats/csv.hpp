// Cuts CSV text into rows and cells without copying, so that rows can be written back as they came.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text.hpp"

namespace sameside::formats {

/// As a delimiter, a space stands for any run of spaces and tabs.
inline constexpr char blanks = ' ';
/// The likeliest first.
inline constexpr std::string_view usual_delimiters = ",;\t|";

/// White space that may stand around a cell.
constexpr bool is_padding(char c, char delimiter) {
  return c == ' ' || (c == '\t' && delimiter != '\t');
}

struct CsvDialect {
  char delimiter = ',';
  /// Whether Excel's first line, `sep=;`, named it.
  bool is_declared = false;
  /// What follows the byte-order mark and that line.
  std::string_view rows;
};

inline constexpr std::size_t max_columns = 200'000;
/// Refuses at once a text whose first rows have more.
void require_few_columns(Source source);

/// The declared delimiter, or else the usual one that cuts the first rows of `text` most evenly.
CsvDialect sniff_dialect(std::string_view text);

class CsvReader {
 public:
  /// Reads `rows`, a part of the source that begins where a row does.
  CsvReader(Source source, std::string_view rows, char delimiter)
      : source_(source),
        next_(rows.data()),
        end_(rows.data() + rows.size()),
        delimiter_(delimiter) {}

  /// Moves to the next row that is not a blank line, or returns false. Throws on bad quoting.
  bool next_row();

  /// The row as it is written, without its line end.
  [[nodiscard]] std::string_view row() const { return row_; }
  /// Its cells without their enclosing quotes. Doubled quotes stay doubled.
  [[nodiscard]] std::span<const std::string_view> cells() const { return cells_; }
  /// What has not been read yet.
  [[nodiscard]] std::string_view rest() const { return {next_, end_}; }

 private:
  /// Eight bytes at a time. Returns true at the row's end, or stops before a cell that may be
  /// quoted or padded.
  bool read_plain_cells();
  std::string_view read_cell();
  std::string_view read_quoted_cell();
  void skip_padding();
  bool skip_delimiter();
  [[nodiscard]] bool ends_cell(char c) const {
    return c == delimiter_ || is_line_end(c) || (c == '\t' && delimiter_ == blanks);
  }

  Source source_;
  const char* next_;
  const char* end_;
  char delimiter_;
  std::string_view row_;
  std::vector<std::string_view> cells_;
};

/// The CRLF, LF or CR that `text` begins with, if any.
constexpr std::string_view leading_line_end(std::string_view text) {
  if (text.starts_with("\r\n")) return text.substr(0, 2);
  return text.substr(0, !text.empty() && is_line_end(text.front()) ? 1 : 0);
}

/// The same line end, as a view that outlives the text.
constexpr std::string_view lasting_line_end(std::string_view line_end) {
  if (line_end == "\r\n") return "\r\n";
  return line_end == "\r" ? "\r" : "\n";
}

/// The text of one of a reader's cells: trimmed, and with doubled quotes made single.
std::string cell_text(std::string_view cell);
/// The same, but not trimmed.
std::string with_single_quotes(std::string_view cell);

/// `text` as a cell, quoted if need be. An apostrophe goes before what a spreadsheet would run as a
/// formula; a signed number is none.
std::string text_cell(std::string_view text, char delimiter);

/// The size of the rows that `text`, which begins with a row, is sure to hold in full.
std::size_t whole_rows_size(std::string_view text, char delimiter);

}  // namespace sameside::formats
