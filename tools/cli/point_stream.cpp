#include "cli/point_stream.hpp"

#include <unistd.h>

#include <algorithm>
#include <optional>

#include "cli/in_order.hpp"
#include "cli/progress.hpp"
#include "runtime/cores.hpp"

namespace sameside::cli {
namespace {

/// Each holds a block, so this bounds the memory. Reading and writing cannot feed more anyway.
constexpr unsigned most_workers = 24;

formats::ByteInput open_input(const QueryArguments& arguments) {
  if (!arguments.reads_standard_input()) return formats::ByteInput::open(arguments.points_path);
  formats::ByteInput input = formats::ByteInput::standard_input();
  if (arguments.points_path.empty() && (isatty(STDIN_FILENO) != 0 || input.peek(1).empty())) {
    throw UsageError("POINTS is required: name a file, or pipe one in; see sameside --help");
  }
  return input;
}

struct Worker {
  formats::RawBlock block;
  formats::PointBatch batch;
  std::string text;
};

}  // namespace

PointStream::PointStream(const QueryArguments& arguments, const PolygonsFile& polygons,
                         bool needs_rows)
    : build_options_(polygons.build_options()),
      threads_(arguments.threads == 0 ? runtime::usable_cores() : arguments.threads),
      advisor_(polygons.extent()) {
  formats::PointOptions options = arguments.point_options;
  options.needs_rows = needs_rows;
  options.third_axis = polygons.third_axis();
  if (options.z && options.third_axis == formats::ThirdAxis::ignored)
    throw UsageError("--z needs --solid, or a mesh that has x or y up");
  reader_ = formats::open_points(open_input(arguments), options);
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
    if (!reader_->next_block(worker.block)) return false;
    if (progress && input.size()) progress->set_fraction(reader_->fraction_read());
    return true;
  };
  const auto work = [&](Worker& worker) {
    worker.batch.clear();
    worker.text.clear();
    reader_->parse(worker.block, worker.batch);
    advisor_.observe(worker.batch.points.x, worker.batch.points.y);
    format(worker.batch, worker.text);
  };
  const auto give = [&](const Worker& worker) {
    notes_.add(worker.batch.notes);
    if (output != nullptr) *output << worker.text;
    if (progress) progress->add_rows(worker.batch.rows.size());
  };
  runtime::unbind_from_place();
  run_in_order<Worker>(std::min(threads_, most_workers), take, work, give);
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
  if (const std::optional<std::string> advice = advisor_.warning()) warn(name(), *advice);
}

}  // namespace sameside::cli
