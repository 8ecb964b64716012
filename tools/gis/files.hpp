// Opens any file that the command reads. The project's own readers take what they can, and GDAL the
// rest. Bad input throws a ReadError.
#pragma once

#include <memory>
#include <optional>
#include <string>

#include "formats/point_table.hpp"
#include "formats/shape_file.hpp"

namespace sameside::gis {

/// The name of a layer, a sheet or a member of an archive, and the flag that gives it.
struct LayerChoice {
  std::optional<std::string> name;
  const char* flag;
};

formats::ShapeFile read_shapes(const std::string& path, const formats::ShapeOptions& options,
                               const LayerChoice& layer);
std::unique_ptr<formats::PointReader> open_points(const std::string& path,
                                                  const formats::PointOptions& options,
                                                  const LayerChoice& layer);

}  // namespace sameside::gis
