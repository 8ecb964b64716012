#include "sameside/locate.hpp"

#include "api/checks.hpp"
#include "api/polygon_data.hpp"
#include "runtime/blocks.hpp"
#include "runtime/dispatch.hpp"
#include "runtime/region_sinks.hpp"

namespace sameside {
namespace {

using runtime::Column;
using runtime::Range;
using runtime::RegionQuery;
using Sink = runtime::FunctionRef<const RegionQuery&>;

/// What a query has besides its points and its shape.
struct Request {
  Column out;
  /// The size that `out` must have.
  std::size_t out_size;
  const MatchOptions& options;
};

template <class T>
Result<void> run_kernel(const Points2<T>& points, KernelName<T> kernel, const void* shape,
                        const Request& request, Sink sink) {
  const auto axes = api::columns("points", points);
  SAMESIDE_TRY(api::check_axes(axes));
  SAMESIDE_TRY(api::check_output({&request.out, 1}, request.out_size));
  SAMESIDE_TRY(runtime::check_apart(request.out, axes));
  if (request.options.boundary > BoundaryRule::half_open) {
    return Error(ErrorCode::invalid_argument, "boundary", "not a boundary rule");
  }
  const Result<const KernelTable*> table = runtime::active_table();
  SAMESIDE_TRY(table);

  const Kernels<T>& kernels = **table;
  const runtime::Batch batch{points.size(), axes, {}, shape};
  const auto classify = [&](Range range, runtime::CodeSink take_codes) {
    runtime::for_each_block<T>(batch, range, [&](Block<T>& block) {
      (kernels.*kernel)(block);
      if (request.options.invert) kernels.flag_non_finite(block);
      take_codes(block.codes, {block.first, block.size});
    });
  };
  sink(RegionQuery{points.size(), classify});
  return {};
}

template <class T>
Result<void> run(const Points2<T>& points, const Polygon& polygon, const Request& request,
                 Sink sink) {
  const detail::PolygonData& data = detail::PolygonAccess::data(polygon);
  if (data.index_kind == IndexKind::none) {
    return run_kernel(points, &Kernels<T>::locate_in_rings, &data.rings.view, request, sink);
  }
  return run_kernel(points, &Kernels<T>::locate_in_cells, &data.cells.view, request, sink);
}

template <class T>
Result<void> run(const Points2<T>& points, const Rings& rings, const Request& request, Sink sink) {
  const Result<RingsView> view = api::check_rings(rings);
  SAMESIDE_TRY(view);
  SAMESIDE_TRY(api::check_apart(request.out, rings));
  return run_kernel(points, &Kernels<T>::locate_in_rings, &*view, request, sink);
}

template <class T, class Shape>
Result<void> locate_in(const Points2<T>& points, const Shape& shape, std::span<Location> out,
                       const Options& options) {
  return run(
      points, shape, {runtime::column("out", out), points.size(), {}},
      [&](const RegionQuery& query) { write_locations(query, options.threads, out.data()); });
}

template <class T, class Shape>
Result<void> bytes_in(const Points2<T>& points, const Shape& shape, std::span<std::uint8_t> out,
                      const MatchOptions& options) {
  return run(points, shape, {runtime::column("out", out), points.size(), options},
             [&](const RegionQuery& query) { write_bytes(query, options, out.data()); });
}

template <class T, class Shape>
Result<void> bits_in(const Points2<T>& points, const Shape& shape, Bits out,
                     const MatchOptions& options) {
  const std::size_t bytes = points.size() / 8 + (points.size() % 8 > 0 ? 1 : 0);
  return run(points, shape, {runtime::column("out", out.bytes), bytes, options},
             [&](const RegionQuery& query) { write_bits(query, options, out.bytes.data()); });
}

template <class T, class Shape>
Result<std::size_t> count_in(const Points2<T>& points, const Shape& shape,
                             const MatchOptions& options) {
  std::size_t total = 0;
  const auto sink = [&](const RegionQuery& query) { total = count_matches(query, options); };
  SAMESIDE_TRY(run(points, shape, {Column{}, 0, options}, sink));
  return total;
}

template <class T, class Shape>
Result<std::size_t> select_in(const Points2<T>& points, const Shape& shape,
                              std::span<std::uint32_t> out, const MatchOptions& options) {
  constexpr std::uint64_t max_points = std::uint64_t{1} << 32;
  if (points.size() > max_points) {
    return Error(ErrorCode::too_large, "points", "select takes at most 2^32 points", max_points);
  }
  std::size_t total = 0;
  const auto sink = [&](const RegionQuery& query) { total = select_matches(query, options, out); };
  SAMESIDE_TRY(run(points, shape, {runtime::column("out", out), out.size(), options}, sink));
  return total;
}

}  // namespace

Result<void> locate(const Points2<float>& points, const Polygon& polygon, std::span<Location> out,
                    const Options& options) noexcept {
  return locate_in(points, polygon, out, options);
}
Result<void> locate(const Points2<double>& points, const Polygon& polygon, std::span<Location> out,
                    const Options& options) noexcept {
  return locate_in(points, polygon, out, options);
}
Result<void> locate(const Points2<float>& points, const Rings& rings, std::span<Location> out,
                    const Options& options) noexcept {
  return locate_in(points, rings, out, options);
}
Result<void> locate(const Points2<double>& points, const Rings& rings, std::span<Location> out,
                    const Options& options) noexcept {
  return locate_in(points, rings, out, options);
}

Result<void> contains(const Points2<float>& points, const Polygon& polygon,
                      std::span<std::uint8_t> out, const MatchOptions& options) noexcept {
  return bytes_in(points, polygon, out, options);
}
Result<void> contains(const Points2<double>& points, const Polygon& polygon,
                      std::span<std::uint8_t> out, const MatchOptions& options) noexcept {
  return bytes_in(points, polygon, out, options);
}
Result<void> contains(const Points2<float>& points, const Rings& rings, std::span<std::uint8_t> out,
                      const MatchOptions& options) noexcept {
  return bytes_in(points, rings, out, options);
}
Result<void> contains(const Points2<double>& points, const Rings& rings,
                      std::span<std::uint8_t> out, const MatchOptions& options) noexcept {
  return bytes_in(points, rings, out, options);
}

Result<void> contains(const Points2<float>& points, const Polygon& polygon, Bits out,
                      const MatchOptions& options) noexcept {
  return bits_in(points, polygon, out, options);
}
Result<void> contains(const Points2<double>& points, const Polygon& polygon, Bits out,
                      const MatchOptions& options) noexcept {
  return bits_in(points, polygon, out, options);
}
Result<void> contains(const Points2<float>& points, const Rings& rings, Bits out,
                      const MatchOptions& options) noexcept {
  return bits_in(points, rings, out, options);
}
Result<void> contains(const Points2<double>& points, const Rings& rings, Bits out,
                      const MatchOptions& options) noexcept {
  return bits_in(points, rings, out, options);
}

Result<std::size_t> count(const Points2<float>& points, const Polygon& polygon,
                          const MatchOptions& options) noexcept {
  return count_in(points, polygon, options);
}
Result<std::size_t> count(const Points2<double>& points, const Polygon& polygon,
                          const MatchOptions& options) noexcept {
  return count_in(points, polygon, options);
}
Result<std::size_t> count(const Points2<float>& points, const Rings& rings,
                          const MatchOptions& options) noexcept {
  return count_in(points, rings, options);
}
Result<std::size_t> count(const Points2<double>& points, const Rings& rings,
                          const MatchOptions& options) noexcept {
  return count_in(points, rings, options);
}

Result<std::size_t> select(const Points2<float>& points, const Polygon& polygon,
                           std::span<std::uint32_t> out, const MatchOptions& options) noexcept {
  return select_in(points, polygon, out, options);
}
Result<std::size_t> select(const Points2<double>& points, const Polygon& polygon,
                           std::span<std::uint32_t> out, const MatchOptions& options) noexcept {
  return select_in(points, polygon, out, options);
}
Result<std::size_t> select(const Points2<float>& points, const Rings& rings,
                           std::span<std::uint32_t> out, const MatchOptions& options) noexcept {
  return select_in(points, rings, out, options);
}
Result<std::size_t> select(const Points2<double>& points, const Rings& rings,
                           std::span<std::uint32_t> out, const MatchOptions& options) noexcept {
  return select_in(points, rings, out, options);
}

}  // namespace sameside
