// A built shape is one block of bytes with no pointers, which is also its saved form.
// docs/saved-shapes.md describes the format. Users keep these bytes, so `BlockHeader` and the
// sections that it lists never change within a format version.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/rings_view.hpp"
#include "layout/cell_index.hpp"
#include "layout/edge_tree.hpp"
#include "layout/mesh_view.hpp"
#include "layout/solid_view.hpp"
#include "layout/surface_view.hpp"

namespace sameside {

/// An array in the block. It starts at a multiple of `alignment`, and zeros fill the gap after it.
template <class T>
struct Section {
  static constexpr std::size_t alignment = 64;

  /// In bytes, from the start of the block.
  std::uint64_t offset;
  /// In elements.
  std::uint64_t count;

  [[nodiscard]] std::span<const T> in(const std::byte* block) const {
    return {reinterpret_cast<const T*>(block + offset), static_cast<std::size_t>(count)};
  }
  [[nodiscard]] std::span<T> to_write(std::byte* block) const {
    return {reinterpret_cast<T*>(block + offset), static_cast<std::size_t>(count)};
  }
};

/// What a shape was built with, and how large its input was.
struct BlockOptions {
  /// The values of `ShapeKind`, `FillRule`, `IndexKind` as it was asked for, and `UpAxis`.
  std::uint8_t kind, fill_rule, index, up;
  /// 1 or 0.
  std::uint8_t edge_tree;
  /// The value of `Surface`.
  std::uint8_t surface;
  std::uint16_t unused;
  std::uint64_t expected_points;
  /// As given, before rings were closed and empty ones dropped.
  std::uint64_t vertex_count, ring_count;
  std::uint64_t face_count;
};

/// The geometry and the options: all that is needed to build the shape again.
struct BlockHeader {
  /// The first byte is not text, and a transfer that changes line ends breaks the last four.
  static constexpr char expected_magic[8] = {'\x89', 'S', 'S', 'I', '\r', '\n', '\x1a', '\n'};
  static constexpr std::uint64_t current_version = 1;
  /// The checksum covers all from here on.
  static constexpr std::size_t checked_from = 32;

  char magic[8];
  std::uint64_t version;
  std::uint64_t size;
  std::uint64_t checksum;
  BlockOptions options;
  /// Unless they are empty, these end on `edges_per_leaf` zeros. A triangle mesh has the three
  /// arrays of `SolidView` in `x`, `ring_offsets` and `first_rings`.
  Section<double> x, y;
  Section<std::uint32_t> ring_offsets, first_rings;
  Section<Facet> facets;
  Section<std::byte> metadata;
  /// A release that has another number here ignores all that follows, and builds its own index.
  std::uint64_t index_version;

  /// Calls `visit` on each section, in the order in which they are stored.
  template <class Header, class Visit>
  static void for_each_section(Header& header, Visit visit) {
    visit(header.x);
    visit(header.y);
    visit(header.ring_offsets);
    visit(header.first_rings);
    visit(header.facets);
    visit(header.metadata);
  }
};
static_assert(sizeof(BlockHeader) == 176 && sizeof(Facet) == 48);

/// All that is derived from the geometry. It follows the `BlockHeader`.
struct IndexHeader {
  /// Raise this with any change to the meaning of this struct or of its sections.
  static constexpr std::uint64_t current_version = 4;

  Box box;
  /// 1 or 0, as in `RingsView` and `EdgesView`.
  std::uint8_t fits_float, can_square_distances;
  /// The `IndexKind` that was built.
  std::uint8_t index_kind;
  std::uint8_t tile_x_depth, tile_y_depth;
  std::uint8_t unused[3];
  Grid top;
  Section<std::uint8_t> tiles;
  Section<std::uint32_t> tile_ranks;
  Section<Entry> entries;
  Section<Grid> grids;
  Section<EdgeRun> runs;
  Section<HeightRange> run_heights;
  Section<TreeNode> tree;
  Section<FacetLinks> links;
  Section<std::uint32_t> first_facets;
  // These are for meshes.
  Frame frame;
  Section<SpaceNode> face_tree;
  Section<float> face_corners;
  Section<std::uint32_t> slot_facets;
  VoxelGrid voxel_grid;
  Section<std::uint8_t> voxels;
  OpenEdgeRecord open_edge;
  // A shape on a surface has these, `tiles`, and the tree of faces. The chart is a whole block.
  Section<std::byte> chart;
  Section<std::uint32_t> band_polygons;
  Section<SurfacePolygon> surface_polygons;
  Section<SurfaceEdge> surface_edges;
  Section<SpaceNode> edge_nodes;
  Section<std::uint32_t> edge_order;
  Section<BorderPiece> pieces;

  template <class Header, class Visit>
  static void for_each_section(Header& header, Visit visit) {
    visit(header.tiles);
    visit(header.tile_ranks);
    visit(header.entries);
    visit(header.grids);
    visit(header.runs);
    visit(header.run_heights);
    visit(header.tree);
    visit(header.links);
    visit(header.first_facets);
    visit(header.face_tree);
    visit(header.face_corners);
    visit(header.slot_facets);
    visit(header.voxels);
    visit(header.chart);
    visit(header.band_polygons);
    visit(header.surface_polygons);
    visit(header.surface_edges);
    visit(header.edge_nodes);
    visit(header.edge_order);
    visit(header.pieces);
  }
};

/// The start of a block that has this release's index.
struct BlockHeaders {
  BlockHeader block;
  IndexHeader index;
};

}  // namespace sameside
