#include "build/solid.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "build/block_writer.hpp"
#include "build/face_tree_builder.hpp"
#include "build/voxels.hpp"

namespace sameside::build {
namespace {

/// Calls `visit(slot, corner, lower, higher)` with the vertices of each edge that has length.
template <class Visit>
void for_each_edge(const SolidView& mesh, Visit visit) {
  for (std::uint32_t slot = 0; slot < mesh.tree.count; ++slot) {
    const std::uint32_t* corners = mesh.corners_at(slot);
    for (std::uint32_t k = 0; k < 3; ++k) {
      const std::uint32_t tail = corners[k], head = corners[k == 2 ? 0 : k + 1];
      if (tail != head) visit(slot, k, tail < head ? tail : head, tail < head ? head : tail);
    }
  }
}

/// Lists each vertex's edges to higher ones, and finds the first that is listed an odd number of
/// times. False when memory is short.
bool find_open_edge(const Heap& heap, const SolidView& mesh, std::size_t vertex_count,
                    OpenEdgeRecord& open) {
  HeapArray<std::uint32_t> starts, ends;
  HeapArray<std::uint8_t> is_odd;
  if (!starts.allocate(heap, vertex_count + 1) ||
      !ends.allocate(heap, std::size_t{3} * mesh.tree.count) ||
      !is_odd.allocate(heap, vertex_count))
    return false;
  std::ranges::fill(starts.span(), 0);
  std::ranges::fill(is_odd.span(), 0);
  for_each_edge(mesh, [&](auto, auto, std::uint32_t lower, auto) { ++starts[lower]; });
  std::partial_sum(starts.data(), starts.data() + starts.size(), starts.data());
  for_each_edge(mesh, [&](auto, auto, std::uint32_t lower, std::uint32_t higher) {
    ends[--starts[lower]] = higher;
  });
  for (std::uint32_t vertex = 0; vertex < vertex_count && open.slot == no_edge; ++vertex) {
    const std::span own = ends.span().subspan(starts[vertex], starts[vertex + 1] - starts[vertex]);
    int odd_count = 0;
    for (const std::uint32_t higher : own) odd_count += 2 * (is_odd[higher] ^= 1) - 1;
    if (odd_count == 0) continue;
    for_each_edge(mesh, [&](std::uint32_t slot, std::uint32_t corner, std::uint32_t lower,
                            std::uint32_t higher) {
      if (lower == vertex && is_odd[higher] != 0 &&
          (open.slot == no_edge || mesh.number_at(slot) < mesh.number_at(open.slot)))
        open = {slot, corner};
    });
  }
  return true;
}

Frame frame_of(const SolidView& mesh, std::size_t vertex_count) {
  V3 low = mesh.vertex(0), high = low;
  for (std::uint32_t vertex = 1; vertex < vertex_count; ++vertex) {
    low = formula::lower(low, mesh.vertex(vertex));
    high = formula::upper(high, mesh.vertex(vertex));
  }
  return frame_for(low, high);
}

/// The voxels get what is left of the memory bound, as far as they stay in a cache, and as far as
/// marking the long triangles stays quick.
VoxelGrid plan_voxels(const SolidView& mesh, const BlockHeaders& headers) {
  constexpr std::size_t bytes_per_triangle = 128, least_voxels = 32768,
                        most_voxels = std::size_t{1} << 21;
  const std::size_t count = mesh.tree.count, bound = count * bytes_per_triangle;
  const std::size_t held =
      block_start + headers.block.size - padded(headers.block.metadata.count) + 256;
  const Frame& frame = headers.index.frame;
  double squares = 0x1p-40;
  const std::uint32_t step = count / 4096 | 1;
  for (std::uint32_t slot = 0; slot < count; slot += step) {
    const auto [a, b, c] = mesh.triangle_at(slot);
    squares += step * std::max(squared(frame.local(b) - frame.local(a)),
                               squared(frame.local(c) - frame.local(a)));
  }
  return grid_for(frame, std::clamp(bound - std::min(bound, held), least_voxels, most_voxels),
                  sqrt(static_cast<double>(64 * count + least_voxels) / squares));
}

}  // namespace

template <class T>
bool WeldedMesh::weld(const Heap& heap, const Faces<T>& faces) noexcept {
  face_count_ = faces.count();
  std::size_t count = 0;
  bool are_triangles = true;
  for (std::size_t face = 0; face < face_count_; ++face) {
    const std::size_t size = faces.start(face + 1) - faces.start(face);
    count += std::max<std::size_t>(size, 2) - 2;
    are_triangles = are_triangles && size == 3;
  }
  const std::size_t most = std::min(faces.vertices.size(), faces.indices.size());
  HeapArray<std::uint32_t> welded, slots;
  if (!vertices_.allocate(heap, 3 * most) ||
      !triangles_.allocate(heap, count * MeshTriangle::words) ||
      !first_triangles_.allocate(heap, are_triangles ? 0 : face_count_) ||
      !welded.allocate(heap, faces.vertices.size()) ||
      !slots.allocate(heap, std::bit_ceil(2 * most + 1)))
    return false;
  std::ranges::fill(welded.span(), no_edge);
  std::ranges::fill(slots.span(), no_edge);
  SolidView made{};
  made.vertices = vertices_.data();
  const auto vertex_at = [&](std::size_t place) {
    const std::size_t given = faces.indices[place];
    if (welded[given] != no_edge) return welded[given];
    const V3 p = faces.vertex(given) + V3{};
    std::size_t at = hash_of({p.x, p.y, p.z}) & (slots.size() - 1);
    while (slots[at] != no_edge && !formula::equal(made.vertex(slots[at]), p))
      at = (at + 1) & (slots.size() - 1);
    if (slots[at] == no_edge) {
      std::ranges::copy(std::array{p.x, p.y, p.z}, &vertices_[3 * vertex_count_]);
      slots[at] = static_cast<std::uint32_t>(vertex_count_++);
    }
    return welded[given] = slots[at];
  };
  for (std::uint32_t face = 0, number = 0; face < face_count_; ++face) {
    if (!are_triangles) first_triangles_[face] = number;
    for (std::size_t first = faces.start(face), i = first + 2; i < faces.start(face + 1);
         ++i, ++number)
      std::ranges::copy(std::array{vertex_at(first), vertex_at(i - 1), vertex_at(i), number},
                        &triangles_[number * MeshTriangle::words]);
  }
  return true;
}

template bool WeldedMesh::weld(const Heap&, const Faces<float>&) noexcept;
template bool WeldedMesh::weld(const Heap&, const Faces<double>&) noexcept;

Geometry WeldedMesh::geometry() const noexcept {
  Geometry geometry;
  geometry.options.vertex_count = vertex_count_;
  geometry.options.ring_count = triangles_.size() / MeshTriangle::words;
  geometry.options.face_count = face_count_;
  geometry.x = vertices_.span().first(3 * vertex_count_);
  geometry.ring_offsets = triangles_.span();
  geometry.first_rings = first_triangles_.span();
  return geometry;
}

bool build_solid_block(const Geometry& welded, const Heap& heap, Workers workers,
                       HeapArray<std::byte>& memory) noexcept {
  Geometry geometry = welded;
  LockedHeap locked(heap);
  const Heap scratch = locked.heap();
  const std::size_t vertex_count = geometry.options.vertex_count;
  BlockHeaders headers = headers_for(geometry);
  IndexHeader& index = headers.index;
  // The index is still empty, so nothing is read from the block.
  alignas(64) const std::byte no_block{};
  const SolidView given = solid_view(geometry, index, &no_block);
  const std::uint32_t count = given.tree.count;
  index.open_edge = {no_edge, 0};
  if (count > 0 && !find_open_edge(scratch, given, vertex_count, index.open_edge)) return false;

  FaceTreeBuilder tree([&](std::uint32_t number) { return given.triangle_at(number); });
  if (geometry.options.edge_tree != 0 && count > 0) {
    if (!tree.build(scratch, count, frame_of(given, vertex_count), workers, index)) return false;
    if (index.open_edge.slot == no_edge) {
      place_sections(headers);
      index.voxel_grid = plan_voxels(given, headers);
      index.voxels.count = index.voxel_grid.count() + 3;
    } else {
      index.open_edge.slot = static_cast<std::uint32_t>(
          std::ranges::find(tree.order(), index.open_edge.slot) - tree.order().begin());
    }
    geometry.ring_offsets = {};
  }
  place_sections(headers);
  if (!memory.allocate(heap, block_start + headers.block.size)) return false;
  std::byte* const block = memory.data() + block_start;
  write_geometry(geometry, headers, block, workers, 1);
  std::uint32_t* sorted = headers.block.ring_offsets.to_write(block).data();
  for (const std::uint32_t place : tree.order())
    sorted = std::copy_n(given.corners_at(place), MeshTriangle::words, sorted);
  const SolidView mesh = solid_view(geometry_of(headers.block, block), index, block);
  tree.write(index, block, [&](std::uint32_t slot) { return mesh.triangle_at(slot); });
  if (mesh.voxels != nullptr)
    fill_voxels(mesh, index.face_tree.in(block), index.voxels.to_write(block));
  write_checksum({block, headers.block.size}, workers);
  return true;
}

}  // namespace sameside::build
