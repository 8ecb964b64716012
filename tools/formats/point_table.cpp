#include "formats/point_table.hpp"

#include <array>
#include <utility>

#include "formats/csv.hpp"
#include "formats/point_formats.hpp"
#include "formats/text.hpp"
#include "formats/text_decoder.hpp"

namespace sameside::formats {
namespace {

using namespace std::literals;

void refuse_other_formats(std::string_view start, const std::string& name) {
  constexpr std::array<std::pair<std::string_view, const char*>, 6> signatures{{
      {"\x1F\x8B", "compressed with gzip; unpack it, as in: zcat FILE | sameside ..."},
      {"PK\x03\x04", "a zip archive, a spreadsheet or an .npz; unpack it, or export it as CSV"},
      {"\xD0\xCF\x11\xE0", "a spreadsheet; export it as CSV"},
      {"PAR1\x15", "Parquet; export it as CSV"},
      {"SQLite format 3\0"sv, "a database or a GeoPackage; export it as CSV or GeoJSON"},
      {"\0\0\x27\x0A"sv, "a Shapefile; points must be CSV, .npy or GeoJSON"},
  }};
  for (const auto& [first_bytes, what] : signatures) {
    if (start.starts_with(first_bytes)) throw ReadError(name, 1, "the file is "s + what);
  }
}

/// A header may begin with a bracket too, as in: [m] x,[m] y
bool is_json(std::string_view start) {
  ByteInput input = ByteInput::from_bytes(start, "");
  std::string decoded;
  TextDecoder(input).read(start.size(), decoded);
  std::string_view text = trimmed(without_byte_order_mark(decoded));
  if (text.starts_with('\x1E')) return true;
  if (!text.starts_with('{') && !text.starts_with('[')) return false;
  text = trimmed(text.substr(1));
  return text.empty() || "\"{}[]"sv.find(text.front()) != text.npos;
}

}  // namespace

void RowNotes::add(const RowNotes& later) {
  if (skipped.count == 0) skip_cause = later.skip_cause;
  if (later.total_line) total_line = later.total_line;
  incomplete.add(later.incomplete);
  non_finite.add(later.non_finite);
  comments.add(later.comments);
  empty.add(later.empty);
  skipped.add(later.skipped);
}

void PointBatch::clear() {
  points.x.clear();
  points.y.clear();
  points.z.clear();
  rows.clear();
  notes = {};
  text.clear();
}

void PointBatch::cut_rows(const std::vector<std::size_t>& ends) {
  std::size_t first = 0;
  for (std::size_t i = 0; i < ends.size(); first = ends[i++]) {
    rows[i].text = std::string_view(text).substr(first, ends[i] - first);
  }
}

void PointReader::set_column_names(std::vector<std::string> names) {
  for (const std::string& name : names) form_.header += text_cell(name, ',') + ",";
  form_.header.pop_back();
  form_.column_names = std::move(names);
}

std::unique_ptr<PointReader> open_points(ByteInput input, const PointOptions& options) {
  constexpr std::size_t telling_bytes = 4096;
  const std::string_view start = input.peek(telling_bytes);
  refuse_other_formats(start, input.name());
  const bool is_npy = start.starts_with(npy_signature);
  if (!is_npy && !is_json(start)) return open_csv_points(std::move(input), options);

  if (options.delimiter || options.decimal_mark || options.header_row) {
    throw UnsuitableOption(
        input.name(), "the file is no CSV, so leave out --delimiter, --decimal and --header-row");
  }
  return (is_npy ? open_npy_points : open_geojson_points)(std::move(input), options);
}

PointColumns all_points(PointReader& reader, RowNotes& notes) {
  PointColumns all;
  PointBatch batch;
  for (RawBlock block; reader.next_block(block); batch.clear()) {
    reader.parse(block, batch);
    notes.add(batch.notes);
    all.x.insert(all.x.end(), batch.points.x.begin(), batch.points.x.end());
    all.y.insert(all.y.end(), batch.points.y.begin(), batch.points.y.end());
  }
  return all;
}

PointColumns read_points(const std::string& path, PointOptions options) {
  options.needs_rows = false;
  RowNotes notes;
  return all_points(*open_points(ByteInput::open(path), options), notes);
}

}  // namespace sameside::formats
