#include "sameside/locate.hpp"

#include "api/region_forms.hpp"
#include "api/shapes.hpp"
#include "runtime/blocks.hpp"
#include "runtime/dispatch.hpp"

namespace sameside {
namespace {

using api::RegionSink;
using api::Request;

template <class T>
Result<void> run(const Points2<T>& points, detail::Region<T> region, const Request& request,
                 RegionSink sink) {
  const auto axes = api::columns("points", points);
  SAMESIDE_TRY(request.check(axes));
  const Result<const KernelTable*> table = runtime::active_table();
  SAMESIDE_TRY(table);

  const Kernels<T>& kernels = **table;
  const bool is_wide = region.kernel == &Kernels<T>::locate_in_cells && !request.options.invert;
  const runtime::Batch batch{points.size(), axes, {}, nullptr, is_wide};
  const auto classify = [&](runtime::Range range, runtime::CodeSink take_codes) {
    runtime::for_each_block<T>(batch, range, [&](Block<T>& block) {
      region.locate(kernels, block);
      if (request.options.invert) kernels.flag_non_finite(block);
      take_codes(block.codes, {block.first, block.size});
    });
  };
  sink({points.size(), classify});
  return {};
}

template <class T>
auto in(const Points2<T>& points, const Polygon& polygon) {
  return [&](const Request& request, RegionSink sink) {
    return run(points, detail::data_of(polygon).region<T>(), request, sink);
  };
}

template <class T>
auto in(const Points2<T>& points, const Rings& rings) {
  return [&](const Request& request, RegionSink sink) -> Result<void> {
    const Result<RingsView> view = api::check_rings(rings);
    SAMESIDE_TRY(view);
    SAMESIDE_TRY(api::check_apart(request.out, rings));
    return run<T>(points, {&Kernels<T>::locate_in_rings, &*view}, request, sink);
  };
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                                     \
  Result<void> locate(const Points2<T>& points, const Shape& shape, std::span<Location> out,       \
                      const Options& options) noexcept {                                           \
    return api::RegionForms{points.size(), in(points, shape)}.locations(out, options.threads);     \
  }                                                                                                \
  Result<void> contains(const Points2<T>& points, const Shape& shape, std::span<std::uint8_t> out, \
                        const MatchOptions& options) noexcept {                                    \
    return api::RegionForms{points.size(), in(points, shape)}.bytes(out, options);                 \
  }                                                                                                \
  Result<void> contains(const Points2<T>& points, const Shape& shape, Bits out,                    \
                        const MatchOptions& options) noexcept {                                    \
    return api::RegionForms{points.size(), in(points, shape)}.bits(out, options);                  \
  }                                                                                                \
  Result<std::size_t> count(const Points2<T>& points, const Shape& shape,                          \
                            const MatchOptions& options) noexcept {                                \
    return api::RegionForms{points.size(), in(points, shape)}.count(options);                      \
  }                                                                                                \
  Result<std::size_t> select(const Points2<T>& points, const Shape& shape,                         \
                             std::span<std::uint32_t> out, const MatchOptions& options) noexcept { \
    return api::RegionForms{points.size(), in(points, shape)}.select(out, options);                \
  }

SAMESIDE_ENTRY_POINTS(float, Polygon, polygon)
SAMESIDE_ENTRY_POINTS(double, Polygon, polygon)
SAMESIDE_ENTRY_POINTS(float, Rings, rings)
SAMESIDE_ENTRY_POINTS(double, Rings, rings)

}  // namespace sameside
