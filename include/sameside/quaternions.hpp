// Views of rotations in 3D. The order is x, y, z, w, and the identity is (0, 0, 0, 1).
#pragma once

#include "sameside/points.hpp"

namespace sameside {

/// Any length but zero will do: each stands for its own unit multiple. A zero one gives NaN.
template <Coordinate T>
struct Quaternions {
  Values<T> x{}, y{}, z{}, w{};

  [[nodiscard]] constexpr std::size_t size() const noexcept { return x.size(); }
};

template <Coordinate T>
struct MutableQuaternions {
  MutableValues<T> x{}, y{}, z{}, w{};

  [[nodiscard]] constexpr std::size_t size() const noexcept { return x.size(); }
  constexpr operator Quaternions<T>() const noexcept { return {x, y, z, w}; }
};

template <Coordinate T>
MutableQuaternions(MutableValues<T>, MutableValues<T>, MutableValues<T>, MutableValues<T>)
    -> MutableQuaternions<T>;

/// One rotation, carried by the view. It broadcasts against a batch of any size.
template <Coordinate T>
constexpr Quaternions<T> quaternion(T x, T y, T z, T w) noexcept {
  return {x, y, z, w};
}

/// Separate arrays.
template <Viewable X, Coordinate T = std::ranges::range_value_t<X>, ViewableAs<T> Y,
          ViewableAs<T> Z, ViewableAs<T> W>
constexpr Quaternions<T> quaternions(X&& x, Y&& y, Z&& z, W&& w) noexcept {
  return {Values<T>(x), Values<T>(y), Values<T>(z), Values<T>(w)};
}

/// Members of an array of structs: `quaternions(headings, &Quat::x, &Quat::y, &Quat::z, &Quat::w)`.
template <Viewable R, Coordinate T, class Record>
constexpr Quaternions<T> quaternions(R&& records, T Record::*x, T Record::*y, T Record::*z,
                                     T Record::*w) noexcept {
  return {values(records, x), values(records, y), values(records, z), values(records, w)};
}

/// A view to write through. Takes what `quaternions` takes, as non-const arrays or structs.
template <detail::Writable... Arguments>
auto mutable_quaternions(Arguments&&... arguments) noexcept {
  using detail::unlock;
  const auto view = quaternions(arguments...);
  return MutableQuaternions{unlock(view.x), unlock(view.y), unlock(view.z), unlock(view.w)};
}

}  // namespace sameside
