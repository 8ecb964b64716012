#include "build/cell_writer.hpp"

#include <algorithm>

#include "build/grid_plan.hpp"
#include "build/strip_fit.hpp"

namespace sameside::build {
namespace {

constexpr std::size_t strip_bytes = (Strip::in_band + 1) * sizeof(Entry);
constexpr std::size_t split_bytes = (Strip::in_band + Strip::split_cells) * sizeof(Entry);

/// With more polygons than this in a cell, a strip is seldom thin.
constexpr std::size_t max_polygons_at_strip = 6;
/// A cell whose strip is thicker is split, if there is memory for that. Each split makes cells
/// that fewer points reach, so the limit rises with the splits that there have been.
constexpr int thin_enough[Strip::max_splits] = {24, 56, 128, 128};
/// A strip this thick settles too few points to pay for its test.
constexpr int too_thick = 96;

std::size_t share(double bytes_per_weight, std::size_t weight) {
  return static_cast<std::size_t>(bytes_per_weight * static_cast<double>(weight));
}

}  // namespace

/// How much there is in a cell.
struct CellWriter::Contents {
  std::size_t edges = 0, polygons = 0;
  /// The most runs that its edges need, and the polygons that cover it.
  std::size_t edge_runs = 0, covers = 0;

  explicit Contents(Chains chains) {
    std::uint32_t polygon = UINT32_MAX;
    for (const Chain& chain : chains) {
      edges += chain.count;
      polygons += chain.polygon != polygon ? 1 : 0;
      edge_runs += chain.count > 0 ? chain.runs() : 0;
      covers += chain.count > 0 ? 0 : 1;
      polygon = chain.polygon;
    }
  }
  [[nodiscard]] std::size_t leaf_bytes() const { return (edge_runs + covers) * sizeof(EdgeRun); }
};

/// A strip, and the polygons that hold what is on either side of it.
struct CellWriter::Sides {
  Strip strip = whole_cell;
  Chain below[max_polygons_at_strip], above[max_polygons_at_strip];
  std::size_t below_count = 0, above_count = 0;

  [[nodiscard]] std::size_t cover_bytes() const {
    return ((below_count > 1 ? below_count : 0) + (above_count > 1 ? above_count : 0)) *
           sizeof(EdgeRun);
  }
};

template <class T>
bool CellWriter::make_room(GrowingArray<T>& list, std::size_t more) {
  is_out_of_memory_ = is_out_of_memory_ || !list.make_room(heap_, more);
  return !is_out_of_memory_;
}

bool CellWriter::rasterise(const CellTable& table, Chains chains, std::size_t max_runs) {
  if (depth_ == rasters_.size() || is_out_of_memory_) return false;
  const Outcome outcome = rasteriser_.run(table, chains, max_runs, rasters_[depth_]);
  is_out_of_memory_ = outcome == Outcome::out_of_memory;
  return outcome == Outcome::built;
}

/// Calls `store(cell, count, entry)` for each stretch of what was just rasterised.
template <class Store>
void CellWriter::write_table(std::size_t max_bytes, Entry shared_leaf, Store store) {
  const Raster& raster = rasters_[depth_++];
  const auto least_bytes = [&](const Stretch& stretch) {
    return stretch.edges > 0 && shared_leaf != entry::none ? 0 : stretch.runs * sizeof(EdgeRun);
  };
  std::size_t spare = max_bytes;
  for (const Stretch& stretch : raster.stretches.span()) spare -= least_bytes(stretch);
  SAMESIDE_ASSERT(spare <= max_bytes);
  const double spare_per_weight =
      static_cast<double>(spare) / static_cast<double>(raster.weight + 1);
  std::size_t limit = bytes();
  for (const Stretch& stretch : raster.stretches.span()) {
    limit += least_bytes(stretch) + share(spare_per_weight, stretch.weight());
    const Chains chains = raster.chains_of(stretch);
    store(raster.number_of(stretch), stretch.length,
          stretch.edges == 0 ? write_answer(chains)
          : shared_leaf == entry::none && is_plain_leaf(stretch)
              ? write_leaf(chains, raster.box_of(stretch.column, stretch.row))
              : write_cell({raster.cell_of(stretch), chains, limit - bytes(), shared_leaf}));
    SAMESIDE_ASSERT(bytes() <= limit);
  }
  --depth_;
}

bool CellWriter::write(const Raster& top, std::span<const Stretch> stretches,
                       double spare_per_weight, const Tiles* tiles, Entry* table) noexcept {
  entries_.clear();
  grids_.clear();
  runs_.clear();
  covers_.fill(entry::none);
  std::size_t limit = 0;
  for (const Stretch& stretch : stretches) {
    const Chains chains = top.chains_of(stretch);
    limit += stretch.runs * sizeof(EdgeRun);
    if (stretch.edges == 0) {
      if (tiles == nullptr)
        std::fill_n(table + top.number_of(stretch), stretch.length, write_answer(chains));
      continue;
    }
    const bool is_in_rim = top.is_in_rim(stretch);
    limit += share(spare_per_weight, stretch.weight() + (is_in_rim ? outlier_weight : 0));
    if (tiles != nullptr && tiles->depth() == 0 && !is_in_rim && is_plain_leaf(stretch)) {
      *table++ = write_leaf(chains, top.box_of(stretch.column, stretch.row));
      continue;
    }
    const Cell cell = top.cell_of(stretch);
    const Task task{cell, chains, limit - bytes(), entry::none};
    if (tiles == nullptr) {
      table[top.number_of(stretch)] = write_cell(task);
    } else {
      write_tile(task, *tiles, table);
      table += std::size_t{1} << tiles->depth();
    }
  }
  return !is_out_of_memory_;
}

void CellWriter::write_tile(const Task& task, const Tiles& tiles, Entry* table) {
  if (tiles.depth() > 0 && !task.cell.lacks_offsets &&
      rasterise(CellTable::of_parts(task.cell, tiles.x_depth, tiles.y_depth, 0), task.chains,
                task.bytes / sizeof(EdgeRun))) {
    write_table(task.bytes, entry::none, [table](std::size_t cell, std::size_t count, Entry entry) {
      std::fill_n(table + cell, count, entry);
    });
    return;
  }
  // A query gives its offset in the tile's part, which says nothing of the tile as a whole.
  Cell whole = task.cell;
  whole.lacks_offsets |= tiles.depth() > 0;
  std::fill_n(table, std::size_t{1} << tiles.depth(),
              write_cell({whole, task.chains, task.bytes, task.shared_leaf}));
}

Entry CellWriter::write_cell(const Task& task) {
  const Cell& cell = task.cell;
  const bool has_leaf = task.shared_leaf != entry::none;
  const auto leaf = [&] { return has_leaf ? task.shared_leaf : write_leaf(task.chains, cell.box); };
  const Contents contents(task.chains);
  const bool is_crowded = !has_leaf && contents.edge_runs > plan_.few_runs;
  // Such a cell reaches to infinity, and a grid keeps nearly all its points away from its leaf.
  const bool is_outlier = depth_ == 0 && !is_finite(sum(cell.box.high - cell.box.low));
  if (!is_crowded && !is_outlier && !plan_.has_strips) return leaf();

  const bool can_split = !cell.lacks_offsets && cell.splits < Strip::max_splits &&
                         cell.x.can_cut(Strip::split_depth) && cell.y.can_cut(Strip::split_depth);
  if (is_outlier || (is_crowded && (contents.edge_runs > plan_.many_runs || !can_split))) {
    if (const std::optional<Entry> grid = write_grid(task, contents)) return *grid;
  }
  const std::size_t leaf_bytes = has_leaf ? 0 : contents.leaf_bytes();
  if (cell.lacks_offsets || task.bytes < leaf_bytes + strip_bytes) return leaf();

  Sides sides;
  if (plan_.has_strips && contents.polygons <= max_polygons_at_strip) {
    const Strip strip = fit_strip(edges_, task.chains, cell);
    if (thickness_of(strip) < too_thick) {
      const auto beside = [&](std::uint32_t side, Chain* polygons) {
        return polygons_beside(edges_, task.chains, cell.box, non_zero_, strip, side, polygons);
      };
      sides.strip = strip;
      sides.below_count = beside(Strip::below, sides.below);
      sides.above_count = beside(Strip::above, sides.above);
    }
  }
  const int thickness = thickness_of(sides.strip);
  if (can_split && (is_crowded || (plan_.thins_strips && thickness > thin_enough[cell.splits]))) {
    if (const std::optional<Entry> split = write_split(task, contents, sides)) return *split;
  }
  if (thickness >= too_thick || task.bytes < leaf_bytes + strip_bytes + sides.cover_bytes())
    return leaf();
  const std::optional<std::size_t> record = write_record(sides, 1);
  if (!record) return entry::none;
  const Entry inside = leaf();
  entries_[*record + Strip::in_band] = inside;
  return entry::strip | static_cast<Entry>(*record);
}

std::optional<Entry> CellWriter::write_grid(const Task& task, const Contents& contents) {
  constexpr std::size_t least_cells = 16;
  const std::size_t least = contents.leaf_bytes() + sizeof(Grid) + least_cells * sizeof(Entry);
  if (task.bytes < least) return std::nullopt;
  // The cells get a quarter of the spare memory and the crossings as much, which leaves half for
  // the levels below.
  const auto quarter = static_cast<double>(task.bytes - least) / 4;
  const auto edges = static_cast<double>(contents.edges);
  const auto bytes_per_cell =
      static_cast<double>(sizeof(Entry) + contents.covers * sizeof(EdgeRun));
  GridLimits limits{least_cells + min(quarter / bytes_per_cell, 2 * edges + 64),
                    min(quarter / sizeof(EdgeRun), edges / 2 + 16),
                    min(3 * crossings_per_run * quarter / sizeof(EdgeRun), 4 * edges),
                    static_cast<double>(plan_.few_runs)};
  const GridPlan plan(edges_, task.chains, task.cell.box);
  for (int attempt = 0; attempt < 3; ++attempt) {
    Grid grid = plan.finest(limits);
    // A grid is past the limit only if it is the coarsest, which then parts the edges too little.
    const double crossings = sum(plan.crossings(grid));
    if (crossings > limits.crossings_if_crowded + least_cells) return std::nullopt;
    limits = limits.below(crossings);
    const std::size_t own_bytes = sizeof(Grid) + grid.cell_count() * sizeof(Entry);
    if (own_bytes > task.bytes || !rasterise(CellTable::of_grid(grid, task.cell.box), task.chains,
                                             (task.bytes - own_bytes) / sizeof(EdgeRun)))
      continue;
    // Once the cells cannot be any finer, another grid would only repeat this one.
    if (grid.scale.x == task.cell.x.grid.scale && grid.scale.y == task.cell.y.grid.scale &&
        grid.cell_count() <= least_cells)
      return std::nullopt;
    if (!make_room(grids_, 1) || !make_room(entries_, grid.cell_count())) return std::nullopt;
    const std::size_t number = grids_.size(), first = entries_.size();
    grid.first_entry = static_cast<std::uint32_t>(first);
    grids_.push(grid);
    entries_.resize(first + grid.cell_count());
    std::fill_n(&entries_[first], grid.cell_count(), entry::none);
    write_table(task.bytes - own_bytes, entry::none,
                [&](std::size_t cell, std::size_t count, Entry entry) {
                  std::fill_n(&entries_[first + cell], count, entry);
                });
    return entry::grid | static_cast<Entry>(number);
  }
  return std::nullopt;
}

std::optional<Entry> CellWriter::write_split(const Task& task, const Contents& contents,
                                             const Sides& sides) {
  const bool has_leaf = task.shared_leaf != entry::none;
  // The parts of a cell that is split only to thin its strip keep just their own strips.
  const bool shares_leaf = has_leaf || contents.edge_runs <= plan_.few_runs;
  const std::size_t own_bytes =
      split_bytes + sides.cover_bytes() + (shares_leaf && !has_leaf ? contents.leaf_bytes() : 0);
  // A border that runs through the cell marks about five of its parts.
  constexpr std::size_t marked = 5;
  const std::size_t likely_bytes =
      (plan_.has_strips ? marked * strip_bytes : 0) +
      (shares_leaf ? 0
                   : contents.leaf_bytes() + (marked - 2) * contents.polygons * sizeof(EdgeRun));
  if (task.bytes < own_bytes + likely_bytes) return std::nullopt;

  const std::size_t bytes_left = task.bytes - own_bytes;
  const CellTable table =
      CellTable::of_parts(task.cell, Strip::split_depth, Strip::split_depth, task.cell.splits + 1);
  if (!rasterise(table, task.chains, shares_leaf ? UINT32_MAX : bytes_left / sizeof(EdgeRun)))
    return std::nullopt;
  std::size_t cover_runs = 0;
  for (const Stretch& stretch : rasters_[depth_].stretches.span())
    cover_runs += stretch.edges == 0 ? stretch.runs : 0;
  if (cover_runs * sizeof(EdgeRun) > bytes_left) return std::nullopt;

  const std::optional<std::size_t> record = write_record(sides, Strip::split_cells);
  if (!record) return std::nullopt;
  const Entry leaf =
      shares_leaf && !has_leaf ? write_leaf(task.chains, task.cell.box) : task.shared_leaf;
  if (is_out_of_memory_) return entry::none;
  write_table(bytes_left, leaf, [&](std::size_t cell, std::size_t count, Entry entry) {
    std::fill_n(&entries_[*record + Strip::in_band + cell], count, entry);
  });
  return entry::split | static_cast<Entry>(*record);
}

/// Returns where the record starts. Its cells are still `entry::none`.
std::optional<std::size_t> CellWriter::write_record(const Sides& sides, std::size_t cells) {
  if (!make_room(entries_, Strip::in_band + cells)) return std::nullopt;
  const std::size_t record = entries_.size();
  entries_.push(sides.strip.packed());
  entries_.push(write_answer({sides.below, sides.below_count}));
  entries_.push(write_answer({sides.above, sides.above_count}));
  for (std::size_t k = 0; k < cells; ++k) entries_.push(entry::none);
  return record;
}

Entry CellWriter::write_leaf(Chains chains, const Box& cell) {
  std::size_t most = 0;
  for (const Chain& chain : chains) most += chain.runs();
  if (!make_room(runs_, most)) return entry::none;
  const std::size_t first = runs_.size();
  EdgeRun* run = nullptr;
  for (std::size_t k = 0; k < chains.size(); ++k) {
    const Chain& chain = chains[k];
    if (chain.count == 0) run = &runs_.push({0, chain.polygon, 0});
    for (std::uint32_t edge = chain.first; edge < chain.end();) {
      if (run == nullptr || edge - run->first >= edges_per_run)
        run = &runs_.push({edge, chain.polygon, 0});
      const std::uint32_t from = edge - run->first;
      const std::uint32_t to = std::min(chain.end() - run->first, edges_per_run);
      // Between two edges of a chain, a flagged head and the same vertex as a tail would cancel.
      const bool tail_right = edge == chain.first && is_right_in_row(edges_.vertex(edge), cell);
      edge = run->first + to;
      const bool head_right = edge == chain.end() && is_right_in_row(edges_.vertex(edge), cell);
      run->bits |= ((1U << to) - (1U << from)) << EdgeRun::edges_at |
                   (tail_right ? 1U : 0U) << (EdgeRun::tail_right_at + from) |
                   (head_right ? 1U : 0U) << (EdgeRun::head_right_at + to - 1);
    }
    if (k + 1 < chains.size() && chains[k + 1].polygon == chain.polygon) continue;
    SAMESIDE_ASSERT(run != nullptr);
    // A polygon's last chain has its base. One too large for a run is spread over several.
    for (std::int32_t left = chain.base;; run = &runs_.push({0, chain.polygon, 0})) {
      const std::int32_t part = std::clamp(left, -EdgeRun::max_base, EdgeRun::max_base);
      run->bits |= static_cast<std::uint32_t>(part) << EdgeRun::base_at;
      left -= part;
      if (left == 0) break;
    }
    run->bits |= 1U << EdgeRun::is_last_at;
    run = nullptr;
  }
  for (std::size_t k = first, last = runs_.size() - 1; k < last; ++k)
    runs_[k].bits |= std::min<std::size_t>(last - k, EdgeRun::max_runs_after)
                     << EdgeRun::runs_after_at;
  return entry::leaf | static_cast<Entry>(first);
}

/// The entry of cells that these polygons cover, and no edge touches.
Entry CellWriter::write_answer(Chains polygons) {
  if (polygons.size() < 2)
    return polygons.empty() ? entry::none : static_cast<Entry>(polygons[0].polygon);
  std::uint32_t hash = 0;
  for (const Chain& chain : polygons) hash = (hash + chain.polygon) * 0x9e3779b1;
  Entry& known = covers_[(hash >> 16) % covers_.size()];
  if (known != entry::none) {
    const EdgeRun* run = &runs_[entry::target(known)];
    std::size_t k = 0;
    while (k + 1 < polygons.size() && run[k].polygon == polygons[k].polygon &&
           run[k].runs_after() > 0)
      ++k;
    if (k + 1 == polygons.size() && run[k].polygon == polygons[k].polygon &&
        run[k].runs_after() == 0)
      return known;
  }
  const Entry leaf = write_leaf(polygons, whole_plane);
  if (is_out_of_memory_) return entry::none;
  return known = entry::cover | static_cast<Entry>(entry::target(leaf));
}

}  // namespace sameside::build
