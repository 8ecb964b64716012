// The clock: Google Benchmark, with the repetitions of all contenders interleaved.
#pragma once

#include <vector>

#include "harness/contender.hpp"
#include "harness/results.hpp"

namespace sameside::bench {

/// A contender, and what one pass of it took, from which its repetitions are planned.
struct Trial {
  Contender contender;
  double seconds;
};

/// Runs one pass, and leaves its answers in the outputs.
Trial try_once(const Contender& contender);

/// One Timing for each trial. A repetition is as many whole passes as fill `min_seconds`.
std::vector<Timing> time_interleaved(const std::vector<Trial>& trials, unsigned repetitions,
                                     double min_seconds);

}  // namespace sameside::bench
