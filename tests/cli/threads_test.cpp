// How many threads the command starts, and where they may run.
#if defined(__linux__)
#include <sched.h>

#include <string>

#include "command_fixture.hpp"

namespace sameside::cli {
namespace {

class CommandThreads : public Command {
 protected:
  void SetUp() override {
    Command::SetUp();
#if defined(__has_feature)
#if __has_feature(thread_sanitizer)
    GTEST_SKIP() << "the sanitizer starts a thread of its own";
#endif
#endif
  }

  /// Prints the cores of each thread, one line each, while the command waits for more input. By
  /// then it has read more than a pipe holds, which it does only once its threads are being
  /// started.
  [[nodiscard]] std::string cores_of_threads(const std::string& launcher,
                                             const std::string& filter) const {
    const Outcome outcome = run(
        "unset OMP_NUM_THREADS; rm -f rows; mkfifo rows; " + launcher +
        " sameside locate square.wkt rows >located & "
        "{ yes 1,1 | head -n 1000000; grep -h Cpus_allowed_list /proc/$!/task/*/status >cores; }"
        " >rows; wait; <cores " +
        filter);
    EXPECT_EQ(outcome.err, "");
    return outcome.out;
  }
};

TEST_F(CommandThreads, TheDefaultFollowsOmpNumThreads) {
  EXPECT_EQ(cores_of_threads("OMP_NUM_THREADS=1", "wc -l"), "1\n");
  EXPECT_EQ(cores_of_threads("OMP_NUM_THREADS=2", "wc -l"), "2\n");
}

TEST_F(CommandThreads, TheDefaultFollowsTheAffinityMask) {
  EXPECT_EQ(cores_of_threads("taskset -c " + std::to_string(sched_getcpu()), "wc -l"), "1\n");
}

TEST_F(CommandThreads, OpenMpBindingDoesNotHoldThemToOneCore) {
  EXPECT_EQ(cores_of_threads("OMP_PROC_BIND=true OMP_NUM_THREADS=2", "uniq"),
            run("grep Cpus_allowed_list /proc/self/status").out);
}

}  // namespace
}  // namespace sameside::cli
#endif
