#include "formats/csv.hpp"

#include <algorithm>
#include <cmath>

#include "formats/number.hpp"

namespace sameside::formats {

bool CsvReader::next_row() {
  while (next_ != end_) {
    const char* const first = next_;
    cells_.clear();
    while (true) {
      const std::string_view cell = read_cell();
      cells_.emplace_back(cell.data(), cell.size());
      if (next_ == end_ || *next_ != delimiter_) break;
      ++next_;
    }
    row_ = {first, next_};
    next_ += leading_line_end(rest()).size();
    if (cells_.size() > 1 || !trimmed(row_).empty()) return true;
  }
  return false;
}

void CsvReader::skip_padding() {
  while (next_ != end_ && is_space(*next_) && !ends_cell(*next_)) ++next_;
}

// A quote anywhere but at the start of a cell is plain text, as in: 5" pipe
std::string_view CsvReader::read_cell() {
  skip_padding();
  if (next_ != end_ && *next_ == '"') return read_quoted_cell();
  const char* const first = next_;
  next_ = std::find_if(first, end_, [this](char c) { return ends_cell(c); });
  return {first, next_};
}

std::string_view CsvReader::read_quoted_cell() {
  const char* const opening = next_;
  const char* closing = nullptr;
  do {
    closing = std::find(next_ + 1, end_, '"');
    if (closing == end_) source_.fail(opening, "a quoted cell is never closed");
    next_ = closing + 1;
  } while (next_ != end_ && *next_ == '"');

  skip_padding();
  if (next_ != end_ && !ends_cell(*next_)) {
    source_.fail(opening, "the quoted cell " + excerpt({opening, closing + 1}) +
                              " is followed by " + excerpt({next_, 1}) + ", not by " +
                              excerpt({&delimiter_, 1}) +
                              "; a quote within a cell is written twice");
  }
  return {opening + 1, closing};
}

std::string text_cell(std::string_view text, char delimiter) {
  const std::string_view content = trimmed(text);
  const bool is_formula = content.find_first_of("=+-@") == 0 &&
                          !std::isfinite(parse_number(content).value_or(INFINITY));
  // A spreadsheet may split at semicolons and tabs too, and a formula could follow one.
  const bool needs_quotes = content.size() != text.size() || text.find(delimiter) != text.npos ||
                            text.find_first_of("\"\r\n;\t") != text.npos;
  std::string cell = is_formula ? "'" : "";
  for (const char c : text) cell.append(c == '"' ? 2 : 1, c);
  return needs_quotes ? '"' + cell + '"' : cell;
}

std::vector<std::string_view> split_rows(Source source, std::string_view rows, char delimiter,
                                         std::size_t bytes) {
  std::vector<std::string_view> runs;
  while (!rows.empty()) {
    std::size_t size = std::min(rows.find_first_of("\r\n", bytes), rows.size());
    size += leading_line_end(rows.substr(size)).size();
    if (rows.substr(0, size).find('"') != std::string_view::npos) {
      // That line end may lie within a cell, and only reading from the start can tell.
      CsvReader reader(source, rows, delimiter);
      while (rows.size() - reader.rest().size() < size) reader.next_row();
      size = rows.size() - reader.rest().size();
    }
    runs.push_back(rows.substr(0, size));
    rows.remove_prefix(size);
  }
  return runs;
}

}  // namespace sameside::formats
