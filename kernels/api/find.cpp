// The containment queries of a PolygonSet.
#include <algorithm>
#include <atomic>

#include "api/call.hpp"
#include "api/shapes.hpp"
#include "core/region_code.hpp"
#include "runtime/blocks.hpp"
#include "runtime/chunks.hpp"
#include "runtime/dispatch.hpp"

namespace sameside {
namespace {

using runtime::Column;
using runtime::Range;

Result<SetQuery> query_for(const PolygonSet& set, BoundaryRule rule) {
  SAMESIDE_TRY(api::check_rule(rule));
  using namespace region_code;
  constexpr unsigned inside = 1U << filled;
  constexpr unsigned owned_edge = 1U << (filled | on_edge);
  constexpr unsigned accepts[] = {inside | owned_edge | 1U << on_edge, inside, inside | owned_edge};
  return SetQuery{&detail::data_of(set).view, accepts[static_cast<std::size_t>(rule)], nullptr,
                  nullptr, nullptr};
}

/// A checked query whose matches can be listed, a range of points at a time.
template <class T>
class Matches {
 public:
  static Result<Matches> of(const Points2<T>& points, const PolygonSet& set, BoundaryRule rule,
                            std::span<const Column> outputs, std::size_t output_size) {
    const auto axes = api::columns("points", points);
    SAMESIDE_TRY(api::check_axes(axes));
    SAMESIDE_TRY(api::check_output(outputs, output_size));
    for (const Column& output : outputs) {
      SAMESIDE_TRY(runtime::check_apart(output, axes));
    }
    const Result<SetQuery> query = query_for(set, rule);
    SAMESIDE_TRY(query);
    const Result<const KernelTable*> table = runtime::active_table();
    SAMESIDE_TRY(table);
    return Matches{axes, *query, *table};
  }

  /// Calls `visit(point, polygon)` for each, in order.
  template <class Visit>
  void for_each(Range range, Visit visit) const {
    SetQuery query = shared;
    query.context = &visit;
    query.visit = [](void* context, const SetMatches& some) {
      const SetMatches matches = some;
      for (std::size_t k = 0; k < matches.count; ++k)
        (*static_cast<Visit*>(context))(matches.first + matches.points[k], matches.polygons[k]);
    };
    runtime::for_each_block<T>({axes[0].size, axes, {}, &query}, range,
                               [&](Block<T>& block) { kernels->match_in_set(block); });
  }

  std::array<Column, 2> axes;
  SetQuery shared;
  const Kernels<T>* kernels;
};

template <class T>
Result<void> find_lowest(const Points2<T>& points, const PolygonSet& set,
                         std::span<std::int32_t> out, const FindOptions& options) {
  Result<SetQuery> query = query_for(set, options.boundary);
  SAMESIDE_TRY(query);
  query->lowest = out.data();
  return api::Call<T>(points.size(), &*query, nullptr)
      .in("points", points)
      .array("out", out)
      .run(&Kernels<T>::find_in_set, options.threads);
}

template <class T>
Result<std::size_t> find_every(const Points2<T>& points, const PolygonSet& set,
                               const FindOutputs& out, const FindOptions& options) {
  SAMESIDE_TRY(api::check_numbered(points.size()));
  const std::array both{runtime::column("out.point", out.point),
                        runtime::column("out.polygon", out.polygon)};
  const std::span given(both.begin() + (out.point.empty() ? 1 : 0),
                        both.end() - (out.polygon.empty() && !out.point.empty() ? 1 : 0));
  const std::size_t capacity = given[0].size;
  const auto matches = Matches<T>::of(points, set, options.boundary, given, capacity);
  SAMESIDE_TRY(matches);

  const auto write_from = [&](Range chunk, std::size_t next) {
    matches->for_each(chunk, [&](std::size_t point, std::uint32_t polygon) {
      if (next < out.point.size()) out.point[next] = static_cast<std::uint32_t>(point);
      if (next < out.polygon.size()) out.polygon[next] = static_cast<std::int32_t>(polygon);
      ++next;
    });
    return next;
  };
  const bool is_parallel = runtime::is_parallel(points.size(), options.threads);
  runtime::RunningTotal total;
  runtime::for_each_chunk(points.size(), options.threads, [&](Range chunk) {
    // Side by side, a chunk must count its matches before the next can know where to write.
    const std::size_t assumed = is_parallel ? capacity : total.value();
    const std::size_t start = total.add_in_order(chunk, write_from(chunk, assumed) - assumed);
    if (is_parallel && start < capacity) write_from(chunk, start);
  });
  return total.value();
}

template <class T>
Result<void> count_each(const Points2<T>& points, const PolygonSet& set,
                        std::span<std::uint64_t> out, const FindOptions& options) {
  const auto matches = Matches<T>::of(points, set, options.boundary,
                                      std::array{runtime::column("out", out)}, set.polygon_count());
  SAMESIDE_TRY(matches);
  std::fill(out.begin(), out.end(), 0);
  const bool is_parallel = runtime::is_parallel(points.size(), options.threads);
  runtime::for_each_chunk(points.size(), options.threads, [&](Range chunk) {
    if (!is_parallel)
      return matches->for_each(
          chunk, [out](std::size_t /*point*/, std::uint32_t polygon) { ++out[polygon]; });
    // Counts gather here first, so that threads do not fight over a few busy polygons.
    struct Pending {
      std::uint32_t polygon, count;
    } pending[512] = {};
    const auto flush = [out](const Pending& entry) {
      if (entry.count > 0)
        std::atomic_ref(out[entry.polygon]).fetch_add(entry.count, std::memory_order_relaxed);
    };
    matches->for_each(chunk, [&](std::size_t /*point*/, std::uint32_t polygon) {
      Pending& entry = pending[polygon % std::size(pending)];
      if (entry.polygon != polygon) flush(std::exchange(entry, {polygon, 0}));
      ++entry.count;
    });
    std::for_each(std::begin(pending), std::end(pending), flush);
  });
  return {};
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<void> find(const Points2<T>& points, const PolygonSet& set, std::span<std::int32_t> out, \
                    const FindOptions& options) noexcept {                                        \
    return find_lowest(points, set, out, options);                                                \
  }                                                                                               \
  Result<std::size_t> find_all(const Points2<T>& points, const PolygonSet& set,                   \
                               const FindOutputs& out, const FindOptions& options) noexcept {     \
    return find_every(points, set, out, options);                                                 \
  }                                                                                               \
  Result<void> count(const Points2<T>& points, const PolygonSet& set,                             \
                     std::span<std::uint64_t> out, const FindOptions& options) noexcept {         \
    return count_each(points, set, out, options);                                                 \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
