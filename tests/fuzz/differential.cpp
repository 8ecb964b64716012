// Turns bytes into a shape and queries, and demands that the index, every instruction set, the
// reference and the rational oracle agree.
#include <bit>
#include <cmath>
#include <cstdlib>
#include <iostream>

#include "oracle/edge_oracles.hpp"
#include "oracle/kernel_oracles.hpp"
#include "oracle/mesh_oracles.hpp"
#include "support/hard_points.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

void require(const testing::AssertionResult& result) {
  if (result && !testing::Test::HasFailure()) return;
  std::cerr << result.message() << '\n';
  std::abort();
}

void require(const Verdict& verdict, const char* name, const Row& inputs, const Row& answer) {
  require(testing::AssertionResult(verdict.faults.empty())
          << name << " of " << describe(inputs) << " gave " << describe(answer) << verdict.faults);
}

/// Most numbers and points are made from earlier ones, since chance alone finds no degeneracy.
class Source {
 public:
  Source(const std::uint8_t* data, std::size_t size) : rest_(data, size) {
    precision = precisions[below(2)];
    random = Random(bytes(2));
  }

  std::size_t below(std::size_t limit) { return bytes(1) % limit; }

  Tuple tuple(std::size_t axes) {
    Tuple made(axes);
    const bool is_on_a_line = tuples_.size() > 1 && below(4) == 1;
    const Tuple a = is_on_a_line ? tuples_[below(tuples_.size())] : made;
    const Tuple b = is_on_a_line ? tuples_[below(tuples_.size())] : made;
    const double t = is_on_a_line ? small() / 12 : 0;
    for (std::size_t axis = 0; axis < axes; ++axis) {
      const double wanted =
          is_on_a_line ? a[axis % a.size()] * (1 - t) + b[axis % b.size()] * t : number();
      numbers_.push_back(made[axis] = std::isnan(wanted) ? 0 : nearest_finite(wanted, precision));
    }
    return tuples_.emplace_back(made);
  }

  Precision precision;
  Random random{0};

 private:
  /// Zeros once the input runs out.
  std::uint64_t bytes(int count) {
    std::uint64_t value = 0;
    for (; count > 0 && !rest_.empty(); --count, rest_ = rest_.subspan(1))
      value = value << 8 | rest_[0];
    return value;
  }

  double small() { return static_cast<std::int8_t>(bytes(1)); }

  double number() {
    const std::size_t kind = below(6);
    if (kind == 0) return std::fmod(small(), 5);
    if (kind == 1) return small() / 10;
    if (kind == 2) return std::bit_cast<double>(bytes(8));
    const double earlier = numbers_[below(numbers_.size())];
    if (kind == 3) return step(earlier, static_cast<int>(small()) % 3, precision);
    return kind == 4 ? std::ldexp(earlier, 9 * static_cast<int>(small())) : earlier + small();
  }

  std::span<const std::uint8_t> rest_;
  std::vector<double> numbers_{1};
  std::vector<Tuple> tuples_;
};

void fuzz_kernel(Source& source) {
  static const Oracles oracles = [] {
    Oracles all = incidence_oracles();
    all.merge(motion_oracles());
    return all;
  }();
  const Kernel& kernel = kernel_catalogue()[source.below(kernel_catalogue().size())];
  Batch batch{&kernel, source.precision, Rows(1), source.below(2) == 0 ? 0U : ~1U};
  Inputs inputs;
  for (const Input& input : kernel.inputs)
    inputs.push_back(exactly(batch.rows[0].emplace_back(source.tuple(input.axes))));
  batch.distance = std::abs(source.tuple(1)[0]);
  batch = batch.slice(0, 3);

  const Rows expected = reference_answers(batch);
  Verdict verdict(expected[0], batch.precision, batch.distance);
  oracles.at(kernel.name)(inputs, verdict);
  require(verdict, kernel.name.c_str(), batch.rows[0], expected[0]);
  for (const Isa isa : available_isas()) {
    const ScopedIsa forced(isa);
    require(same_answers(batch, KernelCall(batch).answers(), expected));
  }
}

Layer layer_from(Source& source) {
  Layer layer("fuzzed", source.precision);
  for (std::size_t polygons = 1 + source.below(4); polygons > 0; --polygons) {
    Outline outline(source.precision);
    for (std::size_t rings = 1 + source.below(2); rings > 0; --rings) {
      for (std::size_t vertices = source.below(12); vertices > 0; --vertices) {
        const Tuple vertex = source.tuple(2);
        outline.vertices.add(vertex[0], vertex[1]);
      }
      outline.end_ring();
    }
    layer.add(outline);
  }
  return layer;
}

void fuzz_locate(Source& source) {
  const Outline outline = layer_from(source).outline;
  Scene scene{outline, hard_points(outline, 12, source.precision, source.random)};
  for (int i = 0; i < 4; ++i) {
    const Tuple point = source.tuple(2);
    scene.points.add(point[0], point[1]);
  }
  const FillRule fill_rule = fill_rules[source.below(2)];
  const Truths truths = rational_truths(scene)[fill_rule];
  require(testing::AssertionResult(reference_truths(scene, fill_rule) == truths));
  const std::array queries{Query{Form::locate}, Query{Form::bytes, {BoundaryRule::half_open}}};
  for (const Path path : {bare_rings, paths[2 + source.below(2)]}) {
    const Region region(outline, path, fill_rule);
    for (const Isa isa : available_isas()) {
      const ScopedIsa forced(isa);
      require(answers_all(region, queries, scene.points.view(), truths));
    }
  }
}

template <class Oracle>
void judge_first(const Oracle& oracle, const Question& question, const Rows& answers) {
  Verdict verdict(answers[0], question.precision);
  oracle.judge(question.ask, question.rows[0], question.precision, verdict);
  require(verdict, name_of(question.ask), question.rows[0], answers[0]);
}

void fuzz_set(Source& source) {
  const Layer layer = layer_from(source);
  const auto ask = static_cast<Ask>(source.below(edge_asks.size() + 1));
  const FillRule fill_rule = fill_rules[source.below(2)];
  const Target indexed{*layer.set({fill_rule})}, bare{*layer.set(unindexed(fill_rule))};
  Question question = hard_question(ask, layer.outline, bare, 6, source.precision, source.random);
  if (source.below(2) == 0) question.rows[0][0] = source.tuple(2);
  const Rows answers = reference_answers(question, layer, fill_rule);
  require(same_on_every_isa(question, {&indexed, &bare}, answers));
  if (ask != Ask::find) judge_first(EdgeOracle(layer, fill_rule), question, answers);
}

void fuzz_mesh(Source& source) {
  Mesh mesh("fuzzed", source.precision);
  for (std::size_t faces = 1 + source.below(10); faces > 0; --faces) {
    std::vector<double> corners;
    while (corners.size() < 9) std::ranges::copy(source.tuple(3), std::back_inserter(corners));
    mesh.add_face(corners);
  }
  GroundOptions options;
  if (source.below(2) == 0) options = {std::abs(source.tuple(1)[0]), std::abs(source.tuple(1)[0])};
  const Target indexed{*mesh.build(), options}, bare{*mesh.build({.indexed = false}), options};
  Question question =
      hard_question(mesh_asks[source.below(2)], mesh, bare, 4, source.precision, source.random);
  if (source.below(2) == 0) question.rows[0][0] = source.tuple(3);
  const Rows answers = reference_answers(question, mesh, options);
  require(same_on_every_isa(question, {&indexed, &bare}, answers));
  judge_first(MeshOracle(mesh, options), question, answers);
}

}  // namespace
}  // namespace sameside::test

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sameside::test;
  Source source(data, size);
  constexpr std::array ways{fuzz_kernel, fuzz_locate, fuzz_set, fuzz_mesh};
  ways[source.below(ways.size())](source);
  return 0;
}
