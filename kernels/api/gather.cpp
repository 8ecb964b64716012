#include <cstring>

#include "api/checks.hpp"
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
  for (std::size_t i = 0; i < indices.size(); ++i) {
    for (std::size_t axis = 0; axis < to.size(); ++axis) {
      std::memcpy(to[axis].address(i), from[axis].address(indices[i]), sizeof(T));
    }
  }
  return {};
}

template <class Buffer, class T>
Result<Buffer> gather_new(const typename Buffer::View& points,
                          std::span<const std::uint32_t> indices) {
  Result<Buffer> buffer = Buffer::create(indices.size());
  SAMESIDE_TRY(buffer);
  SAMESIDE_TRY(gather_into<T>(points, indices, buffer->mutable_view()));
  return buffer;
}

}  // namespace

Result<void> gather(const Points2<float>& points, std::span<const std::uint32_t> indices,
                    const MutablePoints2<float>& out) noexcept {
  return gather_into<float>(points, indices, out);
}
Result<void> gather(const Points2<double>& points, std::span<const std::uint32_t> indices,
                    const MutablePoints2<double>& out) noexcept {
  return gather_into<double>(points, indices, out);
}
Result<void> gather(const Points3<float>& points, std::span<const std::uint32_t> indices,
                    const MutablePoints3<float>& out) noexcept {
  return gather_into<float>(points, indices, out);
}
Result<void> gather(const Points3<double>& points, std::span<const std::uint32_t> indices,
                    const MutablePoints3<double>& out) noexcept {
  return gather_into<double>(points, indices, out);
}

Result<PointBuffer2<float>> gather(const Points2<float>& points,
                                   std::span<const std::uint32_t> indices) noexcept {
  return gather_new<PointBuffer2<float>, float>(points, indices);
}
Result<PointBuffer2<double>> gather(const Points2<double>& points,
                                    std::span<const std::uint32_t> indices) noexcept {
  return gather_new<PointBuffer2<double>, double>(points, indices);
}
Result<PointBuffer3<float>> gather(const Points3<float>& points,
                                   std::span<const std::uint32_t> indices) noexcept {
  return gather_new<PointBuffer3<float>, float>(points, indices);
}
Result<PointBuffer3<double>> gather(const Points3<double>& points,
                                    std::span<const std::uint32_t> indices) noexcept {
  return gather_new<PointBuffer3<double>, double>(points, indices);
}

}  // namespace sameside
