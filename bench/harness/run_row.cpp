#include "harness/run_row.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

#include "baselines/floor.hpp"
#include "harness/answers.hpp"
#include "harness/timing.hpp"

namespace sameside::bench {
namespace {

// More than one, since a short audition on a noisy machine can rank close loops wrongly.
constexpr std::size_t floor_finalists = 3;

/// Runs each contender once. Without a reference the first sets the answers, so suites add sameside
/// first.
std::vector<Trial> compare_answers(Row& row) {
  std::vector<Trial> trials;
  std::optional<Answers> answers;
  const std::optional<Reference>& reference = row.reference;
  const Streams& compared = reference ? reference->streams : row.streams;
  if (reference) {
    checked(force_isa(Isa::scalar));
    checked(reference->call());
    answers = copy_outputs(compared);
  }
  for (const Contender& contender : row.contenders) {
    spoil_outputs(compared);
    try {
      trials.push_back(try_once(contender));
    } catch (const std::exception& error) {
      if (contender.label.role != Role::peer) throw;
      row.note(contender.label.name + " failed: " + error.what());
      continue;
    }
    Measurement& measurement = row.result.measurements.emplace_back(Measurement{contender.label});
    if (compared.outputs.empty() || contender.label.job == Job::other) continue;
    if (!answers) answers = copy_outputs(compared);
    measurement.differences = compare(compared, *answers, contender.label);
  }
  return trials;
}

/// The few floor loops that are quickest on this machine, for these streams.
std::vector<Trial> audition_floors(const Streams& streams, unsigned threads,
                                   const Settings& settings) {
  std::vector<Trial> trials;
  for (const Contender& loop : floor_loops(streams, threads)) trials.push_back(try_once(loop));
  if (settings.effort.auditions > 0) {
    const std::vector<Timing> timings =
        time_interleaved(trials, settings.effort.auditions, settings.min_seconds / 10);
    for (std::size_t i = 0; i < trials.size(); ++i) trials[i].seconds = timings[i].median();
  }
  std::sort(trials.begin(), trials.end(),
            [](const Trial& a, const Trial& b) { return a.seconds < b.seconds; });
  trials.resize(std::min(trials.size(), floor_finalists));
  return trials;
}

void drop_slower_floors(RowResult& result) {
  const RowResult all = result;
  std::erase_if(result.measurements, [&](const Measurement& loop) {
    return loop.label.role == Role::floor &&
           std::any_of(all.measurements.begin(), all.measurements.end(), [&](const auto& other) {
             return other.label.role == Role::floor && other.label.threads == loop.label.threads &&
                    other.timing.median() < loop.timing.median();
           });
  });
}

}  // namespace

RowResult run_row(const RowPlan& plan, const Settings& run_settings) {
  Settings settings = run_settings;
  if (plan.is_brief || !plan.summary.empty()) settings.effort = settings.brief;
  Row row(settings);
  RowResult& result = row.result;
  result.name = plan.name;
  result.summary = plan.summary;
  try {
    plan.fill(row);
  } catch (const RowSkipped& reason) {
    return {.name = plan.name, .skipped = reason.what(), .summary = plan.summary};
  }

  std::vector<Trial> trials = compare_answers(row);
  if (!row.streams.inputs.empty() && settings.wants(floor_name)) {
    for (const unsigned threads : settings.effort.threads) {
      for (Trial& loop : audition_floors(row.streams, threads, settings)) {
        result.measurements.push_back({loop.contender.label});
        trials.push_back(std::move(loop));
      }
    }
  }

  const std::vector<Timing> timings =
      time_interleaved(trials, settings.effort.repetitions, settings.min_seconds);
  for (std::size_t i = 0; i < timings.size(); ++i) result.measurements[i].timing = timings[i];
  drop_slower_floors(result);
  return result;
}

}  // namespace sameside::bench
