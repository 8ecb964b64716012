#include "contract/portable_inputs.hpp"

#include <cmath>

namespace sameside::test {
namespace {

double draw(std::size_t style, int exponent, Precision precision, Random& random) {
  if (style == 0) return random.any_magnitude(precision);
  if (style == 1) return std::ldexp(random.between(-4, 4), exponent);
  if (style == 2) return std::ldexp(random.integer(-3, 3), exponent);
  if (style < 8) return 1e7 + random.between(-4, 4);
  return style < 24 ? random.integer(-3, 3) : random.between(-4, 4);
}

void place_between(Tuple& point, const Tuple& a, const Tuple& b, double t, Precision precision) {
  for (std::size_t axis = 0; axis < a.size(); ++axis)
    point[axis] = nearest_finite(a[axis] * (1 - t) + b[axis] * t, precision);
}

}  // namespace

Rows portable_rows(const std::vector<Input>& inputs, std::size_t count, Precision precision,
                   Random& random) {
  const ExponentRange range = exponent_range(precision);
  Rows rows(count);
  for (Row& row : rows) {
    const std::size_t style = random.below(64);
    const int exponent = random.integer(range.lowest, range.highest);
    for (const Input& input : inputs) {
      Tuple& tuple = row.emplace_back(input.axes);
      for (double& number : tuple) {
        number = nearest_finite(draw(style, exponent, precision, random), precision);
        if (input.role == Role::radius && random.below(8) != 0) number = std::abs(number);
        if (input.role == Role::degrees) number = nearest_finite(45 * number, precision);
      }
    }
    const std::size_t last = row.size() - 1;
    if (last >= 2 && row[0].size() == row[last].size() && row[0].size() == row[last - 1].size() &&
        random.below(6) == 0)
      place_between(row[0], row[last - 1], row[last], random.between(-0.25, 1.25), precision);
    if (random.below(50) == 0) {
      Tuple& spoilt = row[random.below(row.size())];
      spoilt.back() = random.pick(non_finite_numbers);
    }
  }
  return rows;
}

Layer portable_layer(std::size_t rings, Precision precision, Random& random) {
  Layer layer("portable", precision);
  for (std::size_t ring = 0; ring < rings; ++ring) {
    const std::size_t style = ring % 2 == 0 ? 8 : 63;
    const double reach = ring % 3 == 0 ? 1 : 0.25;
    const double centre = ring % 3 == 0 ? 0 : random.integer(-3, 3);
    Outline outline(precision);
    for (int left = random.integer(3, 9); left > 0; --left) {
      const double x = draw(style, 0, precision, random);
      const double y = draw(style, 0, precision, random);
      outline.vertices.add(centre + x * reach, y * reach);
    }
    outline.end_ring();
    layer.add(outline);
  }
  return layer;
}

Mesh portable_mesh(const Layer& layer, Random& random) {
  const Cloud& vertices = layer.outline.vertices;
  Mesh mesh("portable", vertices.precision());
  for (std::size_t ring = 0; ring < layer.size(); ++ring) {
    std::vector<double> corners;
    for (std::size_t i = layer.outline.ring_offsets[ring]; corners.size() < 9; ++i)
      corners.insert(corners.end(), {vertices.x()[i], vertices.y()[i], random.between(-3, 3)});
    mesh.add_face(corners);
  }
  return mesh;
}

void move_to_edges(Rows& rows, const Outline& outline, Random& random) {
  const Cloud& vertices = outline.vertices;
  for (std::size_t i = 0; i < rows.size(); i += 3) {
    const std::size_t tail = random.below(vertices.size() - 1);
    const double t = i % 2 == 0 ? random.integer(0, 4) / 4.0 : random.between(0, 1);
    place_between(rows[i][0], {vertices.x()[tail], vertices.y()[tail]},
                  {vertices.x()[tail + 1], vertices.y()[tail + 1]}, t, vertices.precision());
  }
}

}  // namespace sameside::test
