// Shapes in degrees that cross the seam, go round or touch a pole, or are cut, and points for them.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "math/globe.hpp"
#include "support/hard_layers.hpp"

namespace sameside::test {

inline constexpr std::array globe_surfaces{Surface::lonlat, Surface::sphere};

/// Cells of 90 by 45 degrees from `west` on, in turn wound either way.
inline Layer globe_tiling(double west) {
  Layer layer("tiling", Precision::binary64);
  for (int cell = 0; cell < 16; ++cell) {
    const int row = cell / 4;
    double left = west + 90 * (cell % 4), right = left + 90;
    const double low = 45.0 * row - 90, high = low + 45;
    if (cell % 3 == 0) std::swap(left, right);
    layer.add(outline_of({{left, low, right, low, right, high, left, high}}));
  }
  return layer;
}

/// A ring of `count` vertices round a centre, up to `size` degrees from it.
inline Outline globe_star(V2 centre, double size, int count, Random& random) {
  std::vector<double> ring;
  for (int k = 0; k < count; ++k) {
    const double reach = size * random.between(0.7, 1), angle = 6.283 * k / count;
    ring.insert(ring.end(), {centre.x + reach * std::cos(angle),
                             std::clamp(centre.y + reach * std::sin(angle), -90.0, 90.0)});
  }
  return outline_of({ring});
}

inline std::vector<Layer> globe_layers(Random& random) {
  const auto layer = [](const char* name, const Outlines& polygons) {
    return Layer(name, Precision::binary64, polygons);
  };
  std::vector<Layer> all{globe_tiling(-180), globe_tiling(25), layer("empty", {})};
  all.push_back(layer("seam", {outline_of({{170, -10, -170, -12, -175, 8, 172, 9}}),
                               outline_of({{170, 20, 180, 20, 180, 30, 170, 30},
                                           {-180, 22, -170, 22, -170, 34, -180, 34, -180, 25}}),
                               outline_of({{530, 0, 550, 0, 540, 25}}), outline_of({{180, 5}})}));
  all.push_back(layer(
      "poles",
      {outline_of({{0, 80, 120, 75, -120, 70}, {10, 85, 130, 85, 250, 85}}),
       outline_of({{-180, -70, -60, -65, 60, -72, 180, -70, 180, -90, -180, -90}}),
       outline_of({{0, 60, 180, 60, 90, 50}}), outline_of({{10, -80, 40, -80, 77, -90}}),
       outline_of({{0, 89.999, 100, 89.99, 200, 89.9999}}), outline_of({{0, 0, 120, 0, 240, 0}})}));
  all.push_back(layer(
      "dense", {globe_star({179.5, 60}, 2, 150, random), globe_star({179, 61}, 1e-4, 9, random),
                globe_star({-100, -20}, 1e-2, 80, random)}));
  all.push_back(layer("small", {globe_star({8, 47}, 1e-5, 12, random)}));
  Layer wild = layer("wild", {});
  for (int polygon = 0; polygon < 3; ++polygon) {
    std::vector<double> ring;
    for (int k = 0; k < 4; ++k)
      ring.insert(ring.end(),
                  {45.0 * random.integer(-8, 8), std::min(random.between(-89, 110), 90.0)});
    wild.add(outline_of({ring}));
  }
  all.push_back(wild);
  return all;
}

/// On and next to vertices, edges, the seam and the poles, at any number of turns, and off the
/// globe.
inline V2 globe_point(const Layer& layer, Precision precision, Random& random) {
  const Cloud& vertices = layer.outline.vertices;
  V2 p{random.between(-180, 180), random.between(-90, 90)};
  const std::size_t kind = random.below(8);
  if (kind == 0) p = {15.0 * random.integer(-12, 12), 15.0 * random.integer(-6, 6)};
  if (kind > 1 && vertices.size() > 0) {
    const std::size_t k = random.below(vertices.size()), next = (k + 1) % vertices.size();
    const V2 a{vertices.x()[k], vertices.y()[k]}, b{vertices.x()[next], vertices.y()[next]};
    const math::GlobeEdge edge = math::GlobeEdge::between(a, b, false);
    const double share = kind == 2 ? 0 : kind == 3 ? 0.5 : random.between(0, 1);
    p = kind < 5 ? a + V2{edge.span(), b.y - a.y} * share
                 : math::degrees_of(math::unit_vector(edge.tail) * (1 - share) +
                                    math::unit_vector(edge.head) * share);
    if (kind > 5)
      p = p +
          V2{random.between(-1, 1), random.between(-1, 1)} * std::ldexp(1, random.integer(-30, 2));
  }
  if (random.below(6) == 0) p.x += 360 * random.integer(-2, 2);
  if (random.below(12) == 0) p.x = random.pick(std::array{180.0, -180.0, 0.0, 1e30, 5e-324});
  if (random.below(20) == 0) p.y = random.pick(std::array{90.0, -90.0, 90.5, 89.9999});
  p = {nearest_finite(p.x, precision), nearest_finite(p.y, precision)};
  if (random.below(8) == 0) p.x = step(p.x, random.integer(-1, 1), precision);
  if (random.below(60) == 0) (kind % 2 == 0 ? p.x : p.y) = random.pick(non_finite_numbers);
  return p;
}

}  // namespace sameside::test
