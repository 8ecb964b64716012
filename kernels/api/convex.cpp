#include "sameside/convex.hpp"

#include "api/region_output.hpp"
#include "api/run.hpp"
#include "runtime/regions.hpp"
#include "simd/measures.hpp"

namespace sameside {
namespace {

using namespace api;

template <class T>
Result<void> classify_each(const Rings& rings, const ConvexityOutputs& out,
                           std::span<RingForm> forms, const Threads& threads) {
  return run_on_rings(kernel::classify_rings<T>, rings, threads,
                      maybe_into("out.convex", out.convex), maybe_into("out.winding", out.winding),
                      maybe_into("forms", forms));
}

/// A vertex that is not finite is an error.
template <class T>
Result<RingClass> classify(const Points2<T>& vertices) {
  RingClass found{};
  SAMESIDE_TRY(
      classify_each<T>(ring(vertices), {.winding = {&found.winding, 1}}, {&found.form, 1}, {}));
  // A second pass finds which vertex is not finite, for the error.
  if (found.form == RingForm::non_finite) return check_rings(ring(vertices)).error();
  return found;
}

template <class T>
Result<void> locate_in_convex(const Points2<T>& points, const Points2<T>& vertices,
                              std::span<Location> out, const Threads& threads) {
  // A view of one point holds that point itself, so these rings must outlive the query.
  const Rings rings = ring(vertices);
  const Result<RingsView> view = check_rings(rings);
  SAMESIDE_TRY(view);
  const Result<RingClass> found = classify(vertices);
  SAMESIDE_TRY(found);
  if (found->form == RingForm::other)
    return Error(ErrorCode::invalid_argument, "ring", "the ring is not convex: use locate");
  const auto axes = columns("points", points);
  const SizedOutput sized{runtime::column("out", out), points.size()};
  SAMESIDE_TRY(sized.check(axes, BoundaryRule::closed));
  SAMESIDE_TRY(check_apart(sized.column, rings));
  const Result<Isa> isa = active_isa();
  SAMESIDE_TRY(isa);
  const ConvexRing convex{*view, static_cast<int>(found->winding)};
  runtime::locate_points<T>(*isa, convex, axes, out, {.threads = threads});
  return {};
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                         \
  Result<Convexity> is_convex(const Points2<T>& ring) noexcept {                         \
    const Result<RingClass> found = classify(ring);                                      \
    SAMESIDE_TRY(found);                                                                 \
    return Convexity{found->form == RingForm::convex, found->winding};                   \
  }                                                                                      \
  Result<void> is_convex(const Points2<T>& vertices, Offsets ring_offsets,               \
                         const ConvexityOutputs& out, const Options& options) noexcept { \
    return classify_each<T>(rings(vertices, ring_offsets), out, {}, options.threads);    \
  }                                                                                      \
  Result<void> in_convex(const Points2<T>& points, const Points2<T>& ring,               \
                         std::span<Location> out, const Options& options) noexcept {     \
    return locate_in_convex(points, ring, out, options.threads);                         \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
