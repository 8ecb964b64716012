#include "support/shape_call.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string_view>

#include "sameside/casts.hpp"
#include "sameside/distance.hpp"
#include "support/hard_points.hpp"

namespace sameside::test {
namespace {

/// A digit is that many axes of numbers, 'b' is a byte and 'i' an index.
struct Signature {
  const char* name;
  std::string_view inputs, outputs;
};

Signature signature_of(Ask ask) {
  constexpr Signature signatures[] = {{"closest_point", "2", "21ii"},
                                      {"signed_distance", "2", "1"},
                                      {"within_distance", "21", "b"},
                                      {"clamp_inside", "2", "2"},
                                      {"raycast", "22", "b12ii"},
                                      {"line_of_sight", "22", "b"},
                                      {"find", "2", "i"},
                                      {"locate", "3", "i1"},
                                      {"nearest", "31", "i31b"}};
  return signatures[static_cast<std::size_t>(ask)];
}

/// Becomes whichever view the callee takes.
template <class T>
struct Argument {
  const std::vector<RawView>& axes;

  [[nodiscard]] MutableValues<T> axis(std::size_t i) const {
    return {axes[i].data, axes[i].size, axes[i].stride};
  }
  [[nodiscard]] MutablePoints2<T> xy() const { return {axis(0), axis(1)}; }
  [[nodiscard]] MutablePoints3<T> xyz() const { return {axis(0), axis(1), axis(2)}; }
  template <class Element>
  operator std::span<Element>() const {
    return {static_cast<Element*>(axes[0].data), axes[0].size};
  }
};

template <class T>
struct Arguments {
  const RawArguments& raw;

  [[nodiscard]] Argument<T> in(std::size_t i) const { return {raw.inputs[i]}; }
  [[nodiscard]] Argument<T> out(std::size_t i) const { return {raw.outputs[i]}; }

  template <class Shape>
  Result<void> ask_edges(Ask ask, const Shape& shape) const {
    const Points2<T> first = in(0).xy();
    switch (ask) {
      case Ask::closest_point:
        return closest_point(first, shape, {out(0).xy(), out(1).axis(0), out(2), out(3)},
                             raw.threads);
      case Ask::signed_distance:
        return signed_distance(first, shape, out(0).axis(0), raw.threads);
      case Ask::within_distance:
        return within_distance(first, shape, in(1).axis(0), out(0), raw.threads);
      case Ask::clamp_inside:
        return clamp_inside(first, shape, out(0).xy(), raw.threads);
      case Ask::raycast:
        return raycast(Rays2<T>{first, in(1).xy()}, shape,
                       {out(0), out(1).axis(0), out(2).xy(), out(3), out(4)}, raw.threads);
      default:
        return line_of_sight(first, in(1).xy(), shape, out(0), raw.threads);
    }
  }

  Result<void> ask_mesh(Ask ask, const NavMesh& mesh, GroundOptions options) const {
    const Points3<T> agents = turned(in(0).xyz(), mesh.up());
    options.threads = raw.threads;
    if (ask == Ask::locate) return locate(agents, mesh, {out(0), out(1).axis(0)}, options);
    return nearest(agents, mesh, in(1).axis(0),
                   {out(0), turned(out(1).xyz(), mesh.up()), out(2).axis(0), out(3)},
                   {options.face_filter, raw.threads});
  }

  Result<void> ask(Ask ask, const Target& target) const {
    if (const auto* mesh = std::get_if<NavMesh>(&target.shape))
      return ask_mesh(ask, *mesh, target.ground);
    if (const auto* polygon = std::get_if<Polygon>(&target.shape)) return ask_edges(ask, *polygon);
    const auto& set = std::get<PolygonSet>(target.shape);
    if (ask == Ask::find) return find(Points2<T>(in(0).xy()), set, out(0), raw.threads);
    return ask_edges(ask, set);
  }
};

std::byte* address(const RawView& view, std::size_t i) {
  return static_cast<std::byte*>(view.data) + static_cast<std::ptrdiff_t>(i) * view.stride;
}

template <class Element>
double read(const RawView& view, std::size_t i) {
  Element value;
  std::memcpy(&value, address(view, i), sizeof(value));
  return value;
}

template <class Element>
void write(const RawView& view, std::size_t i, Element value) {
  std::memcpy(address(view, i), &value, sizeof(value));
}

std::vector<RawView> lay_out(char kind, Precision precision, std::size_t size, Placement placement,
                             std::list<GuardedBytes>& memory) {
  if (kind == 'b' || kind == 'i') {
    const std::size_t bytes = kind == 'b' ? 1 : sizeof(std::int32_t);
    return {{memory.emplace_back(size * bytes, placement.misalignment * bytes).bytes().data(), size,
             static_cast<std::ptrdiff_t>(bytes)}};
  }
  std::vector<RawView> axes(kind - '0');
  const std::size_t pitch = number_bytes(precision) + placement.gap;
  for (RawView& axis : axes) {
    axis = {memory.emplace_back(size * pitch, placement.misalignment).bytes().data(), size,
            static_cast<std::ptrdiff_t>(pitch)};
    if (placement.backward && size > 0) axis = {address(axis, size - 1), size, -axis.stride};
  }
  return axes;
}

/// A margin or radius: mostly `distance` or next to it.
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

/// Some are moved to the half lattice, where distances tie and rays graze exactly.
Rows point_rows(const Outline& outline, std::size_t count, Precision precision, Random& random) {
  const Cloud cloud = hard_points(outline, count, precision, random);
  Rows rows;
  for (std::size_t i = 0; i < count; ++i) {
    Tuple point{cloud.x()[i], cloud.y()[i]};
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
  const std::size_t vertex = random.below(vertices.size());
  Tuple through{vertices.x()[vertex], vertices.y()[vertex]};
  if (kind == 1) through = other;
  const double reach = random.pick(std::array{1.0, 1.0, 2.0, 0.5, 0x1p-30});
  for (std::size_t axis = 0; axis < 2; ++axis) {
    const double start = ask == Ask::raycast ? 0 : from[axis];
    const double move = kind == 2 ? random.integer(-1, 1) : through[axis] - from[axis];
    through[axis] = nearest_finite(start + move * reach, precision);
  }
  return through;
}

}  // namespace

const char* name_of(Ask ask) { return signature_of(ask).name; }

Question hard_question(Ask ask, const Outline& outline, const Target& target, std::size_t count,
                       Precision precision, Random& random) {
  Rows rows = point_rows(outline, count, precision, random);
  if (ask == Ask::within_distance) {
    const Rows distances = ShapeCall({Ask::signed_distance, precision, rows}, target).answers();
    for (std::size_t i = 0; i < count; ++i)
      rows[i].push_back({reach_near(distances[i][0][0], precision, random)});
  } else if (ask == Ask::raycast || ask == Ask::line_of_sight) {
    for (Row& row : rows) {
      const Tuple other = random.pick(rows)[0];
      row.push_back(aim(ask, row[0], other, outline.vertices, precision, random));
    }
  }
  return {ask, precision, rows};
}

Question hard_question(Ask ask, const Mesh& mesh, const Target& target, std::size_t count,
                       Precision precision, Random& random) {
  Question question{ask, precision, point_rows(mesh.plan, count, precision, random)};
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
  if (ask == Ask::nearest) {
    const Rows unlimited = ShapeCall(question, target).answers();
    for (std::size_t i = 0; i < count; i += 2)
      question.rows[i][1] = {reach_near(unlimited[i][2][0], precision, random)};
  }
  return question;
}

ShapeCall::ShapeCall(const Question& question, const Target& target, Placement placement,
                     std::size_t size)
    : ask_(question.ask),
      precision_(question.precision),
      target_(target),
      size_(std::max(size, question.rows.size())) {
  for (char kind : signature_of(ask_).outputs)
    arguments.outputs.push_back(lay_out(kind, precision_, size_, placement, output_memory_));
  for (char kind : signature_of(ask_).inputs)
    arguments.inputs.push_back(lay_out(kind, precision_, size_, placement, input_memory_));
  for (std::size_t i = 0; i < size_; ++i) {
    const Row& row = question.rows[i % question.rows.size()];
    for (std::size_t input = 0; input < row.size(); ++input) {
      for (std::size_t axis = 0; axis < row[input].size(); ++axis) {
        const RawView& view = arguments.inputs[input][axis];
        if (precision_ == Precision::binary64) write(view, i, row[input][axis]);
        if (precision_ == Precision::binary32) write(view, i, static_cast<float>(row[input][axis]));
      }
    }
  }
}

Result<void> ShapeCall::run() const {
  if (precision_ == Precision::binary32) return Arguments<float>{arguments}.ask(ask_, target_);
  return Arguments<double>{arguments}.ask(ask_, target_);
}

Rows ShapeCall::written() const {
  Rows rows(size_, Row(arguments.outputs.size()));
  for (std::size_t output = 0; output < arguments.outputs.size(); ++output) {
    const char kind = signature_of(ask_).outputs[output];
    const auto reader = kind == 'b'                         ? read<std::uint8_t>
                        : kind == 'i'                       ? read<std::int32_t>
                        : precision_ == Precision::binary32 ? read<float>
                                                            : read<double>;
    for (const RawView& axis : arguments.outputs[output]) {
      for (std::size_t i = 0; i < axis.size; ++i) rows[i][output].push_back(reader(axis, i));
    }
  }
  return rows;
}

Rows ShapeCall::answers() const {
  const Result<void> result = run();
  EXPECT_TRUE(result.ok()) << name_of(ask_) << ": " << result.error().message();
  EXPECT_TRUE(std::ranges::all_of(input_memory_, &GuardedBytes::guards_intact));
  EXPECT_TRUE(std::ranges::all_of(output_memory_, &GuardedBytes::guards_intact));
  return written();
}

bool ShapeCall::outputs_untouched() const {
  return std::ranges::all_of(output_memory_, &GuardedBytes::untouched);
}

testing::AssertionResult same_answers(const Question& question, const Rows& actual,
                                      const Rows& expected) {
  for (std::size_t i = 0; i < actual.size(); ++i) {
    const Row& wanted = expected[i % expected.size()];
    if (same_row(actual[i], wanted)) continue;
    return testing::AssertionFailure()
           << name_of(question.ask) << " in " << type_name(question.precision) << ", row " << i
           << ": " << describe(question.rows[i % question.rows.size()]) << "\n  gave "
           << describe(actual[i]) << "\n  not  " << describe(wanted);
  }
  return testing::AssertionSuccess();
}

}  // namespace sameside::test
