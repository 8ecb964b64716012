// Feeds bytes to the reader that SAMESIDE_FUZZ_READER names. It must throw a ReadError, or give
// something well formed. The first byte picks the options.
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdlib>
#include <iostream>
#include <map>

#include "formats/number.hpp"
#include "formats/point_formats.hpp"
#include "formats/shape_file.hpp"
#include "formats/shapefile.hpp"
#include "formats/wkb.hpp"

namespace sameside::formats {
namespace {

constexpr std::string_view name = "fuzzed";

void require(bool holds, const char* what) {
  if (holds) return;
  std::cerr << "not so: " << what << '\n';
  std::abort();
}

bool all_finite(const std::vector<double>& values) {
  return std::ranges::all_of(values, [](double value) { return std::isfinite(value); });
}

bool are_offsets_into(const std::vector<std::uint32_t>& offsets, std::size_t size) {
  return offsets.at(0) == 0 && offsets.back() == size && std::ranges::is_sorted(offsets);
}

void check(const std::vector<Shape>& shapes) {
  for (const Shape& shape : shapes) {
    require(shape.x.size() == shape.y.size(), "each vertex has both coordinates");
    require(all_finite(shape.x) && all_finite(shape.y), "vertices are finite");
    require(are_offsets_into(shape.ring_offsets, shape.x.size()), "rings cover the vertices");
    std::vector<std::uint32_t> members = shape.member_starts;
    members.push_back(static_cast<std::uint32_t>(shape.ring_count()));
    require(are_offsets_into(members, shape.ring_count()), "members cover the rings");
  }
}

std::string as_wkt(const Shape& shape) {
  std::string text = "POLYGON (";
  for (std::size_t ring = 0; ring < shape.ring_count(); ++ring) {
    text += '(';
    for (std::size_t i = shape.ring_offsets[ring]; i < shape.ring_offsets[ring + 1]; ++i) {
      append_number(shape.x[i], text);
      append_number(shape.y[i], text += ' ');
      text += ',';
    }
    text.back() = ')';
    text += ',';
  }
  text.back() = ')';
  return text;
}

void fuzz_wkt(unsigned /*choice*/, std::string_view bytes) {
  const std::vector<Shape> shapes = parse_wkt(bytes, name);
  check(shapes);
  for (const Shape& shape : shapes) {
    if (shape.x.empty()) continue;
    std::vector<Shape> again(1);
    try {
      again = parse_wkt(as_wkt(shape), name);
    } catch (const ReadError& error) {
      require(false, error.what());
    }
    require(again.at(0).x == shape.x && again[0].y == shape.y &&
                again[0].ring_offsets == shape.ring_offsets,
            "a shape that is written out reads back the same");
  }
}

void fuzz_wkb(unsigned choice, std::string_view bytes) {
  if (choice % 4 == 1) parse_wkb_point(bytes, name);
  check(choice % 4 == 2 ? std::vector{parse_wkb(bytes, name)} : parse_wkb_sequence(bytes, name));
}

/// Goes through the detection of formats and encodings, and the picking of features.
void fuzz_any_shape_file(unsigned choice, std::string_view bytes) {
  ShapeOptions options;
  if ((choice & 2U) != 0) options.where = {{"name", "7"}};
  if ((choice & 4U) != 0) options.geometry_column = "geom";
  check(parse_shape_file(bytes, name, options).shapes);
}

void fuzz_shape_table(unsigned choice, std::string_view bytes) {
  if ((choice & 1U) != 0) {
    fuzz_any_shape_file(choice, bytes);
  } else if (const auto file = parse_shape_table({bytes, name}, "")) {
    check(file->shapes);
  }
}

void fuzz_obj(unsigned choice, std::string_view bytes) {
  const Mesh mesh = parse_mesh_file(bytes, name);
  require(mesh.y.size() == mesh.x.size() && mesh.z.size() == mesh.x.size(), "vertices are whole");
  require(are_offsets_into(mesh.face_offsets, mesh.indices.size()), "faces cover the indices");
  require(std::ranges::all_of(mesh.indices, [&](std::size_t i) { return i < mesh.x.size(); }),
          "indices name vertices");
  require(count_concave_faces(mesh) <= mesh.face_count(), "no face is counted twice");
  check(ground_shapes(mesh, choice % 2 == 0 ? UpAxis::y : UpAxis::z));
}

/// The .shp, .shx, .dbf and .cpg, with a marker between them.
void fuzz_shapefile(unsigned /*choice*/, std::string_view bytes) {
  constexpr std::string_view marker = "<next>";
  // Each in an allocation of its own size, so that a read past its end shows.
  std::array<std::vector<char>, 4> copies;
  for (std::vector<char>& copy : copies) {
    const std::string_view part = bytes.substr(0, bytes.find(marker));
    copy.assign(part.begin(), part.end());
    bytes.remove_prefix(std::min(bytes.size(), part.size() + marker.size()));
  }
  const auto part = [&](int i) {
    return ShapefilePart{{copies[i].data(), copies[i].size()}, name};
  };
  check(parse_shapefile({part(0), part(1), part(2), part(3)}).shapes);
}

using Opener = std::unique_ptr<PointReader> (*)(ByteInput, const PointOptions&);

/// All that a reader says of each row. Nothing if it refuses the input.
std::optional<std::string> transcript(Opener open, std::string_view bytes,
                                      const PointOptions& options) try {
  const auto reader = open(ByteInput::from_bytes(bytes, std::string(name)), options);
  std::string all = reader->form().header;
  PointBatch batch;
  for (RawBlock block; reader->next_block(block); batch.clear()) {
    reader->parse(block, batch);
    require(
        batch.rows.size() == batch.points.x.size() && batch.rows.size() == batch.points.y.size(),
        "each row has one point");
    for (std::size_t i = 0; i < batch.rows.size(); ++i) {
      append_number(batch.points.x[i], all.append(batch.rows[i].text) += '@');
      append_number(batch.points.y[i], all += ' ');
      all += batch.rows[i].line_end;
    }
  }
  return all;
} catch (const ReadError&) {
  return std::nullopt;
}

void fuzz_points(Opener open, unsigned choice, std::string_view bytes) {
  PointOptions options{.skip_bad_rows = (choice & 1U) != 0};
  if ((choice & 2U) != 0) {
    options.x = "2";
    options.y = "1";
  }
  if (open == open_points) {
    if ((choice & 4U) != 0) options.decimal_mark = (choice & 8U) != 0 ? ',' : '.';
    if ((choice & 16U) != 0) options.header_row = (choice & 32U) != 0 ? 2 : 0;
    if ((choice & 64U) != 0) options.delimiter = (choice & 128U) != 0 ? ' ' : ';';
  }
  const std::optional<std::string> whole = transcript(open, bytes, options);
  options.block_bytes = 1 + bytes.size() % 23;
  require(transcript(open, bytes, options) == whole, "the cuts between blocks change nothing");
}

void fuzz_csv_points(unsigned choice, std::string_view bytes) {
  fuzz_points(open_points, choice, bytes);
}

void fuzz_npy_points(unsigned choice, std::string_view bytes) {
  if (bytes.starts_with(npy_signature)) fuzz_points(open_npy_points, choice, bytes);
}

void fuzz_geojson(unsigned choice, std::string_view bytes) {
  fuzz_points(open_geojson_points, choice, bytes);
  check(parse_geojson(bytes, name));
}

auto chosen_reader() {
  const std::map<std::string_view, void (*)(unsigned, std::string_view)> readers{
      {"csv_points", fuzz_csv_points},
      {"geojson", fuzz_geojson},
      {"npy_points", fuzz_npy_points},
      {"obj", fuzz_obj},
      {"shape_table", fuzz_shape_table},
      {"shapefile", fuzz_shapefile},
      {"wkb", fuzz_wkb},
      {"wkt", fuzz_wkt}};
  const char* const wanted = std::getenv("SAMESIDE_FUZZ_READER");
  const auto found = readers.find(wanted == nullptr ? "" : wanted);
  require(found != readers.end(), "SAMESIDE_FUZZ_READER names a folder of tests/fuzz/seeds");
  return found->second;
}

}  // namespace
}  // namespace sameside::formats

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) try {
  static const auto reader = sameside::formats::chosen_reader();
  if (size > 0) reader(data[0], {reinterpret_cast<const char*>(data + 1), size - 1});
  return 0;
} catch (const sameside::formats::ReadError&) {
  return 0;
}
