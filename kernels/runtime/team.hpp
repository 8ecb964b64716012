// The built-in scheduler: an OpenMP team that survives a fork and a shortage of threads.
#pragma once

#include <cstddef>

#include "sameside/threads.hpp"

namespace sameside::runtime {

/// A `Scheduler::run`. Tasks that get no thread of their own run one after another.
void run_on_team(void* context, std::size_t count, Scheduler::Task task, void* job) noexcept;

}  // namespace sameside::runtime
