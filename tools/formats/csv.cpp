#include "formats/csv.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <cstring>

#include "formats/number.hpp"
#include "formats/read_error.hpp"

namespace sameside::formats {
namespace {

constexpr std::uint64_t every_byte(char c) {
  return 0x0101010101010101U * static_cast<unsigned char>(c);
}

/// The top bit of each byte that is less than `bound`, which is ASCII.
constexpr std::uint64_t bytes_below(std::uint64_t word, char bound) {
  constexpr std::uint64_t tops = every_byte('\x80');
  return ~(((word | tops) - every_byte(bound)) | word) & tops;
}

/// The longest run, among the first rows, of rows with the same number of cells, two or more.
std::size_t evenness(std::string_view text, char delimiter) {
  constexpr int sample_rows = 50;
  std::size_t longest = 0;
  std::size_t run = 0;
  std::size_t width = 0;
  CsvReader reader({text, ""}, text, delimiter);
  try {
    for (int row = 0; row < sample_rows && reader.next_row(); ++row) {
      run = reader.cells().size() == width ? run + 1 : 1;
      width = reader.cells().size();
      if (width > 1) longest = std::max(longest, run);
    }
  } catch (const ReadError&) {
    // Quotes that make no sense with this delimiter end its run.
  }
  return longest;
}

bool opens_cell(std::string_view text, std::size_t quote, char delimiter) {
  std::size_t start = quote;
  while (start > 0 && is_padding(text[start - 1], delimiter)) --start;
  return start == 0 || text[start - 1] == delimiter || is_line_end(text[start - 1]) ||
         (delimiter == blanks && start < quote);
}

}  // namespace

bool CsvReader::next_row() {
  while (next_ != end_) {
    const char* const first = next_;
    cells_.clear();
    if (!read_plain_cells()) {
      do {
        const std::string_view cell = read_cell();
        cells_.emplace_back(cell.data(), cell.size());
      } while (skip_delimiter());
    }
    row_ = {first, next_};
    next_ += leading_line_end(rest()).size();
    if (cells_.size() > 1 || !trimmed(row_).empty()) return true;
  }
  return false;
}

bool CsvReader::read_plain_cells() {
  if (delimiter_ == blanks || std::endian::native != std::endian::little) return false;
  const char* cell = next_;
  for (const char* place = cell; end_ - place >= 8; place += 8) {
    std::uint64_t word = 0;
    std::memcpy(&word, place, sizeof word);
    // Line ends, padding and the quote all come before '#'.
    std::uint64_t stops = bytes_below(word, '#') | bytes_below(word ^ every_byte(delimiter_), 1);
    for (; stops != 0; stops &= stops - 1) {
      const char* const stop = place + std::countr_zero(stops) / 8;
      if (*stop == delimiter_ || is_line_end(*stop)) {
        cells_.emplace_back(cell, static_cast<std::size_t>(stop - cell));
        cell = stop + 1;
        if (*stop == delimiter_) continue;
        next_ = stop;
        return true;
      }
      if (stop == cell) {
        next_ = cell;
        return false;
      }
    }
  }
  next_ = cell;
  return false;
}

void CsvReader::skip_padding() {
  while (next_ != end_ && is_padding(*next_, delimiter_)) ++next_;
}

bool CsvReader::skip_delimiter() {
  if (delimiter_ == blanks) {
    skip_padding();
    return next_ != end_ && !is_line_end(*next_);
  }
  if (next_ == end_ || *next_ != delimiter_) return false;
  ++next_;
  return true;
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

  if (delimiter_ != blanks) skip_padding();
  if (next_ != end_ && !ends_cell(*next_)) {
    source_.fail(opening, "the quoted cell " + excerpt({opening, closing + 1}) +
                              " is followed by " + excerpt({next_, 1}) + ", not by " +
                              excerpt({&delimiter_, 1}) +
                              "; a quote within a cell is written twice");
  }
  return {opening + 1, closing};
}

void require_few_columns(Source source) {
  for (std::string_view rest = source.text.substr(0, std::size_t{1} << 25); !rest.empty();) {
    const std::string_view line = take_line(rest);
    if (line.size() < max_columns) continue;
    // A geometry or a quoted cell may hold any number of commas.
    const std::string_view plain = line.substr(0, line.find_first_of("(\"[{"));
    if (std::ranges::count_if(plain, [](char c) {
          return usual_delimiters.find(c) != usual_delimiters.npos;
        }) >= std::ptrdiff_t{max_columns})
      source.fail(line.data(), "the row has more than " + std::to_string(max_columns) +
                                   " columns; does the file lack its line ends?");
  }
}

CsvDialect sniff_dialect(std::string_view text) {
  text = without_byte_order_mark(text);
  const std::string_view first_line = text.substr(0, text.find_first_of("\r\n"));
  const std::string_view hint = first_line.substr(first_line.starts_with('"') ? 1 : 0);
  if (hint.size() > 4 && equal_ignoring_case(hint.substr(0, 4), "sep=") &&
      hint.find_first_not_of("\" ,;\t", 5) == hint.npos) {
    text.remove_prefix(first_line.size());
    return {hint[4], true, text.substr(leading_line_end(text).size())};
  }

  CsvDialect best{',', false, text};
  std::size_t best_score = 0;
  for (const char delimiter : usual_delimiters) {
    const std::size_t score = evenness(text, delimiter);
    if (score > best_score) best.delimiter = delimiter;
    best_score = std::max(score, best_score);
  }
  return best;
}

std::string cell_text(std::string_view cell) { return with_single_quotes(trimmed(cell)); }

std::string with_single_quotes(std::string_view cell) {
  std::string text;
  for (std::size_t i = 0; i < cell.size(); ++i) {
    text += cell[i];
    if (cell.substr(i).starts_with("\"\"")) ++i;
  }
  return text;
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

std::size_t whole_rows_size(std::string_view text, char delimiter) {
  // An LF may yet follow.
  if (text.ends_with('\r')) text.remove_suffix(1);
  std::size_t size = 0;
  for (std::size_t unquoted = 0;;) {
    std::size_t quote = std::min(text.find('"', unquoted), text.size());
    std::size_t end = quote;
    while (end > unquoted && !is_line_end(text[end - 1])) --end;
    if (end > unquoted) size = end;
    if (quote == text.size()) return size;

    if (opens_cell(text, quote, delimiter)) {
      do {
        quote = text.find('"', quote + 1);
        if (quote == text.npos || quote + 1 == text.size()) return size;
      } while (text[++quote] == '"');
      unquoted = quote;
    } else {
      unquoted = quote + 1;
    }
  }
}

}  // namespace sameside::formats
