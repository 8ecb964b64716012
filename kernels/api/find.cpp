// The containment queries of a PolygonSet.
#include <cstring>

#include "api/run.hpp"
#include "api/shapes.hpp"
#include "runtime/matches.hpp"
#include "search/polygon_set.hpp"
#include "search/set_margins.hpp"
#include "search/surface.hpp"

namespace sameside {
namespace {

using namespace api;

Result<void> check_options(const FindOptions& options) {
  constexpr auto infinite = std::bit_cast<std::uint64_t>(infinity);
  if (std::bit_cast<std::uint64_t>(options.within) << 1 > infinite << 1)
    return Error(ErrorCode::invalid_argument, "within", "a margin must not be NaN");
  return check_rule(options.boundary);
}

/// For a call whose outputs have a size of their own, not that of the points.
Result<Isa> check_query(std::span<const Column> axes, std::span<const Column> outputs,
                        std::size_t output_size, const FindOptions& options) {
  SAMESIDE_TRY(check_axes(axes));
  SAMESIDE_TRY(check_output(outputs, output_size));
  for (const Column& output : outputs) {
    SAMESIDE_TRY(runtime::check_apart(output, axes));
  }
  SAMESIDE_TRY(check_options(options));
  return active_isa();
}

template <class T>
Result<void> find_lowest(const Points2<T>& points, const PolygonSet& set,
                         const Elements<std::int32_t>& out, const FindOptions& options) {
  SAMESIDE_TRY(check_options(options));
  if (const SurfaceView* surface = detail::data_of(set).surface_or_null()) {
    const auto cost = runtime::has_margin(options) ? runtime::cost_of_searching(*surface)
                                                   : runtime::cost_of_locating(*surface);
    return run(kernel::find_on_surface<T>, cost, options.threads, shared(*surface),
               shared(options.boundary), shared(options.within), in("points", points),
               into("out", out));
  }
  const SetView& view = detail::data_of(set).set;
  if (runtime::has_margin(options)) {
    return run(kernel::find_within<T>, runtime::cost_of_searching(view.edges), options.threads,
               shared(view), shared(options.within), in("points", points), into("out", out));
  }
  const Column column = runtime::column("out", out);
  if (const Entry found = runtime::look_up_one(points, view.index, column); found < entry::cover) {
    std::memcpy(column.data, &found, sizeof found);
    return {};
  }
  return run(kernel::find_in_set<T>, runtime::cost_of_locating(view), options.threads, shared(view),
             shared(options.boundary), in("points", points), into("out", out));
}

template <class T>
Result<std::size_t> find_every(const Points2<T>& points, const PolygonSet& set,
                               const FindOutputs& out, const FindOptions& options) {
  SAMESIDE_TRY(check_fits_32_bit_indices(points.size()));
  const std::array both{runtime::column("out.point", out.point),
                        runtime::column("out.polygon", out.polygon)};
  // An empty output is left out. If both are empty, one is kept so that the capacity is 0.
  const std::span given(both.begin() + (out.point.empty() ? 1 : 0),
                        both.end() - (out.polygon.empty() && !out.point.empty() ? 1 : 0));
  const auto axes = columns("points", points);
  const Result<Isa> isa = check_query(axes, given, given[0].size, options);
  SAMESIDE_TRY(isa);
  return runtime::SetQuery<T>{*isa, detail::data_of(set).set,
                              detail::data_of(set).surface_or_null(), axes, options}
      .list(out);
}

template <class T>
Result<void> count_each(const Points2<T>& points, const PolygonSet& set,
                        std::span<std::uint64_t> out, const FindOptions& options) {
  const auto axes = columns("points", points);
  const Result<Isa> isa =
      check_query(axes, std::array{runtime::column("out", out)}, set.polygon_count(), options);
  SAMESIDE_TRY(isa);
  runtime::SetQuery<T>{*isa, detail::data_of(set).set, detail::data_of(set).surface_or_null(), axes,
                       options}
      .count(out);
  return {};
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T)                                                                  \
  Result<void> find(const Points2<T>& points, const PolygonSet& set, std::span<std::int32_t> out, \
                    const FindOptions& options) noexcept {                                        \
    return find_lowest(points, set, out, options);                                                \
  }                                                                                               \
  Result<void> find(const Points2<T>& points, const PolygonSet& set,                              \
                    const Field<std::int32_t>& out, const FindOptions& options) noexcept {        \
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
