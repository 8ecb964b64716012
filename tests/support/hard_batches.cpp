#include "support/hard_batches.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "support/hard_solids.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

Tuple plus(Tuple a, double factor, const Tuple& b) {
  for (std::size_t i = 0; i < a.size(); ++i) a[i] += factor * b[i];
  return a;
}
Tuple minus(const Tuple& a, const Tuple& b) { return plus(a, -1, b); }
Tuple times(double factor, const Tuple& a) { return plus(Tuple(a.size()), factor, a); }
double length(const Tuple& a) { return std::hypot(a[0], a[1], a.size() > 2 ? a[2] : 0); }

/// Square to a, and in 3D to b as well.
Tuple square_to(const Tuple& a, const Tuple& b) {
  if (a.size() == 2) return {-a[1], a[0]};
  return {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
}

class RowMaker {
 public:
  RowMaker(const Kernel& kernel, Precision precision, Family family, Random& random)
      : kernel_(kernel), precision_(precision), family_(family), random_(random) {
    rescale();
  }

  /// The batch's distance, which later rows aim at.
  double choose_distance() {
    if (!kernel_.takes_distance) return 0;
    const std::array choices{0.0, 0.0, infinity, std::abs(number()), std::abs(number()), scale_};
    return distance_ = random_.pick(choices);
  }

  /// Fills the empty arguments in random order, each in view of those before.
  Row complete(Row row) {
    const bool stands_alone = std::ranges::all_of(row, &Tuple::empty);
    if (stands_alone && (distance_ == 0 || distance_ == infinity)) rescale();
    row_ = std::move(row);
    eagerness_ = random_.integer(1, 4);
    zero_axes_ = builds_at_all() && one_in(5) ? random_.below(7) : 0;
    while (std::ranges::any_of(row_, &Tuple::empty)) {
      const std::size_t i = random_.below(row_.size());
      if (row_[i].empty()) row_[i] = rounded(confined(kernel_.inputs[i]));
    }
    return row_;
  }

 private:
  [[nodiscard]] bool on_lattice() const {
    return family_ == Family::lattice || family_ == Family::built_on_lattice ||
           family_ == Family::wide_lattice || family_ == Family::scaled_lattice;
  }
  [[nodiscard]] bool builds_at_all() const {
    return family_ != Family::uniform && family_ != Family::lattice;
  }
  bool one_in(std::size_t count) { return random_.below(count) == 0; }

  void rescale() {
    lattice_reach_ = random_.pick(std::array{1, 2, 2, 5});
    if (family_ == Family::wide_lattice) lattice_reach_ = 1 << random_.integer(4, 29);
    if (family_ != Family::scaled && family_ != Family::scaled_lattice) return;
    const ExponentRange range = exponent_range(precision_);
    // Products of up to six factors start to overflow or underflow at these fractions of the range.
    const int edge = random_.pick(std::array{range.lowest, range.lowest_normal, range.highest});
    const int near_edge = edge / random_.integer(1, 6);
    const int exponent = one_in(2) ? near_edge + random_.integer(-8, 8)
                                   : random_.integer(range.lowest, range.highest);
    scale_ = std::ldexp(1.0, std::clamp(exponent, range.lowest, range.highest - 2));
  }

  double within_exponent(int limit) {
    const double significand = one_in(4) ? random_.integer(0, 2) : random_.between(1, 2);
    const double magnitude = std::ldexp(significand, random_.integer(-limit, limit));
    return one_in(2) ? magnitude : -magnitude;
  }

  double number() {
    if (on_lattice()) return scale_ * random_.integer(-lattice_reach_, lattice_reach_);
    if (family_ == Family::spread) return within_exponent(40);
    if (family_ == Family::moderate) {
      return within_exponent(std::min(330, exponent_range(precision_).highest));
    }
    if (family_ != Family::any_magnitude) return scale_ * random_.between(-4, 4);
    return one_in(3) ? random_.pick(extremes_) : random_.any_magnitude(precision_);
  }

  Tuple fresh(std::size_t axes, double offset = 0) {
    Tuple tuple(axes);
    for (double& value : tuple) value = number();
    if (offset != 0) tuple = plus(tuple, offset, Tuple(axes, 1));
    return tuple;
  }

  double factor() {
    if (family_ == Family::wide_lattice) return random_.integer(-8, 28) / 4.0;
    if (on_lattice() || one_in(2)) return random_.pick(std::array{-1.0, 0.25, 0.5, 0.5, 1.0, 2.0});
    return one_in(4) ? within_exponent(60) : random_.between(-0.3, 1.3);
  }

  /// The arguments of that role so far, starting from a random one.
  std::vector<Tuple> known(Role role) {
    std::vector<Tuple> found;
    for (std::size_t i = 0; i < row_.size(); ++i) {
      if (kernel_.inputs[i].role != role || row_[i].empty()) continue;
      found.push_back(row_[i]);
      std::swap(found.back(), found[random_.below(found.size())]);
    }
    return found;
  }

  /// Along a known vector, or between two known points.
  Tuple direction(std::size_t axes) {
    std::vector<Tuple> found = known(Role::vector);
    const std::vector<Tuple> points = known(Role::point);
    if (points.size() > 1) found.push_back(minus(points[0], points[1]));
    return found.empty() ? fresh(axes) : random_.pick(found);
  }

  Tuple normal(std::size_t axes) {
    const Tuple first = direction(axes);
    const Tuple second = one_in(3) ? fresh(axes) : direction(axes);
    return square_to(first, second);
  }

  /// Of the length that decides an answer: the radii together, or the batch's distance.
  Tuple reach_along(const Tuple& way) {
    double reach = distance_ == infinity ? 0 : distance_;
    for (const Tuple& radius : known(Role::radius)) reach += radius[0];
    return times((reach == 0 ? scale_ : reach) / length(way), way);
  }

  Tuple related_point(const std::vector<Tuple>& points) {
    const Tuple &a = points[0], &b = points[1 % points.size()], &c = points[2 % points.size()];
    const std::size_t axes = a.size();
    Tuple on_line = plus(a, factor(), minus(b, a));
    const Tuple way = direction(axes);
    switch (random_.below(8)) {
      case 0:
        return on_line;
      case 1:
        return plus(on_line, factor(), minus(c, on_line));
      case 2:
        return plus(a, factor(), way);
      case 3:
        return plus(a, factor(), normal(axes));
      case 4:
        return plus(on_line, 1, reach_along(normal(axes)));
      case 5:
        return plus(a, 1, reach_along(flattened(fresh(axes))));
      case 6: {
        Tuple level = fresh(axes, offset());
        const std::size_t axis = random_.below(axes);
        level[axis] = a[axis];
        return level;
      }
      default:
        return points.size() > 1 ? on_line : a;
    }
  }

  /// In 3D, often with one axis zeroed, as in a ground plane.
  Tuple flattened(Tuple way) {
    if (way.size() == 3 && one_in(2)) way[random_.below(3)] = 0;
    return way;
  }

  Tuple related_vector(std::size_t axes) {
    const std::vector<Tuple> points = known(Role::point);
    if (one_in(4)) return normal(axes);
    if (one_in(4)) return flattened(flattened(fresh(axes)));
    if (points.size() > 2 && one_in(2)) return minus(related_point(points), points.back());
    const Tuple way = direction(axes);
    return times(factor(), way);
  }

  double related_radius() {
    const std::vector<Tuple> points = known(Role::point), radii = known(Role::radius);
    if (points.size() < 2) return std::abs(number());
    return length(flattened(minus(points[0], points[1]))) - (radii.empty() ? 0 : radii[0][0]);
  }

  /// The same rotation, nearly the same, or half a turn away, where the shorter way changes.
  Tuple related_quaternion(const Tuple& q) {
    Tuple square{-q[1], q[0], -q[3], q[2]};
    if (one_in(3)) return square;
    const Tuple same = times(factor(), q);
    return one_in(2) ? same : plus(same, std::ldexp(1.0, -random_.integer(0, 60)), square);
  }

  double angle(double quarter_turn) {
    if (on_lattice()) return quarter_turn * random_.integer(-16, 16) / 2;
    if (family_ == Family::uniform) return quarter_turn * random_.between(-8, 8);
    if (one_in(2)) return random_.any_magnitude(precision_);
    return one_in(2) ? number() : quarter_turn * std::round(within_exponent(40));
  }

  [[nodiscard]] double offset() const { return family_ == Family::far_offset ? 1e7 : 0; }

  Tuple make(const Input& input) {
    const bool builds = builds_at_all() && !one_in(eagerness_ + 1);
    const std::vector<Tuple> alike = known(input.role);
    if (builds && !alike.empty() && (family_ == Family::repeated || one_in(10))) return alike[0];
    switch (input.role) {
      case Role::point:
        return builds && !alike.empty() ? related_point(alike) : fresh(input.axes, offset());
      case Role::vector:
        return builds ? related_vector(input.axes) : fresh(input.axes);
      case Role::radius:
        if (one_in(16)) return {number()};
        return {builds ? related_radius() : std::abs(number())};
      case Role::degrees:
        return {angle(90)};
      case Role::radians:
        return {angle(std::numbers::pi / 2)};
      case Role::fraction:
        return {one_in(3) ? number() : factor()};
      case Role::quaternion:
        return builds && !alike.empty() ? related_quaternion(alike[0]) : fresh(input.axes);
    }
    return {};
  }

  /// Some rows lie in a coordinate plane or on an axis: exactly degenerate at any magnitude.
  Tuple confined(const Input& input) {
    Tuple tuple = make(input);
    if (input.role != Role::point && input.role != Role::vector) return tuple;
    for (std::size_t axis = 0; axis < tuple.size(); ++axis) {
      if ((zero_axes_ >> axis & 1) != 0) tuple[axis] = 0;
    }
    return tuple;
  }

  /// To finite numbers of the precision, some moved by an ulp or two, and some zeros negative.
  Tuple rounded(Tuple tuple) {
    const bool nudges = !on_lattice() && one_in(4);
    for (double& value : tuple) {
      if (std::isnan(value)) value = number();
      const bool may_move = nudges && (value != 0 || family_ == Family::any_magnitude);
      value = step(value, may_move ? random_.integer(-2, 2) : 0, precision_);
      if (value == 0 && one_in(4)) value = -value;
    }
    return tuple;
  }

  const Kernel& kernel_;
  Precision precision_;
  Family family_;
  Random& random_;
  std::vector<double> extremes_ = extreme_numbers(precision_);
  double scale_ = 1;
  double distance_ = 0;
  int lattice_reach_ = 1;
  std::size_t eagerness_ = 1;
  std::size_t zero_axes_ = 0;
  Row row_;
};

/// The rows take turns among the makers, and the first maker supplies what all rows share.
Batch make_batch(Batch batch, std::vector<RowMaker> makers, std::size_t size) {
  batch.distance = makers[0].choose_distance();
  Row shared = makers[0].complete(Row(batch.kernel->inputs.size()));
  for (std::size_t i = 0; i < shared.size(); ++i) {
    if ((batch.broadcast >> i & 1) == 0) shared[i].clear();
  }
  for (std::size_t i = 0; i < size; ++i) {
    batch.rows.push_back(makers[i % makers.size()].complete(shared));
  }
  return batch;
}

/// Gives every row the first row's value of each input in `broadcast`.
void share_inputs(Batch& batch, unsigned broadcast) {
  batch.broadcast = broadcast;
  for (Row& row : batch.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      if ((broadcast >> i & 1) != 0) row[i] = batch.rows[0][i];
    }
  }
}

}  // namespace

Random seeded_random() { return Random(static_cast<std::uint64_t>(GTEST_FLAG_GET(random_seed))); }

Batch hard_batch(const Kernel& kernel, Precision precision, Family family, std::size_t size,
                 unsigned broadcast, Random& random) {
  return make_batch({&kernel, precision, {}, broadcast}, {{kernel, precision, family, random}},
                    size);
}

Batch mixed_batch(const Kernel& kernel, Precision precision, std::size_t size, unsigned broadcast,
                  Random& random) {
  std::vector<RowMaker> makers;
  makers.reserve(families.size());
  for (Family family : families) makers.emplace_back(kernel, precision, family, random);
  return make_batch({&kernel, precision, {}, broadcast}, makers, size);
}

void for_each_kernel(const std::function<void(const Kernel&, Precision, Random&)>& visit) {
  Random random = seeded_random();
  for (const Kernel& kernel : kernel_catalogue()) {
    for (Precision precision : precisions) visit(kernel, precision, random);
  }
}

void for_each_batch(const std::vector<Recipe>& recipes,
                    const std::function<void(const Batch&, const Rows& expected)>& visit,
                    bool (*wanted)(const Kernel&)) {
  for_each_kernel([&](const Kernel& kernel, Precision precision, Random& random) {
    if (!wanted(kernel)) return;
    SCOPED_TRACE(kernel.name);
    for (const auto& [size, family, broadcast] : recipes) {
      const Batch batch = family ? hard_batch(kernel, precision, *family, size, broadcast, random)
                                 : mixed_batch(kernel, precision, size, broadcast, random);
      visit(batch, reference_answers(batch));
    }
  });

  Random random = seeded_random();
  for (Precision precision : precisions) {
    const auto ask = [&](Ask what, const auto& outline, const Target& target,
                         const auto&... shape) {
      if (!wanted(kernel_for(what))) return;
      SCOPED_TRACE(kernel_for(what).name);
      for (const Recipe& recipe : recipes) {
        Question question = hard_question(
            what, outline, target, std::min<std::size_t>(recipe.size, 70), precision, random);
        share_inputs(question, recipe.broadcast);
        visit(question, reference_answers(question, shape...));
      }
    };
    const Layer layer("everyday", precision, everyday_shapes(precision, random));
    const Target polygon{*layer.merged()}, set{*layer.set()};
    for (Ask what : edge_asks) {
      ask(what, layer.outline, polygon, layer.as_one_polygon());
      ask(what, layer.outline, set, layer);
    }
    for (Ask what : set_asks) ask(what, layer.outline, set, layer);
    const Target cloud{cloud_of(layer)};
    for (Ask what : cloud_asks) ask(what, layer.outline, cloud, layer);

    const Mesh mesh = storeys(2, 3, 0.2, precision, random);
    GuardedBytes every_face(mesh.size(), 0, Fence::after);
    for (const GroundOptions& options : {GroundOptions{}, {.face_filter = every_face.bytes()}}) {
      const Target ground{*mesh.build(), options};
      for (const auto& asks : {mesh_asks, walk_asks}) {
        for (Ask what : asks) ask(what, mesh, ground, mesh, options);
      }
    }
    const Mesh closed = lattice_tetrahedra(4, 4, precision, random);
    const Target solid{*closed.solid()};
    for (Ask what : solid_asks) ask(what, closed, solid, closed);
  }
}

}  // namespace sameside::test
