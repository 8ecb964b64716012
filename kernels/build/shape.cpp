#include "build/shape.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>
#include <mutex>
#include <thread>

#include "base/block.hpp"
#include "build/checksum.hpp"
#include "build/index_builder.hpp"
#include "build/mesh_links.hpp"
#include "build/tree_builder.hpp"
#include "math/edge_ranking.hpp"
#include "sameside/saved.hpp"

namespace sameside::build {
namespace {

/// A build of fewer vertices takes less time than waking a thread saves.
constexpr std::size_t vertices_worth_a_thread = 16384;

/// Lets workers share a caller's allocator, which may not expect two calls at once.
class LockedHeap {
 public:
  explicit LockedHeap(const Heap& heap) : shared_(heap) {}

  [[nodiscard]] Heap heap() {
    if (!shared_.has_allocator()) return shared_;
    return Heap({[](void* self, std::size_t bytes, std::size_t /*alignment*/) -> void* {
                   const std::scoped_lock turn(*static_cast<LockedHeap*>(self));
                   return static_cast<LockedHeap*>(self)->shared_.allocate<std::byte>(bytes);
                 },
                 [](void* self, void* memory, std::size_t bytes, std::size_t /*alignment*/) {
                   const std::scoped_lock turn(*static_cast<LockedHeap*>(self));
                   static_cast<LockedHeap*>(self)->shared_.deallocate(
                       static_cast<std::byte*>(memory), bytes);
                 },
                 this});
  }
  void lock() {
    while (is_busy_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
  }
  void unlock() { is_busy_.store(false, std::memory_order_release); }

 private:
  const Heap& shared_;
  std::atomic<bool> is_busy_{false};
};

bool can_square_distances(const EdgesView& edges, const Box& box) {
  math::EdgeMagnitudes magnitudes;
  edges.for_each_edge(
      [&](std::uint32_t edge) { magnitudes.add(edges.tail(edge), edges.head(edge)); });
  return magnitudes.can_square_distances(
      std::max({-box.low.x, -box.low.y, box.high.x, box.high.y}));
}

std::size_t empty_polygons(const SetView& set) {
  std::size_t count = 0;
  for (std::size_t k = 0; k < set.polygon_count; ++k)
    count += set.first_rings[k] == set.first_rings[k + 1] ? 1 : 0;
  return count;
}

template <class Headers, class Visit>
void for_each_section(Headers& headers, Visit visit) {
  BlockHeader::for_each_section(headers.block, visit);
  IndexHeader::for_each_section(headers.index, visit);
}

constexpr std::size_t padded(std::size_t bytes) {
  constexpr std::size_t alignment = Section<std::byte>::alignment;
  return (bytes + alignment - 1) / alignment * alignment;
}

/// Gives each section its offset, and the block its size.
void place_sections(BlockHeaders& headers) {
  headers.block.size = padded(sizeof(headers));
  for_each_section(headers, [&]<class T>(Section<T>& section) {
    section.offset = headers.block.size;
    headers.block.size += padded(section.count * sizeof(T));
  });
}

BlockHeaders headers_for(const Geometry& geometry) {
  BlockHeaders headers{};
  BlockHeader& block = headers.block;
  std::ranges::copy(BlockHeader::expected_magic, block.magic);
  block.version = BlockHeader::current_version;
  block.options = geometry.options;
  block.x.count = geometry.x.size();
  block.y.count = geometry.y.size();
  block.ring_offsets.count = geometry.ring_offsets.size();
  block.first_rings.count = geometry.first_rings.size();
  block.facets.count = geometry.facets.size();
  block.metadata.count = geometry.metadata.size();
  block.index_version = IndexHeader::current_version;
  headers.index.box = geometry.box;
  headers.index.fits_float = geometry.fits_float ? 1 : 0;
  return headers;
}

/// Writes the headers, the geometry and all the padding.
void write_geometry(const Geometry& geometry, const BlockHeaders& headers, std::byte* block,
                    Workers workers, std::size_t most_workers) {
  std::memset(block, 0, padded(sizeof(headers)));
  std::memcpy(block, &headers, sizeof(headers));
  for_each_section(headers, [&]<class T>(const Section<T>& section) {
    const std::size_t bytes = section.count * sizeof(T);
    std::memset(block + section.offset + bytes, 0, padded(bytes) - bytes);
  });
  const auto copy = [block]<class T>(std::span<const T> from, const Section<T>& to) {
    std::ranges::copy(std::as_bytes(from), block + to.offset);
  };
  for_each_task(workers, 2, most_workers, [&](std::size_t axis) {
    copy(axis == 0 ? geometry.x : geometry.y, axis == 0 ? headers.block.x : headers.block.y);
  });
  copy(geometry.ring_offsets, headers.block.ring_offsets);
  copy(geometry.first_rings, headers.block.first_rings);
  copy(geometry.facets, headers.block.facets);
  copy(geometry.metadata, headers.block.metadata);
}

void write_run_heights(std::span<const Facet> facets, const IndexHeader& index, std::byte* block) {
  const std::span<const EdgeRun> runs = index.runs.in(block);
  auto* const ranges = reinterpret_cast<HeightRange*>(block + index.run_heights.offset);
  for (std::size_t i = 0; i < index.run_heights.count; ++i)
    ranges[i] = HeightRange::round(i < runs.size() ? facets[runs[i].polygon] : Facet{});
}

bool has_empty_rim(const CellIndex& index) {
  const auto is_empty = [&](std::size_t cell) {
    return index.tiles.bytes != nullptr ? index.tiles.bytes[cell] == 0
                                        : index.entries[cell] == entry::none;
  };
  const std::size_t columns = index.top.columns(), last_row = index.top.last_row * columns;
  bool empty = true;
  for (std::size_t column = 0; column < columns; ++column)
    empty = empty && is_empty(column) && is_empty(last_row + column);
  for (std::size_t row = 0; row < last_row; row += columns)
    empty = empty && is_empty(row) && is_empty(row + columns - 1);
  return empty;
}

template <class T>
const T* or_null(std::span<const T> array) {
  return array.empty() ? nullptr : array.data();
}

}  // namespace

SetView Geometry::set() const noexcept {
  const auto pieces = [](std::span<const std::uint32_t> offsets) {
    return offsets.empty() ? 0 : offsets.size() - 1;
  };
  return {nullptr,
          {x.data(), y.data(), ring_offsets.data(), pieces(ring_offsets), nullptr, false, box},
          first_rings.data(),
          pieces(first_rings),
          options.fill_rule == static_cast<std::uint8_t>(FillRule::non_zero)};
}

RingsView Geometry::rings() const noexcept {
  const SetView view = set();
  return {.x = std::as_bytes(x).data(),
          .y = std::as_bytes(y).data(),
          .x_stride = sizeof(double),
          .y_stride = sizeof(double),
          .vertex_count = ring_offsets.empty() ? 0 : ring_offsets.back(),
          .offsets = std::as_bytes(ring_offsets).data(),
          .ring_count = view.edges.ring_count,
          .has_wide_offsets = false,
          .has_float_vertices = false,
          .fits_float = fits_float,
          .non_zero = view.non_zero,
          .box = box};
}

Geometry geometry_of(const BlockHeader& header, const std::byte* block) noexcept {
  return {header.options,
          header.x.in(block),
          header.y.in(block),
          header.ring_offsets.in(block),
          header.first_rings.in(block),
          header.facets.in(block),
          header.metadata.in(block)};
}

void Shape::open(std::span<const std::byte> bytes) noexcept {
  const std::byte* const start = bytes.data();
  const auto [header, index] = load_unaligned<BlockHeaders>(start);
  block = bytes;
  geometry = geometry_of(header, start);
  geometry.box = index.box;
  geometry.fits_float = index.fits_float != 0;
  rings = geometry.rings();
  set = geometry.set();
  set.edges.nodes = or_null(index.tree.in(start));
  set.edges.can_square_distances = index.can_square_distances != 0;
  mesh = {&set,
          geometry.facets.data(),
          index.run_heights.in(start).data(),
          index.links.in(start).data(),
          index.first_facets.in(start).data(),
          index.first_facets.count};
  index_kind = static_cast<IndexKind>(index.index_kind);
  if (index_kind == IndexKind::none) return;

  constexpr std::size_t second_level_cache = std::size_t{512} * 1024;
  cells = {index.top,
           {or_null(index.tiles.in(start)), index.tile_ranks.in(start).data(), index.tile_x_depth,
            index.tile_y_depth},
           index.entries.in(start).data(),
           or_null(index.grids.in(start)),
           {index.runs.in(start).data(), set.edges.x, set.edges.y, set.non_zero,
            2 * geometry.x.size_bytes() > second_level_cache},
           false};
  cells.has_empty_rim = has_empty_rim(cells);
  set.index = &cells;
}

bool build_block(const Geometry& geometry, const Heap& heap, Workers workers,
                 HeapArray<std::byte>& memory) noexcept {
  LockedHeap locked(heap);
  const Heap scratch = locked.heap();
  const SetView set = geometry.set();
  const std::size_t most_workers = geometry.x.size() / vertices_worth_a_thread + 1;
  BlockHeaders headers = headers_for(geometry);

  TreeBuilder tree;
  if (geometry.options.edge_tree != 0 &&
      !tree.list_leaves(scratch, set.edges, geometry.facets.empty()))
    return false;
  headers.index.tree.count = tree.node_count();
  headers.index.links.count = geometry.facets.size();
  // There may be any number of faces that have no facet.
  headers.index.first_facets.count =
      std::min<std::uint64_t>(geometry.options.face_count, geometry.facets.size());
  place_sections(headers);
  // The index's own sections may need this much padding. The bound on memory leaves out the
  // metadata and the offsets of empty polygons, of which there may be any amount.
  constexpr std::size_t padding = 6 * Section<std::byte>::alignment;
  const std::size_t held = block_start + headers.block.size + padding -
                           padded(geometry.metadata.size()) -
                           empty_polygons(set) * sizeof(std::uint32_t);
  IndexBuilder index(scratch, set, plan_index(geometry.options, held));
  bool has_top = false;
  for_each_task(workers, 2, most_workers, [&](std::size_t task) {
    if (task == 0) {
      has_top = index.lay_top();
    } else {
      tree.group_at_root();
      headers.index.can_square_distances = can_square_distances(set.edges, geometry.box) ? 1 : 0;
    }
  });
  if (!has_top || !index.write_batches(workers, headers.index)) return false;
  if (!geometry.facets.empty() && headers.index.runs.count > 0)
    headers.index.run_heights.count = headers.index.runs.count + block_step;
  place_sections(headers);

  if (!memory.allocate(heap, block_start + headers.block.size)) return false;
  std::byte* const block = memory.data() + block_start;
  write_geometry(geometry, headers, block, workers, most_workers);
  index.copy_to(block, headers.index, workers);
  write_run_heights(geometry.facets, headers.index, block);
  tree.write(reinterpret_cast<TreeNode*>(block + headers.index.tree.offset), workers);
  if (!geometry.facets.empty() &&
      !link_facets(scratch, {&set, geometry.facets.data()},
                   reinterpret_cast<FacetLinks*>(block + headers.index.links.offset),
                   {reinterpret_cast<std::uint32_t*>(block + headers.index.first_facets.offset),
                    headers.index.first_facets.count}))
    return false;
  const std::uint64_t checksum = checksum_of({block, headers.block.size}, workers);
  std::memcpy(block + offsetof(BlockHeader, checksum), &checksum, sizeof(checksum));
  return true;
}

}  // namespace sameside::build
