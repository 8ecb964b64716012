#include "formats/decimal.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "formats/number.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

constexpr std::string_view degree_sign = "\xB0";

/// UTF-8 comes before Windows-1252, whose bytes it contains.
constexpr std::array<std::pair<std::string_view, std::string_view>, 10> plain_spellings{{
    {"\u2212", "-"},
    {"\u2013", "-"},
    {"\u00A0", " "},
    {"\u202F", " "},
    {"\u2009", " "},
    {"\u2019", "'"},
    {"\u00B0", degree_sign},
    {"\x96", "-"},
    {"\xA0", " "},
    {"\xB0", degree_sign},
}};

/// What R, databases and Python write for a missing value. N/A is left out: it is typed by a
/// person, or is a formula's error.
constexpr std::array<std::string_view, 6> missing_values{"NA",  "NULL", "null",
                                                         "\\N", "None", "<NA>"};

/// Takes the separators out of 1 234 567, or gives nothing unless all groups are as they must be.
std::optional<std::string> ungrouped(std::string_view whole, char separator) {
  const std::size_t first = whole.find(separator);
  if (first == 0 || first > 3 || whole.front() == '0' || (whole.size() - first) % 4 != 0) {
    return std::nullopt;
  }
  std::string digits;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    const bool is_gap = (whole.size() - i) % 4 == 0;
    if (is_gap ? whole[i] != separator : !is_digit(whole[i])) return std::nullopt;
    if (!is_gap) digits += whole[i];
  }
  return digits;
}

}  // namespace

DecimalCell::DecimalCell(std::string_view cell) {
  while (!cell.empty()) {
    std::pair<std::string_view, std::string_view> step{cell.substr(0, 1), cell.substr(0, 1)};
    if ((cell.front() & 0x80) != 0) {
      const auto* const known = std::ranges::find_if(
          plain_spellings, [&](const auto& spelling) { return cell.starts_with(spelling.first); });
      if (known != plain_spellings.end()) step = *known;
    }
    text_ += step.second;
    cell.remove_prefix(step.first.size());
  }
  std::string_view bare = trimmed(text_);
  if (bare.size() > 1 && bare.ends_with(degree_sign))
    bare = trimmed(bare.substr(0, bare.size() - 1));
  if (std::ranges::count(missing_values, bare) > 0) bare = {};
  text_ = std::string(bare);
}

std::optional<double> DecimalCell::value(char decimal_mark, bool may_group) const {
  const std::size_t start = text_.starts_with('-') || text_.starts_with('+') ? 1 : 0;
  const std::size_t mark = std::min(text_.find(decimal_mark), text_.size());
  if (mark < start) return std::nullopt;
  std::string number = text_;
  if (decimal_mark == ',' && mark < text_.size()) {
    // Or else "1, 2" would be two numbers with a space between them.
    if (mark == start || !is_digit(text_[mark + 1])) return std::nullopt;
    number[mark] = '.';
  }

  const std::string_view whole = std::string_view(text_).substr(start, mark - start);
  const std::size_t gap = whole.find_first_of(" '.,");
  if (gap == whole.npos) return parse_number(number);
  if (whole[gap] == other_mark(decimal_mark) && !may_group) return std::nullopt;
  const std::optional<std::string> digits = ungrouped(whole, whole[gap]);
  if (!digits) return std::nullopt;
  return parse_number(number.replace(start, whole.size(), *digits));
}

double long_bare_number(std::string_view cell, char decimal_mark) {
  constexpr double none = std::numeric_limits<double>::quiet_NaN();
  while (cell.ends_with(' ')) cell.remove_suffix(1);
  if (decimal_mark == '.') return parse_number(cell).value_or(none);

  std::array<char, 40> copy{};
  const std::size_t mark = cell.find(',');
  if (mark == cell.npos || mark == 0 || mark + 1 == cell.size() || cell.size() > copy.size())
    return none;
  if (!is_digit(cell[mark - 1]) || !is_digit(cell[mark + 1])) return none;
  cell.copy(copy.data(), cell.size());
  copy[mark] = '.';
  return parse_number({copy.data(), cell.size()}).value_or(none);
}

}  // namespace sameside::formats
