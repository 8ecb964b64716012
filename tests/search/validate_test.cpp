// The validator, which every other test relies on, notices each kind of damage.
#include <functional>

#include "support/hard_batches.hpp"
#include "support/hard_layers.hpp"
#include "support/validated.hpp"

namespace sameside::test {
namespace {

/// A built shape's arrays are its own, and only their views are constant.
template <class T>
T& first_of(const T* array) {
  return *const_cast<T*>(array);  // NOLINT(cppcoreguidelines-pro-type-const-cast)
}

TEST(Validator, NamesTheBrokenInvariant) {
  Random random = seeded_random();
  const Mesh source = storeys(2, 6, 0.2, Precision::binary64, random);
  using Built = const build::Shape&;
  const std::pair<std::string, std::function<void(Built)>> damages[] = {
      {"first vertex", [](Built mesh) { first_of(mesh.set.edges.x) += 1; }},
      {"its contents", [](Built mesh) { first_of(mesh.mesh.tree.nodes).high[0][0] -= 1; }},
      {"its contents", [](Built mesh) { --first_of(mesh.mesh.tree.nodes).count; }},
      {"does not have",
       [](Built mesh) { first_of(mesh.cells.edges.runs).bits |= 8U << EdgeRun::head_right_at; }},
      {"grouped by polygon",
       [](Built mesh) { first_of(mesh.cells.edges.runs).bits ^= 1U << EdgeRun::is_last_at; }},
      {"range of heights", [](Built mesh) { first_of(mesh.mesh.run_heights).low = 99; }},
      {"checksum", [](Built mesh) { first_of(mesh.cells.edges.runs).first ^= 1; }}};
  for (const auto& [words, damage] : damages) {
    const NavMesh mesh = *source.build();
    damage(detail::data_of(mesh));
    const char* fault = api::first_fault(detail::data_of(mesh));
    ASSERT_NE(fault, nullptr) << words;
    EXPECT_NE(std::string(fault).find(words), std::string::npos) << fault;
  }
}

}  // namespace
}  // namespace sameside::test
