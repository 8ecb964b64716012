// Each reference function keeps every promise of docs/kernels.md, for every kernel in the
// catalogue.
#include <algorithm>
#include <set>

#include "oracle/kernel_oracles.hpp"
#include "support/hard_batches.hpp"

namespace sameside::test {
namespace {

using KernelReference = testing::TestWithParam<std::size_t>;
INSTANTIATE_TEST_SUITE_P(, KernelReference,
                         testing::Range(std::size_t{0}, kernel_catalogue().size()),
                         [](const auto& run) { return kernel_catalogue()[run.param].name; });

TEST_P(KernelReference, AgreesWithTheOracle) {
  const Kernel& kernel = kernel_catalogue()[GetParam()];
  std::map<std::size_t, double> bound_used;
  std::set<double> codes;
  const Judge judge = [&](const Row& inputs, Verdict& verdict) {
    judge_kernel(kernel, inputs, verdict);
    for (const auto& [output, used] : verdict.bound_used)
      bound_used[output] = std::max(bound_used[output], used);
    if (kernel.outputs[0].non_finite_code) codes.insert(verdict.given(0)[0]);
  };
  Random random = seeded_random();
  for (Precision precision : precisions) {
    for (Family family : families) {
      // Rationals that span the whole range of double are slow.
      const bool is_slow = family >= Family::moderate && precision == Precision::binary64;
      for (int round = 0; round < 10; ++round) {
        const Batch batch = hard_batch(kernel, precision, family, is_slow ? 10 : 25, 0, random);
        EXPECT_TRUE(keeps_promises(batch, reference_answers(batch), judge));
      }
    }
  }
  EXPECT_NE(codes.size(), 1U) << "the inputs reach only one class";
  for (const auto& [output, used] : bound_used) {
    RecordProperty("bound_used_by_output_" + std::to_string(output), std::to_string(used));
  }
}

}  // namespace
}  // namespace sameside::test
