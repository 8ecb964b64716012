// Boost.Geometry has no prepared polygon, and `within` visits every edge. So a packed R-tree finds
// the segments that a ray meets, and only those go to the strategy that `within` uses.
#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "peers/locator.hpp"

namespace sameside::bench {
namespace {

namespace geometry = boost::geometry;

using Point = geometry::model::point<double, 2, geometry::cs::cartesian>;
using Envelope = geometry::model::box<Point>;
// Keyed by its box, which the tree tests much faster than it tests a segment.
using Entry = std::pair<Envelope, std::pair<Point, Point>>;
// Nodes of 8 answer a little quicker than those of 16 or 32.
using Tree = geometry::index::rtree<Entry, geometry::index::linear<8>>;
using Winding = geometry::strategy::within::cartesian_winding<>;

class BoostLocator final : public Locator {
 public:
  explicit BoostLocator(const Shape& shape) : shape_(shape), box_(bounds(shape)) {}

  void build_index() override {
    std::vector<Entry> entries;
    entries.reserve(shape_.x.size());
    for (const auto [from, to] : edges_of(shape_)) {
      const auto [min_x, max_x] = std::minmax(shape_.x[from], shape_.x[to]);
      const auto [min_y, max_y] = std::minmax(shape_.y[from], shape_.y[to]);
      entries.emplace_back(Envelope({min_x, min_y}, {max_x, max_y}),
                           std::pair(vertex(from), vertex(to)));
    }
    tree_.emplace(entries.begin(), entries.end());
  }
  void drop_index() override { tree_.reset(); }
  void locate(std::span<const double> x, std::span<const double> y,
              std::span<Location> out) override {
    locate_each(box_, x, y, out, [this](double px, double py) { return locate_one(px, py); });
  }

 private:
  [[nodiscard]] Point vertex(std::size_t i) const { return {shape_.x[i], shape_.y[i]}; }

  [[nodiscard]] Location locate_one(double x, double y) const {
    const Point point(x, y);
    Winding::state_type winding;
    const auto count = [&](const Entry& entry) {
      Winding::apply(point, entry.second.first, entry.second.second, winding);
    };
    // The strategy counts the segments below the point.
    const Envelope ray({x, box_.min_y}, point);
    tree_->query(geometry::index::intersects(ray), boost::make_function_output_iterator(count));
    return static_cast<Location>(Winding::result(winding));
  }

  const Shape& shape_;
  Box box_;
  std::optional<Tree> tree_;
};

}  // namespace

std::unique_ptr<Locator> make_boost_locator(const Shape& shape) {
  return std::make_unique<BoostLocator>(shape);
}

}  // namespace sameside::bench
