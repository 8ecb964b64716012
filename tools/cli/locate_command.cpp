#include <array>
#include <atomic>

#include "cli/locator.hpp"
#include "cli/solid_file.hpp"
#include "cli/table_job.hpp"

namespace sameside::cli {
namespace {

constexpr const char* result_column = "location";
constexpr std::array<std::string_view, 3> names{"inside", "boundary", "outside"};

/// Its place in `names`.
std::size_t rank_of(Location location) { return 1 - static_cast<int>(location); }

template <class Shape>
void write_counts(TableJob& job, const Shape& locator) {
  const Keep keep = job.arguments.keep;
  std::array<std::atomic<std::uint64_t>, names.size()> totals{};
  job.points.for_each_batch([&](const formats::PointBatch& batch) {
    std::array<std::uint64_t, names.size()> counts{};
    for (const Location location : locator.locations(batch.points)) {
      ++counts[rank_of(location)];
    }
    counts[rank_of(Location::outside)] -=
        batch.notes.incomplete.count + (keep == Keep::all ? 0 : batch.notes.non_finite.count);
    for (std::size_t i = 0; i < counts.size(); ++i) totals[i] += counts[i];
  });

  std::vector<std::pair<std::string, std::uint64_t>> table;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const Keep side = i == rank_of(Location::outside) ? Keep::outside : Keep::inside;
    if (keep == Keep::all || keep == side) table.emplace_back(names[i], totals[i]);
  }
  job.write_counts(result_column, table);
}

template <class Shape>
void write_table(TableJob& job, const Shape& locator) {
  if (job.arguments.count) return write_counts(job, locator);
  job.write_rows({result_column}, [&](const formats::PointBatch& batch, RowWriter& writer) {
    const std::vector<Location> where = locator.locations(batch.points);
    for (std::size_t i = 0; i < where.size(); ++i) {
      writer.write(i, where[i] != Location::outside, names[rank_of(where[i])]);
    }
  });
}

}  // namespace

void run_locate(const TableArguments& arguments) {
  TableJob job(arguments);
  if (arguments.solid) return write_table(job, SolidFile(arguments));
  job.polygons.warn_about_shapes();
  if (job.rules.within.value_or(0) != 0)
    job.polygons.advise_on_distances(job.points.form().implies_degrees);
  write_table(job, Locator(job.polygons, job.rules, job.points.build_options()));
}

}  // namespace sameside::cli
