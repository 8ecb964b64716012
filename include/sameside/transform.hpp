// Moving points. Pass the same arrays as input and output to move them in place.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/quaternions.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// Positive is counter-clockwise. Multiples of 90 turn exactly.
template <Coordinate T>
struct Degrees {
  Values<T> angle{};
};
template <Coordinate T>
constexpr Degrees<T> degrees(T angle) noexcept {
  return {angle};
}
constexpr Degrees<float> degrees(const Values<float>& angle) noexcept { return {angle}; }
constexpr Degrees<double> degrees(const Values<double>& angle) noexcept { return {angle}; }

template <Coordinate T>
struct Radians {
  Values<T> angle{};
};
template <Coordinate T>
constexpr Radians<T> radians(T angle) noexcept {
  return {angle};
}
constexpr Radians<float> radians(const Values<float>& angle) noexcept { return {angle}; }
constexpr Radians<double> radians(const Values<double>& angle) noexcept { return {angle}; }

/// Used as given, so a pair that is not of unit length scales as well.
template <Coordinate T>
struct CosSin {
  Values<T> cos{};
  Values<T> sin{};
};
template <Coordinate T>
constexpr CosSin<T> cos_sin(T cos, T sin) noexcept {
  return {cos, sin};
}
constexpr CosSin<float> cos_sin(const Values<float>& cos, const Values<float>& sin) noexcept {
  return {cos, sin};
}
constexpr CosSin<double> cos_sin(const Values<double>& cos, const Values<double>& sin) noexcept {
  return {cos, sin};
}

/// Maps p to `p.x * x_axis + p.y * y_axis + translation`.
template <Coordinate T>
struct Affines2 {
  Points2<T> x_axis{};
  Points2<T> y_axis{};
  Points2<T> translation{};
};
constexpr Affines2<float> affines(const Points2<float>& x_axis, const Points2<float>& y_axis,
                                  const Points2<float>& translation) noexcept {
  return {x_axis, y_axis, translation};
}
constexpr Affines2<double> affines(const Points2<double>& x_axis, const Points2<double>& y_axis,
                                   const Points2<double>& translation) noexcept {
  return {x_axis, y_axis, translation};
}

template <Coordinate T>
struct Affines3 {
  Points3<T> x_axis{};
  Points3<T> y_axis{};
  Points3<T> z_axis{};
  Points3<T> translation{};
};
constexpr Affines3<float> affines(const Points3<float>& x_axis, const Points3<float>& y_axis,
                                  const Points3<float>& z_axis,
                                  const Points3<float>& translation) noexcept {
  return {x_axis, y_axis, z_axis, translation};
}
constexpr Affines3<double> affines(const Points3<double>& x_axis, const Points3<double>& y_axis,
                                   const Points3<double>& z_axis,
                                   const Points3<double>& translation) noexcept {
  return {x_axis, y_axis, z_axis, translation};
}

/// One map, carried by the view, from the rows of its matrix; each row ends with its translation.
template <Coordinate T>
constexpr Affines2<T> affine(const T (&x)[3], const T (&y)[3]) noexcept {
  return {{x[0], y[0]}, {x[1], y[1]}, {x[2], y[2]}};
}
template <Coordinate T>
constexpr Affines3<T> affine(const T (&x)[4], const T (&y)[4], const T (&z)[4]) noexcept {
  return {{x[0], y[0], z[0]}, {x[1], y[1], z[1]}, {x[2], y[2], z[2]}, {x[3], y[3], z[3]}};
}

/// One map, carried by the view: rotate about the origin, then translate. Both inputs have size 1.
SAMESIDE_API Result<Affines3<float>> rigid(const Quaternions<float>& rotation,
                                           const Points3<float>& translation) noexcept;
SAMESIDE_API Result<Affines3<double>> rigid(const Quaternions<double>& rotation,
                                            const Points3<double>& translation) noexcept;

/// About a pivot, by an angle of any size. No turn at all gives the point itself.
SAMESIDE_API Result<void> rotate(const Points2<float>& points, const Points2<float>& pivots,
                                 const Degrees<float>& angles, const MutablePoints2<float>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> rotate(const Points2<double>& points, const Points2<double>& pivots,
                                 const Degrees<double>& angles, const MutablePoints2<double>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> rotate(const Points2<float>& points, const Points2<float>& pivots,
                                 const Radians<float>& angles, const MutablePoints2<float>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> rotate(const Points2<double>& points, const Points2<double>& pivots,
                                 const Radians<double>& angles, const MutablePoints2<double>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> rotate(const Points2<float>& points, const Points2<float>& pivots,
                                 const CosSin<float>& angles, const MutablePoints2<float>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> rotate(const Points2<double>& points, const Points2<double>& pivots,
                                 const CosSin<double>& angles, const MutablePoints2<double>& out,
                                 const Options& options = {}) noexcept;

/// About the origin, or a pivot. (0, 0, sin(a / 2), cos(a / 2)) turns x toward y by the angle a.
SAMESIDE_API Result<void> rotate(const Points3<float>& points, const Quaternions<float>& rotations,
                                 const MutablePoints3<float>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> rotate(const Points3<double>& points,
                                 const Quaternions<double>& rotations,
                                 const MutablePoints3<double>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> rotate(const Points3<float>& points, const Points3<float>& pivots,
                                 const Quaternions<float>& rotations,
                                 const MutablePoints3<float>& out,
                                 const Options& options = {}) noexcept;
SAMESIDE_API Result<void> rotate(const Points3<double>& points, const Points3<double>& pivots,
                                 const Quaternions<double>& rotations,
                                 const MutablePoints3<double>& out,
                                 const Options& options = {}) noexcept;

SAMESIDE_API Result<void> transform(const Points2<float>& points, const Affines2<float>& maps,
                                    const MutablePoints2<float>& out,
                                    const Options& options = {}) noexcept;
SAMESIDE_API Result<void> transform(const Points2<double>& points, const Affines2<double>& maps,
                                    const MutablePoints2<double>& out,
                                    const Options& options = {}) noexcept;
SAMESIDE_API Result<void> transform(const Points3<float>& points, const Affines3<float>& maps,
                                    const MutablePoints3<float>& out,
                                    const Options& options = {}) noexcept;
SAMESIDE_API Result<void> transform(const Points3<double>& points, const Affines3<double>& maps,
                                    const MutablePoints3<double>& out,
                                    const Options& options = {}) noexcept;

}  // namespace sameside
