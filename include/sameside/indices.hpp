// The vertex indices of a mesh's faces, in whichever integer type its source has.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <type_traits>

namespace sameside {

/// A view of integers of 16, 32 or 64 bits, signed or not.
class Indices {
 public:
  template <std::integral I>
  requires(sizeof(I) >= 2) constexpr Indices(const I* first, std::size_t size) noexcept
      : data_(first), size_(size), element_bytes_(sizeof(I)), is_signed_(std::is_signed_v<I>) {}
  template <std::ranges::contiguous_range R>
  requires std::integral<std::ranges::range_value_t<R>>
  constexpr Indices(const R& indices) noexcept : Indices(std::data(indices), std::size(indices)) {}

  [[nodiscard]] constexpr const void* data() const noexcept { return data_; }
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  /// A negative index gives a number of at least 2^63.
  std::uint64_t operator[](std::size_t index) const noexcept {
    if (element_bytes_ == 4) return read<std::int32_t>(index);
    return element_bytes_ == 2 ? read<std::int16_t>(index) : read<std::int64_t>(index);
  }

 private:
  template <class I>
  [[nodiscard]] std::uint64_t read(std::size_t index) const noexcept {
    I value;
    std::memcpy(&value, static_cast<const std::byte*>(data_) + index * sizeof(I), sizeof(I));
    if (is_signed_) return static_cast<std::uint64_t>(value);
    return static_cast<std::make_unsigned_t<I>>(value);
  }

  const void* data_;
  std::size_t size_;
  std::size_t element_bytes_;
  bool is_signed_;
};

}  // namespace sameside
