#include "support/shape_queries.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "sameside/sameside.hpp"
#include "support/hard_points.hpp"
#include "support/hard_solids.hpp"

namespace sameside::test {
namespace {

using namespace parameters;

/// A query of edges, which a polygon and a set both answer.
template <class Call>
Kernel edge_query(const std::string& name, const std::vector<Input>& inputs,
                  const std::vector<Output>& outputs, Call /*call*/) {
  return kernel_of(name, inputs, outputs, [](auto a) {
    if (const auto* polygon = std::get_if<Polygon>(&a.raw.target->shape))
      return Call()(a, *polygon);
    return Call()(a, std::get<PolygonSet>(a.raw.target->shape));
  });
}

constexpr Input margin{Role::vector, 1}, heading{Role::radians, 1};
constexpr Output index{1, -1, sizeof(std::int32_t)};

template <class Shape, class T>
const Shape& shape_of(const Arguments<T>& a) {
  return std::get<Shape>(a.raw.target->shape);
}

template <class T>
Points2<T> footprint_of(const Arguments<T>& a) {
  const Cloud& ring = a.raw.target->footprint;
  if constexpr (std::is_same_v<T, float>) return std::get<Points2<float>>(ring.view());
  if constexpr (std::is_same_v<T, double>) return points(ring.x(), ring.y());
}

std::vector<Kernel> edge_queries() {
  return {
      edge_query("closest_point", {p2}, {xy, x, index, index},
                 [](auto a, const auto& shape) {
                   return closest_point(a.xy(0), shape,
                                        {a.to_xy(0), a.to_x(1), a.indices(2), a.indices(3)},
                                        a.threads);
                 }),
      edge_query("signed_distance", {p2}, {x},
                 [](auto a, const auto& shape) {
                   return signed_distance(a.xy(0), shape, a.to_x(0), a.threads);
                 }),
      edge_query("within_distance", {p2, margin}, {flag},
                 [](auto a, const auto& shape) {
                   return within_distance(a.xy(0), shape, a.x(1), a.codes(), a.threads);
                 }),
      edge_query("clamp_inside", {p2}, {xy},
                 [](auto a, const auto& shape) {
                   return clamp_inside(a.xy(0), shape, a.to_xy(0), a.threads);
                 }),
      edge_query("raycast", {p2, v2}, {flag, x, xy, index, index},
                 [](auto a, const auto& shape) {
                   return raycast(rays(a.xy(0), a.xy(1)), shape,
                                  {a.flags(), a.to_x(1), a.to_xy(2), a.indices(3), a.indices(4)},
                                  a.threads);
                 }),
      edge_query("line_of_sight", {p2, p2}, {flag},
                 [](auto a, const auto& shape) {
                   return line_of_sight(a.xy(0), a.xy(1), shape, a.codes(), a.threads);
                 }),
      edge_query("raycast_range", {p2, v2, margin, margin}, {flag, x, xy, index, index},
                 [](auto a, const auto& shape) {
                   return raycast(rays(a.xy(0), a.xy(1)), a.x(2), a.x(3), shape,
                                  {a.flags(), a.to_x(1), a.to_xy(2), a.indices(3), a.indices(4)},
                                  a.threads);
                 }),
      edge_query("sweep", {p2, p2, radius}, {flag, x, xy, xy, index, index},
                 [](auto a, const auto& shape) {
                   return sweep(
                       a.xy(0), a.xy(1), a.x(2), shape,
                       {a.flags(), a.to_x(1), a.to_xy(2), a.to_xy(3), a.indices(4), a.indices(5)},
                       a.threads);
                 }),
      edge_query("slide", {p2, p2, radius}, {xy},
                 [](auto a, const auto& shape) {
                   return slide(a.xy(0), a.xy(1), a.x(2), shape, a.to_xy(0), a.threads);
                 }),
      edge_query("overlaps", {p2, heading}, {flag},
                 [](auto a, const auto& shape) {
                   return overlaps(a.xy(0), a.x(1), footprint_of(a), shape, a.flags(), a.threads);
                 }),
  };
}

std::vector<Kernel> solid_queries() {
  return {
      kernel_of(
          "locate_in_solid", {p3}, {location},
          [](auto a) { return locate(a.xyz(0), shape_of<TriangleMesh>(a), a.codes(), a.threads); }),
      kernel_of("half_open_in_solid", {p3}, {flag},
                [](auto a) {
                  return contains(a.xyz(0), shape_of<TriangleMesh>(a), a.flags(),
                                  {.boundary = BoundaryRule::half_open, .threads = a.threads});
                }),
      kernel_of("closest_on_solid", {p3}, {xyz, x, index},
                [](auto a) {
                  return closest_point(a.xyz(0), shape_of<TriangleMesh>(a),
                                       {a.to_xyz(0), a.to_x(1), a.indices(2)}, a.threads);
                }),
      kernel_of("distance_to_solid", {p3}, {x},
                [](auto a) {
                  return signed_distance(a.xyz(0), shape_of<TriangleMesh>(a), a.to_x(0), a.threads);
                }),
      kernel_of("within_solid", {p3, margin}, {flag},
                [](auto a) {
                  return within_distance(a.xyz(0), shape_of<TriangleMesh>(a), a.x(1), a.flags(),
                                         a.threads);
                }),
      kernel_of("raycast_on_solid", {p3, v3, margin, margin}, {flag, x, xyz, index, xyz},
                [](auto a) {
                  return raycast(
                      rays(a.xyz(0), a.xyz(1)), a.x(2), a.x(3), shape_of<TriangleMesh>(a),
                      {a.flags(), a.to_x(1), a.to_xyz(2), a.indices(3), a.to_xyz(4)}, a.threads);
                }),
      kernel_of("sight_past_solid", {p3, p3}, {flag},
                [](auto a) {
                  return line_of_sight(a.xyz(0), a.xyz(1), shape_of<TriangleMesh>(a), a.flags(),
                                       a.threads);
                }),
  };
}

/// In the order of `Ask`.
std::vector<Kernel> shape_queries() {
  std::vector<Kernel> all = edge_queries();
  all.insert(
      all.end(),
      {
          kernel_of("find", {p2}, {index},
                    [](auto a) {
                      return find(a.xy(0), shape_of<PolygonSet>(a), a.indices(), a.threads);
                    }),
          kernel_of("find_within", {p2}, {index},
                    [](auto a) {
                      return find(a.xy(0), shape_of<PolygonSet>(a), a.indices(),
                                  {.threads = a.threads, .within = a.raw.target->margin});
                    }),
          kernel_of("nearest_polygon", {p2, radius}, {index, x, xy},
                    [](auto a) {
                      return nearest(a.xy(0), shape_of<PolygonSet>(a), a.x(1),
                                     {a.indices(), a.to_x(1), a.to_xy(2)}, a.threads);
                    }),
          kernel_of("overlaps_cloud", {p2, heading}, {flag},
                    [](auto a) {
                      return overlaps(a.xy(0), a.x(1), footprint_of(a), shape_of<PointSet>(a),
                                      a.flags(), a.threads);
                    }),
          kernel_of("count_in_cloud", {p2, heading}, {index},
                    [](auto a) {
                      return count(a.xy(0), a.x(1), footprint_of(a), shape_of<PointSet>(a),
                                   a.indices(), a.threads);
                    }),
          kernel_of(
              "locate", {p3}, {index, x},
              [](auto a) {
                const auto& mesh = shape_of<NavMesh>(a);
                GroundOptions options = a.raw.target->ground;
                options.threads = a.threads;
                return locate(turned(a.xyz(0), mesh.up()), mesh, {a.indices(), a.to_x(1)}, options);
              }),
          kernel_of("nearest", {p3, radius}, {index, xyz, x, flag},
                    [](auto a) {
                      const auto& mesh = shape_of<NavMesh>(a);
                      return nearest(
                          turned(a.xyz(0), mesh.up()), mesh, a.x(1),
                          {a.indices(), turned(a.to_xyz(1), mesh.up()), a.to_x(2), a.flags(3)},
                          {a.raw.target->ground.face_filter, a.threads});
                    }),
          kernel_of("move", {p3, p3}, {xyz, index, flag},
                    [](auto a) {
                      const auto& mesh = shape_of<NavMesh>(a);
                      return move(turned(a.xyz(0), mesh.up()), turned(a.xyz(1), mesh.up()), {},
                                  mesh, {turned(a.to_xyz(0), mesh.up()), a.indices(1), a.flags(2)},
                                  a.raw.target->walk_options(a.threads));
                    }),
          kernel_of("sight_on_mesh", {p3, p3}, {flag},
                    [](auto a) {
                      const auto& mesh = shape_of<NavMesh>(a);
                      return line_of_sight(turned(a.xyz(0), mesh.up()), turned(a.xyz(1), mesh.up()),
                                           mesh, a.flags(), a.raw.target->walk_options(a.threads));
                    }),
      });
  for (Kernel& query : solid_queries()) all.push_back(std::move(query));
  return all;
}

/// Some are moved to the half lattice, where distances tie and rays graze exactly.
Rows point_rows(const Outline& outline, std::size_t count, Precision precision, Random& random) {
  const Cloud cloud = hard_points(outline, count, precision, random);
  Rows rows;
  for (std::size_t i = 0; i < count; ++i) {
    Tuple point = cloud[i];
    if (i % 5 == 0) {
      for (double& axis : point) axis = std::abs(axis) < 1e6 ? std::round(2 * axis) / 2 : axis;
    }
    rows.push_back({point});
  }
  return rows;
}

/// A direction, or the far end of a line of sight.
Tuple aim(Ask ask, const Tuple& from, const Tuple& other, const Cloud& vertices,
          Precision precision, Random& random) {
  const std::size_t kind = vertices.size() == 0 ? 0 : random.below(6);
  if (kind == 0) return other;
  Tuple through = random.pick(vertices);
  if (kind == 1) through = other;
  const double reach = random.pick(std::array{1.0, 1.0, 2.0, 0.5, 0x1p-30});
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double start = ask == Ask::raycast || ask == Ask::raycast_range ? 0 : from[axis];
    const double move = kind == 2 ? random.integer(-1, 1) : through[axis] - from[axis];
    through[axis] = nearest_finite(start + move * reach, precision);
  }
  return through;
}

}  // namespace

double reach_near(double distance, Precision precision, Random& random) {
  switch (random.below(8)) {
    case 0:
      return random.pick(std::array{infinity, -infinity, not_a_number, 0.0, -0.0});
    case 1:
      return random.integer(-3, 5) / 2.0;
    case 2:
      return nearest_finite(distance * random.between(-1, 3), precision);
    default:
      return std::isfinite(distance) ? step(distance, random.integer(-1, 1), precision) : distance;
  }
}

PointSet cloud_of(const Layer& layer) {
  return *std::visit([](const auto& view) { return PointSet::build(view); },
                     layer.outline.vertices.view());
}

const Kernel& kernel_for(Ask ask) {
  static const std::vector<Kernel> queries = shape_queries();
  return queries[static_cast<std::size_t>(ask)];
}

Question hard_question(Ask ask, const Outline& outline, const Target& target, std::size_t count,
                       Precision precision, Random& random) {
  Rows rows = point_rows(outline, count, precision, random);
  const std::vector<Input>& inputs = kernel_for(ask).inputs;
  if (inputs.size() == 1) return {ask, target, precision, rows};
  if (inputs[1].role == Role::radians) {
    for (Row& row : rows) {
      const std::array headings{0.0,
                                0.0,
                                random.between(-7, 7),
                                random.between(-7, 7),
                                random.integer(-4, 4) * std::numbers::pi / 2,
                                random.any_magnitude(precision)};
      row.push_back({random.below(30) == 0 ? random.pick(non_finite_numbers)
                                           : nearest_finite(random.pick(headings), precision)});
    }
    return {ask, target, precision, rows};
  }
  const Rows distances = Question(Ask::signed_distance, target, precision, rows).answers();
  for (std::size_t i = 0; i < count; ++i) {
    const double distance = distances[i][0][0];
    if (inputs[1].axes == 1) {
      rows[i].push_back({reach_near(distance, precision, random)});
      continue;
    }
    const Tuple other = random.pick(rows)[0];
    rows[i].push_back(aim(ask, rows[i][0], other, outline.vertices, precision, random));
    if (inputs.back().role == Role::radius)
      rows[i].push_back(
          {reach_near(std::abs(distance) / random.pick(std::array{1, 2, 16}), precision, random)});
  }
  if (ask == Ask::raycast_range) {
    const Rows hits = Question(Ask::raycast, target, precision, rows).answers();
    for (std::size_t i = 0; i < count; ++i) {
      const double t = std::isnan(hits[i][1][0]) ? 1 : hits[i][1][0];
      rows[i].push_back({reach_near(t, precision, random)});
      rows[i].push_back({i % 2 == 0 ? infinity : reach_near(t, precision, random)});
    }
  }
  return {ask, target, precision, rows};
}

Question hard_question(Ask ask, const Mesh& mesh, const Target& target, std::size_t count,
                       Precision precision, Random& random) {
  if (ask >= Ask::locate_in_solid)
    return solid_question(ask, mesh, target, count, precision, random);
  Question question{ask, target, precision, point_rows(mesh.plan, count, precision, random)};
  for (Row& row : question.rows) {
    const double level = mesh.z.empty() ? 0 : random.pick(mesh.z);
    const std::array heights{level, level + random.integer(-4, 4) / 2.0,
                             step(level + 1, random.integer(-1, 1), precision),
                             level * random.between(-1, 2)};
    double z = nearest_finite(random.pick(heights), precision);
    if (random.below(20) == 0) z = random.any_magnitude(precision);
    row[0].push_back(random.below(30) == 0 ? random.pick(non_finite_numbers) : z);
    if (ask == Ask::nearest) row.push_back({infinity});
  }
  if (ask == Ask::move || ask == Ask::sight_on_mesh) {
    for (Row& row : question.rows) {
      const Tuple other = random.pick(question.rows)[0];
      row.push_back(aim(ask, row[0], other, mesh.plan.vertices, precision, random));
      row[1].resize(3, row[0][2]);
    }
  }
  if (ask == Ask::nearest) {
    const Rows unlimited = question.answers();
    for (std::size_t i = 0; i < count; i += 2)
      question.rows[i][1] = {reach_near(unlimited[i][2][0], precision, random)};
  }
  return question;
}

}  // namespace sameside::test
