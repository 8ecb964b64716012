// The features that polygons belong to, and the JSON that a saved shape keeps them in.
// docs/saved-shapes.md lists its keys.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/shapes.hpp"

namespace sameside::cli {

struct Features {
  /// The feature of each polygon, ascending. A collection has a polygon for each member.
  std::vector<std::int32_t> of_polygon;
  /// One a feature: false if `--where` left it out.
  std::vector<bool> picked;
  /// One a feature, for its properties. A saved shape fills this only on request.
  std::vector<formats::Shape> shapes;
  /// Their coordinate system, as PROJ takes it, or nothing if it is not known.
  std::string crs{};

  [[nodiscard]] std::size_t count() const { return picked.size(); }
};

std::string to_metadata(const Features& features);

/// If the metadata does not describe that many polygons, each is a feature with no properties.
Features from_metadata(std::string_view metadata, std::size_t polygon_count, bool with_properties);

}  // namespace sameside::cli
