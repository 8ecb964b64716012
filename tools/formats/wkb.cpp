#include "formats/wkb.hpp"

#include <cmath>
#include <cstdint>
#include <string>

#include "formats/bytes.hpp"
#include "formats/geometry_types.hpp"
#include "formats/read_error.hpp"

namespace sameside::formats {
namespace {

constexpr std::uint32_t ewkb_z = 0x80000000;
constexpr std::uint32_t ewkb_m = 0x40000000;
constexpr std::uint32_t ewkb_srid = 0x20000000;
/// A byte order and a type.
constexpr std::size_t header_bytes = 5;
constexpr std::size_t count_bytes = 4;

struct Header {
  /// Null if the first five bytes are not those of a geometry.
  const GeometryType* type = nullptr;
  std::endian order = std::endian::little;
  std::size_t position_bytes = 0;
  bool has_srid = false;
};

Header decode_header(const char* place) {
  if (*place != 0 && *place != 1) return {};
  const std::endian order = *place == 0 ? std::endian::big : std::endian::little;
  const auto word = load<std::uint32_t>(place + 1, order);
  const std::uint32_t iso = word & ~(ewkb_z | ewkb_m | ewkb_srid);
  // ISO adds 1000 to the type for Z, 2000 for M, and 3000 for both.
  const std::uint32_t thousands = iso / 1000;
  const bool has_z = (word & ewkb_z) != 0 || thousands % 2 == 1;
  const bool has_m = (word & ewkb_m) != 0 || thousands >= 2;
  for (const GeometryType& type : geometry_types) {
    if (type.code == iso % 1000 && type.code != 0 && thousands < 4) {
      return {&type, order, sizeof(double) * (2 + int{has_z} + int{has_m}),
              (word & ewkb_srid) != 0};
    }
  }
  return {};
}

class WkbParser {
 public:
  WkbParser(std::string_view bytes, std::string_view name) : bytes_(bytes), name_(name) {}

  [[nodiscard]] bool at_end() const { return next_ == bytes_.size(); }
  void require_end() const {
    if (!at_end()) fail(next_, "more bytes follow the end of the geometry");
  }

  Shape read_shape() {
    Shape shape;
    const Header header = read_header();
    shape.srid = srid_;
    read_geometry(header, shape, 0);
    return shape;
  }

  WkbPoint read_point() {
    const Header header = read_header();
    if (header.type->levels == 3 && read_count(header, 1, "parts") == 0) return {NAN, NAN};
    if (header.type->levels != 0) {
      fail(0, "expected a POINT, found a " + std::string(header.type->name));
    }
    return position_at(take(header.position_bytes), header);
  }

 private:
  [[noreturn]] void fail(std::size_t offset, const std::string& cause) const {
    throw ReadError(name_, "WKB byte " + std::to_string(offset) + ": " + cause);
  }

  const char* take(std::size_t size) {
    if (size > bytes_.size() - next_) fail(bytes_.size(), "the geometry is cut short");
    next_ += size;
    return bytes_.data() + next_ - size;
  }

  static WkbPoint position_at(const char* place, const Header& header) {
    return {load<double>(place, header.order), load<double>(place + sizeof(double), header.order)};
  }

  Header read_header() {
    const std::size_t start = next_;
    const Header header = decode_header(take(header_bytes));
    if (header.type == nullptr) fail(start, "expected a byte order and a geometry type");
    header_start_ = start;
    if (header.type->kind == GeometryKind::unsupported &&
        (!header.type->is_curved_surface() || read_curves == nullptr)) {
      fail(start, unsupported_type(header.type->name));
    }
    srid_ = header.has_srid ? load<std::int32_t>(take(sizeof srid_), header.order) : 0;
    return header;
  }

  /// A count of items that take at least `item_bytes` each, which the rest must have room for.
  std::size_t read_count(const Header& header, std::size_t item_bytes, const char* items) {
    const std::size_t start = next_;
    const std::size_t count = load<std::uint32_t>(take(count_bytes), header.order);
    const std::size_t left = bytes_.size() - next_;
    if (count > left / item_bytes) {
      fail(start, "the count of " + std::string(items) + " is " + std::to_string(count) +
                      ", but only " + std::to_string(left) + " bytes follow; is it cut short?");
    }
    return count;
  }

  void read_geometry(const Header& header, Shape& shape, std::size_t depth) {
    if (header.type->is_curved_surface()) {
      next_ = header_start_ + read_curves({bytes_.substr(header_start_), name_}, false, shape);
      return;
    }
    if (header.type->kind == GeometryKind::area) shape.begin_member();
    if (header.type->kind == GeometryKind::no_area) ++shape.skipped_geometries;
    read_body(header, shape, depth);
  }

  void read_body(const Header& header, Shape& shape, std::size_t depth) {
    const int levels = header.type->levels;
    if (levels == 0) {
      take(header.position_bytes);
    } else if (levels == 1) {
      take(read_count(header, header.position_bytes, "points") * header.position_bytes);
    } else if (levels == 2) {
      shape.begin_part();
      for (auto left = read_count(header, count_bytes, "rings"); left > 0; --left) {
        read_ring(header, shape);
      }
    } else {
      read_parts(header, shape, depth);
    }
  }

  void read_parts(const Header& whole, Shape& shape, std::size_t depth) {
    const bool is_collection = whole.type->kind == GeometryKind::collection;
    // A multipolygon within the deepest collection is not nested too deep.
    if (depth >= max_nesting + (is_collection ? 0 : 2)) fail(next_, nested_too_deep());
    for (auto left = read_count(whole, header_bytes + count_bytes, "parts"); left > 0; --left) {
      const std::size_t start = next_;
      const Header part = read_header();
      if (is_collection) {
        read_geometry(part, shape, depth + 1);
      } else if (part.type->kind == whole.type->kind) {
        read_body(part, shape, depth + 1);
      } else {
        fail(start,
             "a " + std::string(whole.type->name) + " holds a " + std::string(part.type->name));
      }
    }
  }

  void read_ring(const Header& header, Shape& shape) {
    const std::size_t count = read_count(header, header.position_bytes, "points");
    if (count > max_vertices - shape.x.size()) fail(next_ - count_bytes, too_many_vertices());
    const std::size_t first = shape.x.size();
    shape.x.resize(first + count);
    shape.y.resize(first + count);
    for (std::size_t i = first; i < first + count; ++i) {
      const auto [x, y] = position_at(take(header.position_bytes), header);
      if (!std::isfinite(x) || !std::isfinite(y)) {
        fail(next_ - header.position_bytes, "a coordinate is not finite");
      }
      shape.x[i] = x;
      shape.y[i] = y;
    }
    shape.end_ring();
  }

  std::string_view bytes_;
  std::string_view name_;
  std::size_t next_ = 0;
  /// These are of the header last read.
  std::size_t header_start_ = 0;
  std::int32_t srid_ = 0;
};

}  // namespace

Shape parse_wkb(std::string_view bytes, std::string_view source_name) {
  WkbParser parser(bytes, source_name);
  Shape shape = parser.read_shape();
  parser.require_end();
  return shape;
}

std::vector<Shape> parse_wkb_sequence(std::string_view bytes, std::string_view source_name) {
  WkbParser parser(bytes, source_name);
  std::vector<Shape> shapes;
  do {
    shapes.push_back(parser.read_shape());
  } while (!parser.at_end());
  return shapes;
}

WkbPoint parse_wkb_point(std::string_view bytes, std::string_view source_name) {
  WkbParser parser(bytes, source_name);
  const WkbPoint point = parser.read_point();
  parser.require_end();
  return point;
}

const GeometryType* leading_wkb_type(std::string_view bytes) {
  return bytes.size() < header_bytes ? nullptr : decode_header(bytes.data()).type;
}

}  // namespace sameside::formats
