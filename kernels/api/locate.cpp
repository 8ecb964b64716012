#include "sameside/locate.hpp"

#include "api/region_output.hpp"
#include "api/shapes.hpp"
#include "runtime/one_point.hpp"
#include "runtime/regions.hpp"

namespace sameside {
namespace {

using namespace api;
using runtime::RegionOutput;

template <class T, class Region>
Result<std::size_t> locate_checked(const Points2<T>& points, const Region& region,
                                   const SizedOutput& sized, const RegionOutput& out,
                                   const MatchOptions& options) {
  const auto axes = columns("points", points);
  SAMESIDE_TRY(sized.check(axes, options.boundary));
  const Result<Isa> isa = active_isa();
  SAMESIDE_TRY(isa);
  return runtime::locate_points<T>(*isa, region, axes, out, options);
}

template <class T>
Result<std::size_t> ask(const Points2<T>& points, const Polygon& polygon, const RegionOutput& out,
                        const MatchOptions& options) {
  const Result<SizedOutput> sized = SizedOutput::of(out, points.size());
  SAMESIDE_TRY(sized);
  const build::Shape& built = detail::data_of(polygon);
  if (!built.is_planar()) return locate_checked(points, built.surface, *sized, out, options);
  if (const CellIndex* index = built.set.index)
    return locate_checked(points, *index, *sized, out, options);
  return locate_checked(points, built.rings, *sized, out, options);
}

template <class T>
Result<std::size_t> ask(const Points2<T>& points, const Rings& rings, const RegionOutput& out,
                        const MatchOptions& options) {
  const Result<SizedOutput> sized = SizedOutput::of(out, points.size());
  SAMESIDE_TRY(sized);
  const Result<RingsView> view = check_rings(rings);
  SAMESIDE_TRY(view);
  SAMESIDE_TRY(check_apart(sized->column, rings));
  return locate_checked(points, *view, *sized, out, options);
}

/// For one point that the index settles alone, this stores `inside` or `outside` and returns true.
template <class T, class Code>
bool answer_one(const Points2<T>& points, const Polygon& polygon, std::span<Code> out, Code inside,
                Code outside) {
  const build::Shape& built = detail::data_of(polygon);
  if (!built.is_planar()) return false;
  const Entry found = runtime::look_up_one(points, built.set.index, runtime::column("out", out));
  if (found >= entry::cover) return false;
  out[0] = found == 0 ? inside : outside;
  return true;
}
template <class T, class Code>
bool answer_one(const Points2<T>& /*points*/, const Rings& /*rings*/, std::span<Code> /*out*/,
                Code /*inside*/, Code /*outside*/) {
  return false;
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                                     \
  Result<void> locate(const Points2<T>& points, const Shape& shape, std::span<Location> out,       \
                      const Options& options) noexcept {                                           \
    if (answer_one(points, shape, out, Location::inside, Location::outside)) return {};            \
    return without_total(ask(points, shape, out, {.threads = options.threads}));                   \
  }                                                                                                \
  Result<void> contains(const Points2<T>& points, const Shape& shape, std::span<std::uint8_t> out, \
                        const MatchOptions& options) noexcept {                                    \
    if (!options.invert && check_rule(options.boundary) &&                                         \
        answer_one<T, std::uint8_t>(points, shape, out, 1, 0))                                     \
      return {};                                                                                   \
    return without_total(ask(points, shape, out, options));                                        \
  }                                                                                                \
  Result<void> contains(const Points2<T>& points, const Shape& shape, Bits out,                    \
                        const MatchOptions& options) noexcept {                                    \
    return without_total(ask(points, shape, out, options));                                        \
  }                                                                                                \
  Result<std::size_t> count(const Points2<T>& points, const Shape& shape,                          \
                            const MatchOptions& options) noexcept {                                \
    return ask(points, shape, runtime::CountOnly{}, options);                                      \
  }                                                                                                \
  Result<std::size_t> select(const Points2<T>& points, const Shape& shape,                         \
                             std::span<std::uint32_t> out, const MatchOptions& options) noexcept { \
    return ask(points, shape, out, options);                                                       \
  }

SAMESIDE_ENTRY_POINTS(float, Polygon, polygon)
SAMESIDE_ENTRY_POINTS(double, Polygon, polygon)
SAMESIDE_ENTRY_POINTS(float, Rings, rings)
SAMESIDE_ENTRY_POINTS(double, Rings, rings)

}  // namespace sameside
