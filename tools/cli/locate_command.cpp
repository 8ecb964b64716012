#include "cli/locate_command.hpp"

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "cli/inputs.hpp"
#include "sameside/locate.hpp"

namespace sameside::cli {
namespace {

std::vector<Location> locations(const Points2<double>& batch, const Polygon& polygon) {
  std::vector<Location> where(batch.size());
  require(locate(batch, polygon, where));
  return where;
}

/// The strongest location of each point in any polygon.
std::vector<Location> locations(const Points2<double>& batch, const PolygonSet& set) {
  std::vector<Location> where(batch.size(), Location::outside);
  std::vector<std::int32_t> found(batch.size());
  const auto mark = [&](BoundaryRule rule, Location location) {
    require(find(batch, set, found, {.boundary = rule}));
    for (std::size_t i = 0; i < found.size(); ++i) where[i] = found[i] < 0 ? where[i] : location;
  };
  mark(BoundaryRule::closed, Location::boundary);
  mark(BoundaryRule::open, Location::inside);
  return where;
}

std::vector<std::vector<Location>> locate_blocks(const PolygonsFile& polygons, PointsFile& file,
                                                 unsigned threads) {
  const auto locate_in = [&](const auto& shape) {
    return file.answer(threads, [&](const formats::PointColumns& block) {
      return locations(points(block.x, block.y), shape);
    });
  };
  const formats::PolygonColumns& columns = polygons.columns;
  if (columns.feature.size() != 1) return locate_in(polygons.build_set(file.build_options()));
  return locate_in(require(
      Polygon::build(points(columns.x, columns.y), columns.ring_offsets, file.build_options())));
}

std::string_view name_of(Location location) {
  if (location == Location::outside) return "outside";
  return location == Location::inside ? "inside" : "boundary";
}

}  // namespace

void run_locate(const QueryArguments& arguments, Output& output) {
  const PolygonsFile polygons(arguments.polygons_path);
  PointsFile file(arguments.points_path);
  const auto located = locate_blocks(polygons, file, arguments.threads);

  polygons.warn_about_shapes();
  RowWriter writer(file, "location", output);
  for (std::size_t index = 0; index < located.size(); ++index) {
    const RowBlock& block = file.blocks()[index];
    for (std::size_t i = 0; i < block.rows.size(); ++i) {
      writer.write(block.rows[i], block.complete[i] ? name_of(located[index][i]) : "");
    }
  }
}

}  // namespace sameside::cli
