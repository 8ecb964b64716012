#include "formats/shapefile.hpp"

#include <algorithm>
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

class GeometryReader {
 public:
  explicit GeometryReader(const ShapefileParts& parts)
      : shp_(parts.shp),
        records_(find_records(parts)),
        index_(make_index(shp_.bytes, records_)),
        session_({.shp = shp_.bytes, .shx = index_}),
        handle_(SHPOpenLL(ShapelibSession::file_name, "rb", session_.hooks()), SHPClose) {
    if (!handle_) throw ReadError(shp_.name, std::string("cannot read: ") + session_.error());
  }

  std::vector<Shape> read() {
    std::vector<Shape> shapes(records_.size());
    for (std::size_t index = 0; index < shapes.size(); ++index) {
      switch (const std::uint64_t type = integer_at(records_[index], 0)) {
        case SHPT_NULL:
          break;
        case SHPT_POLYGON:
        case SHPT_POLYGONZ:
        case SHPT_POLYGONM:
          check_counts(index);
          read_polygon(index, shapes[index]);
          break;
        case SHPT_POINT:
        case SHPT_POINTZ:
        case SHPT_POINTM:
        case SHPT_MULTIPOINT:
        case SHPT_MULTIPOINTZ:
        case SHPT_MULTIPOINTM:
        case SHPT_ARC:
        case SHPT_ARCZ:
        case SHPT_ARCM:
          shapes[index].skipped_geometries = 1;
          break;
        case SHPT_MULTIPATCH:
          fail_at(shp_, index, "MultiPatch is not supported; convert it to polygons");
        default:
          fail_at(shp_, index, "no shape has the type " + std::to_string(type));
      }
    }
    return shapes;
  }

 private:
  void check_counts(std::size_t index) const {
    // The type and a box come first, then the two counts, each ring's start, and the points.
    constexpr std::size_t counts_offset = 36;
    constexpr std::size_t starts_offset = 44;
    const std::string_view record = records_[index];
    if (record.size() < starts_offset) fail_at(shp_, index, "the polygon is cut short");
    const std::uint64_t rings = integer_at(record, counts_offset);
    const std::uint64_t points = integer_at(record, counts_offset + 4);
    if (starts_offset + 4 * rings + 2 * sizeof(double) * points > record.size()) {
      fail_at(shp_, index,
              counted(rings, "ring", "rings") + " and " + counted(points, "point", "points") +
                  " do not fit in a record of " + std::to_string(record.size()) + " bytes");
    }
    const bool starts_at_zero = rings > 0 && integer_at(record, starts_offset) == 0;
    if (points > 0 && !starts_at_zero) fail_at(shp_, index, "the first point is in no ring");
  }

  void read_polygon(std::size_t index, Shape& shape) {
    const std::unique_ptr<SHPObject, decltype(&SHPDestroyObject)> polygon(
        SHPReadObject(handle_.get(), static_cast<int>(index)), SHPDestroyObject);
    if (!polygon) fail_at(shp_, index, session_.error());
    shape.begin_member();
    shape.x.reserve(static_cast<std::size_t>(polygon->nVertices));
    shape.y.reserve(static_cast<std::size_t>(polygon->nVertices));
    int next_ring = 1;
    for (int i = 0; i < polygon->nVertices; ++i) {
      if (next_ring < polygon->nParts && i == polygon->panPartStart[next_ring]) {
        shape.end_ring();
        ++next_ring;
      }
      shape.x.push_back(polygon->padfX[i]);
      shape.y.push_back(polygon->padfY[i]);
      if (!std::isfinite(shape.x.back()) || !std::isfinite(shape.y.back())) {
        fail_at(shp_, index, "vertex " + std::to_string(i) + " is not finite");
      }
    }
    shape.end_ring();
  }

  ShapefilePart shp_;
  std::vector<std::string_view> records_;
  std::string index_;
  ShapelibSession session_;
  std::unique_ptr<SHPInfo, decltype(&SHPClose)> handle_;
};

/// A projected system names the geographic one that it is built on, too.
CoordinateSystem system_of_prj(std::string_view prj) {
  if (prj.find("PROJC") != prj.npos) return CoordinateSystem::projected;
  return prj.find("GEOGC") != prj.npos ? CoordinateSystem::geographic : CoordinateSystem::unknown;
}

}  // namespace

bool begins_like_shapefile(std::string_view bytes) { return bytes.starts_with("\0\0\x27\x0A"sv); }

ShapeFile parse_shapefile(const ShapefileParts& parts) {
  ShapeFile file{.shapes = GeometryReader(parts).read(),
                 .coordinate_system = system_of_prj(parts.prj.bytes)};
  if (!parts.dbf.bytes.empty()) add_dbf_properties(parts, file);
  return file;
}

}  // namespace sameside::formats
