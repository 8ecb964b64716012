// GDAL's features as shapes, or as rows of points.
#include <algorithm>
#include <utility>

#include "formats/csv.hpp"
#include "formats/number.hpp"
#include "formats/wkb.hpp"
#include "gis/dataset.hpp"

namespace sameside::gis {
namespace {

using Geometry =
    std::unique_ptr<std::remove_pointer_t<OGRGeometryH>, decltype(&OGR_G_DestroyGeometry)>;

/// The edges that stand for an arc stray from it by less than a millionth of its radius.
constexpr double degrees_of_arc = 0.16;

formats::Shape shape_of(OGRGeometryH geometry, std::string_view name) {
  Geometry straight(nullptr, SAMESIDE_GDAL(OGR_G_DestroyGeometry));
  if (SAMESIDE_GDAL(OGR_G_HasCurveGeometry)(geometry, 0) != 0) {
    straight.reset(geometry =
                       SAMESIDE_GDAL(OGR_G_GetLinearGeometry)(geometry, degrees_of_arc, nullptr));
    if (!straight) throw formats::ReadError(name, "a curve cannot be cut into edges");
  }
  std::string bytes(SAMESIDE_GDAL(OGR_G_WkbSizeEx)(geometry), '\0');
  SAMESIDE_GDAL(OGR_G_ExportToIsoWkb)
  (geometry, wkbNDR, reinterpret_cast<unsigned char*>(bytes.data()));
  return formats::parse_wkb(bytes, name);
}

/// Values are spelled as they would be in GeoJSON.
formats::Property property_of(OGRFeatureH feature, int field) {
  OGRFieldDefnH definition = SAMESIDE_GDAL(OGR_F_GetFieldDefnRef)(feature, field);
  formats::Property property{SAMESIDE_GDAL(OGR_Fld_GetNameRef)(definition), ""};
  if (SAMESIDE_GDAL(OGR_F_IsFieldSetAndNotNull)(feature, field) == 0) return property;
  const OGRFieldType type = SAMESIDE_GDAL(OGR_Fld_GetType)(definition);
  if (SAMESIDE_GDAL(OGR_Fld_GetSubType)(definition) == OFSTBoolean && type == OFTInteger) {
    property.text = SAMESIDE_GDAL(OGR_F_GetFieldAsInteger)(feature, field) != 0 ? "true" : "false";
    return property;
  }
  property.is_number = type == OFTInteger || type == OFTInteger64 || type == OFTReal;
  if (type == OFTReal) {
    formats::append_number(SAMESIDE_GDAL(OGR_F_GetFieldAsDouble)(feature, field), property.text);
  } else {
    property.text = SAMESIDE_GDAL(OGR_F_GetFieldAsString)(feature, field);
    if (type == OFTDate || type == OFTDateTime) std::ranges::replace(property.text, '/', '-');
  }
  return property;
}

/// A point that cannot be read gets the name of its type for coordinates, which makes its row a bad
/// one.
void append_rows(OGRGeometryH geometry, const std::string& cells, std::string& text) {
  if (geometry == nullptr || SAMESIDE_GDAL(OGR_G_IsEmpty)(geometry) != 0) {
    text += cells + ",\n";
    return;
  }
  const OGRwkbGeometryType type =
      SAMESIDE_GDAL(OGR_GT_Flatten)(SAMESIDE_GDAL(OGR_G_GetGeometryType)(geometry));
  if (type == wkbMultiPoint) {
    for (int k = 0; k < SAMESIDE_GDAL(OGR_G_GetGeometryCount)(geometry); ++k)
      append_rows(SAMESIDE_GDAL(OGR_G_GetGeometryRef)(geometry, k), cells, text);
  } else if (type == wkbPoint) {
    formats::append_number(SAMESIDE_GDAL(OGR_G_GetX)(geometry, 0), text += cells);
    formats::append_number(SAMESIDE_GDAL(OGR_G_GetY)(geometry, 0), text += ',');
    text += '\n';
  } else {
    text += cells + "a " + SAMESIDE_GDAL(OGR_G_GetGeometryName)(geometry) + ",\n";
  }
}

std::vector<std::string> field_names(const Dataset& dataset) {
  std::vector<std::string> names;
  for (OGRLayerH layer : dataset.layers()) {
    OGRFeatureDefnH fields = SAMESIDE_GDAL(OGR_L_GetLayerDefn)(layer);
    for (int k = 0; k < SAMESIDE_GDAL(OGR_FD_GetFieldCount)(fields); ++k) {
      const std::string name =
          SAMESIDE_GDAL(OGR_Fld_GetNameRef)(SAMESIDE_GDAL(OGR_FD_GetFieldDefn)(fields, k));
      if (layer == dataset.first_layer() || std::ranges::count(names, name) == 0)
        names.push_back(name);
    }
  }
  return names;
}

}  // namespace

formats::ShapeFile read_layer(const GdalFile& file, const std::string& driver,
                              const LayerChoice& layer) {
  Dataset dataset(file, driver, layer, true);
  const char* const edges =
      SAMESIDE_GDAL(GDALGetMetadataItem)(dataset.first_layer(), "EDGES", nullptr);
  formats::ShapeFile shapes{
      .crs = dataset.crs(),
      .implies_degrees = driver == "TopoJSON",
      .has_spherical_edges = edges != nullptr && formats::equal_ignoring_case(edges, "spherical")};
  const std::string key = SAMESIDE_GDAL(OGR_L_GetFIDColumn)(dataset.first_layer());
  while (const Feature feature = dataset.next()) {
    OGRGeometryH geometry = SAMESIDE_GDAL(OGR_F_GetGeometryRef)(feature.get());
    const std::string place = file.name + ", feature " + std::to_string(shapes.shapes.size());
    formats::Shape& shape = shapes.shapes.emplace_back(
        geometry == nullptr ? formats::Shape{} : shape_of(geometry, place));
    if (!key.empty())
      shape.properties.push_back(
          {key, std::to_string(SAMESIDE_GDAL(OGR_F_GetFID)(feature.get())), true});
    for (int k = 0; k < SAMESIDE_GDAL(OGR_F_GetFieldCount)(feature.get()); ++k)
      shape.properties.push_back(property_of(feature.get(), k));
  }
  return shapes;
}

LayerAsText open_layer(const GdalFile& file, const std::string& driver, const LayerChoice& layer) {
  const auto dataset = std::make_shared<Dataset>(file, driver, layer, false);
  const std::vector<std::string> names = field_names(*dataset);
  const bool has_points = SAMESIDE_GDAL(OGR_L_GetGeomType)(dataset->first_layer()) != wkbNone;
  const auto end_row = [](std::string& cells) {
    if (!cells.empty()) cells.pop_back();
    cells.push_back('\n');
  };
  std::string header;
  if (driver != "XLSX") {
    for (const std::string& name : names) header += formats::text_cell(name, ',') + ",";
    if (has_points)
      header += formats::is_among("x", names) || formats::is_among("y", names)
                    ? "geometry_x,geometry_y,"
                    : "x,y,";
    end_row(header);
  }
  const auto produce = [=](std::string& text) mutable {
    text += std::exchange(header, "");
    const Feature feature = dataset->next();
    if (!feature) return false;
    std::string cells;
    for (int k = 0; k < std::ssize(names); ++k) {
      const int field = dataset->layers().size() == 1
                            ? k
                            : SAMESIDE_GDAL(OGR_F_GetFieldIndex)(feature.get(), names[k].c_str());
      cells +=
          (field < 0 ? "" : formats::text_cell(property_of(feature.get(), field).text, ',')) + ",";
    }
    if (has_points) {
      append_rows(SAMESIDE_GDAL(OGR_F_GetGeometryRef)(feature.get()), cells, text);
    } else {
      end_row(cells);
      text += cells;
    }
    return true;
  };
  return {formats::ByteInput::from_stream(produce, file.name), has_points ? names.size() + 1 : 0,
          dataset->crs()};
}

std::size_t read_curves(formats::Source source, bool is_text, formats::Shape& shape) {
  std::string bytes(source.text);
  // GDAL's own WKB has no SRID.
  const std::size_t flags_at = bytes[0] == 0 ? 1 : 4,
                    srid_bytes = !is_text && (bytes[flags_at] & 0x20) != 0 ? 4 : 0;
  if (srid_bytes > 0) bytes.erase(5, srid_bytes)[flags_at] ^= 0x20;
  OGRGeometryH made = nullptr;
  char* next = bytes.data();
  const OGRErr error =
      is_text ? SAMESIDE_GDAL(OGR_G_CreateFromWkt)(&next, nullptr, &made)
              : SAMESIDE_GDAL(OGR_G_CreateFromWkbEx)(next, nullptr, &made, bytes.size());
  const Geometry geometry(made, SAMESIDE_GDAL(OGR_G_DestroyGeometry));
  if (error != OGRERR_NONE || !geometry)
    source.fail(source.text.data(), "the curved surface is malformed");
  const formats::Shape own = shape_of(made, source.name);
  shape.begin_member();
  for (const std::uint32_t ring : own.part_starts)
    shape.part_starts.push_back(static_cast<std::uint32_t>(shape.ring_count()) + ring);
  for (std::size_t ring = 1; ring <= own.ring_count(); ++ring)
    shape.ring_offsets.push_back(static_cast<std::uint32_t>(shape.x.size()) +
                                 own.ring_offsets[ring]);
  shape.x.insert(shape.x.end(), own.x.begin(), own.x.end());
  shape.y.insert(shape.y.end(), own.y.begin(), own.y.end());
  return is_text ? bytes.size()
                 : std::min(SAMESIDE_GDAL(OGR_G_WkbSizeEx)(made) + srid_bytes, source.text.size());
}

}  // namespace sameside::gis
