#include "sameside/convex.hpp"

#include "api/call.hpp"
#include "core/ring_code.hpp"
#include "runtime/region_sinks.hpp"

namespace sameside {
namespace {

Convexity decode(std::uint8_t code) {
  if (code == ring_code::non_finite) return {false, Winding::invalid};
  return {(code & ring_code::convex) != 0, static_cast<Winding>(ring_code::winding(code))};
}

/// The ring code, or an error for a vertex that is not finite.
template <class T>
Result<std::uint8_t> classify(const Points2<T>& vertices) {
  std::uint8_t code = 0;
  SAMESIDE_TRY(api::with_rings<T>(ring(vertices), [&](api::Call<T>& call) {
    return call.codes("code", std::span(&code, 1)).run(&Kernels<T>::classify_rings, {});
  }));
  if (code == ring_code::non_finite) return api::check_rings(ring(vertices)).error();
  return code;
}

template <class T>
Result<void> classify_each(const Rings& rings, const ConvexityOutputs& out,
                           const Threads& threads) {
  const auto split_codes = [&](const Kernels<T>& kernels, Block<T>& block) {
    kernels.classify_rings(block);
    for (std::size_t i = 0; i < block.size; ++i) {
      const Convexity convexity = decode(block.codes[i]);
      if (!out.convex.empty()) out.convex[block.first + i] = convexity.convex ? 1 : 0;
      if (!out.winding.empty()) out.winding[block.first + i] = convexity.winding;
    }
  };
  return api::with_rings<T>(rings, [&](api::Call<T>& call) {
    return call.optional_array("out.convex", out.convex)
        .optional_array("out.winding", out.winding)
        .run(threads, split_codes);
  });
}

template <class T>
Result<void> locate_in_convex(const Points2<T>& points, const Points2<T>& vertices,
                              std::span<Location> out, const Threads& threads) {
  const Rings rings = ring(vertices);
  const Result<RingsView> view = api::check_rings(rings);
  SAMESIDE_TRY(view);
  const Result<std::uint8_t> code = classify(vertices);
  SAMESIDE_TRY(code);
  if ((*code & (ring_code::convex | ring_code::flat)) == 0) {
    return Error(ErrorCode::invalid_argument, "ring", "the ring is not convex: use locate");
  }
  const ConvexRing convex{*view, ring_code::winding(*code)};
  const auto write = [&](const Kernels<T>& kernels, Block<T>& block) {
    kernels.locate_in_convex(block);
    runtime::to_locations(block.codes, block.size, out.data() + block.first);
  };
  return api::Call<T>(points.size(), &convex, &rings)
      .in("points", points)
      .array("out", out)
      .run(threads, write);
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                         \
  Result<Convexity> is_convex(const Points2<T>& ring) noexcept {                         \
    const Result<std::uint8_t> code = classify(ring);                                    \
    SAMESIDE_TRY(code);                                                                  \
    return decode(*code);                                                                \
  }                                                                                      \
  Result<void> is_convex(const Points2<T>& vertices, Offsets ring_offsets,               \
                         const ConvexityOutputs& out, const Options& options) noexcept { \
    return classify_each<T>(rings(vertices, ring_offsets), out, options.threads);        \
  }                                                                                      \
  Result<void> in_convex(const Points2<T>& points, const Points2<T>& ring,               \
                         std::span<Location> out, const Options& options) noexcept {     \
    return locate_in_convex(points, ring, out, options.threads);                         \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
