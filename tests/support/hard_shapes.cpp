#include "support/hard_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <numbers>
#include <sstream>

namespace sameside::test {
namespace {

/// One or more rings of vertices whose coordinates come from `draw_x` and `draw_y`.
template <class DrawX, class DrawY>
Outline scribble(int ring_count, int ring_size, Precision precision, DrawX draw_x, DrawY draw_y) {
  Outline outline(precision);
  for (int ring = 0; ring < ring_count; ++ring) {
    for (int i = 0; i < ring_size; ++i) {
      const double x = draw_x();
      outline.vertices.add(x, draw_y());
    }
    outline.end_ring();
  }
  return outline;
}

Outline transposed(Outline outline) {
  outline.vertices = {outline.vertices.y(), outline.vertices.x(), outline.vertices.precision()};
  return outline;
}

void add_square(Outline& outline, double x, double y, double radius, bool clockwise = false) {
  const double turn = clockwise ? -radius : radius;
  outline.vertices.add(x - radius, y - radius);
  outline.vertices.add(x + turn, y - turn);
  outline.vertices.add(x + radius, y + radius);
  outline.vertices.add(x - turn, y + turn);
}

}  // namespace

void Outline::add_rings(const Outline& source, std::size_t first, std::size_t end) {
  for (std::size_t ring = first; ring < end; ++ring) {
    for (std::size_t i = source.ring_offsets[ring]; i < source.ring_offsets[ring + 1]; ++i) {
      const double x = source.vertices.x()[i], y = source.vertices.y()[i];
      if (std::isinf(x) || std::isinf(y)) {
        vertices.add_unrounded(x, y);
      } else {
        vertices.add(x, y);
      }
    }
    end_ring();
  }
}

std::size_t Outline::vertex_after(std::size_t vertex) const {
  const auto ring_end = std::ranges::upper_bound(ring_offsets, vertex);
  return vertex + 1 < *ring_end ? vertex + 1 : *(ring_end - 1);
}

Outline outline_of(const std::vector<std::vector<double>>& rings, Precision precision) {
  Outline outline(precision);
  for (const std::vector<double>& ring : rings) {
    for (std::size_t i = 0; i < ring.size(); i += 2) outline.vertices.add(ring[i], ring[i + 1]);
    outline.end_ring();
  }
  return outline;
}

Outline wkt_outline(std::string_view text, Precision precision) {
  return {formats::parse_wkt(text, "test").at(0), precision};
}

Outline bundled_outline(const std::string& name, Precision precision) {
  std::ifstream file;
  file.exceptions(std::ios::failbit);
  file.open(SAMESIDE_DATA_DIR "/" + name + ".wkt");
  std::ostringstream text;
  text << file.rdbuf();
  return wkt_outline(text.str(), precision);
}

Outline star(int vertex_count, Precision precision, Random& random) {
  Outline outline(precision);
  for (int i = 0; i < vertex_count; ++i) {
    const double angle = 2 * std::numbers::pi * i / vertex_count;
    const double radius = random.between(0.5, 1);
    outline.vertices.add(radius * std::cos(angle), radius * std::sin(angle));
  }
  outline.end_ring();
  return outline;
}

Outline scaled(const Outline& source, int x_exponent, int y_exponent) {
  Outline outline(source.vertices.precision());
  outline.ring_offsets = source.ring_offsets;
  for (std::size_t i = 0; i < source.vertices.size(); ++i) {
    outline.vertices.add(std::ldexp(source.vertices.x()[i], x_exponent),
                         std::ldexp(source.vertices.y()[i], y_exponent));
  }
  return outline;
}

Outlines small_lattice_rings(Precision precision, Random& /*random*/) {
  Outlines outlines;
  const auto add_if_least_rotation = [&](const std::vector<int>& nodes) {
    std::vector<int> rotated = nodes;
    for (std::size_t i = 1; i < nodes.size(); ++i) {
      std::rotate(rotated.begin(), rotated.begin() + 1, rotated.end());
      if (rotated < nodes) return;
    }
    Outline& outline = outlines.emplace_back(precision);
    for (int node : nodes) {
      const int row = node / 3;
      outline.vertices.add(node % 3, row);
    }
    outline.end_ring();
  };
  for (int code = 0; code < 9 * 9 * 9; ++code) {
    const int a = code / 81, b = code / 9 % 9, c = code % 9;
    add_if_least_rotation({a, b, c});
    for (int d = 0; d < 9; ++d) add_if_least_rotation({a, b, c, d});
  }
  return outlines;
}

Outlines lattice_scribbles(Precision precision, Random& random) {
  Outlines outlines;
  for (int i = 0; i < 24; ++i) {
    const int reach = 2 + i % 4;
    const auto node = [&] { return random.integer(-reach, reach); };
    outlines.push_back(scribble(1 + i % 3, random.integer(3, 14), precision, node, node));
  }
  return outlines;
}

Outlines everyday_shapes(Precision precision, Random& /*random*/) {
  const std::vector<double> shell{0, 0, 6, 0, 6, 6, 0, 6};
  return {
      outline_of({{0, -1, 1, 0, 0, 1, -1, 0}}, precision),                // diamond
      outline_of({{0.1, 0.2, 0.3, 0.9, 0.7, 0.3, 0.1, 0.2}}, precision),  // closed, clockwise
      outline_of({{0, 0, 4, 4, 4, 0, 0, 4}}, precision),                  // bow tie
      outline_of({{0, 5, 3, -4, -5, 2, 5, 2, -3, -4}}, precision),        // pentagram
      outline_of({{0, 0, 3, 0, 3, 1, 2, 1, 2, 2, 1, 2, 1, 3, 0, 3}}, precision),  // stairs
      outline_of({shell, {2, 2, 2, 4, 4, 4, 4, 2}}, precision),                   // hole
      outline_of({shell, {2, 2, 4, 2, 4, 4, 2, 4}}, precision),  // hole wound like its shell
      outline_of({shell, {0, 3, 3, 6, 3, 3}}, precision),        // hole touching its shell
      outline_of({shell, {3, 3, 9, 3, 9, 9, 3, 9}}, precision),  // overlapping parts
      outline_of({shell, {6, 0, 9, 3, 6, 6}}, precision),        // buried edge
  };
}

Outlines degenerate_shapes(Precision precision, Random& /*random*/) {
  const std::vector<double> triangle{0, 0, 4, 1, 1, 4};
  const std::vector<std::vector<std::vector<double>>> shapes{
      {},
      {{}},
      {{}, {}, triangle, {}, {}},
      {{1, 2}},
      {{1, 2, 1, 2, 1, 2, 1, 2}},
      {{0, 0, 3, 1}},
      {{0, 0, 1, 1, 3, 3, 2, 2, 0, 0}},
      {{2, 0, 2, 5, 2, 3}},
      {{0, 2, 5, 2, 3, 2}},
      {{0, 0}, {4, 4}, {0, 4}, {4, 0}},
      {triangle, {1, 1}, {2, 1, 9, 1}, {-3, -3}},
      {triangle, triangle},
      {triangle, {1, 4, 4, 1, 0, 0}},
      {{0, 0, 0, 0, 2, 0, 4, 0, 4, 0, 4, 2, 8, 2, 4, 2, 4, 4, 0, 4, 0, 0, 0, 0}},
      {{-0.0, -0.0, 1, 0.0, 0.0, 1}, {0.0, 0.0, -1, -0.0, -0.0, -1}},
      {{-0.0, 0.0, 0.0, -0.0, -0.0, -0.0}},
  };
  Outlines outlines;
  for (const auto& rings : shapes) outlines.push_back(outline_of(rings, precision));
  return outlines;
}

Outlines every_vertex_count(Precision precision, Random& random) {
  Outlines outlines;
  for (int count = 3; count <= 35; ++count) outlines.push_back(star(count, precision, random));
  for (int count : {63, 64, 65, 127, 128, 129, 255, 256, 257}) {
    outlines.push_back(star(count, precision, random));
  }
  return outlines;
}

Outlines scaled_shapes(Precision precision, Random& random) {
  Outlines outlines;
  // Products underflow or overflow from half the range on, and in float lanes far sooner.
  for (Precision lanes : precisions) {
    const auto [lowest, lowest_normal, highest, digits] = exponent_range(lanes);
    for (int exponent : {lowest + 3, lowest_normal, lowest / 2, lowest_normal / 2,
                         lowest_normal / 2 + digits, highest / 2, highest / 2 + 2, highest}) {
      outlines.push_back(scaled(star(9, precision, random), exponent, exponent));
    }
    outlines.push_back(scaled(star(9, precision, random), highest, lowest + 5));
    outlines.push_back(scaled(star(9, precision, random), lowest + 5, highest));
    outlines.push_back(scaled(star(40, precision, random), highest + 1, highest + 1));
    outlines.push_back(scaled(star(40, precision, random), lowest + 8, lowest + 8));
    if (lanes == precision) break;
  }
  return outlines;
}

Outlines rounded_differences(Precision precision, Random& random) {
  // Numbers a few binades apart lose bits when subtracted, which brings errors near their bounds.
  const auto uneven = [&] {
    const int exponent = random.integer(-3, 0);
    return std::ldexp(random.between(-1, 1) / 0.7, exponent);
  };
  // At this scale the products are barely subnormal.
  const int small = exponent_range(precision).lowest_normal / 2;
  Outlines outlines;
  for (int i = 0; i < 16; ++i) {
    const int exponent = i % 2 == 0 ? 0 : small;
    outlines.push_back(scaled(scribble(1, 4, precision, uneven, uneven), exponent, exponent));
  }
  return outlines;
}

Outlines underflowing_slopes(Precision precision, Random& random) {
  const ExponentRange range = exponent_range(precision);
  Outlines outlines;
  for (int slope : {range.lowest - 10, range.lowest + 2, range.lowest + 12}) {
    for (int height : {20, range.highest / 2, range.highest - 8}) {
      outlines.push_back(scaled(star(7, precision, random), slope + height, height));
      outlines.push_back(transposed(outlines.back()));
    }
  }
  return outlines;
}

Outlines mixed_magnitudes(Precision precision, Random& random) {
  const std::vector<double> extremes = extreme_numbers(precision);
  const auto extreme = [&] { return random.pick(extremes); };
  const auto any = [&] { return random.any_magnitude(precision); };
  const auto mostly_plain = [&] { return random.below(6) == 0 ? any() : random.between(-1, 1); };
  Outlines outlines;
  for (int size = 3; size < 9; ++size) {
    outlines.push_back(scribble(1, size, precision, extreme, extreme));
    outlines.push_back(scribble(1, size, precision, any, any));
    outlines.push_back(scribble(2, size, precision, mostly_plain, mostly_plain));
  }
  return outlines;
}

Outlines specks_and_slivers(Precision precision, Random& random) {
  const auto within_ulps = [&](double centre, int ulps) {
    return [=, &random] { return step(centre, random.integer(-ulps, ulps), precision); };
  };
  const auto wide = [&] { return random.between(-1, 1); };
  Outlines outlines;
  for (double centre : {1.0, -1e7, 3e15, 1e30, infinity}) {
    for (int ulps : {2, 200}) {
      outlines.push_back(
          scribble(1, 10, precision, within_ulps(centre, ulps), within_ulps(-centre, ulps)));
    }
    outlines.push_back(scribble(1, 8, precision, within_ulps(centre, 0), wide));
    outlines.push_back(scribble(1, 8, precision, wide, within_ulps(centre, 1)));
  }
  // A far island leaves the mainland a speck of the bounding box.
  for (double distance : {300.0, -1e6}) {
    Outline& outline = outlines.emplace_back(star(200, precision, random));
    add_square(outline, distance, distance, 1);
    outline.end_ring();
  }
  outlines.push_back(
      outline_of({{0.1, 0.1, 24.1, 24.1, 12.1, step(12.1, 1, precision)}}, precision));
  return outlines;
}

Outlines fans_and_combs(Precision precision, Random& random) {
  Outline fan(precision), comb(precision), hatching(precision);
  for (int i = 0; i < 300; ++i) {
    fan.vertices.add(0, 0);
    fan.vertices.add(std::cos(i / 200.0), std::sin(i / 200.0));
    fan.vertices.add(std::cos((i + 0.5) / 200), std::sin((i + 0.5) / 200));
  }
  for (int tooth = 0; tooth < 130; ++tooth) {
    const int height = random.integer(60, 64);
    comb.vertices.add(2 * tooth, 1);
    comb.vertices.add(2 * tooth, height);
    comb.vertices.add(2 * tooth + 1, height);
    comb.vertices.add(2 * tooth + 1, 1);
    hatching.vertices.add(tooth, 0);
    hatching.vertices.add(tooth + 300, 300);
  }
  comb.vertices.add(130, 0);
  for (Outline* outline : {&fan, &comb, &hatching}) outline->end_ring();
  return {fan, comb, transposed(comb), hatching};
}

Outlines deep_windings(Precision precision, Random& /*random*/) {
  Outlines outlines;
  // A counter of 8 bits is zero again after 256 turns.
  for (int turns : {128, 256, -256, 257}) {
    Outline coil(precision), nest(precision);
    for (int i = 0; i < std::abs(turns); ++i) {
      add_square(coil, 0, 0, 1, turns < 0);
      add_square(nest, 0, 0, 1000 + i, turns < 0);
      nest.end_ring();
    }
    coil.end_ring();
    outlines.insert(outlines.end(), {coil, nest});
  }
  return outlines;
}

Outlines long_rings(Precision precision, Random& random) {
  Outline walk(precision), islands(precision);
  for (int i = 0, x = 0, y = 0; i < 1500; ++i) {
    x += random.integer(-2, 2);
    y += random.integer(-2, 2);
    walk.vertices.add(x, y);
  }
  walk.end_ring();
  for (int i = 0; i < 300; ++i) {
    const double x = random.between(0, 40);
    add_square(islands, x, random.between(0, 40), 1, i % 3 == 0);
    islands.end_ring();
  }
  const auto anywhere = [&] { return random.between(-1, 1); };
  return {star(1025, precision, random), star(4100, precision, random), walk, islands,
          scribble(1, 300, precision, anywhere, anywhere)};
}

Outlines bundled_outlines(Precision precision, Random& /*random*/) {
  return {bundled_outline("switzerland", precision), bundled_outline("south_africa", precision),
          bundled_outline("brazil", precision)};
}

}  // namespace sameside::test
