// Owning structure-of-arrays storage for points, and `gather`, which fills it from a selection.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <type_traits>

#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"

namespace sameside {

/// Each axis is contiguous and aligned to 64 bytes. A buffer converts to a view, and growing it
/// invalidates its views. It is move-only, since a copy can fail: use `copy_of`.
template <Coordinate T, std::size_t Axes>
class SAMESIDE_API PointBuffer {
 public:
  using View = std::conditional_t<Axes == 2, Points2<T>, Points3<T>>;
  using MutableView = std::conditional_t<Axes == 2, MutablePoints2<T>, MutablePoints3<T>>;

  /// `size` points at the origin.
  static Result<PointBuffer> create(std::size_t size) noexcept;
  static Result<PointBuffer> copy_of(const View& points) noexcept;

  PointBuffer() noexcept = default;
  PointBuffer(PointBuffer&& other) noexcept;
  PointBuffer& operator=(PointBuffer&& other) noexcept;
  ~PointBuffer();

  /// On failure these leave the buffer as it was. `resize` adds points at the origin.
  Result<void> reserve(std::size_t capacity) noexcept;
  Result<void> resize(std::size_t size) noexcept;
  /// Adds a batch, or one `point(x, y)`, in amortised constant time a point.
  Result<void> append(const View& points) noexcept;
  void clear() noexcept { size_ = 0; }

  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] std::size_t capacity() const noexcept { return capacity_; }
  [[nodiscard]] bool empty() const noexcept { return size_ == 0; }

  [[nodiscard]] std::span<T> x() noexcept { return axis(0); }
  [[nodiscard]] std::span<T> y() noexcept { return axis(1); }
  [[nodiscard]] std::span<T> z() noexcept requires(Axes == 3) { return axis(2); }
  [[nodiscard]] std::span<const T> x() const noexcept { return axis(0); }
  [[nodiscard]] std::span<const T> y() const noexcept { return axis(1); }
  [[nodiscard]] std::span<const T> z() const noexcept requires(Axes == 3) { return axis(2); }

  [[nodiscard]] View view() const& noexcept { return columns<View>(); }
  [[nodiscard]] MutableView mutable_view() & noexcept { return columns<MutableView>(); }
  operator View() const& noexcept { return view(); }
  operator MutableView() & noexcept { return mutable_view(); }
  // A view of a temporary buffer would dangle.
  void view() const&& = delete;
  operator View() const&& = delete;

 private:
  [[nodiscard]] std::span<T> axis(std::size_t index) const noexcept {
    return {data_ + index * capacity_, size_};
  }
  template <class Columns>
  [[nodiscard]] Columns columns() const noexcept {
    if constexpr (Axes == 2) {
      return {axis(0), axis(1)};
    } else {
      return {axis(0), axis(1), axis(2)};
    }
  }

  T* data_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = 0;
};

template <Coordinate T>
using PointBuffer2 = PointBuffer<T, 2>;
template <Coordinate T>
using PointBuffer3 = PointBuffer<T, 3>;

/// Copies `points[indices[i]]` to `out[i]`, without allocating. `out` has the size of `indices` and
/// does not overlap `points`. An index past the end is an error that names its place in `indices`.
SAMESIDE_API Result<void> gather(const Points2<float>& points,
                                 std::span<const std::uint32_t> indices,
                                 const MutablePoints2<float>& out) noexcept;
SAMESIDE_API Result<void> gather(const Points2<double>& points,
                                 std::span<const std::uint32_t> indices,
                                 const MutablePoints2<double>& out) noexcept;
SAMESIDE_API Result<void> gather(const Points3<float>& points,
                                 std::span<const std::uint32_t> indices,
                                 const MutablePoints3<float>& out) noexcept;
SAMESIDE_API Result<void> gather(const Points3<double>& points,
                                 std::span<const std::uint32_t> indices,
                                 const MutablePoints3<double>& out) noexcept;

/// The same, into a new buffer.
SAMESIDE_API Result<PointBuffer2<float>> gather(const Points2<float>& points,
                                                std::span<const std::uint32_t> indices) noexcept;
SAMESIDE_API Result<PointBuffer2<double>> gather(const Points2<double>& points,
                                                 std::span<const std::uint32_t> indices) noexcept;
SAMESIDE_API Result<PointBuffer3<float>> gather(const Points3<float>& points,
                                                std::span<const std::uint32_t> indices) noexcept;
SAMESIDE_API Result<PointBuffer3<double>> gather(const Points3<double>& points,
                                                 std::span<const std::uint32_t> indices) noexcept;

}  // namespace sameside
