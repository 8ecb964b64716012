#include "sameside/crop.hpp"

#include <array>
#include <cmath>
#include <utility>

#include "api/region_output.hpp"
#include "api/shapes.hpp"
#include "api/up_axis.hpp"
#include "build/cloud_sieve.hpp"
#include "math/formulas/points.hpp"
#include "runtime/crop.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

using namespace api;

/// Checks a crop's arguments, and holds what the runtime's view of them points to.
template <class T>
class CheckedCrop {
 public:
  Result<runtime::Crop<T>> check(const Points3<T>& cloud, std::span<const Zone> zones,
                                 const CloudFilter<T>& filter, const SizedOutput& out,
                                 BoundaryRule rule) {
    if (zones.size() > max_zones)
      return Error(ErrorCode::too_large, "zones", "a call takes at most 32 zones", max_zones);
    SAMESIDE_TRY(check_up(filter.up));
    const auto [x, y, z] = columns("cloud", cloud);
    // With a map, it is the map's result that is reordered, not the cloud.
    const Vec3 ordered = with_z_up(Vec3{x, y, z}, filter.map ? UpAxis::z : filter.up);
    axes_ = {ordered.x, ordered.y, ordered.z};
    SAMESIDE_TRY(out.check(axes_, rule));
    const runtime::StandardFloatMode mode;
    SAMESIDE_TRY(check_numbers(zones, filter, out.column));
    const Result<Isa> isa = active_isa();
    SAMESIDE_TRY(isa);
    return runtime::Crop<T>{*isa, axes_, &sieve_, {zones_, zones.size()}};
  }

 private:
  /// Out of line, so that its arithmetic stays within the standard floating-point mode.
  [[gnu::noinline]] Result<void> check_numbers(std::span<const Zone> zones,
                                               const CloudFilter<T>& filter, const Column& out) {
    if (std::isnan(filter.low) || std::isnan(filter.high))
      return Error(ErrorCode::invalid_argument, "filter", "a height is NaN");
    if (filter.map) {
      SAMESIDE_TRY(take_map(*filter.map, filter.up));
    }
    Box boxes[max_zones];
    for (std::size_t i = 0; i < zones.size(); ++i) {
      const Result<Box> box = std::visit(
          [&](const auto& shape) { return this->take_zone(i, shape, out); }, zones[i].shape);
      SAMESIDE_TRY(box);
      boxes[i] = *box;
    }
    build::set_limits<T>(sieve_, filter.low, filter.high, {boxes, zones.size()});
    return {};
  }

  Result<void> take_map(const Affines3<T>& map, UpAxis up) {
    const std::pair<const Points3<T>&, V3&> parts[] = {{map.x_axis, sieve_.map.x_axis},
                                                       {map.y_axis, sieve_.map.y_axis},
                                                       {map.z_axis, sieve_.map.z_axis},
                                                       {map.translation, sieve_.map.translation}};
    for (const auto& [view, part] : parts) {
      SAMESIDE_TRY(check_single(columns("filter.map", view)));
      part = with_z_up(V3{view.x[0], view.y[0], view.z[0]}, up);
      if (!formula::all_finite(part))
        return Error(ErrorCode::invalid_argument, "filter.map", "the map is not finite");
    }
    sieve_.has_map = true;
    return {};
  }

  // Each of these stores zone i, and returns its box.

  Result<Box> take_zone(std::size_t i, const Rings& rings, const Column& out) {
    const Result<RingsView> view = check_rings(rings);
    SAMESIDE_TRY(view);
    SAMESIDE_TRY(check_apart(out, rings));
    zones_[i] = *view;
    return view->box;
  }

  Result<Box> take_zone(std::size_t i, const Polygon* polygon, const Column& /*out*/) {
    if (polygon == nullptr) return Error(ErrorCode::null_pointer, "zone", "a zone has no polygon");
    const build::Shape& built = detail::data_of(*polygon);
    SAMESIDE_TRY(api::check_planar(built));
    zones_[i] = built.set.index != nullptr ? runtime::CropZone(built.set.index) : built.rings;
    return built.rings.box;
  }

  Result<Box> take_zone(std::size_t i, const Disc& disc, const Column& /*out*/) {
    if (!formula::all_finite(V3{disc.x, disc.y, disc.radius}) || disc.radius < 0) {
      return Error(ErrorCode::invalid_argument, "zone",
                   "a disc is not finite, or has a negative radius", i);
    }
    const Circle circle{{disc.x, disc.y}, disc.radius};
    zones_[i] = circle;
    return build::box_of(circle);
  }

  std::array<Column, 3> axes_;
  runtime::CropZone zones_[max_zones];
  CloudSieve sieve_{};
};

template <class T>
Result<std::size_t> ask(const Points3<T>& cloud, const Zone& zone, const CloudFilter<T>& filter,
                        const runtime::RegionOutput& out, const MatchOptions& options) {
  const Result<SizedOutput> sized = SizedOutput::of(out, cloud.size());
  SAMESIDE_TRY(sized);
  CheckedCrop<T> storage;
  const auto crop = storage.check(cloud, {&zone, 1}, filter, *sized, options.boundary);
  SAMESIDE_TRY(crop);
  return crop->answer(out, options);
}

template <class T>
Result<void> count_zones(const Points3<T>& cloud, std::span<const Zone> zones,
                         const CloudFilter<T>& filter, std::span<std::uint64_t> out,
                         const MatchOptions& options) {
  CheckedCrop<T> storage;
  const auto crop = storage.check(cloud, zones, filter, {runtime::column("out", out), zones.size()},
                                  options.boundary);
  SAMESIDE_TRY(crop);
  crop->count(out, options);
  return {};
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<void> contains(const Points3<T>& cloud, const Zone& zone, const CloudFilter<T>& filter,  \
                        std::span<std::uint8_t> out, const MatchOptions& options) noexcept {      \
    return without_total(ask(cloud, zone, filter, out, options));                                 \
  }                                                                                               \
  Result<void> contains(const Points3<T>& cloud, const Zone& zone, const CloudFilter<T>& filter,  \
                        Bits out, const MatchOptions& options) noexcept {                         \
    return without_total(ask(cloud, zone, filter, out, options));                                 \
  }                                                                                               \
  Result<std::size_t> count(const Points3<T>& cloud, const Zone& zone,                            \
                            const CloudFilter<T>& filter, const MatchOptions& options) noexcept { \
    return ask(cloud, zone, filter, runtime::CountOnly{}, options);                               \
  }                                                                                               \
  Result<std::size_t> select(const Points3<T>& cloud, const Zone& zone,                           \
                             const CloudFilter<T>& filter, std::span<std::uint32_t> out,          \
                             const MatchOptions& options) noexcept {                              \
    return ask(cloud, zone, filter, out, options);                                                \
  }                                                                                               \
  Result<void> count(const Points3<T>& cloud, std::span<const Zone> zones,                        \
                     const CloudFilter<T>& filter, std::span<std::uint64_t> out,                  \
                     const MatchOptions& options) noexcept {                                      \
    return count_zones(cloud, zones, filter, out, options);                                       \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
