#include "gis/files.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include "formats/shapefile.hpp"
#include "formats/text_file.hpp"
#include "gis/gdal.hpp"

namespace sameside::gis {
namespace {

namespace fs = std::filesystem;
using namespace std::literals;
using formats::ByteInput;
using formats::is_among;

constexpr std::size_t telling_bytes = 65536;

std::string ending_of(const std::string& path) { return fs::path(path).extension().string(); }

/// The driver for a file that begins so, or nothing if the project's own readers take it.
std::string driver_for(std::string_view start) {
  constexpr std::pair<std::string_view, const char*> signatures[] = {
      {"SQLite format 3", "GPKG"},
      {"fgb\x03", "FlatGeobuf"},
      {"PAR1\x15", "Parquet"},
      {"ARROW1", "Arrow"},
      {"\0\0\x27\x0A"sv, "ESRI Shapefile"}};
  for (const auto& [first_bytes, driver] : signatures) {
    if (start.starts_with(first_bytes)) return driver;
  }
  const std::string_view text = formats::trimmed(formats::without_byte_order_mark(start));
  const auto holds = [&](std::string_view words) { return text.find(words) != text.npos; };
  if (text.starts_with('<') && holds("<kml")) return "LIBKML";
  if (!text.starts_with('{') || holds("\"Feature\"") || holds("\"FeatureCollection\"")) return {};
  if (holds("\"Topology\"") || (holds("\"arcs\"") && !holds("\"coordinates\""))) return "TopoJSON";
  return holds("\"esriGeometry") || (holds("\"features\"") && holds("\"attributes\"")) ? "ESRIJSON"
                                                                                       : "";
}

/// A file, or what it holds if it is compressed or an archive.
struct Content {
  GdalFile file;
  std::string driver{};
  bool is_packed = false;
  /// What is left of the choice, which is spent on a member of an archive.
  LayerChoice layer{};
  std::vector<std::string> members{};
};

std::string choose_member(const Content& archive) {
  std::vector<std::string_view> candidates;
  for (const std::string& member : archive.members) {
    const fs::path path(member);
    if (path.filename().string().starts_with("._") ||
        !is_among(ending_of(member), {".shp", ".csv", ".tsv", ".geojson", ".json", ".topojson",
                                      ".gpkg", ".fgb", ".kml", ".wkt", ".npy", ".obj", ".txt"}))
      continue;
    if (archive.layer.name &&
        is_among(*archive.layer.name,
                 std::array{member, path.filename().string(), path.stem().string()}))
      return member;
    candidates.push_back(member);
  }
  // Notes come along with data.
  if (candidates.size() > 1)
    std::erase_if(candidates, [](std::string_view member) { return member.ends_with(".txt"); });
  if (candidates.empty())
    throw formats::ReadError(
        archive.file.name,
        "the zip archive holds no file of shapes or points; unpack an .npz first");
  if (candidates.size() == 1) return std::string(candidates[0]);
  throw formats::UnsuitableOption(
      archive.file.name,
      "choose one of " + formats::listed(candidates) + " with " + archive.layer.flag);
}

Content content_of(const std::string& path, const LayerChoice& layer) {
  std::error_code error;
  Content content{.file = {fs::absolute(path, error).string(), path}, .layer = layer};
  // GDAL takes a path that begins so for one of its own file systems, some of which are remote.
  if (!fs::is_regular_file(path, error) || content.file.path.starts_with("/vsi")) return content;
  std::string start(ByteInput::open(path).peek(telling_bytes));
  content.is_packed = start.starts_with("\x1F\x8B") || start.starts_with("PK\x03\x04");
  if (start.starts_with("PK\x03\x04")) {
    GdalFile root{"/vsizip/{" + content.file.path + "}", path};
    content.members = list_archive(root);
    if (std::ranges::count(content.members, "xl/workbook.xml") > 0)
      return {content.file, "XLSX", false, layer};
    const std::string member = choose_member(content);
    if (layer.name && is_among(*layer.name, std::array{member, fs::path(member).filename().string(),
                                                       fs::path(member).stem().string()}))
      content.layer.name.reset();
    for (std::string& each : content.members) each.insert(0, root.path + "/");
    content.file = {root.path + "/" + member, path + "/" + member};
  } else if (content.is_packed) {
    content.file.path.insert(0, "/vsigzip/");
  }
  if (content.is_packed) start = open_stream(content.file).peek(telling_bytes);
  content.driver = driver_for(start);
  return content;
}

std::string read_all(const GdalFile& file) {
  ByteInput input = open_stream(file);
  std::string bytes;
  while (input.read(std::size_t{1} << 20, bytes))
    formats::require_size_within_limit(bytes.size(), file.name);
  return bytes;
}

formats::ShapeFile read_packed_shapefile(const Content& content) {
  const std::string stem = fs::path(content.file.path).replace_extension().string();
  const auto part = [&](const char* ending) {
    const auto found = std::ranges::find_if(content.members, [&](const std::string& member) {
      return formats::equal_ignoring_case(member, stem + ending);
    });
    return found == content.members.end() ? "" : read_all({*found, content.file.name});
  };
  const std::string shp = read_all(content.file), shx = part(".shx"), dbf = part(".dbf"),
                    cpg = part(".cpg"), cst = part(".cst"), prj = part(".prj");
  const std::string_view name = content.file.name;
  return formats::parse_shapefile(
      {{shp, name}, {shx, name}, {dbf, name}, {cpg.empty() ? cst : cpg, name}, {prj, name}});
}

void refuse_layer(const Content& content) {
  if (content.layer.name)
    throw formats::UnsuitableOption(content.file.name,
                                    "the file has no layers, so leave out "s + content.layer.flag);
}

}  // namespace

formats::ShapeFile read_shapes(const std::string& path, const formats::ShapeOptions& options,
                               const LayerChoice& layer) {
  formats::read_curves = read_curves;
  const Content content = content_of(path, layer);
  const std::string& name = content.file.name;
  if (content.driver == "XLSX") {
    std::string text;
    for (ByteInput input = open_layer(content.file, content.driver, layer).text;
         input.read(std::size_t{1} << 20, text);)
      formats::require_size_within_limit(text.size(), name);
    return formats::parse_shape_file(text, name, options);
  }
  const bool is_shapefile = content.driver == "ESRI Shapefile";
  if (!content.driver.empty() && !is_shapefile)
    return formats::finished(read_layer(content.file, content.driver, content.layer), name,
                             options);
  refuse_layer(content);
  if (!content.is_packed) return formats::read_shape_file(path, options);
  return is_shapefile ? formats::finished(read_packed_shapefile(content), name, options)
                      : formats::parse_shape_file(read_all(content.file), name, options);
}

std::unique_ptr<formats::PointReader> open_points(const std::string& path,
                                                  const formats::PointOptions& options,
                                                  const LayerChoice& layer) {
  const Content content = content_of(path, layer);
  if (content.driver.empty()) {
    refuse_layer(content);
    return formats::open_points(
        content.is_packed ? open_stream(content.file) : ByteInput::open(path), options);
  }
  auto [text, x_column, crs] = open_layer(content.file, content.driver, content.layer);
  formats::PointOptions own = options;
  own.delimiter = ',';
  if (x_column > 0 && !options.x && !options.y) {
    own.x = std::to_string(x_column);
    own.y = std::to_string(x_column + 1);
    own.header_row = 1;
    own.crs = crs;
  }
  return formats::open_points(std::move(text), own);
}

}  // namespace sameside::gis
