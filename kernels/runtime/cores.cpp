#include "runtime/cores.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <charconv>
#include <climits>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <string_view>
#include <thread>

#if defined(_OPENMP)
#include <omp.h>
#endif
#if defined(__linux__)
#include <sched.h>
#endif

namespace sameside::runtime {
namespace {

constexpr unsigned unlimited = UINT_MAX;

/// The start of a file, or nothing if it is missing. Streams would allocate, which no query may.
std::string_view read_start(const char* path, std::span<char> buffer) {
  const int file = open(path, O_RDONLY);
  if (file < 0) return {};
  const auto size = read(file, buffer.data(), buffer.size());
  close(file);
  return {buffer.data(), size > 0 ? static_cast<std::size_t>(size) : 0};
}

/// Removes the text up to the next separator, and returns it.
std::string_view take_field(std::string_view& text, char separator) {
  const std::string_view field = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(field.size() + 1, text.size()));
  return field;
}

/// The number that a text starts with. It is 0 for "max" and "-1", which mean no limit.
std::uint64_t leading_number(std::string_view text) {
  std::uint64_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

/// Version 2 of cgroups keeps the quota and its period in one file, and version 1 in two.
unsigned quota_of_group(const char* mount, std::string_view group, bool is_version_2) {
  char buffer[64];
  const auto content = [&](const char* name) {
    char path[1024];
    std::snprintf(path, sizeof(path), "%s%s%.*s/%s", mount, is_version_2 ? "" : "/cpu",
                  static_cast<int>(group.size()), group.data(), name);
    return read_start(path, buffer);
  };
  std::string_view text = content(is_version_2 ? "cpu.max" : "cpu.cfs_quota_us");
  const std::uint64_t quota = leading_number(take_field(text, ' '));
  const std::uint64_t period = leading_number(is_version_2 ? text : content("cpu.cfs_period_us"));
  if (quota == 0 || period == 0) return unlimited;
  return static_cast<unsigned>(std::min<std::uint64_t>((quota - 1) / period + 1, unlimited));
}

bool lists_cpu(std::string_view controllers) {
  while (!controllers.empty()) {
    if (take_field(controllers, ',') == "cpu") return true;
  }
  return false;
}

unsigned requested_threads() {
  const char* text = std::getenv("OMP_NUM_THREADS");
  return text == nullptr ? 0 : std::clamp<long>(std::strtol(text, nullptr, 10), 0, INT_MAX);
}

/// The count before any quota.
unsigned offered_cores() {
#if defined(_OPENMP)
  // Under OMP_PROC_BIND this thread's own mask is one core, and only OpenMP knows the process's.
  return static_cast<unsigned>(std::min(omp_get_max_threads(), omp_get_thread_limit()));
#else
  static const unsigned cores = [] {
    if (const unsigned requested = requested_threads(); requested > 0) return requested;
#if defined(__linux__)
    if (cpu_set_t mask; sched_getaffinity(0, sizeof(mask), &mask) == 0)
      return static_cast<unsigned>(CPU_COUNT(&mask));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
  }();
  return cores;
#endif
}

unsigned read_core_limit() {
#if defined(__linux__)
  if (requested_threads() == 0)
    return cpu_quota("/proc/self/cgroup", "/sys/fs/cgroup").value_or(unlimited);
#endif
  return unlimited;
}

}  // namespace

std::optional<unsigned> cpu_quota(const char* membership, const char* mount) noexcept {
  char buffer[4096];
  unsigned least = unlimited;
  // Each line is "number:controllers:group". That of version 2 lists no controllers.
  for (std::string_view lines = read_start(membership, buffer); !lines.empty();) {
    std::string_view group = take_field(lines, '\n');
    take_field(group, ':');
    const std::string_view controllers = take_field(group, ':');
    if (!controllers.empty() && !lists_cpu(controllers)) continue;
    // The walk ends at the mount itself, which is where a container may see its own group.
    for (;; group = group.substr(0, group.rfind('/'))) {
      least = std::min(least, quota_of_group(mount, group, controllers.empty()));
      if (!group.starts_with('/')) break;
    }
  }
  return least == unlimited ? std::nullopt : std::optional(least);
}

void unbind_from_place() noexcept {
#if defined(_OPENMP) && defined(__linux__)
  if (omp_get_proc_bind() == omp_proc_bind_false) return;
  cpu_set_t mask;
  CPU_ZERO(&mask);
  for (int place = 0; place < omp_get_num_places(); ++place) {
    int cores[CPU_SETSIZE];
    const int count = omp_get_place_num_procs(place);
    if (count > CPU_SETSIZE) return;
    omp_get_place_proc_ids(place, cores);
    for (const int core : std::span(cores, count)) CPU_SET(core, &mask);
  }
  sched_setaffinity(0, sizeof(mask), &mask);
#endif
}

unsigned usable_cores() noexcept {
  // The first reading stands, so that a call's plan is the same each time that it is worked out.
  static std::atomic<unsigned> limit{0};
  if (unsigned unread = 0; limit == unread)
    limit.compare_exchange_strong(unread, read_core_limit());
  return std::min(offered_cores(), limit.load());
}

}  // namespace sameside::runtime
