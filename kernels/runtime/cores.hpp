// How many threads this process can keep busy.
#pragma once

#include <optional>

namespace sameside::runtime {

/// OMP_NUM_THREADS if that is set. Otherwise the cores of the affinity mask, or the CPU quota if
/// that is less. Changes to these while the process runs are not followed.
unsigned usable_cores() noexcept;

/// Under OMP_PROC_BIND, OpenMP binds the first thread to one *place*, its word for a set of cores,
/// and the threads that it starts inherit that. This lets the calling thread run on all places
/// again.
void unbind_from_place() noexcept;

/// The tightest CPU quota of a process's cgroup and those above it, rounded up to whole cores.
/// `membership` is a file such as /proc/self/cgroup, and `mount` a folder such as /sys/fs/cgroup.
std::optional<unsigned> cpu_quota(const char* membership, const char* mount) noexcept;

}  // namespace sameside::runtime
