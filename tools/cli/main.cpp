// The `sameside` command: its arguments and its exit codes.
#include <CLI/CLI.hpp>

#include <cstdlib>
#include <exception>
#include <new>
#include <sstream>
#include <stdexcept>
#include <string>

#include "cli/locate_command.hpp"
#include "cli/output.hpp"
#include "sameside/isa.hpp"
#include "sameside/version.hpp"

namespace sameside::cli {
namespace {

constexpr int data_error = 1;
constexpr int usage_error = 2;
constexpr int max_threads = 1024;

constexpr const char* example = R"(Example:
  $ echo 'POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))' > zone.wkt
  $ printf 'name,x,y\nwell,1,1\ngate,4,2\n' > points.csv
  $ sameside locate zone.wkt points.csv
  name,x,y,location
  well,1,1,inside
  gate,4,2,boundary

Exit status: 0 on success, 1 if reading or writing fails, 2 for wrong usage.)";

struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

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

CLI::App* add_locate(CLI::App& app, LocateArguments& arguments) {
  CLI::App* const command = app.add_subcommand(
      "locate", "Write each row of POINTS with its location: inside, boundary or outside");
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

void run(int argc, char** argv, Output& output) {
  CLI::App app("Exact point-in-polygon tests for many points.", "sameside");
  app.set_version_flag("--version", std::string("sameside ") + version());
  app.footer(example);
  app.require_subcommand(0, 1);
  LocateArguments locate_arguments;
  const CLI::App* const locate = add_locate(app, locate_arguments);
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
  } else if (info->parsed()) {
    output << "available:" << available_isa_names() << "\nactive: " << isa_name(isa) << "\n";
  } else {
    throw UsageError("a command is required, such as locate; see sameside --help");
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
