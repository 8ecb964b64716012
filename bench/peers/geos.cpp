// GEOS: the locator behind its prepared geometries, called directly, with no geometry per point.
#include <geos/algorithm/locate/IndexedPointInAreaLocator.h>
#include <geos/geom/Coordinate.h>
#include <geos/geom/Geometry.h>
#include <geos/geom/Location.h>
#include <geos/io/WKTReader.h>

#include <algorithm>
#include <optional>
#include <string>

#include "harness/text.hpp"
#include "peers/locator.hpp"

namespace sameside::bench {
namespace {

// The locator counts crossings over all rings, so a hole can be given as one more part. Text is the
// one way to make a geometry that is the same in every version of GEOS.
std::string as_multipolygon(const Shape& shape) {
  constexpr std::size_t fewest_ring_vertices = 4;
  const auto vertex = [&](std::size_t i) {
    return shortest(shape.x[i]) + " " + shortest(shape.y[i]);
  };
  std::string text = "MULTIPOLYGON(";
  for (std::size_t ring = 0; ring + 1 < shape.ring_offsets.size(); ++ring) {
    const std::size_t first = shape.ring_offsets[ring];
    std::size_t end = shape.ring_offsets[ring + 1];
    if (shape.x[first] == shape.x[end - 1] && shape.y[first] == shape.y[end - 1]) --end;
    text += ring == 0 ? "((" : ",((";
    for (std::size_t i = first; i < std::max(end, first + fewest_ring_vertices - 1); ++i) {
      text += vertex(i < end ? i : first) + ",";
    }
    text += vertex(first) + "))";
  }
  return text + ")";
}

class GeosLocator final : public Locator {
 public:
  explicit GeosLocator(const Shape& shape)
      : box_(bounds(shape)), geometry_(geos::io::WKTReader().read(as_multipolygon(shape))) {}

  void build_index() override {
    index_.emplace(*geometry_);
    // The first query is what builds it.
    locate_one(box_.min_x, box_.min_y);
  }
  void drop_index() override { index_.reset(); }
  void locate(std::span<const double> x, std::span<const double> y,
              std::span<Location> out) override {
    locate_each(box_, x, y, out, [this](double px, double py) { return locate_one(px, py); });
  }

 private:
  Location locate_one(double x, double y) {
    const geos::geom::Coordinate point(x, y);
    const geos::geom::Location where = index_->locate(&point);
    if (where == geos::geom::Location::BOUNDARY) return Location::boundary;
    return where == geos::geom::Location::INTERIOR ? Location::inside : Location::outside;
  }

  Box box_;
  std::unique_ptr<geos::geom::Geometry> geometry_;
  std::optional<geos::algorithm::locate::IndexedPointInAreaLocator> index_;
};

}  // namespace

std::unique_ptr<Locator> make_geos_locator(const Shape& shape) {
  return std::make_unique<GeosLocator>(shape);
}

}  // namespace sameside::bench
