// Turns bytes into a shape and queries, and demands that the index, every instruction set, the
// reference and the rational oracle agree.
#include <bit>
#include <cmath>
#include <cstdlib>
#include <iostream>

#include "oracle/kernel_oracles.hpp"
#include "oracle/mesh_oracles.hpp"
#include "oracle/moving_oracles.hpp"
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
  const Kernel& kernel = kernel_catalogue()[source.below(kernel_catalogue().size())];
  const unsigned broadcast = source.below(2) == 0 ? 0U : ~1U;
  Row row;
  for (const Input& input : kernel.inputs) row.push_back(source.tuple(input.axes));
  const Batch batch{&kernel, source.precision, Rows(3, row), broadcast,
                    std::abs(source.tuple(1)[0])};
  const Rows expected = reference_answers(batch);
  require(keeps_promises(batch, {expected[0]}, std::bind_front(judge_kernel, kernel)));
  require(gives_on_every_isa(batch, expected));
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
  for (const Path path : {bare_rings, paths[2 + source.below(2)]}) {
    const Region region(outline, path, fill_rule);
    require(on_every_isa(
        [&] { return answers_all(region, deciding_queries, scene.points.view(), truths); }));
  }
}

void fuzz_set(Source& source) {
  const Layer layer = layer_from(source);
  const auto ask = static_cast<Ask>(source.below(edge_asks.size() + 1));
  const FillRule fill_rule = fill_rules[source.below(2)];
  const Target indexed{*layer.set({fill_rule})}, bare{*layer.set(unindexed(fill_rule))};
  Question question = hard_question(ask, layer.outline, bare, 6, source.precision, source.random);
  if (source.below(2) == 0) question.rows[0][0] = source.tuple(2);
  const Rows answers = reference_answers(question, layer, fill_rule);
  require(gives_on_every_isa(question, answers, &indexed));
  if (ask != Ask::find)
    require(keeps_promises(question, {answers[0]}, judge_of(question, layer, fill_rule)));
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
  require(gives_on_every_isa(question, answers, &indexed));
  require(keeps_promises(question, {answers[0]}, MeshOracle(question.ask, mesh, options)));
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
