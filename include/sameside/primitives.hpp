// Views of batches of simple shapes, and the rules that all batch kernels share:
//
// - Every argument is a batch. One of size 1, such as `point(x, y)`, broadcasts, so
//   one-against-many and pairwise use are the same call. Any other mismatch of sizes is an error.
// - Each output has one element for each of the batch. In a struct of outputs, those left out are
//   skipped. A float or double output may be an input too, but may not partly overlap one.
// - Classifications are exact for all finite input. Constructions are computed in double and
//   rounded once, within the bounds in docs/kernels.md, to the same bits on every CPU, never -0.
// - An element with a NaN or infinite input gives `invalid`, `outside`, 0 or NaN, and no error.
// - No call allocates.
#pragma once

#include "sameside/points.hpp"

namespace sameside {

/// Closed: the ends belong to it.
template <Coordinate T>
struct Segments2 {
  Points2<T> a{};
  Points2<T> b{};
};
constexpr Segments2<float> segments(const Points2<float>& a, const Points2<float>& b) noexcept {
  return {a, b};
}
constexpr Segments2<double> segments(const Points2<double>& a, const Points2<double>& b) noexcept {
  return {a, b};
}

template <Coordinate T>
struct Segments3 {
  Points3<T> a{};
  Points3<T> b{};
};
constexpr Segments3<float> segments(const Points3<float>& a, const Points3<float>& b) noexcept {
  return {a, b};
}
constexpr Segments3<double> segments(const Points3<double>& a, const Points3<double>& b) noexcept {
  return {a, b};
}

/// The endless line through a and b, directed from a to b.
template <Coordinate T>
struct Lines2 {
  Points2<T> a{};
  Points2<T> b{};
};
constexpr Lines2<float> lines(const Points2<float>& a, const Points2<float>& b) noexcept {
  return {a, b};
}
constexpr Lines2<double> lines(const Points2<double>& a, const Points2<double>& b) noexcept {
  return {a, b};
}

template <Coordinate T>
struct Lines3 {
  Points3<T> a{};
  Points3<T> b{};
};
constexpr Lines3<float> lines(const Points3<float>& a, const Points3<float>& b) noexcept {
  return {a, b};
}
constexpr Lines3<double> lines(const Points3<double>& a, const Points3<double>& b) noexcept {
  return {a, b};
}

/// `origin + t * direction` for t >= 0. The direction may have any length.
template <Coordinate T>
struct Rays2 {
  Points2<T> origin{};
  Points2<T> direction{};
};
constexpr Rays2<float> rays(const Points2<float>& origin,
                            const Points2<float>& direction) noexcept {
  return {origin, direction};
}
constexpr Rays2<double> rays(const Points2<double>& origin,
                             const Points2<double>& direction) noexcept {
  return {origin, direction};
}

template <Coordinate T>
struct Rays3 {
  Points3<T> origin{};
  Points3<T> direction{};
};
constexpr Rays3<float> rays(const Points3<float>& origin,
                            const Points3<float>& direction) noexcept {
  return {origin, direction};
}
constexpr Rays3<double> rays(const Points3<double>& origin,
                             const Points3<double>& direction) noexcept {
  return {origin, direction};
}

/// Either winding.
template <Coordinate T>
struct Triangles2 {
  Points2<T> a{};
  Points2<T> b{};
  Points2<T> c{};
};
constexpr Triangles2<float> triangles(const Points2<float>& a, const Points2<float>& b,
                                      const Points2<float>& c) noexcept {
  return {a, b, c};
}
constexpr Triangles2<double> triangles(const Points2<double>& a, const Points2<double>& b,
                                       const Points2<double>& c) noexcept {
  return {a, b, c};
}

template <Coordinate T>
struct Triangles3 {
  Points3<T> a{};
  Points3<T> b{};
  Points3<T> c{};
};
constexpr Triangles3<float> triangles(const Points3<float>& a, const Points3<float>& b,
                                      const Points3<float>& c) noexcept {
  return {a, b, c};
}
constexpr Triangles3<double> triangles(const Points3<double>& a, const Points3<double>& b,
                                       const Points3<double>& c) noexcept {
  return {a, b, c};
}

/// The normal may have any length.
template <Coordinate T>
struct Planes {
  Points3<T> point{};
  Points3<T> normal{};
};
constexpr Planes<float> planes(const Points3<float>& point, const Points3<float>& normal) noexcept {
  return {point, normal};
}
constexpr Planes<double> planes(const Points3<double>& point,
                                const Points3<double>& normal) noexcept {
  return {point, normal};
}

template <Coordinate T>
struct Circles {
  Points2<T> center{};
  Values<T> radius{};
};
constexpr Circles<float> circles(const Points2<float>& center,
                                 const Values<float>& radius) noexcept {
  return {center, radius};
}
constexpr Circles<double> circles(const Points2<double>& center,
                                  const Values<double>& radius) noexcept {
  return {center, radius};
}

template <Coordinate T>
struct Spheres {
  Points3<T> center{};
  Values<T> radius{};
};
constexpr Spheres<float> spheres(const Points3<float>& center,
                                 const Values<float>& radius) noexcept {
  return {center, radius};
}
constexpr Spheres<double> spheres(const Points3<double>& center,
                                  const Values<double>& radius) noexcept {
  return {center, radius};
}

}  // namespace sameside
