#include "support/hard_layers.hpp"

#include <cmath>
#include <variant>

#include "support/validated.hpp"

namespace sameside::test {
namespace {

Outline moved(const Outline& source, double scale, double x, double y) {
  Outline outline(source.vertices.precision());
  outline.ring_offsets = source.ring_offsets;
  for (std::size_t i = 0; i < source.vertices.size(); ++i) {
    outline.vertices.add(source.vertices.x()[i] * scale + x, source.vertices.y()[i] * scale + y);
  }
  return outline;
}

/// Sharp corners and thin parts, and ends of rings that are closed or repeated.
Layer needles(Precision precision, Random& random) {
  Layer layer("needles", precision);
  for (int ulps : {0, 1, 3, 40, 100'000}) {
    const double x = random.between(-9, 9), y = random.between(-9, 9);
    const double tip_x = random.between(-9, 9), tip_y = random.between(-9, 9);
    layer.add(
        outline_of({{x, y, x, y, tip_x, tip_y, x, step(y, ulps, precision), x, y}, {}}, precision));
  }
  return layer;
}

Mesh scaled(const Mesh& source, int plan_exponent, int height_exponent) {
  const Precision precision = source.plan.vertices.precision();
  Mesh mesh = source;
  mesh.name +=
      " scaled by " + std::to_string(plan_exponent) + ", " + std::to_string(height_exponent);
  mesh.plan = moved(source.plan, std::ldexp(1, plan_exponent), 0, 0);
  for (double& z : mesh.z) z = nearest_finite(std::ldexp(z, height_exponent), precision);
  return mesh;
}

template <class Draw>
Mesh soup(const char* name, int faces, Precision precision, Draw draw) {
  Mesh mesh(name, precision);
  for (int face = 0; face < faces; ++face) {
    std::vector<double> corners(9);
    for (double& number : corners) number = draw();
    mesh.add_face(corners);
  }
  return mesh;
}

}  // namespace

Layer::Layer(std::string label, Precision precision, const Outlines& polygons)
    : name(std::move(label)), outline(precision) {
  for (const Outline& each : polygons) add(each);
}

void Layer::add(const Outline& polygon) {
  outline.add_rings(polygon, 0, polygon.ring_offsets.size() - 1);
  polygon_offsets.push_back(static_cast<std::uint32_t>(outline.ring_offsets.size() - 1));
}

Outline Layer::polygon(std::size_t index) const {
  Outline part(outline.vertices.precision());
  part.add_rings(outline, polygon_offsets[index], polygon_offsets[index + 1]);
  return part;
}

Result<PolygonSet> Layer::set(const BuildOptions& options) const {
  return std::visit(
      [&](const auto& vertices) {
        return validated(
            PolygonSet::build(vertices, outline.ring_offsets, polygon_offsets, options));
      },
      outline.vertices.view());
}

Result<Polygon> Layer::merged(const BuildOptions& options) const {
  return std::visit(
      [&](const auto& vertices) {
        return validated(Polygon::build(vertices, outline.ring_offsets, options));
      },
      outline.vertices.view());
}

Layer tiling(int side, double jitter, Precision precision, Random& random) {
  const auto near = [&](int node) {
    return node + (node % side == 0 ? 0 : random.between(-jitter, jitter));
  };
  std::vector<double> x, y;
  for (int node = 0; node < (side + 1) * (side + 1); ++node) {
    x.push_back(near(node % (side + 1)));
    y.push_back(near(node / (side + 1)));
  }
  Layer layer("tiling", precision);
  const auto add = [&](std::initializer_list<int> nodes) {
    Outline tile(precision);
    for (int node : nodes) tile.vertices.add(x[node], y[node]);
    tile.end_ring();
    layer.add(tile);
  };
  for (int cell = 0; cell < side * side; ++cell) {
    const int a = cell + cell / side, b = a + 1, c = b + side + 1, d = c - 1;
    if (random.below(2) == 0) {
      add({a, b, c, d});
    } else {
      add({a, b, d});
      add({b, d, c});
    }
  }
  return layer;
}

std::vector<Layer> small_layers(Precision precision, Random& random) {
  std::vector<Layer> layers{{"no polygons", precision},
                            {"empty polygons", precision, Outlines(3, Outline(precision))},
                            {"everyday", precision, everyday_shapes(precision, random)},
                            {"degenerate", precision, degenerate_shapes(precision, random)},
                            tiling(3, 0, precision, random),
                            tiling(3, 0.2, precision, random),
                            needles(precision, random)};
  const std::pair<const char*, Outlines (*)(Precision, Random&)> families[] = {
      {"degenerate", degenerate_shapes}, {"lattice", lattice_scribbles},
      {"scaled", scaled_shapes},         {"rounded", rounded_differences},
      {"slopes", underflowing_slopes},   {"mixed", mixed_magnitudes},
      {"specks", specks_and_slivers}};
  for (const auto& [name, family] : families) {
    Outlines outlines = family(precision, random);
    std::erase_if(outlines, [](const Outline& outline) { return outline.vertices.size() > 30; });
    for (int i = 0; i < 3; ++i) {
      Layer& layer = layers.emplace_back(name + std::to_string(i), precision);
      for (int k = 0; k < 1 + i / 2; ++k) layer.add(random.pick(outlines));
    }
  }
  const ExponentRange range = exponent_range(precision);
  const auto add_stars = [&](const char* name,
                             std::initializer_list<std::pair<double, double>> at) {
    Layer& layer = layers.emplace_back(name, precision);
    for (const auto& [size, x] : at) layer.add(moved(star(6, precision, random), size, x, -x));
  };
  const double far = precision == Precision::binary64 ? 1e300 : 1e30;
  const double huge = std::ldexp(1.5, range.highest), tiny = std::ldexp(1, range.lowest);
  add_stars("millionfold", {{1e-3, 1}, {1e3, 0}, {1e-3, 700}, {1, 0}});
  add_stars("far apart", {{1, 0}, {far / 8, far}, {far / 1e6, -far}});
  add_stars("overflowing", {{huge / 4, huge}, {huge / 4, -huge}, {1, 0}});
  add_stars("subnormal", {{8 * tiny, 0}, {20 * tiny, 30 * tiny}});
  add_stars("at the limits of the tree", {{0x1p199, 0}, {0x1p-198, 0}, {1, 0}});
  return layers;
}

std::vector<Layer> large_layers(Precision precision, Random& random) {
  Layer stack("stack", precision), nest("nest", precision), fan("fan", precision),
      islands("islands", precision);
  const Outline square = outline_of({{-1, -1, 1, -1, 1, 1, -1, 1}}, precision);
  for (int i = 0; i < 1000; ++i) stack.add(moved(square, 1, i % 2 * random.between(0, 1), 0));
  for (int i = 0; i < 200; ++i) {
    nest.add(moved(square, std::pow(1.08, i * 37 % 200), 0, 0));
    const double from = i / 40.0, to = (i + 1) / 40.0;
    fan.add(outline_of({{0, 0, std::cos(from), std::sin(from), std::cos(to), std::sin(to)}},
                       precision));
    const Outline island = star(3 + i % 9, precision, random);
    const double x = random.between(0, 30);
    islands.add(moved(island, i % 50 == 7 ? 20 : 1, x, random.between(0, 30)));
    if (i % 9 == 0) islands.add(Outline(precision));
  }
  return {stack,
          nest,
          fan,
          islands,
          tiling(16, 0, precision, random),
          tiling(16, 0.2, precision, random),
          {"lattices", precision, lattice_scribbles(precision, random)},
          {"all scales", precision, scaled_shapes(precision, random)},
          {"specks", precision, specks_and_slivers(precision, random)},
          {"combs", precision, fans_and_combs(precision, random)},
          {"coils", precision, {deep_windings(precision, random)[2], square}},
          {"a country", precision, {bundled_outline("switzerland", precision)}}};
}

void Mesh::add_face(const std::vector<double>& corners) {
  for (std::size_t i = 0; i < corners.size(); i += 3) {
    indices.push_back(static_cast<std::uint32_t>(z.size()));
    plan.vertices.add(corners[i], corners[i + 1]);
    z.push_back(nearest_finite(corners[i + 2], plan.vertices.precision()));
  }
  plan.end_ring();
}

Result<NavMesh> Mesh::build(const NavMeshOptions& options) const {
  return validated(
      NavMesh::build(turned(points(plan.vertices.x(), plan.vertices.y(), z), options.up), indices,
                     plan.ring_offsets, options));
}

Result<TriangleMesh> Mesh::solid(const TriangleMeshOptions& options) const {
  return validated(TriangleMesh::build(points(plan.vertices.x(), plan.vertices.y(), z), indices,
                                       plan.ring_offsets, options));
}

Mesh storeys(int count, int side, double jitter, Precision precision, Random& random) {
  Mesh mesh("storeys", precision);
  for (int storey = 0; storey < count; ++storey) {
    const Layer floor = tiling(side, jitter, precision, random);
    for (std::size_t face = 0; face < floor.size(); ++face) {
      const Cloud ring = floor.polygon(face).vertices;
      std::vector<double> corners;
      for (std::size_t i = 0; i < ring.size(); ++i) {
        const double x = ring.x()[i], y = ring.y()[i];
        corners.insert(corners.end(), {x, y, 3 * storey + storey % 2 * std::sin(x + 2 * y)});
      }
      mesh.add_face(corners);
    }
  }
  return mesh;
}

std::vector<Mesh> small_meshes(Precision precision, Random& random) {
  Mesh flawed("flawed", precision);
  flawed.add_face({0, 0, 0, 4, 0, 0, 4, 0, 3, 0, 0, 3});  // a wall
  flawed.add_face({});
  flawed.add_face({1, 1, 1});
  flawed.add_face({1, 1, 0, 2, 2, 0});
  flawed.add_face({2, 2, 1, 2, 2, 1, 2, 2, 1});
  const Mesh nothing_to_stand_on = flawed;
  flawed.add_face({0, 0, 0, 2, 0, 0, 4, 0, 0, 4, 4, 2, 4, 4, 2, 0, 4, 0});
  flawed.add_face({0, 0, 1, 3, 1, 1, 3, step(1, 1, precision), 5});  // all but a wall
  for (int copy = 0; copy < 2; ++copy) flawed.add_face({0, 0, 2, 0, 4, 2, 4, 0, 2});

  const Mesh plain = soup("soup", 8, precision, [&] { return random.between(-1, 1); });
  const ExponentRange range = exponent_range(precision);
  return {Mesh("no faces", precision),
          nothing_to_stand_on,
          flawed,
          storeys(3, 2, 0, precision, random),
          storeys(2, 3, 0.2, precision, random),
          soup("lattice", 16, precision, [&] { return random.integer(-2, 2); }),
          soup("far off", 8, precision, [&] { return 1e6 + random.between(-1, 1); }),
          soup("any magnitude", 3, precision, [&] { return random.any_magnitude(precision); }),
          plain,
          scaled(plain, range.highest, range.highest + 1),
          scaled(plain, range.lowest + 8, range.lowest + 8),
          scaled(plain, range.lowest / 2, range.highest / 2),
          scaled(plain, range.highest / 2, 0)};
}

}  // namespace sameside::test
