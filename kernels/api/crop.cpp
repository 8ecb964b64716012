#include "sameside/crop.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <cstring>
#include <limits>

#include "api/call.hpp"
#include "api/region_forms.hpp"
#include "api/shapes.hpp"
#include "api/up_axis.hpp"
#include "core/crop_query.hpp"
#include "formulas/points.hpp"
#include "runtime/blocks.hpp"
#include "runtime/dispatch.hpp"
#include "runtime/float_mode.hpp"

namespace sameside {
namespace {

using runtime::Range;

/// The nearest finite T, of those that are no less than `limit`; or if there is none, infinity.
template <class T>
double least_from(double limit) {
  const auto nearest = static_cast<T>(max(limit, std::numeric_limits<T>::lowest()));
  return nearest < limit ? std::nextafter(nearest, std::numeric_limits<T>::infinity()) : nearest;
}
template <class T>
double greatest_to(double limit) {
  return -least_from<T>(-limit);
}

/// A checked crop. Its regions point into it, so it stays where it is made.
template <class T>
class Crop {
 public:
  /// Out of line, so that its arithmetic stays within the standard mode.
  [[gnu::noinline]] Result<void> prepare(const Points3<T>& cloud, std::span<const Zone> zones,
                                         const CloudFilter<T>& filter,
                                         const api::Request& request) {
    SAMESIDE_TRY(api::check_up(filter.up));
    const auto [x, y, z] = api::columns("cloud", cloud);
    const Vec3 ordered = api::with_z_up(Vec3{x, y, z}, filter.map ? UpAxis::z : filter.up);
    axes_ = {ordered.x, ordered.y, ordered.z};
    SAMESIDE_TRY(request.check(axes_));
    if (std::isnan(filter.low) || std::isnan(filter.high))
      return Error(ErrorCode::invalid_argument, "filter", "a height is NaN");
    if (filter.map) {
      SAMESIDE_TRY(take_map(*filter.map, filter.up));
    }
    for (const Zone& zone : zones) {
      SAMESIDE_TRY(
          std::visit([&](const auto& shape) { return add_zone(shape, request.out); }, zone.shape));
    }
    sieve_.low = least_from<T>(filter.low);
    sieve_.high = greatest_to<T>(filter.high);
    sieve_.box = {each(least_from<T>, box_.low), each(greatest_to<T>, box_.high)};
    const Result<const KernelTable*> table = runtime::active_table();
    SAMESIDE_TRY(table);
    kernels_ = *table;
    return {};
  }

  /// Calls `take(zone, codes, piece)` for each zone and each piece of the range.
  template <class Take>
  void classify(Range range, Take take) const {
    runtime::for_each_block<T>({axes_[0].size, axes_, {}, nullptr}, range, [&](Block<T>& block) {
      for (std::size_t done = 0; done < block.size; done += max_sieve_size) {
        classify_piece(block, done, take);
      }
    });
  }

 private:
  template <class Take>
  void classify_piece(const Block<T>& whole, std::size_t first, Take take) const {
    alignas(64) T x[max_sieve_size];
    alignas(64) T y[max_sieve_size];
    std::uint16_t positions[max_sieve_size + block_step];
    std::uint8_t sifted[max_sieve_size];
    std::uint8_t located[max_sieve_size];
    const std::size_t size = std::min(max_sieve_size, whole.size - first);
    Block<T> kept{0, 0, {x, y}, {SIZE_MAX, SIZE_MAX}, {}, located, nullptr};
    CloudSieve sieve = sieve_;
    sieve.positions = positions;
    sieve.count = &kept.size;
    kernels_->sift_cloud({0,
                          size,
                          {whole.in[0] + first, whole.in[1] + first, whole.in[2] + first},
                          {},
                          {x, y},
                          sifted,
                          &sieve});
    for (std::size_t k = kept.size; k % block_step != 0; ++k) {
      x[k] = x[k - 1];
      y[k] = y[k - 1];
    }
    for (std::size_t zone = 0; zone < zone_count_; ++zone) {
      if (kept.size > 0) regions_[zone].locate(*kernels_, kept);
      std::memcpy(whole.codes, sifted, size);
      for (std::size_t k = 0; k < kept.size; ++k) whole.codes[positions[k]] |= located[k];
      take(zone, whole.codes, Range{whole.first + first, size});
    }
  }

  Result<void> take_map(const Affines3<T>& map, UpAxis up) {
    const std::pair<const Points3<T>&, Vec3<double>&> parts[] = {
        {map.x_axis, sieve_.x_axis},
        {map.y_axis, sieve_.y_axis},
        {map.z_axis, sieve_.z_axis},
        {map.translation, sieve_.translation}};
    for (const auto& [view, part] : parts) {
      SAMESIDE_TRY(api::check_single(api::columns("filter.map", view)));
      part = api::with_z_up(Vec3<double>{view.x[0], view.y[0], view.z[0]}, up);
      if (!formula::all_finite(part))
        return Error(ErrorCode::invalid_argument, "filter.map", "the map is not finite");
    }
    sieve_.has_map = true;
    return {};
  }

  Result<void> add_zone(const Rings& rings, const runtime::Column& out) {
    const Result<RingsView> view = api::check_rings(rings);
    SAMESIDE_TRY(view);
    SAMESIDE_TRY(api::check_apart(out, rings));
    shapes_[zone_count_].rings = *view;
    return add_region({&Kernels<T>::locate_in_rings, &shapes_[zone_count_].rings}, view->box);
  }

  Result<void> add_zone(const Polygon* polygon, const runtime::Column& /*out*/) {
    if (polygon == nullptr) return Error(ErrorCode::null_pointer, "zone", "a zone has no polygon");
    const detail::PolygonData& data = detail::data_of(*polygon);
    return add_region(data.region<T>(), data.rings.view.box);
  }

  Result<void> add_zone(const Disc& disc, const runtime::Column& /*out*/) {
    if (!formula::all_finite(Vec3{disc.x, disc.y, disc.radius}) || disc.radius < 0) {
      return Error(ErrorCode::invalid_argument, "zone",
                   "a disc is not finite, or has a negative radius", zone_count_);
    }
    const DiscView& view = shapes_[zone_count_].disc = {{disc.x, disc.y}, disc.radius};
    // Rounding is monotone, so no point of the disc that is a double falls outside this box.
    const Vec2 reach{disc.radius, disc.radius};
    return add_region({&Kernels<T>::locate_in_disc, &view},
                      {view.center - reach, view.center + reach});
  }

  Result<void> add_region(detail::Region<T> region, const Box& box) {
    regions_[zone_count_++] = region;
    box_ = {formula::lower(box_.low, box.low), formula::upper(box_.high, box.high)};
    return {};
  }

  union Shape {
    RingsView rings;
    DiscView disc;
  };

  std::array<runtime::Column, 3> axes_;
  Shape shapes_[max_zones];
  detail::Region<T> regions_[max_zones];
  std::size_t zone_count_ = 0;
  Box box_{{infinity, infinity}, {-infinity, -infinity}};
  CloudSieve sieve_{};
  const Kernels<T>* kernels_ = nullptr;
};

template <class T>
Result<void> prepare(Crop<T>& crop, const Points3<T>& cloud, std::span<const Zone> zones,
                     const CloudFilter<T>& filter, const api::Request& request) {
  if (zones.size() > max_zones)
    return Error(ErrorCode::too_large, "zones", "a call takes at most 32 zones", max_zones);
  const runtime::StandardFloatMode mode;
  return crop.prepare(cloud, zones, filter, request);
}

template <class T>
auto in(const Points3<T>& cloud, const Zone& zone, const CloudFilter<T>& filter) {
  return [&](const api::Request& request, api::RegionSink sink) -> Result<void> {
    Crop<T> crop;
    SAMESIDE_TRY(prepare(crop, cloud, {&zone, 1}, filter, request));
    const auto classify = [&](Range range, runtime::CodeSink take_codes) {
      crop.classify(range, [&](std::size_t /*zone*/, std::uint8_t* codes, Range piece) {
        take_codes(codes, piece);
      });
    };
    sink({cloud.size(), classify});
    return {};
  };
}

template <class T>
Result<void> count_zones(const Points3<T>& cloud, std::span<const Zone> zones,
                         const CloudFilter<T>& filter, std::span<std::uint64_t> out,
                         const MatchOptions& options) {
  Crop<T> crop;
  SAMESIDE_TRY(
      prepare(crop, cloud, zones, filter, {runtime::column("out", out), zones.size(), options}));
  std::atomic<std::size_t> totals[max_zones] = {};
  const auto has_enough = [&](const std::atomic<std::size_t>& total) {
    return total.load(std::memory_order_relaxed) >= options.threshold;
  };
  runtime::for_each_chunk(cloud.size(), options.threads, [&](Range chunk) {
    if (std::all_of(totals, totals + zones.size(), has_enough)) return;
    std::size_t found[max_zones] = {};
    crop.classify(chunk, [&](std::size_t zone, std::uint8_t* codes, Range piece) {
      found[zone] += runtime::count_codes(codes, piece.size, options);
    });
    for (std::size_t zone = 0; zone < zones.size(); ++zone)
      totals[zone].fetch_add(found[zone], std::memory_order_relaxed);
  });
  for (std::size_t zone = 0; zone < zones.size(); ++zone)
    out[zone] = std::min(totals[zone].load(), options.threshold);
  return {};
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<void> contains(const Points3<T>& cloud, const Zone& zone, const CloudFilter<T>& filter,  \
                        std::span<std::uint8_t> out, const MatchOptions& options) noexcept {      \
    return api::RegionForms{cloud.size(), in(cloud, zone, filter)}.bytes(out, options);           \
  }                                                                                               \
  Result<void> contains(const Points3<T>& cloud, const Zone& zone, const CloudFilter<T>& filter,  \
                        Bits out, const MatchOptions& options) noexcept {                         \
    return api::RegionForms{cloud.size(), in(cloud, zone, filter)}.bits(out, options);            \
  }                                                                                               \
  Result<std::size_t> count(const Points3<T>& cloud, const Zone& zone,                            \
                            const CloudFilter<T>& filter, const MatchOptions& options) noexcept { \
    return api::RegionForms{cloud.size(), in(cloud, zone, filter)}.count(options);                \
  }                                                                                               \
  Result<std::size_t> select(const Points3<T>& cloud, const Zone& zone,                           \
                             const CloudFilter<T>& filter, std::span<std::uint32_t> out,          \
                             const MatchOptions& options) noexcept {                              \
    return api::RegionForms{cloud.size(), in(cloud, zone, filter)}.select(out, options);          \
  }                                                                                               \
  Result<void> count(const Points3<T>& cloud, std::span<const Zone> zones,                        \
                     const CloudFilter<T>& filter, std::span<std::uint64_t> out,                  \
                     const MatchOptions& options) noexcept {                                      \
    return count_zones(cloud, zones, filter, out, options);                                       \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
