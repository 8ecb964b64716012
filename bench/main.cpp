// sameside_bench: see docs/benchmark.md.
#include <exception>
#include <iostream>
#include <optional>
#include <regex>
#include <stdexcept>

#include "command_line.hpp"
#include "report/pending_file.hpp"
#include "report/report.hpp"
#include "suites/suites.hpp"

namespace sameside::bench {
namespace {

constexpr int answers_differ = 1;

Plans chosen_rows(const Command& command) {
  std::regex filter;
  try {
    filter.assign(command.filter);
  } catch (const std::regex_error& error) {
    throw std::runtime_error("--filter " + command.filter + ": " + error.what());
  }
  Plans plans = plan_rows(command.settings);
  std::erase_if(plans, [&](const RowPlan& plan) { return !std::regex_search(plan.name, filter); });
  if (plans.empty()) {
    throw std::runtime_error("--filter " + command.filter + ": no row matches; see --list");
  }
  return plans;
}

int run(const Command& command) {
  const Settings& settings = command.settings;
  const Plans plans = chosen_rows(command);
  if (command.only_list) {
    for (const RowPlan& plan : plans) std::cout << plan.name << '\n';
    return 0;
  }
  std::optional<PendingFile> json;
  if (!command.json_file.empty()) json.emplace(command.json_file);
  // The flags choose the instruction sets, whatever SAMESIDE_ISA says.
  checked(force_isa(settings.effort.isas.back()));

  Report report{describe_run(settings)};
  print_context(std::cout, report.context);
  for (const RowPlan& plan : plans) {
    const RowResult& row = report.rows.emplace_back(run_row(plan, settings));
    print_row(std::cout, row);
    for (const Target& target : plan.targets) report.verdicts.push_back(judge(target, row));
  }
  for (const JointTarget& joint : joint_targets()) {
    if (const auto verdict = judge(joint, report.rows)) report.verdicts.push_back(*verdict);
  }
  print_targets(std::cout, report, settings);
  if (json) json->commit(as_json(report));

  int status = 0;
  for (const RowResult& row : report.rows) {
    if (row.is_consistent()) continue;
    std::cerr << "sameside_bench: " << row.name << ": sameside's own paths disagree: a bug\n";
    status = answers_differ;
  }
  return status;
}

}  // namespace
}  // namespace sameside::bench

int main(int argc, char** argv) {
  namespace bench = sameside::bench;
  try {
    const auto parsed = bench::parse_command_line(argc, argv);
    if (const int* status = std::get_if<int>(&parsed)) return *status;
    return bench::run(std::get<bench::Command>(parsed));
  } catch (const std::exception& error) {
    std::cerr << "sameside_bench: " << error.what() << '\n';
    return bench::usage_error;
  }
}
