// Numbers as spreadsheets and people write them.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sameside::formats {

/// A cell, read with either decimal mark. Padding, a typographic minus, a degree sign, and spaces
/// or apostrophes between thousands are understood, in UTF-8 and in Windows-1252.
class DecimalCell {
 public:
  explicit DecimalCell(std::string_view cell);

  /// Also for a word that programs write for a missing value.
  [[nodiscard]] bool empty() const { return text_.empty(); }
  [[nodiscard]] bool holds(char mark) const { return text_.find(mark) != std::string::npos; }
  /// If `may_group`, the mark that is not the decimal one may stand between thousands.
  [[nodiscard]] std::optional<double> value(char decimal_mark, bool may_group) const;
  /// By any reading.
  [[nodiscard]] bool is_number() const { return value('.', true) || value(',', true); }

 private:
  std::string text_;
};

constexpr char other_mark(char mark) { return mark == '.' ? ',' : '.'; }

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }

/// The rest of `bare_number`: many digits, an exponent, spaces after it.
double long_bare_number(std::string_view cell, char decimal_mark);

/// The quick way, for a cell that is no more than a number. NaN for any other.
inline double bare_number(std::string_view cell, char decimal_mark) {
  // Integers of up to 15 digits and these powers are exact, so one division rounds correctly.
  static constexpr std::array powers_of_ten{1e0, 1e1, 1e2,  1e3,  1e4,  1e5,  1e6, 1e7,
                                            1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14};
  const bool is_negative = cell.starts_with('-');
  const char* next = cell.data() + (is_negative ? 1 : 0);
  const char* const end = cell.data() + cell.size();
  if (end - next > std::ssize(powers_of_ten)) return long_bare_number(cell, decimal_mark);

  std::int64_t digits = 0;
  const auto read_digits = [&] {
    const char* const first = next;
    for (; next != end && is_digit(*next); ++next) digits = 10 * digits + (*next - '0');
    return next - first;
  };
  bool has_digits = read_digits() > 0;
  std::ptrdiff_t decimals = 0;
  if (has_digits && next != end && *next == decimal_mark) {
    ++next;
    decimals = read_digits();
    has_digits = decimals > 0;
  }
  if (!has_digits || next != end) return long_bare_number(cell, decimal_mark);
  return static_cast<double>(digits) / powers_of_ten[decimals] * (is_negative ? -1 : 1);
}

}  // namespace sameside::formats
