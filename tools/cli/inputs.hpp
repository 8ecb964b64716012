// The two files of a query: reading them, warning about them, and writing the rows back.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/output.hpp"
#include "cli/parallel.hpp"
#include "formats/point_table.hpp"
#include "formats/shapes.hpp"
#include "sameside/polygon_set.hpp"

namespace sameside::cli {

template <class T>
T require(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

struct PolygonsFile {
  explicit PolygonsFile(std::string file_path);

  [[nodiscard]] PolygonSet build_set(const BuildOptions& options) const;
  void warn_about_shapes() const;

  std::string path;
  std::vector<formats::Shape> shapes;
  formats::PolygonColumns columns;
};

/// The rows that one warning is about.
struct RowTally {
  std::size_t count = 0;
  const char* first = nullptr;

  void add(const RowTally& later) {
    if (count == 0) first = later.first;
    count += later.count;
  }
};

/// Consecutive rows, once their points are spent.
struct RowBlock {
  std::vector<std::string_view> rows;
  std::vector<bool> complete;
  RowTally incomplete;
  RowTally non_finite;
};

class PointsFile {
 public:
  explicit PointsFile(std::string path);
  // The table is a view of the text.
  PointsFile(const PointsFile&) = delete;
  PointsFile& operator=(const PointsFile&) = delete;

  [[nodiscard]] const formats::PointTable& table() const { return table_; }
  /// What suits containment tests for about as many points as the file has.
  [[nodiscard]] BuildOptions build_options() const;

  /// Reads the rows, and returns `query(points)` for each of `blocks()`. Queries run at once.
  template <class Query>
  auto answer(unsigned threads, const Query& query) {
    const std::vector<std::string_view> texts = table_.blocks(block_bytes);
    blocks_.resize(texts.size());
    return parallel_map(texts.size(), threads, [&](std::size_t index) {
      return query(read_block(texts[index], blocks_[index]));
    });
  }
  [[nodiscard]] const std::vector<RowBlock>& blocks() const { return blocks_; }

  /// `if_empty` says what becomes of a row with an empty coordinate.
  void warn_about_rows(const std::string& if_empty) const;

 private:
  /// A block's text and points stay in a core's cache from parsing to answering.
  static constexpr std::size_t block_bytes = std::size_t{1} << 20;

  formats::PointColumns read_block(std::string_view text, RowBlock& block) const;

  std::string path_;
  std::string text_;
  formats::PointTable table_;
  std::vector<RowBlock> blocks_;
};

/// Writes a file's rows as they came, each with one more cell.
class RowWriter {
 public:
  /// Writes the header, and warns about the rows.
  RowWriter(const PointsFile& file, const std::string& column, Output& output);

  void write(std::string_view row, std::string_view cell);

 private:
  const formats::PointTable& table_;
  Output& output_;
  /// A last row without a line end gets that of the row before.
  std::string_view line_end_ = "\n";
};

}  // namespace sameside::cli
