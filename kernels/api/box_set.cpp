#include "sameside/box_set.hpp"

#include <algorithm>

#include "api/list_outputs.hpp"
#include "api/run.hpp"
#include "api/shapes.hpp"
#include "math/formulas/points.hpp"
#include "runtime/float_mode.hpp"
#include "runtime/lists.hpp"
#include "search/box_set.hpp"
#include "search/polygon_set.hpp"

namespace sameside {
namespace {

using namespace api;

constexpr runtime::Nanoseconds cost_of_finding_a_box = 2;

template <class T>
Result<BoxSet> build_boxes(const Points3<T>& centers, const Points3<T>& half_extents,
                           const Quaternions<T>& rotations, const BoxSetOptions& options) {
  SAMESIDE_TRY(check_allocator(options.allocator));
  const CallOf call(in("centers", centers), in("half_extents", half_extents),
                    in("rotations", rotations));
  SAMESIDE_TRY(call.check());
  const std::size_t count = call.batch().size;
  if (count == 0) return BoxSet();
  if (count > BoxSet::max_boxes)
    return Error(ErrorCode::too_large, "centers", "a BoxSet has at most 2^28 boxes",
                 BoxSet::max_boxes);
  const runtime::StandardFloatMode mode;
  const Heap heap(options.allocator);
  HeapArray<math::OrientedBox> boxes;
  if (!boxes.allocate(heap, count)) return out_of_memory;
  for (std::size_t i = 0; i < count; ++i) {
    const auto at = [i](const Values<T>& axis) -> double { return axis[axis.size() == 1 ? 0 : i]; };
    const V3 center{at(centers.x), at(centers.y), at(centers.z)},
        half{at(half_extents.x), at(half_extents.y), at(half_extents.z)};
    const V4 rotation{at(rotations.x), at(rotations.y), at(rotations.z), at(rotations.w)};
    const char* fault = !formula::all_finite(center)     ? "centers"
                        : !formula::all_finite(half)     ? "half_extents"
                        : !formula::all_finite(rotation) ? "rotations"
                                                         : nullptr;
    if (fault != nullptr)
      return Error(ErrorCode::non_finite, fault, "a number is NaN or infinite", i);
    if (!formula::all_at_most(V3{}, half))
      return Error(ErrorCode::invalid_argument, "half_extents", "a half extent is negative", i);
    if (formula::is_zero(rotation))
      return Error(ErrorCode::invalid_argument, "rotations", "a quaternion is zero", i);
    boxes[i] = math::OrientedBox::of(center, half, rotation);
  }
  return detail::BoxSetAccess::own(
      build::index_boxes(boxes.span(), heap, runtime::WorkersOf{options.threads}));
}

template <class T>
Result<std::size_t> list_boxes(const Points3<T>& points, const BoxSet& boxes,
                               const BoxMatchOutputs& out, const BoxFindOptions& options) {
  SAMESIDE_TRY(check_rule(options.boundary));
  const CallOf call(in("points", points));
  const Result<Isa> isa = call.check();
  SAMESIDE_TRY(isa);
  const std::array outputs{list_into("out.point", out.point), list_into("out.box", out.box)};
  const Result<std::size_t> capacity = check_list(outputs, call.batch().inputs, points.size());
  SAMESIDE_TRY(capacity);
  const auto write = [&](const runtime::Block<T>& block, std::size_t& next) {
    const auto take = [&](std::size_t i, std::uint32_t box) {
      if (next++ >= *capacity) return;
      outputs[0].template as<std::uint32_t>().store(next - 1,
                                                    static_cast<std::uint32_t>(block.first + i));
      outputs[1].template as<std::int32_t>().store(next - 1, static_cast<std::int32_t>(box));
    };
    kernel::match_boxes<T>.version_for (*isa)(
        {detail::data_of(boxes).view, options.boundary, {block.points(0), block.numbers(2)}, take});
  };
  return runtime::list_in_order<T>(call.batch(), cost_of_finding_a_box, options.threads, *capacity,
                                   write);
}

template <class T>
Result<void> count_in_boxes(const Points3<T>& points, const BoxSet& boxes,
                            std::span<std::uint64_t> out, const BoxFindOptions& options) {
  SAMESIDE_TRY(check_rule(options.boundary));
  const CallOf call(in("points", points));
  const Result<Isa> isa = call.check();
  SAMESIDE_TRY(isa);
  const Column totals = runtime::column("out", out);
  SAMESIDE_TRY(check_output({&totals, 1}, boxes.box_count()));
  SAMESIDE_TRY(runtime::check_apart(totals, call.batch().inputs));
  std::ranges::fill(out, 0);
  runtime::for_each_chunk({points.size(), cost_of_finding_a_box}, options.threads,
                          [&](runtime::Range chunk) {
                            PendingCounts pending;
                            const auto take = [&](std::size_t /*i*/, std::uint32_t box) {
                              pending.add_one(box, out.data());
                            };
                            runtime::for_each_block<T, runtime::Scratch::small>(call.batch(), chunk,
                                                                                [&](const runtime::
                                                                                        Block<T>&
                                                                                            block) {
                                                                                  kernel::match_boxes<T>.version_for(*isa)({detail::data_of(boxes).view, options.boundary, {block.points(0), block.numbers(2)}, take});
                                                                                });
                            pending.flush_all(out.data());
                          });
  return {};
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<BoxSet> BoxSet::build(const Points3<T>& centers, const Points3<T>& half_extents,         \
                               const Quaternions<T>& rotations,                                   \
                               const BoxSetOptions& options) noexcept {                           \
    return build_boxes(centers, half_extents, rotations, options);                                \
  }                                                                                               \
  Result<void> find(const Points3<T>& points, const BoxSet& boxes,                                \
                    const Elements<std::int32_t>& out, const BoxFindOptions& options) noexcept {  \
    SAMESIDE_TRY(check_rule(options.boundary));                                                   \
    return run(kernel::find_in_boxes<T>, cost_of_finding_a_box, options.threads,                  \
               shared(detail::data_of(boxes).view), shared(options.boundary),                     \
               in("points", points), into("out", out));                                           \
  }                                                                                               \
  Result<std::size_t> find_all(const Points3<T>& points, const BoxSet& boxes,                     \
                               const BoxMatchOutputs& out,                                        \
                               const BoxFindOptions& options) noexcept {                          \
    return list_boxes(points, boxes, out, options);                                               \
  }                                                                                               \
  Result<void> count(const Points3<T>& points, const BoxSet& boxes, std::span<std::uint64_t> out, \
                     const BoxFindOptions& options) noexcept {                                    \
    return count_in_boxes(points, boxes, out, options);                                           \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)
SAMESIDE_DEFINE_OWNERSHIP(BoxSet)

std::size_t BoxSet::box_count() const noexcept { return detail::data_of(*this).view.count; }

}  // namespace sameside
