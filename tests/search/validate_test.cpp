// The validator, which every other test relies on, notices each kind of damage.
#include <functional>

#include "support/hard_batches.hpp"
#include "support/hard_layers.hpp"
#include "support/validated.hpp"

namespace sameside::test {
namespace {

TEST(Validator, NamesTheBrokenInvariant) {
  Random random = seeded_random();
  const Mesh source = storeys(2, 6, 0.2, Precision::binary64, random);
  using Built = const build::BuiltMesh&;
  const std::pair<std::string, std::function<void(Built)>> damages[] = {
      {"first vertex", [](Built mesh) { mesh.ground.rings.x[3] += 1; }},
      {"its contents", [](Built mesh) { mesh.ground.rings.tree[0].high_x[0] -= 1; }},
      {"each edge once", [](Built mesh) { --mesh.ground.rings.tree[0].count; }},
      {"past the vertices", [](Built mesh) { mesh.ground.cells.runs[0].first = 1 << 20; }},
      {"does not have", [](Built mesh) { mesh.ground.cells.runs[0].head_right = 16; }},
      {"grouped by polygon", [](Built mesh) { mesh.ground.cells.runs[0].is_last ^= 1; }},
      {"out of range", [](Built mesh) { mesh.ground.cells.starts[1] = 1 << 30; }},
      {"range of heights", [](Built mesh) { mesh.run_lows[0] = 99; }}};
  for (const auto& [words, damage] : damages) {
    const NavMesh mesh = *source.build();
    damage(detail::data_of(mesh));
    const char* fault = build::first_fault(detail::data_of(mesh));
    ASSERT_NE(fault, nullptr) << words;
    EXPECT_NE(std::string(fault).find(words), std::string::npos) << fault;
  }
}

}  // namespace
}  // namespace sameside::test
