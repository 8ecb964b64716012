#include "command_line.hpp"

#include <CLI/CLI.hpp>

#include <cmath>
#include <filesystem>
#include <set>

#include "peers/peers.hpp"
#include "sameside/threads.hpp"
#include "suites/suites.hpp"
#include "workloads/points.hpp"

namespace sameside::bench {
namespace {

using Names = std::vector<std::string>;

constexpr std::size_t most_points = 200'000'000;

Names built_peers() {
  Names names{std::string(floor_name), std::string(textbook_name)};
  for (const Peer& peer : known_peers()) {
    if (peer.is_built()) names.push_back(peer.name);
  }
  return names;
}

Names available_isa_names() {
  Names names;
  for (const Isa isa : available_isas()) names.emplace_back(isa_name(isa));
  return names;
}

Names with(Names names, const char* another) {
  names.emplace_back(another);
  return names;
}

std::vector<Isa> chosen_isas(const Names& names) {
  std::set<Isa> chosen;
  for (const std::string& name : names) {
    chosen.insert(name == "widest" ? available_isas().back() : checked(parse_isa(name)));
  }
  return {chosen.begin(), chosen.end()};
}

std::vector<unsigned> chosen_threads(const std::vector<unsigned>& counts) {
  std::set<unsigned> chosen;
  for (const unsigned count : counts) chosen.insert(count == 0 ? available_threads() : count);
  return {chosen.begin(), chosen.end()};
}

std::string check_point_source(const std::string& source) {
  if (is_workload(source) || std::filesystem::exists(source)) return "";
  return source + " is neither a file nor uniform, near, on-edge, lattice or clustered";
}

}  // namespace

std::variant<Command, int> parse_command_line(int argc, const char* const* argv) {
  Command command;
  Settings& settings = command.settings;
  settings.peers = built_peers();
  settings.points = {"uniform", "near"};
  Names isas = available_isa_names();
  std::vector<unsigned> threads{1, 0};
  std::size_t count = 0;

  CLI::App app("Times sameside against the speed of memory and other libraries.", "sameside_bench");
  const auto add_list = [&](const char* flag, auto& values, const char* help) {
    return app.add_option(flag, values, help)->delimiter(',');
  };
  app.add_flag("--list", command.only_list, "Print the names of the rows and stop");
  app.add_option("--filter", command.filter, "Run the rows whose names match")->type_name("REGEX");
  app.add_option("--count", count, "Points in a batch (default: 4000000, or all of a file)")
      ->check(CLI::Range(std::size_t{1}, most_points));
  add_list("--peers", settings.peers, "What to compare with (default: all)")
      ->check(CLI::IsMember(with(built_peers(), "none")));
  add_list("--type", settings.types, "Coordinates of the kernel/ rows (default: double)")
      ->check(CLI::IsMember({"double", "float"}));
  add_list("--isa", isas, "Instruction sets (default: all; for brief rows, widest)")
      ->check(CLI::IsMember(with(available_isa_names(), "widest")));
  add_list("--threads", threads, "Thread counts; 0 is all cores (default: 1,0; for brief rows, 1)")
      ->check(CLI::Range(0U, available_threads()));
  add_list("--index", settings.indexes,
           "Polygon indexes (default: automatic, or none,coarse,fine with --polygons)")
      ->check(CLI::IsMember(index_names()));
  app.add_option("--repetitions", settings.effort.repetitions,
                 "Timings behind each median (default: 9; for brief rows, 5)")
      ->check(CLI::Range(1U, 1000U));
  app.add_option("--min-time", settings.min_seconds, "Least seconds in each timing")
      ->check(CLI::Range(0.0, 60.0))
      ->capture_default_str();
  app.add_option("--seed", settings.seed, "Seed of the generated points")->capture_default_str();
  app.add_option("--json", command.json_file, "Also write the results here")->type_name("FILE");
  CLI::Option* polygons =
      app.add_option("--polygons", settings.polygons, "Measure your own WKT or GeoJSON instead")
          ->type_name("FILE");
  app.add_option("--points", settings.points,
                 "CSV files, or uniform, near, on-edge, lattice, clustered (default: uniform near)")
      ->type_name("SOURCE")
      ->check(check_point_source)
      ->needs(polygons);

  try {
    app.parse(argc, argv);
    if (std::isnan(settings.min_seconds)) throw CLI::ValidationError("--min-time", "not a number");
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_error;
  }
  if (count != 0) settings.count = count;
  settings.effort.isas = chosen_isas(isas);
  settings.effort.threads = chosen_threads(threads);
  settings.brief.isas = chosen_isas(app.count("--isa") > 0 ? isas : Names{"widest"});
  settings.brief.threads = app.count("--threads") > 0 ? settings.effort.threads : std::vector{1U};
  if (app.count("--repetitions") > 0) settings.brief.repetitions = settings.effort.repetitions;
  return command;
}

}  // namespace sameside::bench
