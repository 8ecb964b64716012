// Numbers as spreadsheets and people write them.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace sameside::formats {

/// A cell, read with either decimal mark. Padding, a typographic minus, a degree sign, and spaces
/// or apostrophes between thousands are understood, in UTF-8 and in Windows-1252.
class DecimalCell {
 public:
  explicit DecimalCell(std::string_view cell);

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

/// Quickly reads a cell that is just digits around a decimal comma, or gives nothing.
std::optional<double> parse_comma_number(std::string_view cell);

}  // namespace sameside::formats
