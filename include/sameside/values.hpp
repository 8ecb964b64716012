// Views of one column of numbers, at any byte stride and alignment.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstring>
#include <iterator>
#include <span>
#include <type_traits>

namespace sameside {

template <class T>
concept Coordinate = std::same_as<T, float> || std::same_as<T, double>;

/// Contiguous storage that outlives the expression: a named container, or any span.
/// A temporary container is refused, since a view of it would dangle.
template <class R>
concept Viewable = std::ranges::contiguous_range<R> && std::ranges::sized_range<R> &&
    std::ranges::borrowed_range<R>;

template <class R, class T>
concept ViewableAs = Viewable<R> && std::same_as<std::ranges::range_value_t<R>, T>;

/// Numbers to read. Owns nothing, except a single number given by value, which it carries.
template <Coordinate T>
class Values {
 public:
  constexpr Values() noexcept = default;
  constexpr Values(T value) noexcept : size_(1), value_(value), carries_value_(true) {}
  template <ViewableAs<T> R>
  constexpr Values(R&& range) noexcept  // NOLINT(bugprone-forwarding-reference-overload)
      : Values(std::data(range), std::size(range), sizeof(T)) {}
  /// `stride` is the distance in bytes from one number to the next, and may be negative or zero.
  constexpr Values(const void* first, std::size_t size, std::ptrdiff_t stride) noexcept
      : first_(first), size_(size), stride_(stride) {}

  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr std::ptrdiff_t stride() const noexcept { return stride_; }
  [[nodiscard]] const std::byte* address(std::size_t index = 0) const noexcept {
    return static_cast<const std::byte*>(carries_value_ ? &value_ : first_) +
           static_cast<std::ptrdiff_t>(index) * stride_;
  }
  T operator[](std::size_t index) const noexcept {
    T value;
    std::memcpy(&value, address(index), sizeof(T));
    return value;
  }
  /// Up to `count` numbers from `first` on; cut short at the end of the view.
  [[nodiscard]] Values slice(std::size_t first, std::size_t count) const noexcept {
    if (first >= size_ || count == 0) return {};
    if (carries_value_) return *this;
    return {address(first), count < size_ - first ? count : size_ - first, stride_};
  }

 private:
  const void* first_ = nullptr;
  std::size_t size_ = 0;
  std::ptrdiff_t stride_ = 0;
  T value_{};
  bool carries_value_ = false;
};

/// Numbers to write. A default-made view is left out: that output is not wanted.
template <Coordinate T>
class MutableValues {
 public:
  constexpr MutableValues() noexcept = default;
  template <ViewableAs<T> R>
  requires std::convertible_to<R, std::span<T>>
  constexpr MutableValues(R&& range) noexcept  // NOLINT(bugprone-forwarding-reference-overload)
      : MutableValues(std::data(range), std::size(range), sizeof(T)) {}
  constexpr MutableValues(void* first, std::size_t size, std::ptrdiff_t stride) noexcept
      : first_(first), size_(size), stride_(stride) {}

  constexpr operator Values<T>() const noexcept { return {first_, size_, stride_}; }

  [[nodiscard]] constexpr bool left_out() const noexcept {
    return first_ == nullptr && size_ == 0 && stride_ == 0;
  }
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr std::ptrdiff_t stride() const noexcept { return stride_; }
  [[nodiscard]] std::byte* address(std::size_t index = 0) const noexcept {
    return static_cast<std::byte*>(first_) + static_cast<std::ptrdiff_t>(index) * stride_;
  }
  /// As for Values. A view that is left out stays so.
  [[nodiscard]] MutableValues slice(std::size_t first, std::size_t count) const noexcept {
    if (first >= size_) return {nullptr, 0, stride_};
    return {address(first), count < size_ - first ? count : size_ - first, stride_};
  }

 private:
  void* first_ = nullptr;
  std::size_t size_ = 0;
  std::ptrdiff_t stride_ = 0;
};

}  // namespace sameside
