#include "cli/solid_file.hpp"

#include "cli/inputs.hpp"
#include "cli/output.hpp"
#include "formats/number.hpp"
#include "formats/shape_file.hpp"
#include "formats/stl.hpp"
#include "formats/text_file.hpp"

namespace sameside::cli {
namespace {

Result<TriangleMesh> read_mesh(const std::string& path, Threads threads) {
  const std::string bytes = formats::read_file(path);
  if (bytes.starts_with(formats::saved_shape_start))
    return TriangleMesh::from_bytes(std::as_bytes(std::span(bytes)), {.threads = threads});
  const formats::Mesh mesh = formats::looks_like_stl(bytes) ? formats::parse_stl(bytes, path)
                                                            : formats::parse_mesh_file(bytes, path);
  for (const std::string& warning : mesh.warnings) warn(path, warning);
  if (const std::size_t count = formats::count_concave_faces(mesh); count > 0)
    warn(path,
         counted(count, "face is", "faces are") + " concave, but cut into fans; export triangles");
  if (mesh.face_count() == 0) warn(path, "there are no faces, so every point is outside");
  return TriangleMesh::build(points(mesh.x, mesh.y, mesh.z), mesh.indices, mesh.face_offsets,
                             {.threads = threads});
}

std::string text_of(const double (&point)[3]) {
  std::string text;
  for (const double number : point)
    formats::append_number(number, text += text.empty() ? "(" : ", ");
  return text + ")";
}

}  // namespace

SolidFile::SolidFile(const TableArguments& arguments) : rules_(arguments.rules) {
  const std::string& path = arguments.query.polygons_path;
  Result<TriangleMesh> mesh = read_mesh(path, Threads(arguments.query.threads));
  if (!mesh) throw formats::ReadError(path, mesh.error().message());
  mesh_ = std::move(*mesh);
  if (mesh_.is_closed()) return;
  const OpenEdge edge = mesh_.open_edge();
  throw formats::ReadError(path,
                           "the mesh is not closed: an odd number of faces use the edge from " +
                               text_of(edge.from) + " to " + text_of(edge.to));
}

std::vector<Location> SolidFile::locations(const formats::PointColumns& batch) const {
  const Points3<double> all = points(batch.x, batch.y, batch.z);
  std::vector<Location> where(all.size());
  if (!rules_.within && !rules_.boundary) {
    require(locate(all, mesh_, where));
    return where;
  }
  std::vector<std::uint8_t> is_in(all.size());
  require(rules_.within ? within_distance(all, mesh_, *rules_.within, is_in)
                        : contains(all, mesh_, is_in,
                                   {.boundary = rules_.boundary.value_or(BoundaryRule::closed)}));
  for (std::size_t i = 0; i < where.size(); ++i)
    where[i] = is_in[i] != 0 ? Location::inside : Location::outside;
  return where;
}

std::vector<double> SolidFile::distances(const formats::PointColumns& batch) const {
  std::vector<double> distances(batch.x.size());
  require(signed_distance(points(batch.x, batch.y, batch.z), mesh_, distances));
  return distances;
}

}  // namespace sameside::cli
