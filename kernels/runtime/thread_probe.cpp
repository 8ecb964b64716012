#include "runtime/thread_probe.hpp"

#if defined(_OPENMP)
#include <omp.h>
#include <pthread.h>

#include <cctype>
#include <cstdlib>
#include <memory>
#include <mutex>
#include <new>
#include <span>
#include <string_view>
#include <thread>

#if defined(__linux__)
#include <sys/syscall.h>
#include <unistd.h>
#endif

namespace sameside::runtime {
namespace {

/// The address space that an OpenMP thread takes, in bytes, or 0 for a stack of the default size.
std::size_t space_per_thread() {
#if defined(KMP_VERSION_MAJOR)
  // LLVM's threads allocate as they start, and glibc may reserve a heap for each.
  constexpr std::size_t heap = std::size_t{64} << 20;
  return kmp_get_stacksize_s() + heap;
#else
  const char* text = std::getenv("OMP_STACKSIZE");
  if (text == nullptr) text = std::getenv("GOMP_STACKSIZE");
  if (text == nullptr) return 0;
  char* unit = nullptr;
  const std::size_t number = std::strtoul(text, &unit, 10);
  while (*unit == ' ') ++unit;
  const std::size_t power = std::string_view("BKMG").find(
      static_cast<char>(std::toupper(static_cast<unsigned char>(*unit))));
  return number << 10 * (power == std::string_view::npos ? 1 : power);
#endif
}

struct TrialThread {
  pthread_t thread;
  std::mutex* gate;
  long thread_id;
};

void* wait_at_gate(void* erased) {
  TrialThread& trial = *static_cast<TrialThread*>(erased);
#if defined(__linux__)
  trial.thread_id = syscall(SYS_gettid);
#endif
  const std::lock_guard passed(*trial.gate);
  return nullptr;
}

void wait_until_gone(const TrialThread& trial) {
  pthread_join(trial.thread, nullptr);
#if defined(__linux__)
  // A joined thread counts against the process limit for a moment longer. Signal 0 only looks.
  while (syscall(SYS_tgkill, getpid(), trial.thread_id, 0) == 0) std::this_thread::yield();
#endif
}

}  // namespace

std::size_t count_startable_threads(std::size_t most) noexcept {
  const std::unique_ptr<TrialThread[]> trials(new (std::nothrow) TrialThread[most]);
  pthread_attr_t attributes;
  if (trials == nullptr || pthread_attr_init(&attributes) != 0) return 0;
  if (const std::size_t bytes = space_per_thread(); bytes > 0)
    pthread_attr_setstacksize(&attributes, bytes);

  std::mutex gate;
  gate.lock();
  std::size_t started = 0;
  for (; started < most; ++started) {
    TrialThread& trial = trials[started];
    trial.gate = &gate;
    if (pthread_create(&trial.thread, &attributes, wait_at_gate, &trial) != 0) break;
  }
  gate.unlock();
  for (const TrialThread& trial : std::span(trials.get(), started)) wait_until_gone(trial);
  pthread_attr_destroy(&attributes);
  return started;
}

}  // namespace sameside::runtime
#endif
