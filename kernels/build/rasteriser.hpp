// Deals a cell's chains out to the smaller cells that it is cut into. Every level of the index is
// built by this one step, and docs/cell-index.md has its proof.
#pragma once

#include <cstddef>
#include <cstdint>

#include "base/growing_array.hpp"
#include "build/cell_table.hpp"
#include "layout/edge_tree.hpp"

namespace sameside::build {

enum class Outcome { built, over_budget, out_of_memory };

/// One cell that edges may touch, which is called *marked*; or else neighbours in a row that the
/// same polygons cover. Cells that are in no polygon have no stretch.
struct Stretch {
  std::int32_t column, row, length;
  std::uint32_t first_chain, chain_count;
  /// 0 unless it is marked.
  std::uint32_t edges;
  /// The most runs that it needs.
  std::uint32_t runs;

  /// Its claim on spare memory.
  [[nodiscard]] std::size_t weight() const { return edges == 0 ? 0 : edges + 4 * runs; }
};

/// What the cells of a table hold.
struct Raster {
  CellTable table;
  /// Cell k of an axis is from `borders[k + 1]` up to the next. Both lists start and end with an
  /// infinity, for what is outside the table.
  GrowingArray<double> x_borders, y_borders;
  /// Row by row.
  GrowingArray<Stretch> stretches;
  GrowingArray<Chain> chains;
  /// Over all stretches.
  std::size_t runs, weight;

  [[nodiscard]] Chains chains_of(const Stretch& stretch) const {
    return {chains.data() + stretch.first_chain, stretch.chain_count};
  }
  [[nodiscard]] std::size_t number_of(const Stretch& stretch) const {
    return static_cast<std::size_t>(stretch.row) * table.columns + stretch.column;
  }
  [[nodiscard]] Box box_of(std::int32_t column, std::int32_t row) const {
    return {{x_borders[column + 1], y_borders[row + 1]},
            {x_borders[column + 2], y_borders[row + 2]}};
  }
  [[nodiscard]] bool is_in_rim(const Stretch& at) const {
    return table.has_rim && (at.column == 0 || at.column == table.columns - 1 || at.row == 0 ||
                             at.row == table.rows - 1);
  }
  [[nodiscard]] Cell cell_of(const Stretch& at) const {
    return {box_of(at.column, at.row), table.x.from(at.column), table.y.from(at.row), is_in_rim(at),
            table.splits};
  }
};

class Rasteriser {
 public:
  Rasteriser(const Heap& heap, const EdgesView& edges, bool non_zero)
      : heap_(heap), edges_(edges), non_zero_(non_zero) {}

  /// Gives up if the cells would need more than `max_runs`, after work in proportion to that.
  [[nodiscard]] Outcome run(const CellTable& table, Chains chains, std::size_t max_runs,
                            Raster& out) noexcept;

 private:
  class Walk;
  class Sweep;

  /// A chain in one cell. Its base is how the polygon's base differs from that in the cell before.
  struct Piece {
    Chain chain;
    /// A cell's pieces form a circular list.
    std::uint32_t next;
  };
  struct Base {
    std::uint32_t polygon;
    std::int32_t number;
  };

  const Heap& heap_;
  const EdgesView& edges_;
  const bool non_zero_;
  GrowingArray<Piece> pieces_;
  /// Each cell's last piece, or 0. Each row has one more list in front, whose pieces say how the
  /// bases at the start of the row differ from those at the start of the row before.
  GrowingArray<std::uint32_t> last_pieces_;
  GrowingArray<Base> bases_;
};

}  // namespace sameside::build
