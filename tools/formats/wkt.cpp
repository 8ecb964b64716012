#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>

#include "formats/geometry_types.hpp"
#include "formats/number.hpp"
#include "formats/shapes.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

/// How many numbers a position has after the tag Z, M or ZM; 0 if `word` is none of those.
std::size_t tagged_dimension(std::string_view word) {
  if (equal_ignoring_case(word, "ZM")) return 4;
  return equal_ignoring_case(word, "Z") || equal_ignoring_case(word, "M") ? 3 : 0;
}

/// The tag may be joined to the name, as in POLYGONZ.
const GeometryType* find_type(std::string_view word) {
  for (const GeometryType& type : geometry_types) {
    if (!equal_ignoring_case(word.substr(0, type.name.size()), type.name)) continue;
    const std::string_view tag = word.substr(type.name.size());
    if (tag.empty() || tagged_dimension(tag) != 0) return &type;
  }
  return nullptr;
}

constexpr bool is_punctuation(char c) { return c == '(' || c == ')' || c == ',' || c == ';'; }

class WktParser {
 public:
  WktParser(Source source, const char* end_name)
      : source_(source), end_name_(end_name), token_(source.text.substr(0, 0)) {
    advance();
  }

  std::vector<Shape> parse() {
    std::vector<Shape> shapes;
    do {
      shapes.push_back(read_shape());
    } while (!token_.empty());
    return shapes;
  }

  Shape parse_one() {
    Shape shape = read_shape();
    if (!token_.empty()) fail_expecting(end_name_);
    return shape;
  }

  const GeometryType* leading_type() {
    if (begins_with_srid(token_)) {
      advance();
      accept(";");
    }
    const GeometryType* const type = find_type(token_);
    if (type == nullptr) return nullptr;
    advance();
    if (tagged_dimension(token_) != 0) advance();
    if (accept("EMPTY")) return type;
    // "Polygon (WKT)" is the name of a column.
    const bool has_body = accept("(") && (token_.empty() || token_ == "(" || parse_number(token_) ||
                                          find_type(token_) != nullptr || accept("EMPTY"));
    return has_body ? type : nullptr;
  }

 private:
  Shape read_shape() {
    Shape shape;
    shape.srid = read_srid();
    read_geometry(shape, 0);
    accept(";");
    return shape;
  }

  /// At the end of the text the token is empty, and stays on the line of the last one.
  void advance() {
    const char* const end = source_.text.data() + source_.text.size();
    const char* const previous_end = token_.data() + token_.size();
    const char* const first = std::find_if_not(previous_end, end, is_space);
    if (first == end) {
      token_.remove_prefix(token_.size());
    } else if (is_punctuation(*first)) {
      token_ = {first, 1};
    } else {
      token_ = {first,
                std::find_if(first, end, [](char c) { return is_space(c) || is_punctuation(c); })};
    }
  }

  bool accept(std::string_view wanted) {
    if (!equal_ignoring_case(token_, wanted)) return false;
    advance();
    return true;
  }

  [[noreturn]] void fail(const std::string& cause) const { source_.fail(token_.data(), cause); }
  [[noreturn]] void fail_expecting(const std::string& wanted) const {
    fail("expected " + wanted + ", found " + (token_.empty() ? end_name_ : excerpt(token_)));
  }

  std::int32_t read_srid() {
    if (!begins_with_srid(token_)) return 0;
    std::int32_t srid = 0;
    std::from_chars(token_.data() + token_.find('=') + 1, token_.data() + token_.size(), srid);
    advance();
    if (!accept(";")) fail_expecting("';' after the SRID");
    return srid;
  }

  template <class ReadItem>
  void read_list(ReadItem read_item) {
    if (accept("EMPTY")) return;
    if (!accept("(")) fail_expecting("'(' or EMPTY");
    do {
      read_item();
    } while (accept(","));
    if (!accept(")")) fail_expecting("',' or ')'");
  }

  void read_geometry(Shape& shape, std::size_t depth) {
    const GeometryType* const type = find_type(token_);
    if (type == nullptr) fail_expecting("a WKT geometry such as POLYGON");
    if (type->is_curved_surface() && read_curves != nullptr) return read_curved_surface(shape);
    if (type->kind == GeometryKind::unsupported) fail(unsupported_type(type->name));
    dimension_ = tagged_dimension(token_.substr(type->name.size()));
    advance();
    if (dimension_ == 0) {
      dimension_ = tagged_dimension(token_);
      if (dimension_ != 0) advance();
    }

    if (type->kind == GeometryKind::area) {
      shape.begin_member();
      read_rings(shape, type->levels);
    } else if (type->kind == GeometryKind::collection) {
      if (depth == max_nesting) fail(nested_too_deep());
      read_list([&] { read_geometry(shape, depth + 1); });
    } else {
      skip_body();
      ++shape.skipped_geometries;
    }
  }

  void read_curved_surface(Shape& shape) {
    const char* const first = token_.data();
    std::size_t open = 0;
    for (bool has_ended = false; !has_ended; advance()) {
      if (token_.empty()) fail_expecting("')'");
      if (token_ == "(" && ++open > max_nesting) fail(nested_too_deep());
      has_ended = token_ == ")" ? open-- <= 1 : open == 0 && equal_ignoring_case(token_, "EMPTY");
    }
    source_ = source_.from(first);
    read_curves({trimmed({first, token_.data()}), source_.name, source_.first_line}, true, shape);
  }

  void read_rings(Shape& shape, int levels) {
    if (levels == 2) shape.begin_part();
    if (levels > 1) {
      read_list([&] { read_rings(shape, levels - 1); });
    } else {
      read_list([&] { read_position(shape); });
      shape.end_ring();
    }
  }

  /// Positions must agree in length, or a lost comma would pass for Z and M values.
  void read_position(Shape& shape) {
    const char* const place = token_.data();
    shape.x.push_back(read_coordinate("an x coordinate"));
    shape.y.push_back(read_coordinate("a y coordinate"));
    std::size_t count = 2;
    for (; count < 4 && parse_number(token_); ++count) advance();
    if (dimension_ == 0) dimension_ = count;
    if (count != dimension_) {
      source_.fail(place, "a position has " + std::to_string(count) +
                              " numbers where this geometry has " + std::to_string(dimension_));
    }
  }

  double read_coordinate(const char* what) {
    const std::optional<double> value = parse_number(token_);
    if (!value) fail_expecting(what);
    if (!std::isfinite(*value)) fail("the coordinate " + excerpt(token_) + " is not finite");
    advance();
    return *value;
  }

  /// Refuses a polygon on the way, which a lost parenthesis would otherwise hide.
  void skip_body() {
    if (accept("EMPTY")) return;
    if (!accept("(")) fail_expecting("'(' or EMPTY");
    for (std::size_t open = 1; open > 0; advance()) {
      const GeometryType* const type = find_type(token_);
      if (token_.empty() || (type != nullptr && type->kind != GeometryKind::no_area))
        fail_expecting("')'");
      if (token_ == "(") ++open;
      if (token_ == ")") --open;
    }
  }

  Source source_;
  const char* end_name_;
  std::string_view token_;
  /// Numbers in each position of the current geometry; 0 until that is known.
  std::size_t dimension_ = 0;
};

}  // namespace

std::vector<Shape> parse_wkt(std::string_view text, std::string_view source_name) {
  return WktParser({without_byte_order_mark(text), source_name}, "the end of the file").parse();
}

Shape parse_wkt_cell(Source cell) { return WktParser(cell, "the end of the cell").parse_one(); }

const GeometryType* leading_wkt_type(std::string_view text) {
  return WktParser({text, ""}, "").leading_type();
}

}  // namespace sameside::formats
