// Every instruction set gives the bits of the reference, for every kernel in the catalogue.
#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

using EveryKernel = IsaTest;
SAMESIDE_ON_EVERY_ISA(EveryKernel);

testing::AssertionResult matches_reference(const Batch& batch) {
  return gives(batch, reference_answers(batch));
}

/// `rounds` batches of each family, stopping at a kernel's first fault.
void expect_reference_bits(int rounds, std::size_t size,
                           unsigned (*choose_broadcast)(const Kernel&, Random&)) {
  for_each_kernel([&](const Kernel& kernel, Precision precision, Random& random) {
    for (Family family : families) {
      for (int round = 0; round < rounds; ++round) {
        const unsigned broadcast = choose_broadcast(kernel, random);
        ASSERT_TRUE(
            matches_reference(hard_batch(kernel, precision, family, size, broadcast, random)));
      }
    }
  });
}

TEST_P(EveryKernel, MatchesTheReferencePairwise) {
  expect_reference_bits(4, 48, [](const Kernel&, Random&) { return 0U; });
}

TEST_P(EveryKernel, MatchesTheReferenceForOneAgainstMany) {
  expect_reference_bits(6, 16, [](const Kernel& kernel, Random& random) {
    // Many segments or rays have two arguments that vary.
    const bool two_vary = kernel.inputs.size() > 2 && random.below(2) == 0;
    return two_vary ? all_but_two : all_but_first;
  });
}

TEST_P(EveryKernel, MatchesTheReferenceForEveryBroadcastPattern) {
  for_each_kernel([](const Kernel& kernel, Precision precision, Random& random) {
    for (unsigned broadcast = 1; broadcast + 1 < 1U << kernel.inputs.size(); ++broadcast) {
      const Family family = random.pick(families);
      ASSERT_TRUE(matches_reference(hard_batch(kernel, precision, family, 17, broadcast, random)));
      ASSERT_TRUE(matches_reference(mixed_batch(kernel, precision, 17, broadcast, random)));
    }
  });
}

TEST_P(EveryKernel, GivesTheSameBitsWhicheverOutputsAreLeftOut) {
  const auto check = [](const Batch& batch, const Rows& expected) {
    const std::size_t outputs = batch.kernel->outputs.size();
    for (unsigned left_out = 1; left_out < 1U << outputs; ++left_out) {
      KernelCall call(batch);
      for (std::size_t i = 0; i < outputs; ++i) {
        if ((left_out >> i & 1) != 0) call.leave_out(i);
      }
      ASSERT_TRUE(same_answers(batch, call.answers(), expected));
    }
  };
  for_each_batch({{700}, {70, {}, all_but_first}, {70, {}, all_but_two}}, check,
                 [](const Kernel& kernel) { return kernel.outputs.size() > 1; });
}

/// Spoils one axis of one input: in every third row, or in all if the input is broadcast.
testing::AssertionResult spoils_only_its_rows(Batch batch, Rows expected, std::size_t input,
                                              std::size_t axis, double value) {
  const bool is_shared = (batch.broadcast >> input & 1) != 0;
  for (std::size_t i = 0; i < batch.rows.size(); i += is_shared ? 1 : 3) {
    batch.rows[i][input][axis] = value;
    expected[i] = non_finite_answer(*batch.kernel);
  }
  KernelCall first_only(batch);
  for (std::size_t i = 1; i < batch.kernel->outputs.size(); ++i) first_only.leave_out(i);
  const testing::AssertionResult result = same_answers(batch, first_only.answers(), expected);
  return result ? gives(batch, expected) : result;
}

TEST_P(EveryKernel, GivesNoAnswerForANonFiniteInputAndSparesItsNeighbours) {
  for_each_kernel([](const Kernel& kernel, Precision precision, Random& random) {
    for (std::size_t input = 0; input < kernel.inputs.size(); ++input) {
      for (std::size_t axis = 0; axis < kernel.inputs[input].axes; ++axis) {
        for (unsigned broadcast : {0U, all_but_first}) {
          const Batch batch = mixed_batch(kernel, precision, 22, broadcast, random);
          const Rows expected = reference_answers(batch);
          for (double value : non_finite_numbers) {
            ASSERT_TRUE(spoils_only_its_rows(batch, expected, input, axis, value));
          }
        }
      }
    }
  });
}

}  // namespace
}  // namespace sameside::test
