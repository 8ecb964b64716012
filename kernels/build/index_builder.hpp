// Builds the cell index of a polygon, a set or a mesh. The result is the same on any number of
// threads.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/growing_array.hpp"
#include "base/workers.hpp"
#include "build/index_plan.hpp"
#include "build/rasteriser.hpp"
#include "layout/set_view.hpp"
#include "layout/shape_block.hpp"

namespace sameside::build {

/// Call `lay_top`, `write_batches` and `copy_to`, in that order. The first two return false when
/// memory is short.
class IndexBuilder {
 public:
  IndexBuilder(const Heap& heap, const SetView& set, const IndexPlan& plan)
      : heap_(heap), set_(set), plan_(plan) {}
  IndexBuilder(const IndexBuilder&) = delete;
  IndexBuilder& operator=(const IndexBuilder&) = delete;
  ~IndexBuilder();

  /// Chooses the top grid, and deals the edges out to its cells. If not even the coarsest grid fits
  /// the plan's memory, there is no index.
  [[nodiscard]] bool lay_top() noexcept;
  /// Writes what is below those cells, and fills in the header but for its sections' offsets.
  [[nodiscard]] bool write_batches(Workers workers, IndexHeader& header) noexcept;
  void copy_to(std::byte* block, const IndexHeader& header, Workers workers) const noexcept;

 private:
  /// Some consecutive stretches of the top grid, and what is below them.
  struct Batch {
    std::size_t first_stretch, end_stretch;
    /// The range of `top_entries_` that it fills.
    std::size_t first_top, end_top;
    /// Its grids, entries and runs, one after another.
    std::byte* memory;
    std::size_t bytes;
    /// How many it has of each, and how many come before it in the index.
    std::uint32_t grids, entries, runs;
    std::uint32_t grids_before, entries_before, runs_before;
  };

  bool list_chains(GrowingArray<Chain>& chains) const;
  void choose_tile_depths(V2 crossings);
  bool write_tiles();
  bool list_batches();
  void copy_batch(const Batch& batch, std::byte* block, const IndexHeader& header) const;

  const Heap& heap_;
  const SetView& set_;
  const IndexPlan plan_;
  bool has_index_ = false;
  Grid grid_{};
  Raster top_{};
  Tiles tiles_{};
  /// The bytes that are left once the top grid and the runs of its cells are paid for.
  std::size_t spare_bytes_ = 0;
  HeapArray<std::uint8_t> tile_bytes_;
  HeapArray<std::uint32_t> tile_ranks_;
  HeapArray<Entry> top_entries_;
  GrowingArray<Batch> batches_;
};

}  // namespace sameside::build
