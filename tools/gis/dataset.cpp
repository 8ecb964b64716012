#include "gis/dataset.hpp"

#include <cpl_conv.h>
#include <cpl_http.h>
#include <ogr_srs_api.h>

#include <algorithm>

#include "formats/encoding.hpp"

namespace sameside::gis {
namespace {

/// A file may name an address, as the "crs" of old GeoJSON does.
CPLHTTPResult* refuse_to_fetch(const char* /*url*/, CSLConstList /*options*/,
                               GDALProgressFunc /*progress*/, void* /*progress_data*/,
                               CPLHTTPFetchWriteFunc /*write*/, void* /*write_data*/,
                               void* /*own_data*/) {
  auto* const result =
      static_cast<CPLHTTPResult*>(SAMESIDE_GDAL(CPLCalloc)(1, sizeof(CPLHTTPResult)));
  result->nStatus = 1;
  return result;
}

bool may_hold(OGRLayerH layer, bool wants_polygons) {
  const OGRwkbGeometryType type =
      SAMESIDE_GDAL(OGR_GT_Flatten)(SAMESIDE_GDAL(OGR_L_GetGeomType)(layer));
  if (type == wkbUnknown || type == wkbGeometryCollection) return true;
  if (!wants_polygons) return type == wkbPoint || type == wkbMultiPoint || type == wkbNone;
  return type == wkbPolygon || type == wkbMultiPolygon || type == wkbCurvePolygon ||
         type == wkbMultiSurface;
}

[[noreturn]] void fail_without_driver(const GdalFile& file, const std::string& driver,
                                      bool wants_polygons) {
  const std::string cause = "this GDAL has no driver for " + driver;
  if (driver != "Parquet") throw formats::ReadError(file.name, cause);
  throw formats::ReadError(
      file.name,
      cause + ", though that of conda-forge has; in Python, this does the job: " +
          (wants_polygons ? R"(sameside.sjoin(pandas.read_csv("POINTS.csv"), "ZONES.parquet"))"
                          : R"(sameside.sjoin("POINTS.parquet", "ZONES", out="joined.parquet"))"));
}

}  // namespace

const Library& gdal() {
  static const Library library = [] {
    const Library loaded(SAMESIDE_GDAL_PATH, "libgdal-dev");
    const auto set = loaded.find<decltype(CPLSetConfigOption)>("CPLSetConfigOption");
    loaded.find<decltype(CPLSetErrorHandler)>("CPLSetErrorHandler")(
        loaded.find<decltype(CPLQuietErrorHandler)>("CPLQuietErrorHandler"));
    loaded.find<decltype(CPLHTTPSetFetchCallback)>("CPLHTTPSetFetchCallback")(refuse_to_fetch,
                                                                              nullptr);
    loaded.find<decltype(OSRSetPROJEnableNetwork)>("OSRSetPROJEnableNetwork")(0);
    // No remote file has this name.
    set("CPL_VSIL_CURL_ALLOWED_FILENAME", "none");
    set("CPL_VSIL_GZIP_WRITE_PROPERTIES", "NO");
    set("OGR_GEOJSON_MAX_OBJ_SIZE", "0");
    // A sheet is handed to the CSV reader as it stands, title and all.
    set("OGR_XLSX_HEADERS", "DISABLE");
    set("OGR_XLSX_FIELD_TYPES", "STRING");
    return loaded;
  }();
  return library;
}

void check_gdal(std::string_view name) {
  if (SAMESIDE_GDAL(CPLGetLastErrorType)() < CE_Failure) return;
  throw formats::ReadError(
      name, "cannot read: " + formats::printable(SAMESIDE_GDAL(CPLGetLastErrorMsg)()));
}

Dataset::Dataset(const GdalFile& file, const std::string& driver, const LayerChoice& choice,
                 bool wants_polygons)
    : name_(file.name) {
  SAMESIDE_GDAL(GDALAllRegister)();
  const bool is_kml = driver == "LIBKML";
  const bool has_driver = SAMESIDE_GDAL(GDALGetDriverByName)(driver.c_str()) != nullptr;
  if (!has_driver && !is_kml) fail_without_driver(file, driver, wants_polygons);
  const char* const drivers[] = {has_driver ? driver.c_str() : "KML", nullptr};
  const std::string path = driver.ends_with("JSON") ? driver + ":" + file.path : file.path;
  SAMESIDE_GDAL(CPLErrorReset)();
  GDALDatasetH handle = SAMESIDE_GDAL(GDALOpenEx)(path.c_str(), GDAL_OF_VECTOR | GDAL_OF_READONLY,
                                                  drivers, nullptr, nullptr);
  if (handle == nullptr) {
    check_gdal(name_);
    throw formats::ReadError(name_,
                             "GDAL cannot open it as " + driver +
                                 "; is it cut short, or does its name lack the usual ending?");
  }
  handle_ = {handle, SAMESIDE_GDAL(GDALClose)};
  std::vector<std::string_view> names;
  const int count = SAMESIDE_GDAL(GDALDatasetGetLayerCount)(handle);
  for (int k = 0; k < count; ++k) {
    OGRLayerH layer = SAMESIDE_GDAL(GDALDatasetGetLayer)(handle, k);
    names.emplace_back(SAMESIDE_GDAL(OGR_L_GetName)(layer));
    const bool is_empty_sheet =
        driver == "XLSX" && SAMESIDE_GDAL(OGR_L_GetFeatureCount)(layer, 1) == 0;
    if (choice.name ? formats::equal_ignoring_case(*choice.name, names.back())
                    : count == 1 || (may_hold(layer, wants_polygons) && !is_empty_sheet))
      layers_.push_back(layer);
  }
  // Tables without geometry, such as saved styles, come along with a layer of points.
  const auto is_plain = [](OGRLayerH layer) {
    return SAMESIDE_GDAL(OGR_L_GetGeomType)(layer) == wkbNone;
  };
  if (!std::ranges::all_of(layers_, is_plain)) std::erase_if(layers_, is_plain);
  check_gdal(name_);
  if (count == 0) throw formats::ReadError(name_, "the file has no layer");
  if (layers_.empty() || (layers_.size() > 1 && !is_kml))
    throw formats::UnsuitableOption(
        name_, "choose one of the layers " + formats::listed(names) + " with " + choice.flag);
}

std::string Dataset::crs() const {
  OGRSpatialReferenceH system = SAMESIDE_GDAL(OGR_L_GetSpatialRef)(first_layer());
  // A GeoPackage has two systems that stand for none.
  if (system == nullptr ||
      std::string_view(SAMESIDE_GDAL(OSRGetName)(system)).starts_with("Undefined"))
    return {};
  char* text = nullptr;
  const char* const options[] = {"FORMAT=WKT2", nullptr};
  SAMESIDE_GDAL(OSRExportToWktEx)(system, &text, options);
  const std::unique_ptr<char, decltype(&VSIFree)> owner(text, SAMESIDE_GDAL(VSIFree));
  return text == nullptr ? "" : text;
}

Feature Dataset::next() {
  for (; current_ < layers_.size(); ++current_) {
    SAMESIDE_GDAL(CPLErrorReset)();
    Feature feature(SAMESIDE_GDAL(OGR_L_GetNextFeature)(layers_[current_]),
                    SAMESIDE_GDAL(OGR_F_Destroy));
    check_gdal(name_);
    if (feature) return feature;
  }
  return {nullptr, nullptr};
}

}  // namespace sameside::gis
