// Comparing what the contenders of a row write.
#pragma once

#include <cstddef>
#include <vector>

#include "harness/column.hpp"
#include "harness/results.hpp"

namespace sameside::bench {

/// Fills the outputs with a pattern, so that a contender cannot inherit another's answers.
void spoil_outputs(const Streams& streams);

/// The bytes of each output.
using Answers = std::vector<std::vector<std::byte>>;

Answers copy_outputs(const Streams& streams);

/// Compares the outputs as they now stand. Only sameside owes the same bits in rounded values.
Differences compare(const Streams& streams, const Answers& answers, const Label& label);

}  // namespace sameside::bench
