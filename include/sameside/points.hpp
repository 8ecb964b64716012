// Views of points: one column for each axis, so every memory layout is read in place.
// A view is checked by the call that receives it; axes of different sizes are an error there.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <type_traits>

#include "sameside/elements.hpp"
#include "sameside/values.hpp"

namespace sameside {

template <Coordinate T>
struct Points2 {
  Values<T> x{}, y{};

  [[nodiscard]] constexpr std::size_t size() const noexcept { return x.size(); }
  [[nodiscard]] Points2 slice(std::size_t first, std::size_t count) const noexcept {
    return {x.slice(first, count), y.slice(first, count)};
  }
};

template <Coordinate T>
struct Points3 {
  Values<T> x{}, y{}, z{};

  [[nodiscard]] constexpr std::size_t size() const noexcept { return x.size(); }
  [[nodiscard]] Points3 slice(std::size_t first, std::size_t count) const noexcept {
    return {x.slice(first, count), y.slice(first, count), z.slice(first, count)};
  }
  /// The ground plane when z is up.
  [[nodiscard]] constexpr Points2<T> xy() const noexcept { return {x, y}; }
  /// The ground plane when y is up.
  [[nodiscard]] constexpr Points2<T> xz() const noexcept { return {x, z}; }
};

template <Coordinate T>
struct MutablePoints2 {
  MutableValues<T> x{}, y{};

  [[nodiscard]] constexpr std::size_t size() const noexcept { return x.size(); }
  [[nodiscard]] MutablePoints2 slice(std::size_t first, std::size_t count) const noexcept {
    return {x.slice(first, count), y.slice(first, count)};
  }
  constexpr operator Points2<T>() const noexcept { return {x, y}; }
};

template <Coordinate T>
struct MutablePoints3 {
  MutableValues<T> x{}, y{}, z{};

  [[nodiscard]] constexpr std::size_t size() const noexcept { return x.size(); }
  [[nodiscard]] MutablePoints3 slice(std::size_t first, std::size_t count) const noexcept {
    return {x.slice(first, count), y.slice(first, count), z.slice(first, count)};
  }
  [[nodiscard]] constexpr MutablePoints2<T> xy() const noexcept { return {x, y}; }
  [[nodiscard]] constexpr MutablePoints2<T> xz() const noexcept { return {x, z}; }
  constexpr operator Points3<T>() const noexcept { return {x, y, z}; }
};

/// One point, carried by the view. It broadcasts against a batch of any size.
template <Coordinate T>
constexpr Points2<T> point(T x, T y) noexcept {
  return {x, y};
}
template <Coordinate T>
constexpr Points3<T> point(T x, T y, T z) noexcept {
  return {x, y, z};
}

/// Separate arrays: `points(xs, ys)`. The quickest layout.
template <Viewable X, Coordinate T = std::ranges::range_value_t<X>, ViewableAs<T> Y>
constexpr Points2<T> points(X&& x, Y&& y) noexcept {
  return {Values<T>(x), Values<T>(y)};
}
template <Viewable X, Coordinate T = std::ranges::range_value_t<X>, ViewableAs<T> Y,
          ViewableAs<T> Z>
constexpr Points3<T> points(X&& x, Y&& y, Z&& z) noexcept {
  return {Values<T>(x), Values<T>(y), Values<T>(z)};
}

/// Pointers and a stride in bytes: `points(xy, xy + 1, n, 2 * sizeof(double))`.
template <Coordinate T>
constexpr Points2<T> points(const T* x, const T* y, std::size_t size,
                            std::ptrdiff_t stride = sizeof(T)) noexcept {
  return {{x, size, stride}, {y, size, stride}};
}
template <Coordinate T>
constexpr Points3<T> points(const T* x, const T* y, const T* z, std::size_t size,
                            std::ptrdiff_t stride = sizeof(T)) noexcept {
  return {{x, size, stride}, {y, size, stride}, {z, size, stride}};
}

/// One member of each struct in an array: `values(agents, &Agent::radius)`.
template <Viewable R, Coordinate T, class Record>
constexpr Values<T> values(R&& records, T Record::*member) noexcept {
  const auto size = static_cast<std::size_t>(std::size(records));
  return {size == 0 ? nullptr : &(std::data(records)->*member), size, sizeof(*std::data(records))};
}

/// Members of an array of structs: `points(positions, &Vector3::x, &Vector3::z)`.
template <Viewable R, Coordinate T, class Record>
constexpr Points2<T> points(R&& records, T Record::*x, T Record::*y) noexcept {
  return {values(records, x), values(records, y)};
}
template <Viewable R, Coordinate T, class Record>
constexpr Points3<T> points(R&& records, T Record::*x, T Record::*y, T Record::*z) noexcept {
  return {values(records, x), values(records, y), values(records, z)};
}

namespace detail {

/// The coordinates of a struct that has x and y, and perhaps z, or of an array of two or three.
template <class Vector>
constexpr auto axes_of(const Vector& vector) noexcept {
  if constexpr (requires { vector.z + vector.x; }) {
    return std::array{&vector.x, &vector.y, &vector.z};
  } else if constexpr (requires { vector.y + vector.x; }) {
    return std::array{&vector.x, &vector.y};
  } else if constexpr (sizeof(vector) == 3 * sizeof(vector[0])) {
    return std::array{&vector[0], &vector[1], &vector[2]};
  } else {
    static_assert(sizeof(vector) == 2 * sizeof(vector[0]), "a point has two or three coordinates");
    return std::array{&vector[0], &vector[1]};
  }
}

}  // namespace detail

/// A vector member of each struct in an array: `points(agents, &Agent::position)`. The member has x
/// and y, and perhaps z, or is an array of two or three numbers.
template <Viewable R, class Vector, class Record>
requires(!std::is_arithmetic_v<Vector>) constexpr auto points(R&& records,
                                                              Vector Record::*member) noexcept {
  const auto size = static_cast<std::size_t>(std::size(records));
  constexpr auto stride = static_cast<std::ptrdiff_t>(sizeof(*std::data(records)));
  decltype(detail::axes_of(std::data(records)->*member)) axes{};
  if (size > 0) axes = detail::axes_of(std::data(records)->*member);
  if constexpr (std::tuple_size_v<decltype(axes)> == 2) {
    return points(axes[0], axes[1], size, stride);
  } else {
    return points(axes[0], axes[1], axes[2], size, stride);
  }
}

/// Packed records, given as bytes: `size` of them, each `record_bytes` long.
struct Records {
  const void* data = nullptr;
  std::size_t size = 0;
  std::size_t record_bytes = 0;
};

/// The field at a byte offset in each record: `values<float>(Records{data, n, 18}, 12)`.
template <Coordinate T>
Values<T> values(Records records, std::size_t offset) noexcept {
  const auto* bytes = static_cast<const std::byte*>(records.data);
  return {bytes == nullptr ? nullptr : bytes + offset, records.size,
          static_cast<std::ptrdiff_t>(records.record_bytes)};
}

/// Fields at byte offsets in each record: `points<float>(Records{data, n, 18}, 0, 4)`.
template <Coordinate T>
Points2<T> points(Records records, std::size_t x, std::size_t y) noexcept {
  return {values<T>(records, x), values<T>(records, y)};
}
template <Coordinate T>
Points3<T> points(Records records, std::size_t x, std::size_t y, std::size_t z) noexcept {
  return {values<T>(records, x), values<T>(records, y), values<T>(records, z)};
}

namespace detail {

template <class A>
concept Writable = std::is_integral_v<std::remove_cvref_t<A>> ||
    std::is_member_pointer_v<std::remove_cvref_t<A>> || std::is_convertible_v<A, void*> ||
    (Viewable<A>&& std::is_convertible_v<A, std::span<std::ranges::range_value_t<A>>>);

template <class T>
MutableValues<T> unlock(const Values<T>& view) noexcept {
  return {const_cast<std::byte*>(view.address()), view.size(), view.stride()};
}
template <class T>
MutablePoints2<T> unlock(const Points2<T>& view) noexcept {
  return {unlock(view.x), unlock(view.y)};
}
template <class T>
MutablePoints3<T> unlock(const Points3<T>& view) noexcept {
  return {unlock(view.x), unlock(view.y), unlock(view.z)};
}

}  // namespace detail

/// A view to write through. Takes what `points` takes, as non-const arrays, pointers or structs.
template <detail::Writable... Arguments>
auto mutable_points(Arguments&&... arguments) noexcept {
  return detail::unlock(points(arguments...));
}

/// Packed records to write to.
struct MutableRecords {
  void* data = nullptr;
  std::size_t size = 0;
  std::size_t record_bytes = 0;

  constexpr operator Records() const noexcept { return {data, size, record_bytes}; }
};

/// Fields at byte offsets in each record: `mutable_points<float>(MutableRecords{data, n, 18}, 0,
/// 4)`.
template <Coordinate T, std::integral... Offset>
auto mutable_points(MutableRecords records, Offset... offsets) noexcept {
  return detail::unlock(points<T>(records, offsets...));
}
template <Coordinate T>
MutableValues<T> mutable_values(MutableRecords records, std::size_t offset) noexcept {
  return detail::unlock(values<T>(records, offset));
}

/// One member of each struct in an array, to write through.
template <detail::Writable R, Coordinate T, class Record>
MutableValues<T> mutable_values(R&& records, T Record::*member) noexcept {
  return detail::unlock(values(records, member));
}

}  // namespace sameside
