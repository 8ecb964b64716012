#include "cli/locate_command.hpp"

#include <cmath>
#include <cstddef>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/parallel.hpp"
#include "cli/region.hpp"
#include "formats/point_table.hpp"
#include "formats/shapes.hpp"
#include "formats/text_file.hpp"

namespace sameside::cli {
namespace {

/// A block's text and points stay in a core's cache from parsing to locating.
constexpr std::size_t block_bytes = std::size_t{1} << 20;
/// Only for the hint of how many points will come.
constexpr std::size_t typical_row_bytes = 32;
constexpr std::string_view result_column = "location";

/// The rows that one warning is about.
struct RowTally {
  std::size_t count = 0;
  const char* first = nullptr;

  void add(const RowTally& later) {
    if (count == 0) first = later.first;
    count += later.count;
  }
};

struct LocatedBlock {
  std::vector<std::string_view> rows;
  std::vector<Location> locations;
  std::vector<bool> complete;
  RowTally incomplete;
  RowTally non_finite;
};

std::string counted(std::size_t count, const char* one, const char* many) {
  return std::to_string(count) + " " + (count == 1 ? one : many);
}

LocatedBlock locate_block(formats::PointRows block, const Region& region) {
  RowTally incomplete;
  RowTally non_finite;
  for (std::size_t i = 0; i < block.rows.size(); ++i) {
    if (!block.complete[i]) {
      incomplete.add({1, block.rows[i].data()});
    } else if (!std::isfinite(block.points.x[i]) || !std::isfinite(block.points.y[i])) {
      non_finite.add({1, block.rows[i].data()});
    }
  }
  return {std::move(block.rows), region.locate(block.points), std::move(block.complete), incomplete,
          non_finite};
}

void warn_about_shapes(const std::string& path, const std::vector<formats::Shape>& shapes,
                       const Region& region) {
  std::size_t skipped = 0;
  for (const formats::Shape& shape : shapes) skipped += shape.skipped_geometries;
  if (skipped > 0) {
    warn(path, "skipped " + counted(skipped, "geometry that is not a polygon",
                                    "geometries that are not polygons"));
  }
  if (region.empty()) warn(path, "there are no polygons, so every point is outside");
}

void warn_about_rows(const formats::PointTable& table, const std::vector<LocatedBlock>& blocks) {
  RowTally incomplete;
  RowTally non_finite;
  for (const LocatedBlock& block : blocks) {
    incomplete.add(block.incomplete);
    non_finite.add(block.non_finite);
  }

  const std::string path(table.source().name);
  const auto warn_about = [&](const RowTally& rows, const char* problem) {
    if (rows.count == 0) return;
    warn(path, counted(rows.count, "row has ", "rows have ") + problem + " (first on line " +
                   std::to_string(table.source().line_at(rows.first)) + ")");
  };
  warn_about(incomplete, "an empty coordinate, and so an empty location");
  warn_about(non_finite, "a NaN or infinite coordinate, which is outside");
  if (table.has_column(result_column)) {
    warn(path, "a column is already named location; the result is the last column");
  }
}

std::string_view name_of(Location location) {
  if (location == Location::outside) return "outside";
  return location == Location::inside ? "inside" : "boundary";
}

void write_rows(const formats::PointTable& table, const std::vector<LocatedBlock>& blocks,
                Output& output) {
  const char delimiter = table.delimiter();
  // A last row without a line end gets that of the row before.
  std::string_view line_end = "\n";
  const auto write_row = [&](std::string_view row, std::string_view result) {
    if (const std::string_view own = table.line_end_after(row); !own.empty()) line_end = own;
    output << row << std::string_view(&delimiter, 1) << result << line_end;
  };

  output << table.byte_order_mark();
  write_row(table.header(), result_column);
  for (const LocatedBlock& block : blocks) {
    for (std::size_t i = 0; i < block.rows.size(); ++i) {
      write_row(block.rows[i], block.complete[i] ? name_of(block.locations[i]) : "");
    }
  }
}

}  // namespace

void run_locate(const LocateArguments& arguments, Output& output) {
  const std::vector<formats::Shape> shapes = formats::read_shapes(arguments.polygons_path);
  const std::string text = formats::read_text_file(arguments.points_path);
  const formats::PointTable table({text, arguments.points_path});
  const Region region(shapes, text.size() / typical_row_bytes, arguments.threads);

  const std::vector<std::string_view> blocks = table.blocks(block_bytes);
  const std::vector<LocatedBlock> located = parallel_map(
      blocks.size(), arguments.threads,
      [&](std::size_t index) { return locate_block(table.read(blocks[index]), region); });

  warn_about_shapes(arguments.polygons_path, shapes, region);
  warn_about_rows(table, located);
  write_rows(table, located, output);
}

}  // namespace sameside::cli
