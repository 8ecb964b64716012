// Each reference function keeps every promise of docs/kernels.md, for every kernel in the
// catalogue.
#include <algorithm>
#include <set>

#include "oracle/kernel_oracles.hpp"
#include "support/hard_batches.hpp"

namespace sameside::test {
namespace {

/// Judges batches of one kernel, and keeps what it has seen.
struct Judge {
  explicit Judge(const std::string& name) {
    Oracles all = incidence_oracles();
    all.merge(motion_oracles());
    oracle = all.at(name);
  }

  testing::AssertionResult accepts(const Batch& batch) {
    const Rows answers = reference_answers(batch);
    for (std::size_t i = 0; i < answers.size(); ++i) {
      Inputs inputs;
      for (const Tuple& tuple : batch.rows[i]) inputs.emplace_back(tuple.begin(), tuple.end());
      Verdict verdict(answers[i], batch.precision, batch.distance);
      oracle(inputs, verdict);
      if (!verdict.faults.empty()) {
        return testing::AssertionFailure()
               << describe(batch, i) << "\n  gave " << describe(answers[i]) << verdict.faults;
      }
      for (const auto& [output, used] : verdict.bound_used) {
        bound_used[output] = std::max(bound_used[output], used);
      }
      if (batch.kernel->outputs[0].non_finite_code) codes.insert(answers[i][0][0]);
    }
    return testing::AssertionSuccess();
  }

  Oracles::mapped_type oracle;
  std::map<std::size_t, double> bound_used;
  std::set<double> codes;
};

std::vector<std::string> kernel_names() {
  std::vector<std::string> names;
  for (const Kernel& kernel : kernel_catalogue()) names.push_back(kernel.name);
  return names;
}

using KernelReference = testing::TestWithParam<std::string>;
INSTANTIATE_TEST_SUITE_P(, KernelReference, testing::ValuesIn(kernel_names()),
                         [](const auto& run) { return run.param; });

TEST_P(KernelReference, AgreesWithTheOracle) {
  const Kernel& kernel = kernel_named(GetParam());
  Judge judge(kernel.name);
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (Family family : families) {
      // Rationals that span the whole range of double are slow.
      const bool is_slow = family >= Family::moderate && precision == Precision::binary64;
      for (int round = 0; round < 10; ++round) {
        const Batch batch = hard_batch(kernel, precision, family, is_slow ? 10 : 25, 0, random);
        EXPECT_TRUE(judge.accepts(batch));
      }
    }
  }
  EXPECT_NE(judge.codes.size(), 1U) << "the inputs reach only one class";
  for (const auto& [output, used] : judge.bound_used) {
    RecordProperty("bound_used_by_output_" + std::to_string(output), std::to_string(used));
  }
}

}  // namespace
}  // namespace sameside::test
