#include "api/checks.hpp"
#include "runtime/column_copies.hpp"
#include "sameside/point_buffer.hpp"

namespace sameside {
namespace {

template <class T, class View, class MutableView>
Result<void> gather_into(const View& points, std::span<const std::uint32_t> indices,
                         const MutableView& out) {
  const auto from = api::columns("points", points);
  const auto to = api::columns("out", out);
  const std::array list{runtime::column("indices", indices)};
  SAMESIDE_TRY(api::check_axes(from));
  SAMESIDE_TRY(api::check_axes(list));
  SAMESIDE_TRY(api::check_output(to, indices.size()));
  for (const runtime::Column& axis : to) {
    SAMESIDE_TRY(runtime::check_apart(axis, from));
    SAMESIDE_TRY(runtime::check_apart(axis, list));
  }
  for (std::size_t i = 0; i < indices.size(); ++i) {
    if (indices[i] >= points.size()) {
      return Error(ErrorCode::invalid_argument, "indices", "an index is past the last point", i);
    }
  }
  runtime::gather_columns<T>(from, indices, to);
  return {};
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, N)                                                       \
  Result<void> gather(const Points##N<T>& points, std::span<const std::uint32_t> indices, \
                      const MutablePoints##N<T>& out) noexcept {                          \
    return gather_into<T>(points, indices, out);                                          \
  }                                                                                       \
  Result<PointBuffer##N<T>> gather(const Points##N<T>& points,                            \
                                   std::span<const std::uint32_t> indices) noexcept {     \
    Result<PointBuffer##N<T>> buffer = PointBuffer##N<T>::create(indices.size());         \
    SAMESIDE_TRY(buffer);                                                                 \
    SAMESIDE_TRY(gather(points, indices, buffer->mutable_view()));                        \
    return buffer;                                                                        \
  }

SAMESIDE_FOR_EACH_TYPE_AND_DIMENSION(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
