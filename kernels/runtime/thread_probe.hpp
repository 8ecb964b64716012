// Finds out whether OpenMP could start more threads, which it has no way to say itself.
#pragma once

#include <cstddef>

namespace sameside::runtime {

/// Starts up to `most` threads like OpenMP's, all alive at once, and ends them again. Returns how
/// many started. It exists only in a build with OpenMP.
std::size_t count_startable_threads(std::size_t most) noexcept;

}  // namespace sameside::runtime
