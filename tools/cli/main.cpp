// The `sameside` command: its arguments and its exit codes.
#include <CLI/CLI.hpp>

#include <cstdlib>
#include <exception>
#include <new>
#include <sstream>
#include <string>

#include "cli/arguments.hpp"
#include "cli/join_command.hpp"
#include "cli/locate_command.hpp"
#include "cli/output.hpp"
#include "sameside/isa.hpp"
#include "sameside/version.hpp"

namespace sameside::cli {
namespace {

constexpr int data_error = 1;
constexpr int usage_error = 2;
constexpr int max_threads = 1024;

constexpr const char* locate_example = R"(Example:
  $ echo 'POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))' > zone.wkt
  $ printf 'name,x,y\nwell,1,1\ngate,4,2\n' > points.csv
  $ sameside locate zone.wkt points.csv
  name,x,y,location
  well,1,1,inside
  gate,4,2,boundary)";

constexpr const char* join_example = R"(Example:
  $ echo 'POLYGON ((0 0, 4 0, 0 4)) POLYGON ((0 0, 9 0, 0 9))' > zones.wkt
  $ printf 'name,x,y\nwell,1,1\ngate,4,2\nbarn,8,8\n' > points.csv
  $ sameside join zones.wkt points.csv
  name,x,y,polygon
  well,1,1,0
  gate,4,2,1
  barn,8,8,)";

std::string footer(const std::string& example) {
  return example +
         "\n\nExit status: 0 on success, 1 if reading or writing fails, 2 for wrong usage.";
}

std::string available_isa_names() {
  std::string names;
  for (const Isa isa : available_isas()) names += std::string(" ") + isa_name(isa);
  return names;
}

Isa require_isa() {
  const Result<Isa> isa = active_isa();
  if (isa) return *isa;
  throw UsageError(std::string(isa.error().message()) + "; available:" + available_isa_names());
}

CLI::App* add_query(CLI::App& app, const char* name, const char* purpose,
                    QueryArguments& arguments) {
  CLI::App* const command = app.add_subcommand(name, purpose);
  command->add_option("POLYGONS", arguments.polygons_path, "A WKT or GeoJSON file")
      ->type_name("FILE")
      ->required();
  command->add_option("POINTS", arguments.points_path, "A CSV file whose header has x and y")
      ->type_name("FILE")
      ->required();
  command
      ->add_option("--threads", arguments.threads, "Threads to use; the default, 0, is all cores")
      ->type_name("N")
      ->check(CLI::Range(0, max_threads).description(""));
  return command;
}

CLI::App* add_join(CLI::App& app, JoinArguments& arguments) {
  CLI::App* const command = add_query(
      app, "join", "Write each row of POINTS with the polygon that holds it", arguments.query);
  command
      ->add_option_function<std::string>(
          "--id", [&](const std::string& name) { arguments.id = name; },
          "Name polygons by this property, not by their index from 0")
      ->type_name("NAME");
  command->add_flag("--all", arguments.all, "Write a row for every match, not only for the first");
  command->add_flag("--count", arguments.count, "Write only how many points each polygon holds");
  return command->footer(footer(join_example));
}

void run(int argc, char** argv, Output& output) {
  CLI::App app("Exact point-in-polygon tests for many points.", "sameside");
  app.set_version_flag("--version", std::string("sameside ") + version());
  app.footer(footer(locate_example));
  app.require_subcommand(0, 1);
  QueryArguments locate_arguments;
  const CLI::App* const locate = add_query(
      app, "locate", "Write each row of POINTS with its location: inside, boundary or outside",
      locate_arguments);
  JoinArguments join_arguments;
  const CLI::App* const join = add_join(app, join_arguments);
  const CLI::App* const info =
      app.add_subcommand("info", "Show the available instruction sets and the active one")
          ->footer("Set SAMESIDE_ISA to an available name to force it.");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream help_or_version;
    app.exit(request, help_or_version);
    output << help_or_version.str();
    return;
  } catch (const CLI::ParseError& error) {
    throw UsageError(std::string(error.what()) + "; see sameside --help");
  }

  const Isa isa = require_isa();
  if (locate->parsed()) {
    run_locate(locate_arguments, output);
  } else if (join->parsed()) {
    run_join(join_arguments, output);
  } else if (info->parsed()) {
    output << "available:" << available_isa_names() << "\nactive: " << isa_name(isa) << "\n";
  } else {
    throw UsageError("a command is required, such as locate or join; see sameside --help");
  }
}

}  // namespace
}  // namespace sameside::cli

int main(int argc, char** argv) {
  namespace cli = sameside::cli;
  try {
    cli::Output output;
    cli::run(argc, argv, output);
    output.flush();
    return EXIT_SUCCESS;
  } catch (const cli::OutputClosed&) {
    return EXIT_SUCCESS;
  } catch (const cli::UsageError& error) {
    cli::report(error.what());
    return cli::usage_error;
  } catch (const std::bad_alloc&) {
    cli::report("out of memory");
    return cli::data_error;
  } catch (const std::exception& error) {
    cli::report(error.what());
    return cli::data_error;
  }
}
