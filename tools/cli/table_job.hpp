// What the commands that write a table share.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/output.hpp"
#include "cli/point_stream.hpp"

namespace sameside::cli {

/// Writes the rows of one batch as they came, each with more cells. `blank` is those cells, all
/// empty.
class RowWriter {
 public:
  RowWriter(const formats::PointBatch& batch, char delimiter, Keep keep, std::string_view blank,
            std::string& text)
      : batch_(batch), delimiter_(delimiter), keep_(keep), blank_(blank), text_(text) {}
  RowWriter(const RowWriter&) = delete;
  RowWriter& operator=(const RowWriter&) = delete;
  ~RowWriter() { text_.erase(size_); }

  /// Unless `--keep` drops the row. A point that is not finite is neither inside nor outside.
  /// `cell` is all the added cells, or nothing if they are empty.
  void write(std::size_t index, bool is_inside, std::string_view cell);

 private:
  const formats::PointBatch& batch_;
  char delimiter_;
  Keep keep_;
  std::string_view blank_;
  /// It grows ahead of the rows, which is quicker than appending their pieces.
  std::string& text_;
  std::size_t size_ = 0;
};

/// Between spaces, an empty cell would not be seen.
inline std::string_view visible(std::string_view cell, char delimiter) {
  return cell.empty() && delimiter == ' ' ? "\"\"" : cell;
}

/// With the decimal mark of the points file. NaN is empty.
std::string number_cell(double value, const formats::TableForm& form);

inline bool is_finite(const formats::PointColumns& points, std::size_t index) {
  return std::isfinite(points.x[index]) && std::isfinite(points.y[index]);
}

/// The output and both inputs, opened in that order, so that a wrong `-o` is refused at once.
struct TableJob {
  explicit TableJob(const TableArguments& given, bool needs_properties = false);

  /// Each of these finishes the job: it warns about the rows, and commits the output.
  /// `write` is called on several threads at once.
  void write_rows(const std::vector<std::string>& columns,
                  const std::function<void(const formats::PointBatch&, RowWriter&)>& write,
                  const std::string& if_non_finite = "which is outside");
  void write_counts(const std::string& column,
                    const std::vector<std::pair<std::string, std::uint64_t>>& counts);

  const TableArguments& arguments;
  Output output;
  /// With `--solid` it is empty.
  PolygonsFile polygons;
  PointStream points;
  /// With their margin in the units of the distances.
  const Rules rules;
};

}  // namespace sameside::cli
