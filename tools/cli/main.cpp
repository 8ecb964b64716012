// The `sameside` command: its arguments and its exit codes.
#include <CLI/CLI.hpp>

#include <cstdlib>
#include <exception>
#include <new>
#include <sstream>
#include <string>

#include "cli/commands.hpp"
#include "cli/flags.hpp"
#include "cli/output.hpp"
#include "sameside/isa.hpp"
#include "sameside/version.hpp"

namespace sameside::cli {
namespace {

constexpr int data_error = 1;
constexpr int usage_error = 2;

constexpr const char* locate_example = R"(Example:
  $ echo 'POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))' > zone.wkt
  $ printf 'name,x,y\nwell,1,1\ngate,4,2\n' > points.csv
  $ sameside locate zone.wkt points.csv
  name,x,y,location
  well,1,1,inside
  gate,4,2,boundary)";

constexpr const char* more_locate_examples = R"(

More examples:
  sameside locate countries.shp trips.csv --where NAME=Norway --keep inside -o norway.csv
  sameside locate site.geojson survey.tsv --x Rechts --y Hoch --within 25 --count
  zcat pings.csv.gz | sameside locate fence.wkt --skip-bad-rows)";

constexpr const char* join_example = R"(Example:
  $ echo 'POLYGON ((0 0, 4 0, 0 4)) POLYGON ((0 0, 9 0, 0 9))' > zones.wkt
  $ printf 'name,x,y\nwell,1,1\ngate,4,2\nbarn,8,8\n' > points.csv
  $ sameside join zones.wkt points.csv
  name,x,y,polygon
  well,1,1,0
  gate,4,2,1
  barn,8,8,

More examples:
  sameside join zones.shp trips.csv --id zone --x pickup_lon --y pickup_lat -o zoned.csv
  sameside join counties.geojson stores.npy --id name --boundary half-open --count)";

constexpr const char* distance_example = R"(Example:
  $ echo 'POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))' > zone.wkt
  $ printf 'name,x,y\nwell,1,1.5\nbarn,7,8\n' > points.csv
  $ sameside distance zone.wkt points.csv
  name,x,y,distance
  well,1,1.5,-1
  barn,7,8,5

Distances are in the units of the polygons, or in metres with --surface. With several
features, the edge may be of any of them, and a point is inside if any holds it.)";

constexpr const char* plot_example = R"(Examples:
  sameside plot zone.wkt points.csv -o zone.svg
  sameside plot counties.geojson stores.npy --view=-125,24,-66,50 --size 1600 -o stores.png
  zcat pings.csv.gz | sameside plot fence.wkt - --title 'Pings in May' -o pings.png
  sameside plot zone.wkt --cells=coarse -o cells.svg

Points are green inside, red outside and yellow on the boundary.)";

constexpr const char* index_example = R"(Example:
  sameside index buildings.shp --where use=home -o homes.ssi
  sameside join homes.ssi pings.csv --id parcel

Every command takes the saved file in place of POLYGONS.)";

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

void add_solid(CLI::App& command, TableArguments& arguments) {
  command
      .add_flag("--solid", arguments.solid,
                "POLYGONS is a closed OBJ or STL mesh, and the points have x, y and z")
      ->excludes("--where", "--fill", "--up", "--geometry-column", "--surface", "--layer",
                 "--shapes-crs", "--points-crs");
}

CLI::App* add_locate(CLI::App& app, TableArguments& arguments) {
  CLI::App* const command = add_table_query(
      app, "locate", "Write each row of POINTS with its location: inside, boundary or outside",
      arguments);
  command->add_flag("--count", arguments.count, "Write only how many points have each location");
  add_solid(*command, arguments);
  return command->footer(footer(std::string(locate_example) + more_locate_examples));
}

CLI::App* add_join(CLI::App& app, TableArguments& arguments) {
  CLI::App* const command = add_table_query(
      app, "join", "Write each row of POINTS with the polygon that holds it", arguments);
  add_text(*command, "--id", "NAME", "Name polygons by this property, not by their index from 0",
           arguments.id);
  command->add_flag("--all", arguments.all, "Write a row for every match, not only for the first");
  command->add_flag("--count", arguments.count, "Write only how many points each polygon holds");
  command->add_option("--columns", arguments.columns, "Add these properties, under their own names")
      ->type_name("A,B")
      ->delimiter(',')
      ->allow_extra_args(false);
  command
      ->add_flag("--nearest", arguments.nearest,
                 "Add the nearest polygon and its distance, up to --within")
      ->excludes("--all", "--count", "--boundary");
  return command->footer(footer(join_example));
}

CLI::App* add_distance(CLI::App& app, TableArguments& arguments) {
  CLI::App* const command = add_table_query(
      app, "distance",
      "Write each row of POINTS with its distance to the nearest edge, negative inside", arguments);
  // Here the rules decide nothing but which rows are kept.
  for (const char* rule : {"--boundary", "--within"}) command->get_option(rule)->needs("--keep");
  add_solid(*command, arguments);
  return command->footer(footer(distance_example));
}

CLI::App* add_plot(CLI::App& app, PlotArguments& arguments) {
  CLI::App* const command =
      add_query(app, "plot", "Draw the polygons, and the points coloured by location",
                arguments.query, "- is standard input, and the default is no points");
  command->add_option("-o,--output", arguments.output_path, "A file that ends in .svg or .png")
      ->type_name("FILE")
      ->required();
  add_text(*command, "--view", "XMIN,YMIN,XMAX,YMAX",
           "What to show; the default is the polygons and the points near them", arguments.view);
  add_text(*command, "--size", "WIDTH[xHEIGHT]", "In pixels; the default is 1000", arguments.size);
  add_text(*command, "--title", "TEXT", "The default is the files' names", arguments.title);
  add_choice<Colouring>(
      *command, "--color,--colour",
      "Give each polygon its own colour, or shade it by how many points it holds",
      {{"location", Colouring::location}, {"zone", Colouring::zone}, {"count", Colouring::count}},
      arguments.colouring);
  command->add_flag("--cells{fine}", arguments.cells,
                    "Draw the cell index; --cells=coarse draws the coarse one");
  return command->footer(footer(plot_example));
}

CLI::App* add_index(CLI::App& app, IndexArguments& arguments) {
  CLI::App* const command = add_polygon_command(
      app, "index", "Save the polygons with their index and properties, so that they load at once",
      arguments.polygons);
  add_output(*command, arguments.output_path)->required();
  return command->footer(footer(index_example));
}

void print(const std::string& text) { (Output() << text).commit(); }

void run(int argc, char** argv) {
  CLI::App app("Exact point-in-polygon tests for many points.", "sameside");
  app.set_version_flag("--version", std::string("sameside ") + version());
  app.footer(footer(locate_example));
  app.require_subcommand(0, 1);
  // Only one command is ever parsed.
  TableArguments arguments;
  const CLI::App* const locate = add_locate(app, arguments);
  const CLI::App* const join = add_join(app, arguments);
  const CLI::App* const distance = add_distance(app, arguments);
  PlotArguments plot_arguments;
  const CLI::App* const plot = add_plot(app, plot_arguments);
  IndexArguments index_arguments;
  const CLI::App* const index = add_index(app, index_arguments);
  const CLI::App* const info =
      app.add_subcommand("info", "Show the available instruction sets and the active one")
          ->footer("Set SAMESIDE_ISA to an available name to force it.");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    std::ostringstream help_or_version;
    app.exit(request, help_or_version);
    print(help_or_version.str());
    return;
  } catch (const CLI::ParseError& error) {
    if (app.get_subcommands().empty() && argc > 1 && argv[1][0] != '-') {
      throw UsageError(formats::excerpt(argv[1]) + " is no command; see sameside --help");
    }
    throw UsageError(std::string(error.what()) + "; see sameside --help");
  }

  const Isa isa = require_isa();
  if (locate->parsed()) return run_locate(arguments);
  if (join->parsed()) return run_join(arguments);
  if (distance->parsed()) return run_distance(arguments);
  if (index->parsed()) return run_index(index_arguments);
  if (plot->parsed()) {
#ifdef SAMESIDE_HAS_PLOT
    return run_plot(plot_arguments);
#else
    throw std::runtime_error("plot needs cairo, which was missing when this command was built");
#endif
  }
  if (!info->parsed()) {
    throw UsageError("a command is required, such as locate or join; see sameside --help");
  }
  print("available:" + available_isa_names() + "\nactive: " + isa_name(isa) + "\n");
}

}  // namespace
}  // namespace sameside::cli

int main(int argc, char** argv) {
  namespace cli = sameside::cli;
  try {
    cli::run(argc, argv);
    return EXIT_SUCCESS;
  } catch (const cli::OutputClosed&) {
    return EXIT_SUCCESS;
  } catch (const std::bad_alloc&) {
    cli::report("out of memory");
    return cli::data_error;
  } catch (const std::exception& error) {
    cli::report(error.what());
    // A flag that asks for what a sound file lacks is the user's slip too.
    const bool is_usage_error =
        dynamic_cast<const cli::UsageError*>(&error) != nullptr ||
        dynamic_cast<const sameside::formats::UnsuitableOption*>(&error) != nullptr;
    return is_usage_error ? cli::usage_error : cli::data_error;
  }
}
