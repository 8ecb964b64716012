#include "support/references.hpp"

#include "build/given_rings.hpp"
#include "reference/casts.hpp"
#include "reference/distance.hpp"
#include "reference/footprints.hpp"
#include "reference/rings.hpp"
#include "reference/solid.hpp"
#include "reference/sweeps.hpp"
#include "reference/walk.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

/// As a call stores it.
template <class T>
Tuple stored(std::initializer_list<double> numbers) {
  Tuple tuple;
  for (const double number : numbers) tuple.push_back(static_cast<T>(number) + T{0});
  return tuple;
}

Tuple whole(int number) { return {static_cast<double>(number)}; }

Tuple first_of(const std::vector<std::int32_t>& found) {
  return whole(found.empty() ? -1 : found[0]);
}

std::vector<V2> list_of(const Cloud& cloud) {
  std::vector<V2> list(cloud.size());
  for (std::size_t i = 0; i < cloud.size(); ++i) list[i] = {cloud.x()[i], cloud.y()[i]};
  return list;
}

template <class T>
Row answer(const Question& question, const Row& row, const reference::PlainShape& shape,
           const std::vector<V2>& cloud) {
  const auto number = [&](std::size_t i) -> double { return static_cast<T>(row[i][0]); };
  const auto input = [&](std::size_t i) { return V2{number(i), static_cast<T>(row[i][1])}; };
  const V2 p = input(0);
  const auto footprint = [&] { return placed_footprint(*question.target, p, number(1)); };
  switch (question.ask) {
    case Ask::closest_point: {
      const auto [point, distance, edge, polygon] = reference::closest_point<T>(p, shape);
      return {stored<T>({point.x, point.y}), stored<T>({distance}), whole(edge), whole(polygon)};
    }
    case Ask::signed_distance:
      return {stored<T>({reference::signed_distance<T>(p, shape)})};
    case Ask::within_distance:
      return {whole(reference::within_distance(p, shape, number(1)))};
    case Ask::clamp_inside: {
      const V2 point = reference::clamp_inside<T>(p, shape);
      return {stored<T>({point.x, point.y})};
    }
    case Ask::raycast:
    case Ask::raycast_range: {
      const auto range =
          row.size() == 2 ? math::TimeRange{} : math::TimeRange{number(2), number(3)};
      const auto [contact, edge, polygon] = reference::raycast(p, input(1), range, shape);
      return {whole(contact.hit), stored<T>({contact.t}),
              stored<T>({contact.point.x, contact.point.y}), whole(edge), whole(polygon)};
    }
    case Ask::line_of_sight:
      return {whole(reference::line_of_sight(p, input(1), shape))};
    case Ask::sweep: {
      const auto [hit, t, point, normal, edge, polygon] =
          reference::sweep({p, input(1), number(2)}, shape);
      return {whole(hit),
              stored<T>({t}),
              stored<T>({point.x, point.y}),
              stored<T>({normal.x, normal.y}),
              whole(edge),
              whole(polygon)};
    }
    case Ask::slide: {
      const V2 point = reference::slide<T>({p, input(1), number(2)}, shape);
      return {stored<T>({point.x, point.y})};
    }
    case Ask::overlaps:
      return {whole(reference::overlaps(footprint(), shape))};
    case Ask::overlaps_cloud:
      return {whole(reference::count(footprint(), cloud) > 0)};
    case Ask::count_in_cloud:
      return {whole(reference::count(footprint(), cloud))};
    case Ask::nearest_polygon: {
      const auto [point, distance, edge, polygon] =
          reference::nearest_polygon<T>(p, shape, number(1));
      return {whole(polygon), stored<T>({distance}), stored<T>({point.x, point.y})};
    }
    case Ask::find_within:
      return {first_of(reference::find_within(p, shape, question.target->margin))};
    default:
      return {first_of(reference::find_all(p, shape, BoundaryRule::closed))};
  }
}

template <class T>
Row answer(const Question& question, const Row& row, const reference::PlainMesh& mesh,
           const GroundOptions& options) {
  const auto input = [&](std::size_t i) {
    return V3{static_cast<T>(row[i][0]), static_cast<T>(row[i][1]), static_cast<T>(row[i][2])};
  };
  const V3 agent = input(0);
  const WalkOptions walk{options.max_below, options.max_above, 0, options.face_filter};
  if (question.ask == Ask::sight_on_mesh)
    return {whole(reference::line_of_sight<T>(agent, input(1), {mesh, walk}))};
  if (question.ask == Ask::move) {
    const auto [point, face, is_blocked] = reference::move<T>(agent, input(1), {mesh, walk});
    return {stored<T>({point.x, point.y, point.z}), whole(face), whole(is_blocked)};
  }
  if (question.ask == Ask::locate) {
    const auto [face, height] = reference::locate<T>(agent, mesh, options);
    return {whole(face), stored<T>({height})};
  }
  const auto [face, point, distance, is_over] =
      reference::nearest<T>(agent, mesh, static_cast<T>(row[1][0]), options.face_filter);
  return {whole(face), stored<T>({point.x, point.y, point.z}), stored<T>({distance}),
          whole(is_over)};
}

template <class T>
Row answer(const Question& question, const Row& row, reference::Triangles mesh) {
  const auto number = [&](std::size_t i) -> double { return static_cast<T>(row[i][0]); };
  const auto input = [&](std::size_t i) {
    return V3{number(i), static_cast<T>(row[i][1]), static_cast<T>(row[i][2])};
  };
  const auto triple = [](V3 v) { return stored<T>({v.x, v.y, v.z}); };
  const V3 p = input(0);
  switch (question.ask) {
    case Ask::locate_in_solid:
      return {whole(static_cast<int>(reference::membership(p, mesh).location()))};
    case Ask::half_open_in_solid:
      return {whole(reference::membership(p, mesh).is_filled)};
    case Ask::closest_on_solid: {
      const reference::ClosestFace found = reference::closest_point<T>(p, mesh);
      return {triple(found.point), stored<T>({found.distance}), whole(found.face)};
    }
    case Ask::distance_to_solid:
      return {stored<T>({reference::signed_distance<T>(p, mesh)})};
    case Ask::within_solid:
      return {whole(reference::within_distance(p, mesh, number(1)))};
    case Ask::raycast_on_solid: {
      const auto [contact, face, normal] =
          reference::raycast(p, input(1), {number(2), number(3)}, mesh);
      return {whole(contact.hit), stored<T>({contact.t}), triple(contact.point), whole(face),
              triple(normal)};
    }
    default:
      return {whole(reference::line_of_sight(p, input(1), mesh))};
  }
}

template <class... Shape>
Rows answer_each(const Question& question, const Shape&... shape) {
  Rows answers;
  for (const Row& row : question.rows) {
    answers.push_back(question.precision == Precision::binary32
                          ? answer<float>(question, row, shape...)
                          : answer<double>(question, row, shape...));
  }
  return answers;
}

}  // namespace

reference::PlainPolygon plain_polygon(const Outline& outline, FillRule fill_rule) {
  reference::PlainPolygon polygon{{}, fill_rule};
  for (std::size_t ring = 1; ring < outline.ring_offsets.size(); ++ring) {
    std::vector<V2>& vertices = polygon.rings.emplace_back();
    for (std::size_t i = outline.ring_offsets[ring - 1]; i < outline.ring_offsets[ring]; ++i)
      vertices.push_back({outline.vertices.x()[i], outline.vertices.y()[i]});
  }
  return polygon;
}

reference::PlainShape plain_set(const Layer& layer, FillRule fill_rule) {
  std::vector<reference::PlainPolygon> polygons(layer.size());
  for (std::size_t i = 0; i < layer.size(); ++i)
    polygons[i] = plain_polygon(layer.polygon(i), fill_rule);
  return reference::PlainShape(std::move(polygons));
}

reference::PlainShape placed_footprint(const Target& target, V2 position, double heading) {
  return reference::placed(list_of(target.footprint), position, heading);
}

Truths reference_truths(const Scene& scene, FillRule fill_rule) {
  const reference::PlainPolygon polygon = plain_polygon(scene.outline, fill_rule);
  Truths truths(scene.points.size());
  for (std::size_t i = 0; i < truths.size(); ++i) {
    const V2 p{scene.points.x()[i], scene.points.y()[i]};
    const reference::Membership found = reference::membership(p, polygon);
    truths[i] = {found.location(), found.is_filled, formula::all_finite(p)};
  }
  return truths;
}

Rows reference_answers(const Question& question, const Layer& layer, FillRule fill_rule) {
  return answer_each(question, plain_set(layer, fill_rule), list_of(layer.outline.vertices));
}

Rows reference_answers(const Question& question, const Mesh& mesh, const GroundOptions& options) {
  std::vector<std::vector<V3>> faces(mesh.size());
  for (std::size_t face = 0; face < mesh.size(); ++face) {
    for (std::size_t i = mesh.plan.ring_offsets[face]; i < mesh.plan.ring_offsets[face + 1]; ++i)
      faces[face].push_back({mesh.plan.vertices.x()[i], mesh.plan.vertices.y()[i], mesh.z[i]});
  }
  if (question.ask >= Ask::locate_in_solid) return answer_each(question, reference::fans_of(faces));
  return answer_each(question, reference::PlainMesh(faces), options);
}

Rows reference_measures(const Outline& outline) {
  const RingsView rings = build::view_of(outline.rings());
  const auto rounded =
      outline.vertices.precision() == Precision::binary32 ? stored<float> : stored<double>;
  Rows rows;
  for (std::size_t ring = 0; ring < rings.ring_count; ++ring) {
    const auto [form, winding] = reference::ring_class(rings, ring);
    const auto [low, high] = reference::ring_bounds(rings, ring);
    rows.push_back({whole(form == RingForm::convex), whole(static_cast<int>(winding)),
                    rounded({reference::ring_area(rings, ring)}), rounded({low.x, low.y}),
                    rounded({high.x, high.y})});
  }
  return rows;
}

testing::AssertionResult gives_on_every_isa(Batch batch, const Rows& expected,
                                            const Target* other) {
  testing::AssertionResult result = on_every_isa([&] { return gives(batch, expected); });
  if (!result || other == nullptr) return result;
  batch.target = other;
  return on_every_isa([&] { return gives(batch, expected); });
}

}  // namespace sameside::test
