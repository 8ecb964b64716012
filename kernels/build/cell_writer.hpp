// Writes all that the index has below some cells of its top grid.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>

#include "base/growing_array.hpp"
#include "build/index_plan.hpp"
#include "build/rasteriser.hpp"

namespace sameside::build {

/// Memory is granted from the top down. Each cell gets what its runs need, a share of the rest by
/// its weight, and whatever the cells before it left unused. So the result depends on nothing but
/// the arguments of `write`.
class CellWriter {
 public:
  CellWriter(const Heap& heap, const EdgesView& edges, bool non_zero, const IndexPlan& plan)
      : heap_(heap),
        edges_(edges),
        non_zero_(non_zero),
        plan_(plan),
        rasteriser_(heap, edges, non_zero) {}

  /// Replaces the contents of the three lists. The entries of the stretches go to `table`: at their
  /// cells' numbers or, with `tiles`, one marked tile after another. Targets count from the starts
  /// of the lists. False when memory is short.
  [[nodiscard]] bool write(const Raster& top, std::span<const Stretch> stretches,
                           double spare_per_weight, const Tiles* tiles, Entry* table) noexcept;

  [[nodiscard]] std::span<const Entry> entries() const { return entries_.span(); }
  [[nodiscard]] std::span<const Grid> grids() const { return grids_.span(); }
  [[nodiscard]] std::span<const EdgeRun> runs() const { return runs_.span(); }

  /// The weight that each marked cell in the top grid's rim has besides its own. An outlier may be
  /// tiny, but its cell is vast and so needs a grid.
  static constexpr std::size_t outlier_weight = 64;

 private:
  /// A marked cell, and the bytes that may be spent on it.
  struct Task {
    const Cell& cell;
    Chains chains;
    std::size_t bytes;
    /// The leaf of a larger cell round it, which it uses in place of its own; or `entry::none`.
    Entry shared_leaf;
  };
  struct Contents;
  struct Sides;

  [[nodiscard]] std::size_t bytes() const {
    return entries_.bytes() + grids_.bytes() + runs_.bytes();
  }
  /// Most of a polygon's marked cells need none of the choices that `write_cell` makes.
  [[nodiscard]] bool is_plain_leaf(const Stretch& stretch) const {
    return !plan_.has_strips && stretch.runs <= plan_.few_runs;
  }
  bool rasterise(const CellTable& table, Chains chains, std::size_t max_runs);
  template <class Store>
  void write_table(std::size_t max_bytes, Entry shared_leaf, Store store);
  void write_tile(const Task& task, const Tiles& tiles, Entry* table);
  Entry write_cell(const Task& task);
  std::optional<Entry> write_grid(const Task& task, const Contents& contents);
  std::optional<Entry> write_split(const Task& task, const Contents& contents, const Sides& sides);
  std::optional<std::size_t> write_record(const Sides& sides, std::size_t cells);
  Entry write_leaf(Chains chains, const Box& cell);
  Entry write_answer(Chains polygons);
  template <class T>
  bool make_room(GrowingArray<T>& list, std::size_t more);

  const Heap& heap_;
  const EdgesView& edges_;
  const bool non_zero_;
  const IndexPlan& plan_;
  Rasteriser rasteriser_;
  /// One for each level that is under way. The next free one is `rasters_[depth_]`.
  std::array<Raster, CellIndex::max_levels - 1> rasters_;
  std::size_t depth_ = 0;

  GrowingArray<Entry> entries_;
  GrowingArray<Grid> grids_;
  GrowingArray<EdgeRun> runs_;
  /// Some of the covers that were written, by a hash of their polygons, so that cells share them.
  std::array<Entry, 64> covers_{};
  bool is_out_of_memory_ = false;
};

}  // namespace sameside::build
