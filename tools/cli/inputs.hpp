// The polygons of a query, and the files that it reads.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands.hpp"
#include "formats/shape_file.hpp"
#include "sameside/polygon_set.hpp"

namespace sameside::cli {

template <class T>
T require(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message());
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// What an Output may not be.
std::vector<std::string> input_paths(const QueryArguments& arguments);

struct PolygonsFile : formats::ShapeFile {
  explicit PolygonsFile(const QueryArguments& arguments);

  [[nodiscard]] PolygonSet build_set(const BuildOptions& options) const;
  /// One of the polygons in `columns`.
  [[nodiscard]] Polygon build_polygon(std::size_t index, const BuildOptions& options) const;
  void warn_about_shapes() const;

  std::string path;
  formats::PolygonColumns columns;
};

}  // namespace sameside::cli
