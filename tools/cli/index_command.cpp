#include <span>

#include "cli/inputs.hpp"
#include "cli/output.hpp"

namespace sameside::cli {

void run_index(const IndexArguments& arguments) {
  Output output(path_for(arguments.output_path, ".ssi"), polygon_paths(arguments.polygons));
  if (output.is_terminal()) throw UsageError("a saved shape is not text, so -o must name a file");
  const PolygonsFile polygons(arguments.polygons, true);
  polygons.warn_about_shapes();

  const std::string metadata = to_metadata(polygons.features());
  BuildOptions options = polygons.build_options();
  options.edge_tree = true;
  options.metadata = std::as_bytes(std::span(metadata));
  const PolygonSet set = build_set(polygons.columns(), options);
  const std::span bytes = set.bytes();
  (output << std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size())).commit();
}

}  // namespace sameside::cli
