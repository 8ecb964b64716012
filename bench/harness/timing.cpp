#include "harness/timing.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>
#include <string>

namespace sameside::bench {
namespace {

// A pass this long averages out the noise by itself, and repeating it in full would take too long.
constexpr double long_pass_seconds = 0.25;
constexpr unsigned long_pass_repetitions = 3;
// A pass this short would feel the caches and sleeping threads that the last contender left.
constexpr double short_pass_seconds = 0.05;
constexpr double most_passes = 100'000;

void select_isa(const Contender& contender) {
  if (contender.label.isa) checked(force_isa(*contender.label.isa));
}

bool is_long(const Trial& trial, unsigned rounds) {
  return trial.seconds >= long_pass_seconds && rounds >= long_pass_repetitions;
}

/// A long trial counts as a repetition, before the first round. The other two are spread after it.
bool runs_in_round(const Trial& trial, unsigned round, unsigned rounds) {
  return !is_long(trial, rounds) || round == rounds / 2 || round == rounds - 1;
}

void run_repetition(benchmark::State& state, const Trial& trial) {
  const Contender& contender = trial.contender;
  select_isa(contender);
  if (trial.seconds < short_pass_seconds) try_once(contender);
  while (state.KeepRunning()) {
    contender.run();
    benchmark::ClobberMemory();
    if (contender.undo) {
      state.PauseTiming();
      contender.undo();
      state.ResumeTiming();
    }
  }
}

// NOLINTBEGIN(clang-analyzer-cplusplus.NewDeleteLeaks): Google Benchmark owns what is registered.

/// The benchmark is named for the trial's place in its list, which is how Collector finds it.
void register_repetition(const Trial& trial, std::size_t place, double min_seconds) {
  const double passes = std::ceil(min_seconds / std::max(trial.seconds, 1e-9));
  benchmark::RegisterBenchmark(std::to_string(place).c_str(),
                               [&trial](benchmark::State& state) { run_repetition(state, trial); })
      ->Iterations(static_cast<benchmark::IterationCount>(std::clamp(passes, 1.0, most_passes)))
      ->Repetitions(1);
}

class Collector : public benchmark::BenchmarkReporter {
 public:
  explicit Collector(std::vector<Timing>& timings) : timings_(timings) {}

  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      timings_.at(std::stoul(run.run_name.function_name))
          .seconds.push_back(run.real_accumulated_time / static_cast<double>(run.iterations));
    }
  }

 private:
  std::vector<Timing>& timings_;
};

}  // namespace

Trial try_once(const Contender& contender) {
  select_isa(contender);
  const auto start = std::chrono::steady_clock::now();
  contender.run();
  const std::chrono::duration<double> elapsed = std::chrono::steady_clock::now() - start;
  if (contender.undo) contender.undo();
  return {contender, elapsed.count()};
}

std::vector<Timing> time_interleaved(const std::vector<Trial>& trials, unsigned repetitions,
                                     double min_seconds) {
  if (trials.empty()) return {};
  // Benchmarks run in the order of registration. Every other round goes backward, so that a drift
  // in the machine's speed favours nobody.
  for (unsigned round = 0; round < repetitions; ++round) {
    for (std::size_t step = 0; step < trials.size(); ++step) {
      const std::size_t place = round % 2 == 0 ? step : trials.size() - 1 - step;
      if (!runs_in_round(trials[place], round, repetitions)) continue;
      register_repetition(trials[place], place, min_seconds);
    }
  }
  std::vector<Timing> timings(trials.size());
  for (std::size_t place = 0; place < trials.size(); ++place) {
    if (is_long(trials[place], repetitions)) timings[place].seconds = {trials[place].seconds};
  }
  Collector collector(timings);
  benchmark::RunSpecifiedBenchmarks(&collector, "all");
  benchmark::ClearRegisteredBenchmarks();
  for (const Timing& timing : timings) {
    if (timing.seconds.empty()) {
      throw std::runtime_error("Google Benchmark ran nothing: unset the BENCHMARK_* variables");
    }
  }
  return timings;
}

// NOLINTEND(clang-analyzer-cplusplus.NewDeleteLeaks)

}  // namespace sameside::bench
