#include "interrupts.hpp"

#include <future>
#include <list>
#include <memory>
#include <system_error>
#include <thread>
#include <utility>

#include "runtime/chunks.hpp"

#if !defined(_WIN32)
#include <pthread.h>
#endif

namespace sameside::python {
namespace {

constexpr auto check_interval = std::chrono::milliseconds(100);

/// Python runs signal handlers on this thread alone, so no other need wait for the GIL.
unsigned long main_thread = 0;

bool is_main_thread() { return PyThread_get_thread_ident() == main_thread; }

/// What a handler raises stays pending, for `throw_if_interrupted`.
bool is_interrupted() {
  if (!is_main_thread()) return false;
  const nb::gil_scoped_acquire held;
  return PyErr_Occurred() != nullptr || PyErr_CheckSignals() != 0;
}

/// The arrays of a task that was left running. Only a holder of the GIL may release them.
struct Abandoned {
  std::unique_ptr<Arguments> arguments;
  std::future<void> done;
};

/// It is never destroyed, because a task may still be reading when the process exits.
std::list<Abandoned>& abandoned_tasks() {
  static auto* const tasks = new std::list<Abandoned>;
  return *tasks;
}

bool ends_within(const std::future<void>& done, std::chrono::milliseconds time) {
  return done.wait_for(time) == std::future_status::ready;
}

/// The future is not valid if the system allows no more threads.
std::future<void> start_thread(const std::function<void(const Arguments&)>& task,
                               const Arguments& arguments) {
  // The task is moved out to be run, so that what it owns is freed as soon as it ends.
  std::packaged_task<void()> packaged(
      [own = task, &arguments]() mutable { std::exchange(own, nullptr)(arguments); });
  std::future<void> done = packaged.get_future();
  try {
    std::thread(std::move(packaged)).detach();
  } catch (const std::system_error&) {
    return {};
  }
  return done;
}

}  // namespace

void watch_for_interrupts() {
  main_thread = nb::cast<unsigned long>(
      nb::module_::import_("threading").attr("main_thread")().attr("ident"));
#if !defined(_WIN32)
  // The thread that forks is the child's main thread.
  pthread_atfork(nullptr, nullptr, [] { main_thread = PyThread_get_thread_ident(); });
#endif
  runtime::set_interrupt_check(is_interrupted);
}

void throw_if_interrupted() {
  if (PyErr_Occurred() != nullptr) throw nb::python_error();
}

void InterruptTimer::check() {
  if (std::chrono::steady_clock::now() - last_check_ < check_interval) return;
  if (is_interrupted()) {
    const nb::gil_scoped_acquire held;
    throw nb::python_error();
  }
  last_check_ = std::chrono::steady_clock::now();
}

void run_abandonable(const nb::list& arguments, const std::function<void(const Arguments&)>& task) {
  // A smaller shape is built before anyone could notice the wait.
  constexpr std::size_t large_size = 50'000;
  abandoned_tasks().remove_if([](const Abandoned& each) { return ends_within(each.done, {}); });
  auto columns = std::make_unique<Arguments>(arguments, Array::Access::read);
  std::future<void> done;
  if (is_main_thread() && columns->longest_column() >= large_size)
    done = start_thread(task, *columns);
  {
    const nb::gil_scoped_release released;
    if (!done.valid()) return task(*columns);
    while (!ends_within(done, check_interval) && !is_interrupted()) continue;
  }
  if (PyErr_Occurred() == nullptr) return done.get();
  abandoned_tasks().push_back({std::move(columns), std::move(done)});
  throw nb::python_error();
}

}  // namespace sameside::python
