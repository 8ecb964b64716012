// Points from a CSV whose header names the columns x and y. Bad input throws a ReadError.
#pragma once

#include <cstddef>
#include <filesystem>
#include <string_view>
#include <vector>

#include "formats/text.hpp"

namespace sameside::formats {

struct PointColumns {
  std::vector<double> x, y;
};

/// Consecutive rows of a table, with the point of each.
struct PointRows {
  /// Each row as it is written, without its line end.
  std::vector<std::string_view> rows;
  PointColumns points;
  /// False for a row with an empty coordinate, which is NaN in `points`.
  std::vector<bool> complete;
};

/// A view of CSV text, read a block at a time. Any number of threads may read blocks at once.
class PointTable {
 public:
  /// Reads the header.
  explicit PointTable(Source source);

  [[nodiscard]] const Source& source() const { return source_; }
  [[nodiscard]] char delimiter() const { return delimiter_; }
  [[nodiscard]] std::string_view byte_order_mark() const { return byte_order_mark_; }
  /// As it is written, without its line end.
  [[nodiscard]] std::string_view header() const { return header_; }
  [[nodiscard]] bool has_column(std::string_view name) const;
  /// The line end after a row or the header; nothing at the end of the text.
  [[nodiscard]] std::string_view line_end_after(std::string_view row) const;

  /// All that follows the header, in order, as runs of whole rows of about `bytes` each.
  [[nodiscard]] std::vector<std::string_view> blocks(std::size_t bytes) const;
  [[nodiscard]] PointRows read(std::string_view block) const;

 private:
  [[nodiscard]] std::size_t find_column(std::string_view name) const;

  Source source_;
  char delimiter_ = ',';
  std::string_view byte_order_mark_;
  std::string_view header_;
  std::string_view body_;
  std::vector<std::string_view> column_names_;
  std::size_t x_column_ = 0;
  std::size_t y_column_ = 0;
};

/// One point a row. An empty coordinate is NaN.
PointColumns read_points(const std::filesystem::path& path);

}  // namespace sameside::formats
