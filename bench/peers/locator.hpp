// Point-in-polygon in other libraries, behind one interface that hides their headers.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>

#include "sameside/location.hpp"
#include "sameside/polygon_set.hpp"
#include "workloads/points.hpp"

namespace sameside::bench {

/// Construction puts the shapes in the library's own types, and is not timed. They must outlive it.
class Indexed {
 public:
  virtual ~Indexed() = default;

  /// All the work that comes before queries run at full speed.
  virtual void build_index() = 0;
  virtual void drop_index() = 0;
};

class Locator : public Indexed {
 public:
  virtual void locate(std::span<const double> x, std::span<const double> y,
                      std::span<Location> out) = 0;
  /// With no index at all. Only GEOS is asked.
  virtual void locate_unprepared(std::span<const double> /*x*/, std::span<const double> /*y*/,
                                 std::span<Location> /*out*/) {
    throw std::logic_error("this peer always needs its index");
  }
};

class SetLocator : public Indexed {
 public:
  /// The lowest index of a polygon that holds the point, boundary included, or -1.
  virtual void find(std::span<const double> x, std::span<const double> y,
                    std::span<std::int32_t> out) = 0;
  /// As many matches as fit, ordered by point alone.
  virtual void find_all(std::span<const double> x, std::span<const double> y, FindOutputs out) = 0;
};

/// Prepares a pass that writes the signed distance of each of the first `out.size()` points.
std::function<void()> prepare_geos_distances(const Shape& shape, std::span<const double> x,
                                             std::span<const double> y, std::span<double> out);

/// Prepares a pass that writes whether the footprint meets the shape at each pose.
std::function<void()> prepare_geos_overlaps(const Shape& shape, const Shape& footprint,
                                            const PoseColumns& poses, std::span<std::uint8_t> out);

std::unique_ptr<SetLocator> make_geos_set_locator(const Features& features);
std::unique_ptr<Locator> make_geos_locator(const Shape& shape);
std::unique_ptr<Locator> make_boost_locator(const Shape& shape);
std::unique_ptr<Locator> make_cgal_locator(const Shape& shape);

/// The loop of every peer. A careful user tests the bounding box first, so they all get that.
template <class LocateOne>
void locate_each(Box box, std::span<const double> x, std::span<const double> y,
                 std::span<Location> out, LocateOne locate_one) {
  for (std::size_t i = 0; i < out.size(); ++i) {
    out[i] = box.holds(x[i], y[i]) ? locate_one(x[i], y[i]) : Location::outside;
  }
}

}  // namespace sameside::bench
