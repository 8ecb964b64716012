// A polygon as a view of the caller's vertices: no build step and no allocation.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <optional>
#include <type_traits>
#include <variant>

#include "sameside/points.hpp"

namespace sameside {

/// Which points the rings fill.
enum class FillRule : std::uint8_t {
  even_odd = 0,  ///< Those within an odd number of rings: winding is ignored, overlaps cancel.
  non_zero = 1,  ///< Those the rings wind around: a hole must be wound against its shell.
};

template <class I>
concept OffsetType = std::integral<I> &&(sizeof(I) == 4 || sizeof(I) == 8);

/// A view of n + 1 ascending offsets that cut a list into n pieces, as in GeoArrow: int32, uint32,
/// int64 or uint64. Piece i runs from `offsets[i]` up to `offsets[i + 1]`.
///
/// The offsets must span the whole list. They count from `offsets[0]`, so a slice of a larger
/// array is its own offsets, unchanged, with the matching slice of the list.
class Offsets {
 public:
  template <Viewable R, OffsetType I = std::ranges::range_value_t<R>>
  constexpr Offsets(R&& offsets) noexcept  // NOLINT(bugprone-forwarding-reference-overload)
      : data_(std::data(offsets)),
        size_(std::size(offsets)),
        is_wide_(sizeof(I) == 8),
        is_signed_(std::is_signed_v<I>) {}

  [[nodiscard]] constexpr const void* data() const noexcept { return data_; }
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr std::size_t element_bytes() const noexcept { return is_wide_ ? 8 : 4; }
  std::int64_t operator[](std::size_t index) const noexcept {
    if (is_wide_) return read<std::int64_t>(index);
    if (is_signed_) return read<std::int32_t>(index);
    return read<std::uint32_t>(index);
  }

 private:
  template <class I>
  [[nodiscard]] I read(std::size_t index) const noexcept {
    I offset;
    std::memcpy(&offset, static_cast<const std::byte*>(data_) + index * sizeof(I), sizeof(I));
    return offset;
  }

  const void* data_;
  std::size_t size_;
  bool is_wide_;
  bool is_signed_;
};

/// Shells, holes and parts are all just rings: either winding, closed or not, self-crossing or
/// collapsed. Made by `ring` or `rings`, and checked by each call that receives it.
struct Rings {
  std::variant<Points2<float>, Points2<double>> vertices{};
  /// Without offsets, the vertices are one ring.
  std::optional<Offsets> offsets{};
  FillRule fill_rule = FillRule::even_odd;
};

inline Rings ring(const Points2<float>& vertices,
                  FillRule fill_rule = FillRule::even_odd) noexcept {
  return {vertices, std::nullopt, fill_rule};
}
inline Rings ring(const Points2<double>& vertices,
                  FillRule fill_rule = FillRule::even_odd) noexcept {
  return {vertices, std::nullopt, fill_rule};
}
inline Rings rings(const Points2<float>& vertices, Offsets ring_offsets,
                   FillRule fill_rule = FillRule::even_odd) noexcept {
  return {vertices, ring_offsets, fill_rule};
}
inline Rings rings(const Points2<double>& vertices, Offsets ring_offsets,
                   FillRule fill_rule = FillRule::even_odd) noexcept {
  return {vertices, ring_offsets, fill_rule};
}

}  // namespace sameside
