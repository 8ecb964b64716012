#include "cli/point_stream.hpp"

#include <unistd.h>

#include <algorithm>
#include <optional>
#include <tuple>

#include "cli/in_order.hpp"
#include "cli/progress.hpp"
#include "gis/files.hpp"
#include "gis/systems.hpp"
#include "runtime/cores.hpp"

namespace sameside::cli {
namespace {

/// Each holds a block, so this bounds the memory. Reading and writing cannot feed more anyway.
constexpr unsigned most_workers = 24;

std::unique_ptr<formats::PointReader> open_reader(const QueryArguments& arguments,
                                                  const formats::PointOptions& options) {
  if (!arguments.reads_standard_input())
    return gis::open_points(arguments.points_path, options,
                            {arguments.points_layer, "--points-layer"});
  formats::ByteInput input = formats::ByteInput::standard_input();
  if (arguments.points_path.empty() && (isatty(STDIN_FILENO) != 0 || input.peek(1).empty())) {
    throw UsageError("POINTS is required: name a file, or pipe one in; see sameside --help");
  }
  return formats::open_points(std::move(input), options);
}

/// Whether most are. Exports hold placeholders such as -9999.
bool are_degrees(const formats::PointColumns& points) {
  std::ptrdiff_t lead = 0;
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    if (std::isfinite(points.x[i]) && std::isfinite(points.y[i]))
      lead += std::abs(points.x[i]) <= 360 && std::abs(points.y[i]) <= 180 ? 1 : -1;
  }
  return lead >= 0;
}

void transform_points(const gis::Transform& transform, formats::PointColumns& points) {
  const formats::PointColumns given = points;
  transform(points.x, points.y);
  for (std::size_t i = 0; i < points.x.size(); ++i) {
    // A point that the shapes' system has no place for is far from all of them.
    const double lost = std::isfinite(given.x[i]) && std::isfinite(given.y[i]) ? 1e30 : NAN;
    if (!std::isfinite(points.x[i]) || !std::isfinite(points.y[i]))
      points.x[i] = points.y[i] = lost;
  }
}

struct Worker {
  formats::RawBlock block;
  formats::PointBatch batch;
  std::string text;
  gis::Transform transform;
};

}  // namespace

PointStream::PointStream(const QueryArguments& arguments, const PolygonsFile& polygons,
                         bool needs_rows)
    : polygons_(polygons),
      build_options_(polygons.build_options()),
      threads_(arguments.threads == 0 ? runtime::usable_cores() : arguments.threads),
      advisor_(polygons.extent(), build_options_.surface, surface_option),
      may_advise_surface_(polygons.may_advise_surface()) {
  formats::PointOptions options = arguments.point_options;
  options.needs_rows = needs_rows;
  options.third_axis = polygons.third_axis();
  if (options.z && options.third_axis == formats::ThirdAxis::ignored)
    throw UsageError("--z needs --solid, or a mesh that has x or y up");
  reader_ = open_reader(arguments, options);
  choose_transform(arguments, polygons);
}

void PointStream::choose_transform(const QueryArguments& arguments, const PolygonsFile& polygons) {
  const std::string& target = polygons.features().crs;
  std::string source =
      arguments.points_crs ? checked_system(*arguments.points_crs, "--points-crs") : form().crs;
  if (target.empty() && arguments.points_crs)
    throw UsageError(
        "--points-crs needs the system of the polygons too; give it with --shapes-crs");
  if (target.empty() || (source.empty() && !form().implies_degrees) ||
      (is_wgs84(target) && (source.empty() || is_wgs84(source))))
    return;
  if (source.empty()) {
    formats::PointBatch batch;
    if (formats::RawBlock block; reader_->next_block(block))
      reader_->parse(first_block_.emplace(std::move(block)), batch);
    if (!are_degrees(batch.points)) return;
    source = wgs84;
  }
  try {
    if (!gis::transform_between(source, target)) return;
    report(name() + ": the points are transformed from " + gis::describe(source).name + " to " +
           gis::describe(target).name + ", the system of the polygons");
    std::tie(source_crs_, target_crs_) = std::tie(source, target);
  } catch (const gis::SystemError& error) {
    if (arguments.points_crs || arguments.shapes_crs) throw;
    warn(name(), std::string("the points are taken as they stand, since ") + error.what());
  }
}

BuildOptions PointStream::build_options() const {
  constexpr std::size_t typical_row_bytes = 32;
  const std::optional<std::uint64_t> size = reader_->input().size();
  BuildOptions options = build_options_;
  if (size) options.expected_points = *size / typical_row_bytes;
  return options;
}

void PointStream::for_each_batch(const std::function<void(const formats::PointBatch&)>& visit) {
  write_batches([&](const formats::PointBatch& batch, std::string& /*text*/) { visit(batch); },
                nullptr);
}

void PointStream::write_batches(const Format& format, Output* output) {
  // A bar would get mixed with rows that go to the terminal.
  std::optional<Progress> progress;
  if (output == nullptr || !output->is_terminal()) progress.emplace();
  const formats::ByteInput& input = reader_->input();

  const auto take = [&](Worker& worker) {
    if (first_block_) {
      worker.block = std::move(*first_block_);
      first_block_.reset();
    } else if (!reader_->next_block(worker.block)) {
      return false;
    }
    if (progress && input.size()) progress->set_fraction(reader_->fraction_read());
    return true;
  };
  const auto work = [&](Worker& worker) {
    worker.batch.clear();
    worker.text.clear();
    reader_->parse(worker.block, worker.batch);
    if (!source_crs_.empty()) {
      if (!worker.transform) worker.transform = gis::transform_between(source_crs_, target_crs_);
      transform_points(worker.transform, worker.batch.points);
    }
    advisor_.observe(worker.batch.points.x, worker.batch.points.y);
    format(worker.batch, worker.text);
  };
  bool has_rows = false;
  const auto give = [&](const Worker& worker) {
    notes_.add(worker.batch.notes);
    const formats::PointColumns& all = worker.batch.points;
    for (std::size_t i = 0; !has_rows && i < all.x.size(); i += all.x.size() / 128 + 1) {
      sample_.x.push_back(all.x[i]);
      sample_.y.push_back(all.y[i]);
    }
    has_rows = has_rows || !worker.batch.rows.empty();
    if (output != nullptr) *output << worker.text;
    if (progress) progress->add_rows(worker.batch.rows.size());
  };
  runtime::unbind_from_place();
  run_in_order<Worker>(std::min(threads_, most_workers), take, work, give);
  if (!has_rows && notes_.skipped.count > 0)
    throw formats::ReadError(name(), notes_.skipped.first,
                             "every row is bad, and in the first " + notes_.skip_cause);
}

bool PointStream::fits_only_if_swapped() const {
  const formats::Extent extent = polygons_.extent();
  const std::size_t size = sample_.x.size();
  return size >= 20 && formats::is_like_degrees(extent) && extent.max_x - extent.min_x > 90 &&
         20 * polygons_.count_held(points(sample_.x, sample_.y)) < size &&
         2 * polygons_.count_held(points(sample_.y, sample_.x)) > size;
}

void PointStream::warn_about_rows(const std::string& if_empty,
                                  const std::string& if_non_finite) const {
  for (const std::string& warning : form().warnings) warn(name(), warning);
  const auto warn_about = [&](const formats::RowTally& rows, const char* one, const char* many,
                              const std::string& problem, const std::string& detail = "") {
    if (rows.count == 0) return;
    warn(name(), counted(rows.count, one, many) + problem + " (first on " +
                     std::string(form().place) + " " + std::to_string(rows.first) + detail + ")");
  };
  warn_about(notes_.comments, "comment is", "comments are", " left out");
  warn_about(notes_.empty, "row of empty cells is", "rows of empty cells are", " left out");
  warn_about(notes_.skipped, "bad row is", "bad rows are", " skipped", ": " + notes_.skip_cause);
  warn_about(notes_.incomplete, "row has", "rows have", " an empty coordinate, and so " + if_empty);
  warn_about(notes_.non_finite, "row has", "rows have",
             " a NaN or infinite coordinate, " + if_non_finite);
  if (notes_.total_line.value_or(0) > 0) {
    warn(name(), "the last row, on line " + std::to_string(*notes_.total_line) +
                     ", looks like a total, but is taken for a point");
  }
  const std::optional<std::string> advice = advisor_.warning();
  if (advice && (may_advise_surface_ || !advice->ends_with(surface_option)))
    warn_once_about_surface(name(), *advice);
  if (!advice && fits_only_if_swapped())
    warn(name(),
         "hardly any points are in a polygon, but most would be with x and y swapped; x is the "
         "longitude");
}

}  // namespace sameside::cli
