// The floor: no geometry, only the memory traffic of a job.
#pragma once

#include <vector>

#include "harness/column.hpp"
#include "harness/contender.hpp"

namespace sameside::bench {

/// Loops that read every byte of the inputs and write every byte of the outputs. Which is quickest
/// depends on the machine, so the harness tries them all. `streams` must outlive them.
std::vector<Contender> floor_loops(const Streams& streams, unsigned threads);

}  // namespace sameside::bench
