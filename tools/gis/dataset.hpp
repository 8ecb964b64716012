// GDAL, set up to read local files and nothing else.
#pragma once

#include <gdal.h>
#include <ogr_api.h>

#include <memory>
#include <string>
#include <vector>

#include "gis/gdal.hpp"
#include "gis/library.hpp"

#define SAMESIDE_GDAL(name) SAMESIDE_FUNCTION_IN(::sameside::gis::gdal, name)

namespace sameside::gis {

const Library& gdal();

/// Throws a ReadError if GDAL has reported a failure on this thread.
void check_gdal(std::string_view name);

using Feature = std::unique_ptr<std::remove_pointer_t<OGRFeatureH>, decltype(&OGR_F_Destroy)>;

/// The features of the chosen layers of a file, one after another.
class Dataset {
 public:
  /// Without a choice, it takes the only layer that may hold what is wanted, or all the folders of
  /// KML.
  Dataset(const GdalFile& file, const std::string& driver, const LayerChoice& choice,
          bool wants_polygons);

  [[nodiscard]] OGRLayerH first_layer() const { return layers_.front(); }
  [[nodiscard]] const std::vector<OGRLayerH>& layers() const { return layers_; }
  /// As PROJ takes it, or nothing.
  [[nodiscard]] std::string crs() const;
  /// Null at the end.
  Feature next();

 private:
  std::string name_;
  std::shared_ptr<void> handle_;
  std::vector<OGRLayerH> layers_;
  std::size_t current_ = 0;
};

}  // namespace sameside::gis
