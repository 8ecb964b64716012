#include "cli/saved_file.hpp"

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <span>
#include <system_error>

#include "api/shapes.hpp"
#include "formats/byte_input.hpp"
#include "formats/read_error.hpp"
#include "formats/text_file.hpp"

namespace sameside::cli {
namespace {

std::shared_ptr<void> map_file(const std::string& path, std::size_t& size) {
  const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
  void* start = MAP_FAILED;
  if (descriptor >= 0) {
    size = static_cast<std::size_t>(lseek(descriptor, 0, SEEK_END));
    start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, descriptor, 0);
  }
  const int cause = errno;
  if (descriptor >= 0) close(descriptor);
  if (start == MAP_FAILED)
    throw formats::ReadError(path, "cannot map: " + std::generic_category().message(cause));
  return {start, [size](void* mapped) { munmap(mapped, size); }};
}

template <class T>
T loaded(Result<T> result, const std::string& path) {
  if (!result) throw formats::ReadError(path, result.error().message());
  return std::move(*result);
}

}  // namespace

bool SavedFile::is_at(const std::string& path) {
  std::error_code error;
  return std::filesystem::is_regular_file(path, error) &&
         formats::ByteInput::open(path).peek(formats::saved_shape_start.size()) ==
             formats::saved_shape_start;
}

SavedFile::SavedFile(const std::string& path, Threads threads) {
  std::size_t size = 0;
  mapping_ = map_file(path, size);
  const std::span bytes(static_cast<const std::byte*>(mapping_.get()), size);
  const LoadOptions options{.borrow = true, .threads = threads};
  const ShapeKind kind = loaded(shape_kind(bytes), path);
  if (kind == ShapeKind::navmesh)
    throw formats::ReadError(path, "this is a saved NavMesh, but the command needs polygons");
  if (kind == ShapeKind::triangle_mesh)
    throw formats::ReadError(path, "this is a saved TriangleMesh, which needs --solid");
  is_polygon_ = kind == ShapeKind::polygon;
  if (is_polygon_) {
    polygon_ = loaded(Polygon::from_bytes(bytes, options), path);
  } else {
    set_ = loaded(PolygonSet::from_bytes(bytes, options), path);
  }
}

const build::Shape& SavedFile::shape() const {
  if (is_polygon_) return detail::data_of(polygon_);
  return detail::data_of(set_);
}

std::size_t SavedFile::polygon_count() const { return shape().set.polygon_count; }

FillRule SavedFile::fill_rule() const {
  return is_polygon_ ? polygon_.fill_rule() : set_.fill_rule();
}

Surface SavedFile::surface() const { return shape().geometry.surface(); }

formats::Extent SavedFile::extent() const {
  if (shape().rings.vertex_count == 0) return {};
  const auto& [low, high] = shape().geometry.box;
  return {low.x, low.y, high.x, high.y};
}

std::string_view SavedFile::metadata() const {
  const std::span bytes = shape().geometry.metadata;
  return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void SavedFile::copy_polygon(std::size_t index, formats::PolygonColumns& columns) const {
  const build::Geometry& geometry = shape().geometry;
  for (auto ring = geometry.first_rings[index]; ring < geometry.first_rings[index + 1]; ++ring) {
    // The build added the last vertex, to close the ring.
    const std::uint32_t first = geometry.ring_offsets[ring];
    const std::uint32_t last = geometry.ring_offsets[ring + 1] - 1;
    columns.x.insert(columns.x.end(), &geometry.x[first], &geometry.x[last]);
    columns.y.insert(columns.y.end(), &geometry.y[first], &geometry.y[last]);
    columns.ring_offsets.push_back(columns.x.size());
  }
  columns.polygon_offsets.push_back(columns.ring_offsets.size() - 1);
}

bool SavedFile::serves(const BuildOptions& options) const {
  return options.fill_rule == fill_rule() && options.surface == surface() &&
         shape().index_kind != IndexKind::none && options.index == IndexKind::automatic &&
         (!options.edge_tree || shape().geometry.options.edge_tree != 0);
}

const Polygon* SavedFile::polygon_for(const BuildOptions& options) const {
  return is_polygon_ && serves(options) ? &polygon_ : nullptr;
}

const PolygonSet* SavedFile::set_for(const BuildOptions& options) const {
  return !is_polygon_ && serves(options) ? &set_ : nullptr;
}

}  // namespace sameside::cli
