#include "formats/shapefile.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <memory>
#include <vector>

#include "formats/bytes.hpp"
#include "formats/read_error.hpp"
#include "formats/shapelib_session.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t file_header_bytes = 100;
constexpr std::size_t file_size_offset = 24;
/// In a .shp a record's number and size; in a .shx its offset and size.
constexpr std::size_t record_header_bytes = 8;
constexpr std::size_t type_bytes = 4;

/// Offsets and sizes are big-endian counts of 16-bit words.
std::uint64_t size_at(std::string_view bytes, std::size_t offset) {
  return std::uint64_t{2} * load<std::uint32_t>(&bytes[offset], std::endian::big);
}

void append_size(std::size_t bytes, std::string& out) {
  for (int shift = 24; shift >= 0; shift -= 8) out += static_cast<char>(bytes / 2 >> shift);
}

std::uint64_t integer_at(std::string_view bytes, std::size_t offset) {
  return load<std::uint32_t>(&bytes[offset], std::endian::little);
}

/// The size that the header of a .shp or a .shx states, which the file must have.
std::size_t stated_size(const ShapefilePart& part) {
  if (part.bytes.size() < file_header_bytes || !begins_like_shapefile(part.bytes)) {
    throw ReadError(part.name, "the Shapefile header is damaged or cut short");
  }
  const std::uint64_t size = size_at(part.bytes, file_size_offset);
  if (size > part.bytes.size() || size < file_header_bytes) {
    throw ReadError(part.name, "the header states " + std::to_string(size) +
                                   " bytes, but the file has " + std::to_string(part.bytes.size()) +
                                   "; is it cut short?");
  }
  return size;
}

[[noreturn]] void fail_at(const ShapefilePart& part, std::size_t index, const std::string& cause) {
  throw ReadError(part.name, "feature " + std::to_string(index) + ": " + cause);
}

/// The content of each record. An edited file has gaps and strays that only the .shx tells apart.
std::vector<std::string_view> find_records(const ShapefileParts& parts) {
  const std::string_view shp = parts.shp.bytes;
  const std::size_t shp_size = stated_size(parts.shp);
  std::vector<std::string_view> records;
  std::uint64_t total = file_header_bytes;
  const auto add_record = [&](std::uint64_t offset) {
    const std::uint64_t start = offset + record_header_bytes;
    const std::uint64_t size = start > shp.size() ? 0 : size_at(shp, offset + 4);
    total += record_header_bytes + size;
    // The total stops an index that names one large record many times.
    if (offset < file_header_bytes || size < type_bytes ||
        std::max(start + size, total) > shp.size()) {
      fail_at(parts.shp, records.size(),
              "the record at byte " + std::to_string(offset) + " does not fit in the file" +
                  (parts.shx.bytes.empty() ? "" : "; is the .shx that of another file?"));
    }
    records.push_back(shp.substr(start, size));
  };

  if (parts.shx.bytes.empty()) {
    while (total < shp_size) add_record(total);
  } else {
    const std::size_t end = stated_size(parts.shx);
    for (std::size_t entry = file_header_bytes; entry + record_header_bytes <= end;
         entry += record_header_bytes) {
      add_record(size_at(parts.shx.bytes, entry));
    }
  }
  return records;
}

/// A .shx of records that are known to fit, for shapelib, which cannot do without one.
std::string make_index(std::string_view shp, const std::vector<std::string_view>& records) {
  std::string shx(shp.substr(0, file_size_offset));
  append_size(file_header_bytes + record_header_bytes * records.size(), shx);
  shx += shp.substr(shx.size(), file_header_bytes - shx.size());
  for (const std::string_view record : records) {
    append_size(static_cast<std::size_t>(record.data() - shp.data()) - record_header_bytes, shx);
    append_size(record.size(), shx);
  }
  return shx;
}

void check_counts(const ShapefilePart& shp, std::size_t index, std::string_view record) {
  // The type and a box come first, then the two counts, each ring's start, and the points.
  constexpr std::size_t counts_offset = 36;
  constexpr std::size_t starts_offset = 44;
  if (record.size() < starts_offset) fail_at(shp, index, "the polygon is cut short");
  const std::uint64_t rings = integer_at(record, counts_offset);
  const std::uint64_t points = integer_at(record, counts_offset + 4);
  if (starts_offset + 4 * rings + 2 * sizeof(double) * points > record.size()) {
    fail_at(shp, index,
            counted(rings, "ring", "rings") + " and " + counted(points, "point", "points") +
                " do not fit in a record of " + std::to_string(record.size()) + " bytes");
  }
  const bool starts_at_zero = rings > 0 && integer_at(record, starts_offset) == 0;
  if (points > 0 && !starts_at_zero) fail_at(shp, index, "the first point is in no ring");
}

void add_polygon(const ShapefilePart& shp, std::size_t index, const SHPObject& polygon,
                 Shape& shape) {
  shape.begin_member();
  shape.x.reserve(static_cast<std::size_t>(polygon.nVertices));
  shape.y.reserve(static_cast<std::size_t>(polygon.nVertices));
  int next_ring = 1;
  for (int i = 0; i < polygon.nVertices; ++i) {
    if (next_ring < polygon.nParts && i == polygon.panPartStart[next_ring]) {
      shape.end_ring();
      ++next_ring;
    }
    shape.x.push_back(polygon.padfX[i]);
    shape.y.push_back(polygon.padfY[i]);
    if (!std::isfinite(shape.x.back()) || !std::isfinite(shape.y.back())) {
      fail_at(shp, index, "vertex " + std::to_string(i) + " is not finite");
    }
  }
  shape.end_ring();
}

std::vector<Shape> read_geometries(const ShapefileParts& parts) {
  constexpr std::array polygon_types{SHPT_POLYGON, SHPT_POLYGONZ, SHPT_POLYGONM};
  constexpr std::array types_without_area{SHPT_POINT,      SHPT_POINTZ,      SHPT_POINTM,
                                          SHPT_MULTIPOINT, SHPT_MULTIPOINTZ, SHPT_MULTIPOINTM,
                                          SHPT_ARC,        SHPT_ARCZ,        SHPT_ARCM};
  const ShapefilePart& shp = parts.shp;
  const std::vector<std::string_view> records = find_records(parts);
  const std::string shx = make_index(shp.bytes, records);
  ShapelibSession session({.shp = shp.bytes, .shx = shx});
  const std::unique_ptr<SHPInfo, decltype(&SHPClose)> handle(
      SHPOpenLL(ShapelibSession::file_name, "rb", session.hooks()), SHPClose);
  if (!handle) throw ReadError(shp.name, std::string("cannot read: ") + session.error());

  std::vector<Shape> shapes(records.size());
  for (std::size_t index = 0; index < shapes.size(); ++index) {
    const auto type = static_cast<std::int64_t>(integer_at(records[index], 0));
    if (std::ranges::count(polygon_types, type) > 0) {
      check_counts(shp, index, records[index]);
      const std::unique_ptr<SHPObject, decltype(&SHPDestroyObject)> polygon(
          SHPReadObject(handle.get(), static_cast<int>(index)), SHPDestroyObject);
      if (!polygon) fail_at(shp, index, session.error());
      add_polygon(shp, index, *polygon, shapes[index]);
    } else if (std::ranges::count(types_without_area, type) > 0) {
      shapes[index].skipped_geometries = 1;
    } else if (type == SHPT_MULTIPATCH) {
      fail_at(shp, index, "MultiPatch is not supported; convert it to polygons");
    } else if (type != SHPT_NULL) {
      fail_at(shp, index, "no shape has the type " + std::to_string(type));
    }
  }
  return shapes;
}

/// A projected system names the geographic one that it is built on, too.
CoordinateSystem system_of_prj(std::string_view prj) {
  if (prj.find("PROJC") != prj.npos) return CoordinateSystem::projected;
  return prj.find("GEOGC") != prj.npos ? CoordinateSystem::geographic : CoordinateSystem::unknown;
}

}  // namespace

bool begins_like_shapefile(std::string_view bytes) { return bytes.starts_with("\0\0\x27\x0A"sv); }

ShapeFile parse_shapefile(const ShapefileParts& parts) {
  ShapeFile file{.shapes = read_geometries(parts),
                 .coordinate_system = system_of_prj(parts.prj.bytes),
                 .has_wound_rings = true,
                 .crs = std::string(trimmed(without_byte_order_mark(parts.prj.bytes)))};
  if (!parts.dbf.bytes.empty()) add_dbf_properties(parts, file);
  return file;
}

}  // namespace sameside::formats
