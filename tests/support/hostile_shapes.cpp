#include "support/hostile_shapes.hpp"

#include <array>
#include <cmath>
#include <numbers>
#include <utility>

namespace sameside::test {
namespace {

using Vertex = std::pair<double, double>;

/// `place(polygon, i)` gives vertex i of a polygon of one ring.
template <class Place>
HostileRings polygons_of(std::size_t polygons, std::size_t each, Place place) {
  HostileRings rings;
  for (std::size_t polygon = 0; polygon < polygons; ++polygon) {
    for (std::size_t i = 0; i < each; ++i) {
      const auto [x, y] = place(static_cast<double>(polygon), i);
      rings.x.push_back(x);
      rings.y.push_back(y);
    }
    rings.ring_offsets.push_back(static_cast<std::uint32_t>(rings.x.size()));
    rings.polygon_offsets.push_back(static_cast<std::uint32_t>(polygon + 1));
  }
  return rings;
}

/// `place(i, t)` gives vertex i, which is the fraction t of the way round.
template <class Place>
HostileRings ring_of(std::size_t vertices, Place place) {
  return polygons_of(1, vertices, [&](double /*polygon*/, std::size_t i) {
    return place(i, static_cast<double>(i) / static_cast<double>(vertices));
  });
}

Vertex polar(double radius, double turns) {
  const double angle = 2 * std::numbers::pi * turns;
  return {radius * std::cos(angle), radius * std::sin(angle)};
}

/// Rough at every scale, as a coast is.
Vertex coast_at(double t) {
  double radius = 1;
  for (double waves = 3; waves < 1e6; waves *= 7.3) radius += polar(0.5 / waves, waves * t).second;
  return polar(radius, t);
}

HostileRings fan(std::size_t vertices) {
  return ring_of(vertices, [](std::size_t i, double t) { return polar(i % 2 == 0 ? 1 : 1e-6, t); });
}

template <int Slant>
HostileRings comb(std::size_t vertices) {
  return ring_of(vertices, [](std::size_t i, double t) {
    const double y = i == 0 ? -1.0 : static_cast<double>(i / 2 % 2);
    return Vertex{t + Slant * y, y};
  });
}

HostileRings spiral(std::size_t vertices) {
  const auto turns = static_cast<double>(vertices) / 16;
  return ring_of(vertices, [turns](std::size_t /*i*/, double t) {
    const double out = t < 0.5 ? 2 * t : 2 - 2 * t;
    return polar(1 + out * turns + (t < 0.5 ? 0 : 0.5), out * turns);
  });
}

HostileRings identical(std::size_t vertices) {
  return ring_of(vertices, [](std::size_t /*i*/, double /*t*/) { return Vertex{0.1, -7}; });
}

HostileRings zero_width(std::size_t vertices) {
  return ring_of(vertices, [](std::size_t i, double t) { return Vertex{3, i % 2 == 0 ? t : -t}; });
}

HostileRings far_speck(std::size_t vertices) {
  return ring_of(vertices, [](std::size_t /*i*/, double t) {
    const auto [x, y] = coast_at(t);
    return Vertex{1e15 + x, y - 1e15};
  });
}

HostileRings far_apart(std::size_t vertices) {
  const std::size_t each = vertices / 4;
  return polygons_of(4, each, [each](double part, std::size_t i) {
    const auto [x, y] = coast_at(static_cast<double>(i) / static_cast<double>(each));
    const double size = std::array{1.0, 1e-300, 1e290, 1.0}[static_cast<std::size_t>(part)];
    const double shift = part < 2 ? 0 : 1e300;
    return Vertex{x * size + (part == 3 ? -shift : shift), y * size + (part == 2 ? shift : 0)};
  });
}

template <int Spread>
HostileRings pile(std::size_t vertices) {
  return polygons_of(vertices / 4, 4, [](double polygon, std::size_t i) {
    return polar(1, 0.25 * static_cast<double>(i) + Spread * polygon * 0.618034);
  });
}

HostileRings dust(std::size_t vertices) {
  return polygons_of(vertices, 1, [](double polygon, std::size_t /*i*/) {
    return polar(std::sqrt(polygon), polygon * 0.618034);
  });
}

HostileRings coast(std::size_t vertices) {
  return ring_of(vertices, [](std::size_t /*i*/, double t) { return coast_at(t); });
}

}  // namespace

std::span<const HostileShape> hostile_shapes() {
  static constexpr HostileShape shapes[] = {{"fan", 20'000, fan},
                                            {"comb", 20'000, comb<0>},
                                            {"slanted_comb", 20'000, comb<1>},
                                            {"spiral", 20'000, spiral},
                                            {"identical_vertices", 100'000, identical},
                                            {"zero_width", 20'000, zero_width},
                                            {"far_speck", 20'000, far_speck},
                                            {"far_apart", 20'000, far_apart},
                                            {"equal_pile", 40'000, pile<0>},
                                            {"turned_pile", 40'000, pile<1>},
                                            {"dust", 20'000, dust},
                                            {"coast", 1'000'000, coast}};
  return shapes;
}

}  // namespace sameside::test
