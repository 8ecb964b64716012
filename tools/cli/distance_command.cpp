#include "cli/feature_finder.hpp"
#include "cli/solid_file.hpp"
#include "cli/table_job.hpp"
#include "sameside/distance.hpp"

namespace sameside::cli {
namespace {

void write_distances(TableJob& job, const SolidFile& solid) {
  const auto write = [&](const formats::PointBatch& batch, RowWriter& writer) {
    const std::vector<double> distances = solid.distances(batch.points);
    const std::vector<Location> where = solid.locations(batch.points);
    for (std::size_t i = 0; i < distances.size(); ++i)
      writer.write(i, where[i] != Location::outside, number_cell(distances[i], job.points.form()));
  };
  job.write_rows({"distance"}, write, "and so an empty distance");
}

}  // namespace

void run_distance(const TableArguments& arguments) {
  TableJob job(arguments);
  if (arguments.solid) return write_distances(job, SolidFile(arguments));
  job.polygons.warn_about_shapes();
  job.polygons.advise_on_distances(job.points.form().implies_degrees);
  BuildOptions options = job.points.build_options();
  // A rounded distance cannot say exactly whether a point is within a margin.
  std::optional<FeatureFinder> finder;
  if (arguments.keep != Keep::all) finder.emplace(job.polygons, job.rules, options);
  options.edge_tree = true;
  const std::shared_ptr<const PolygonSet> set = job.polygons.set(options);

  const auto write = [&](const formats::PointBatch& batch, RowWriter& writer) {
    const Points2<double> queries = points(batch.points.x, batch.points.y);
    std::vector<double> distances(queries.size());
    require(signed_distance(queries, *set, distances));
    const std::vector<std::int32_t> found =
        finder ? finder->first(batch.points) : std::vector<std::int32_t>();
    for (std::size_t i = 0; i < distances.size(); ++i) {
      writer.write(i, finder && found[i] >= 0, number_cell(distances[i], job.points.form()));
    }
  };
  job.write_rows({"distance"}, write, "and so an empty distance");
}

}  // namespace sameside::cli
