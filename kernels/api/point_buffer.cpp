#include "sameside/point_buffer.hpp"

#include <algorithm>
#include <utility>

#include "api/checks.hpp"
#include "base/heap_array.hpp"
#include "runtime/column_copies.hpp"

namespace sameside {

template <Coordinate T, std::size_t Axes>
Result<PointBuffer<T, Axes>> PointBuffer<T, Axes>::create(std::size_t size) noexcept {
  PointBuffer buffer;
  SAMESIDE_TRY(buffer.resize(size));
  return buffer;
}

template <Coordinate T, std::size_t Axes>
Result<PointBuffer<T, Axes>> PointBuffer<T, Axes>::copy_of(const View& points) noexcept {
  PointBuffer buffer;
  SAMESIDE_TRY(buffer.append(points));
  return buffer;
}

template <Coordinate T, std::size_t Axes>
PointBuffer<T, Axes>::PointBuffer(PointBuffer&& other) noexcept
    : data_(std::exchange(other.data_, nullptr)),
      size_(std::exchange(other.size_, 0)),
      capacity_(std::exchange(other.capacity_, 0)) {}

template <Coordinate T, std::size_t Axes>
PointBuffer<T, Axes>& PointBuffer<T, Axes>::operator=(PointBuffer&& other) noexcept {
  PointBuffer taken(std::move(other));
  std::swap(data_, taken.data_);
  std::swap(size_, taken.size_);
  std::swap(capacity_, taken.capacity_);
  return *this;
}

template <Coordinate T, std::size_t Axes>
PointBuffer<T, Axes>::~PointBuffer() {
  Heap().deallocate(data_, capacity_ * Axes);
}

template <Coordinate T, std::size_t Axes>
Result<void> PointBuffer<T, Axes>::reserve(std::size_t capacity) noexcept {
  if (capacity <= capacity_) return {};
  if (capacity > PTRDIFF_MAX / sizeof(T) / Axes) return api::out_of_memory;
  // Whole lines, so that every axis is aligned.
  constexpr std::size_t line = Heap::alignment / sizeof(T);
  PointBuffer grown;
  grown.capacity_ = (capacity + line - 1) / line * line;
  grown.data_ = Heap().allocate<T>(grown.capacity_ * Axes);
  if (grown.data_ == nullptr) return api::out_of_memory;
  grown.size_ = size_;
  for (std::size_t i = 0; i < Axes; ++i) std::copy_n(axis(i).data(), size_, grown.axis(i).data());
  *this = std::move(grown);
  return {};
}

template <Coordinate T, std::size_t Axes>
Result<void> PointBuffer<T, Axes>::resize(std::size_t size) noexcept {
  SAMESIDE_TRY(reserve(size));
  for (std::size_t i = 0; i < Axes && size > size_; ++i) {
    std::fill_n(axis(i).data() + size_, size - size_, T{0});
  }
  size_ = size;
  return {};
}

template <Coordinate T, std::size_t Axes>
Result<void> PointBuffer<T, Axes>::append(const View& points) noexcept {
  const auto from = api::columns("points", points);
  SAMESIDE_TRY(api::check_axes(from));
  if (points.size() > SIZE_MAX - size_) return api::out_of_memory;
  if (size_ + points.size() > capacity_) {
    // `points` may view this buffer, so the old storage goes last.
    PointBuffer grown;
    SAMESIDE_TRY(grown.reserve(std::max(size_ + points.size(), 2 * capacity_)));
    SAMESIDE_TRY(grown.append(view()));
    SAMESIDE_TRY(grown.append(points));
    *this = std::move(grown);
    return {};
  }
  for (std::size_t i = 0; i < Axes; ++i) {
    runtime::read_column(from[i], 0, points.size(), axis(i).data() + size_);
  }
  size_ += points.size();
  return {};
}

template class PointBuffer<float, 2>;
template class PointBuffer<double, 2>;
template class PointBuffer<float, 3>;
template class PointBuffer<double, 3>;

}  // namespace sameside
