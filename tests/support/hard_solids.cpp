#include "support/hard_solids.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace sameside::test {
namespace {

Tuple vertex_of(const Mesh& mesh, std::size_t i) {
  return {mesh.plan.vertices.x()[i], mesh.plan.vertices.y()[i], mesh.z[i]};
}

template <class Move>
Mesh with_vertices(const Mesh& mesh, Move move) {
  Mesh moved(mesh.name, mesh.plan.vertices.precision());
  for (std::size_t face = 0; face < mesh.size(); ++face) {
    std::vector<double> corners;
    for (auto i = mesh.plan.ring_offsets[face]; i < mesh.plan.ring_offsets[face + 1]; ++i) {
      for (const double number : move(vertex_of(mesh, i))) corners.push_back(number);
    }
    moved.add_face(corners);
  }
  return moved;
}

Tuple between(Tuple from, const Tuple& to, double share) {
  for (std::size_t k = 0; k < 3; ++k) from[k] = from[k] * (1 - share) + to[k] * share;
  return from;
}

Tuple hard_point(const Mesh& mesh, Precision precision, Random& random) {
  if (mesh.size() == 0) return {1, 2, 3};
  const auto any_vertex = [&] { return vertex_of(mesh, random.below(mesh.z.size())); };
  const std::size_t first = mesh.plan.ring_offsets[random.below(mesh.size())];
  const std::size_t kind = random.below(8);
  Tuple p = vertex_of(mesh, first);
  if (kind == 1 || kind == 2) p = between(p, vertex_of(mesh, first + 1), 0.5);
  if (kind == 2) p = between(p, vertex_of(mesh, first + 2), 0.25);
  for (int round = 0; round < 2 && kind >= 3; ++round) {
    const Tuple other = any_vertex();
    p = between(p, other, kind < 6 ? random.integer(-1, 5) / 4.0 : random.between(-0.2, 1.2));
  }
  for (double& axis : p) {
    axis = nearest_finite(axis, precision);
    if (random.below(8) == 0) axis = step(axis, random.integer(-1, 1), precision);
    if (random.below(80) == 0) axis = random.any_magnitude(precision);
    if (random.below(120) == 0) axis = random.pick(non_finite_numbers);
  }
  return p;
}

}  // namespace

Mesh lattice_cubes(int side, Precision precision, Random& random) {
  Mesh mesh("cubes", precision);
  for (int cube = 0; cube < side * side * side; ++cube) {
    if (random.below(3) == 0) continue;
    const std::array low{cube % side, cube / side % side, cube / side / side};
    for (int face = 0; face < 6; ++face) {
      std::vector<double> corners;
      const int turn = random.below(2) == 0 ? 1 : 3, start = random.integer(0, 3);
      for (int k = 0; k < 4; ++k) {
        const int corner = (start + k * turn) % 4;
        std::array p = low;
        p[face % 3] += face / 3;
        p[(face + 1) % 3] += corner / 2;
        p[(face + 2) % 3] += (corner + 1) / 2 % 2;
        corners.insert(corners.end(), p.begin(), p.end());
      }
      mesh.add_face(corners);
    }
  }
  return mesh;
}

Mesh lattice_tetrahedra(int count, int side, Precision precision, Random& random) {
  Mesh mesh("tetrahedra", precision);
  for (int i = 0; i < count; ++i) {
    std::array<double, 12> all{};
    for (double& number : all) number = random.integer(0, side);
    if (i % 5 == 4) std::copy_n(all.begin(), 3, all.begin() + 3);
    for (std::ptrdiff_t left_out = 0; left_out < 4; ++left_out) {
      std::vector<double> corners(all.begin(), all.end());
      corners.erase(corners.begin() + 3 * left_out, corners.begin() + 3 * left_out + 3);
      mesh.add_face(corners);
    }
  }
  return mesh;
}

Mesh transformed(const Mesh& mesh, double scale, double shift) {
  return with_vertices(mesh, [=](Tuple p) {
    for (double& axis : p) axis = axis * scale + shift;
    return p;
  });
}

std::vector<Mesh> hard_solids(Precision precision, Random& random) {
  const Mesh cubes = lattice_cubes(2, precision, random);
  const Mesh tetrahedra = lattice_tetrahedra(6, 4, precision, random);
  const ExponentRange range = exponent_range(precision);
  std::vector<Mesh> all{{"empty", precision}, cubes, tetrahedra};
  all.push_back(lattice_cubes(4, precision, random));
  all.push_back(transformed(tetrahedra, 0.1, 1e5));
  for (const int exponent : {range.lowest, range.lowest / 3, range.highest / 2, range.highest - 3})
    all.push_back(transformed(exponent % 2 == 0 ? cubes : tetrahedra, std::ldexp(1, exponent), 0));
  all.push_back(with_vertices(tetrahedra, [](Tuple p) {
    return Tuple{p[0] + 0.3 * p[1], p[1] / 3, p[0] + p[2] * 1e-6};
  }));
  std::array<double, 5> levels{};
  for (double& level : levels) level = random.any_magnitude(precision);
  all.push_back(with_vertices(tetrahedra, [&](Tuple p) {
    for (double& axis : p) axis = levels[static_cast<std::size_t>(axis)];
    return p;
  }));
  return all;
}

Question solid_question(Ask ask, const Mesh& mesh, const Target& target, std::size_t count,
                        Precision precision, Random& random) {
  Question question{ask, target, precision, Rows(count)};
  for (Row& row : question.rows) {
    row.push_back(hard_point(mesh, precision, random));
    if (ask != Ask::sight_past_solid && ask != Ask::raycast_on_solid) continue;
    Tuple other = hard_point(mesh, precision, random);
    if (ask == Ask::sight_past_solid) {
      row.push_back(other);
      continue;
    }
    const double speed = random.pick(std::array{1.0, 1.0, -1.0, 0.5, 0x1p-30, 0x1p-1000});
    for (std::size_t k = 0; k < 3; ++k)
      other[k] = nearest_finite((other[k] - row[0][k]) * speed, precision);
    row.insert(row.end(), {other, {0}, {infinity}});
  }
  if (ask == Ask::raycast_on_solid) {
    const Rows hits = question.answers();
    for (std::size_t i = 0; i < count; i += 2) {
      const double t = hits[i][1][0] > 0 ? hits[i][1][0] : 1;
      question.rows[i][2 + random.below(2)] = {reach_near(t, precision, random)};
    }
  }
  if (ask == Ask::within_solid) {
    const Rows distances =
        Question(Ask::distance_to_solid, target, precision, question.rows).answers();
    for (std::size_t i = 0; i < count; ++i)
      question.rows[i].push_back({reach_near(distances[i][0][0], precision, random)});
  }
  return question;
}

}  // namespace sameside::test
