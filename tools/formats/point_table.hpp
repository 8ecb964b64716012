// Points from CSV, NumPy and GeoJSON files, a block at a time. Each format is seen as a table of
// text rows with one point a row. Bad input throws a ReadError.
#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats/byte_input.hpp"
#include "formats/code_page.hpp"
#include "formats/read_error.hpp"

namespace sameside::formats {

/// The longest CSV row or GeoJSON feature.
inline constexpr std::size_t max_row_bytes = std::size_t{16} << 20;

/// What a third coordinate is for.
enum class ThirdAxis : std::uint8_t {
  ignored,
  required,
  /// If the file has one, the point is (x, z) or (y, z): its place on a mesh that has y or x up.
  replaces_y,
  replaces_x
};

/// What is left out is found from the content. Messages name these by the command's flags.
struct PointOptions {
  /// A column's name, or its number from 1.
  std::optional<std::string> x{}, y{}, z{};
  ThirdAxis third_axis = ThirdAxis::ignored;
  std::optional<char> delimiter{};
  /// '.' or ','. The other may then group thousands.
  std::optional<char> decimal_mark{};
  /// A line number from 1, or 0 for no header.
  std::optional<std::size_t> header_row{};
  bool skip_bad_rows = false;
  /// The system of a table that was made from a file which states one.
  std::string crs{};
  /// Without this, rows may have no text, and a form no names.
  bool needs_rows = true;
  /// A block's text and points stay in a core's cache from parsing to answering.
  std::size_t block_bytes = std::size_t{1} << 18;
};

struct PointColumns {
  std::vector<double> x, y;
  /// Empty unless a third axis is required. Then x is not finite where this is not.
  std::vector<double> z{};
};

/// How the rows are written.
struct TableForm {
  std::string byte_order_mark{};
  /// As it is written, without its line end. Empty if there is none.
  std::string header{};
  std::string_view line_end = "\n";
  std::vector<std::string> column_names{};
  char delimiter = ',';
  char decimal_mark = '.';
  /// As far as the start of the file shows.
  TextKind text_kind = TextKind::utf8;
  /// What the numbers in messages count.
  std::string_view place = "line";
  /// The system that the file states, as PROJ takes it, or else nothing.
  std::string crs{};
  /// Its format or its columns' names say WGS 84, which holds if its numbers are in range.
  bool implies_degrees = false;
  /// Choices that the user should know of.
  std::vector<std::string> warnings{};
};

/// The rows that one warning is about.
struct RowTally {
  std::uint64_t count = 0;
  /// Its line, or its row in an array.
  std::uint64_t first = 0;

  void add(const RowTally& later) {
    if (count == 0) first = later.first;
    count += later.count;
  }
};

struct RowNotes {
  RowTally incomplete, non_finite, comments, empty, skipped;
  /// What is wrong with the first row that was skipped.
  std::string skip_cause;
  /// The line of the last row if it is labelled as a total, or else 0. Nothing without rows.
  std::optional<std::uint64_t> total_line;

  void add(const RowNotes& later);
};

struct TableRow {
  /// As it is written, without its line end.
  std::string_view text;
  std::string_view line_end;
  /// Empty cells at the end that the header has, and this row leaves out.
  std::uint32_t missing_cells = 0;
  /// False if a coordinate is empty. The point has NaN for it.
  bool is_complete = true;
};

/// A piece of the input that can be parsed by itself.
struct RawBlock {
  std::string bytes;
  /// The line or array row that it begins with, from 1.
  std::uint64_t first = 1;
  /// That of the row before, for a last row that has none.
  std::string_view line_end = "\n";
};

/// Consecutive rows, which are views of their block or of `text`, with the point of each.
struct PointBatch {
  PointColumns points;
  std::vector<TableRow> rows;
  RowNotes notes;
  std::string text;

  /// Keeps the memory.
  void clear();
  /// Returns whether it has both coordinates. `place()` gives its line, and is seldom called.
  template <class Place>
  bool add_point(std::optional<double> x, std::optional<double> y, const Place& place) {
    points.x.push_back(x.value_or(std::numeric_limits<double>::quiet_NaN()));
    points.y.push_back(y.value_or(std::numeric_limits<double>::quiet_NaN()));
    if (std::isfinite(points.x.back()) && std::isfinite(points.y.back())) return true;
    RowTally& tally = x && y ? notes.non_finite : notes.incomplete;
    tally.add({1, tally.count == 0 ? place() : 0});
    return x && y;
  }
  /// The same with a third coordinate.
  template <class Place>
  bool add_point(std::optional<double> x, std::optional<double> y, std::optional<double> z,
                 const Place& place) {
    points.z.push_back(z.value_or(0));
    return add_point(x && !(z && std::isfinite(*z)) ? z : x, y, place);
  }
  /// Makes rows of `text`, given where each ends.
  void cut_rows(const std::vector<std::size_t>& ends);
};

class PointReader {
 public:
  PointReader(ByteInput input, PointOptions options)
      : input_(std::move(input)), options_(std::move(options)) {}
  PointReader(const PointReader&) = delete;
  PointReader& operator=(const PointReader&) = delete;
  virtual ~PointReader() = default;

  [[nodiscard]] const ByteInput& input() const { return input_; }
  [[nodiscard]] const TableForm& form() const { return form_; }

  /// From 0 to 1, for an input whose size is known. Not beside `next_block`.
  [[nodiscard]] virtual double fraction_read() const {
    return static_cast<double>(input_.position()) / static_cast<double>(input_.size().value_or(1));
  }

  /// Returns false at the end. One thread at a time.
  virtual bool next_block(RawBlock& block) = 0;
  /// Fills an empty batch. Any number of threads at once, and beside `next_block`.
  virtual void parse(const RawBlock& block, PointBatch& batch) const = 0;

 protected:
  /// Throws, or counts the row as skipped. `place()` is as in `add_point`.
  template <class Place>
  void reject_row(const std::string& cause, const Place& place, RowNotes& notes) const {
    if (!options_.skip_bad_rows) {
      throw ReadError(input_.name(), place(), cause + "; --skip-bad-rows leaves such rows out");
    }
    if (notes.skipped.count == 0) notes.skip_cause = cause;
    notes.skipped.add({1, notes.skipped.count == 0 ? place() : 0});
  }
  /// For a format that is written as plain CSV.
  void set_column_names(std::vector<std::string> names);

  ByteInput input_;
  PointOptions options_;
  TableForm form_;
};

/// The content tells the format. Reads the header.
std::unique_ptr<PointReader> open_points(ByteInput input, const PointOptions& options = {});

/// The rest of the points. Adds what there is to tell of their rows to `notes`.
PointColumns all_points(PointReader& reader, RowNotes& notes);

/// All the points at once. An empty coordinate is NaN.
PointColumns read_points(const std::string& path, PointOptions options = {});

}  // namespace sameside::formats
