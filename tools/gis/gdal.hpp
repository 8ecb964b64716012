// What the command asks of GDAL. In a build without it, each function says which package is
// missing.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "formats/byte_input.hpp"
#include "gis/files.hpp"

namespace sameside::gis {

struct GdalFile {
  /// Absolute, or within one of GDAL's virtual file systems for local archives.
  std::string path;
  /// What messages call it.
  std::string name;
};

/// The files of a zip archive, by their paths within it.
std::vector<std::string> list_archive(const GdalFile& archive);
formats::ByteInput open_stream(const GdalFile& file);

/// `driver` is the only one that may open the file.
formats::ShapeFile read_layer(const GdalFile& file, const std::string& driver,
                              const LayerChoice& layer);

/// A layer as CSV. If it has points, the last two columns are their x and y.
struct LayerAsText {
  formats::ByteInput text;
  /// The number of the column of x, from 1, or 0 if the layer has no geometry.
  std::size_t x_column;
  std::string crs;
};
LayerAsText open_layer(const GdalFile& file, const std::string& driver, const LayerChoice& layer);

/// For `formats::read_curves`.
std::size_t read_curves(formats::Source source, bool is_text, formats::Shape& shape);

}  // namespace sameside::gis
