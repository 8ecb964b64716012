// The flags that commands share. CLI11 is slow to compile, so only main.cpp should include this.
#pragma once

#include <CLI/CLI.hpp>

#include <cmath>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "formats/number.hpp"
#include "formats/properties.hpp"
#include "formats/text.hpp"

namespace sameside::cli {

/// `set(text)` returns whether the text is fit. `wanted` says what is.
inline CLI::Option* add_value(CLI::App& command, const std::string& flag, const std::string& type,
                              const std::string& help, const std::string& wanted,
                              const std::function<bool(const std::string&)>& set) {
  const auto take = [=](const std::string& text) {
    if (!set(text)) throw CLI::ValidationError(flag, formats::excerpt(text) + " is not " + wanted);
  };
  return command.add_option_function<std::string>(flag, take, help)->type_name(type);
}

/// Any text, even an empty one.
inline void add_text(CLI::App& command, const char* flag, const char* type, const char* help,
                     std::optional<std::string>& target) {
  command
      .add_option_function<std::string>(
          flag, [&](const std::string& text) { target = text; }, help)
      ->type_name(type);
}

/// One of some words, in any case, with '_' for '-' if need be.
template <class Value, class Target>
CLI::Option* add_choice(CLI::App& command, const std::string& flag, const std::string& help,
                        const std::vector<std::pair<std::string, Value>>& choices, Target& target) {
  std::string words;
  for (const auto& choice : choices) words += (words.empty() ? "" : "|") + choice.first;
  return add_value(command, flag, words, help, "one of " + words,
                   [choices, &target](std::string text) {
                     std::replace(text.begin(), text.end(), '_', '-');
                     for (const auto& [word, value] : choices) {
                       if (!formats::equal_ignoring_case(text, word)) continue;
                       target = value;
                       return true;
                     }
                     return false;
                   });
}

inline CLI::Option* add_output(CLI::App& command, std::string& path) {
  return add_value(command, "-o,--output", "FILE",
                   "Write to this file, which appears whole or not at all", "a file's name",
                   [&](const std::string& text) { return !(path = text).empty(); });
}

/// A character, as it is or by its name.
inline std::optional<char> character_named(std::string_view text) {
  constexpr std::pair<std::string_view, char> names[] = {
      {"comma", ','}, {"semicolon", ';'}, {"tab", '\t'},  {"\\t", '\t'},
      {"pipe", '|'},  {"space", ' '},     {"point", '.'}, {"dot", '.'}};
  for (const auto& [name, character] : names) {
    if (formats::equal_ignoring_case(text, name)) return character;
  }
  return text.size() == 1 ? std::optional(text.front()) : std::nullopt;
}

inline void add_shape_flags(CLI::App& command, PolygonArguments& arguments) {
  io::ShapeOptions& options = arguments.shape_options;
  command.option_defaults()->group("Polygons");
  const auto add_conditions = [&](const std::vector<std::string>& texts) {
    for (const std::string& text : texts) {
      const std::optional<formats::Condition> condition = formats::parse_condition(text);
      if (!condition)
        throw CLI::ValidationError("--where", formats::excerpt(text) + " is not NAME=VALUE");
      options.where.push_back(*condition);
    }
  };
  command
      .add_option_function<std::vector<std::string>>(
          "--where", add_conditions, "Use only the features with this property; may be repeated")
      ->type_name("NAME=VALUE")
      ->allow_extra_args(false);
  add_choice<Fill>(
      command, "--fill", "How a polygon's rings are filled; the default is even-odd",
      {{"even-odd", Fill::even_odd}, {"non-zero", Fill::non_zero}, {"union", Fill::unite}},
      arguments.fill);
  add_choice<Surface>(
      command, "--surface", "With lonlat or sphere, longitudes wrap and distances are metres",
      {{"plane", Surface::plane}, {"lonlat", Surface::lonlat}, {"sphere", Surface::sphere}},
      arguments.surface);
  add_text(command, "--layer", "NAME", "The layer of the polygons, in a file that has several",
           arguments.layer);
  add_text(command, "--shapes-crs", "CRS",
           "The coordinate system of the polygons, such as EPSG:2263", arguments.shapes_crs);
  add_choice<UpAxis>(command, "--up", "The vertical axis of an OBJ mesh; the default is y",
                     {{"x", UpAxis::x}, {"y", UpAxis::y}, {"z", UpAxis::z}}, options.up);
  command
      .add_option("--geometry-column", options.geometry_column,
                  "The column of a CSV that holds the polygons")
      ->type_name("NAME");
}

inline void add_point_flags(CLI::App& command, formats::PointOptions& options) {
  command.option_defaults()->group("Points");
  const auto add_column = [&](const std::string& axis, std::optional<std::string>& target) {
    add_value(command, "--" + axis, "COLUMN",
              "The column of " + axis + ": its name, or its number from 1", "a column",
              [&](const std::string& text) { return !target.emplace(text).empty(); });
  };
  add_column("x", options.x);
  add_column("y", options.y);
  add_column("z", options.z);
  add_value(command, "--delimiter", "CHAR", "What separates cells: one character, or tab or space",
            "a character that can separate cells", [&](const std::string& text) {
              options.delimiter = character_named(text);
              const char c = options.delimiter.value_or('"');
              return c == '\t' || c == ' ' ||
                     (std::ispunct(static_cast<unsigned char>(c)) != 0 &&
                      std::string_view("\"+-.").find(c) == text.npos);
            });
  add_value(command, "--decimal", "point|comma", "The decimal mark; the other may group thousands",
            "point or comma", [&](const std::string& text) {
              options.decimal_mark = character_named(text);
              return options.decimal_mark == '.' || options.decimal_mark == ',';
            });
  add_value(command, "--header-row", "LINE",
            "The line of the header, from 1, or 0 if there is none", "a line's number",
            [&](const std::string& text) {
              options.header_row = formats::parse_integer<std::uint32_t>(text);
              return options.header_row.has_value();
            });
  command.add_flag("--skip-bad-rows", options.skip_bad_rows,
                   "Leave out and count the rows that cannot be read");
}

/// A command with POLYGONS, --threads and the flags that say how to read that file.
inline CLI::App* add_polygon_command(CLI::App& app, const char* name, const char* purpose,
                                     PolygonArguments& arguments) {
  constexpr int max_threads = 1024;
  CLI::App* const command = app.add_subcommand(name, purpose);
  command
      ->add_option("POLYGONS", arguments.polygons_path,
                   "GeoJSON, Shapefile, GeoPackage, KML, WKT, CSV, OBJ and more, or a saved index")
      ->type_name("FILE")
      ->required();
  command
      ->add_option("--threads", arguments.threads,
                   "Threads to use; the default, 0, is all usable cores")
      ->type_name("N")
      ->check(CLI::Range(0, max_threads).description(""));
  add_shape_flags(*command, arguments);
  command->option_defaults()->group("Options");
  return command;
}

/// The same with POINTS, and the flags that say how to read those.
inline CLI::App* add_query(CLI::App& app, const char* name, const char* purpose,
                           QueryArguments& arguments,
                           const char* without_points = "the default, -, is standard input") {
  CLI::App* const command = add_polygon_command(app, name, purpose, arguments);
  command
      ->add_option("POINTS", arguments.points_path,
                   std::string("CSV, .npy, XLSX or a layer of points; ") + without_points)
      ->type_name("FILE");
  add_point_flags(*command, arguments.point_options);
  add_text(*command, "--points-layer", "NAME", "The layer or the sheet of the points",
           arguments.points_layer);
  add_text(*command, "--points-crs", "CRS", "The coordinate system of the points",
           arguments.points_crs);
  command->option_defaults()->group("Options");
  return command;
}

inline bool set_margin(std::string_view text, Rules& rules) {
  constexpr std::pair<std::string_view, double> units[] = {
      {"", 1}, {"m", 1}, {"km", 1000}, {"ft", 0.3048}, {"mi", 1609.344}, {"nmi", 1852}};
  const std::size_t end = text.find_last_of("0123456789.") + 1;
  for (const auto& [unit, metres] : units) {
    if (!formats::equal_ignoring_case(formats::trimmed(text.substr(end)), unit)) continue;
    rules.within = formats::parse_number(text.substr(0, end)).value_or(NAN) * metres;
    rules.has_unit = !unit.empty();
  }
  return std::isfinite(rules.within.value_or(NAN));
}

/// The same with -o, --keep, --boundary and --within.
inline CLI::App* add_table_query(CLI::App& app, const char* name, const char* purpose,
                                 TableArguments& arguments) {
  CLI::App& command = *add_query(app, name, purpose, arguments.query);
  add_output(command, arguments.output_path);
  add_choice<Keep>(command, "--keep", "Write only these rows",
                   {{"inside", Keep::inside}, {"outside", Keep::outside}}, arguments.keep);
  add_choice<BoundaryRule>(command, "--boundary",
                           "Points on an edge: all inside, none, or one owner for each",
                           {{"closed", BoundaryRule::closed},
                            {"open", BoundaryRule::open},
                            {"half-open", BoundaryRule::half_open}},
                           arguments.rules.boundary);
  add_value(command, "--within", "D",
            "Grow each polygon by D, such as 0.5 or 2km; shrink it if negative",
            "a finite number, bare or with the unit m, km, ft, mi or nmi",
            [&](const std::string& text) { return set_margin(text, arguments.rules); });
  command.callback([&rules = arguments.rules] {
    if (!rules.within || rules.boundary.value_or(BoundaryRule::closed) == BoundaryRule::closed)
      return;
    throw CLI::ValidationError("--within",
                               "a margin includes its border, so --boundary must be closed");
  });
  return &command;
}

}  // namespace sameside::cli
