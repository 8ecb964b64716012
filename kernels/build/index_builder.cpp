#include "build/index_builder.hpp"

#include <algorithm>
#include <atomic>
#include <cstring>

#include "base/region_code.hpp"
#include "build/cell_writer.hpp"
#include "build/grid_plan.hpp"

namespace sameside::build {
namespace {

/// A batch is about a millisecond of work.
constexpr std::size_t batch_weight = 32768;

/// With room to read four bytes from any tile.
std::size_t tile_groups(const Grid& grid) {
  return (grid.cell_count() + 3) / Tiles::group_size + 1;
}

template <class T>
T* address_of(std::byte* block, const Section<T>& section) {
  return reinterpret_cast<T*>(block + section.offset);
}

}  // namespace

IndexBuilder::~IndexBuilder() {
  for (const Batch& batch : batches_.span()) heap_.deallocate(batch.memory, batch.bytes);
}

bool IndexBuilder::list_chains(GrowingArray<Chain>& chains) const {
  bool fits = chains.make_room(heap_, set_.edges.ring_count);
  Chain chain{};
  const auto close = [&] {
    if (chain.count == 0) return;
    fits = fits && chains.make_room(heap_, 1);
    if (fits) chains.push(chain);
  };
  for (std::uint32_t polygon = 0; polygon < set_.polygon_count; ++polygon) {
    // No edge joins two rings, so their edges' numbers are never consecutive.
    set_.edges.for_each_edge(set_.first_rings[polygon], set_.first_rings[polygon + 1],
                             [&](std::uint32_t edge) {
                               if (chain.count == 0 || edge != chain.end()) {
                                 close();
                                 chain = {polygon, edge, 0, 0};
                               }
                               ++chain.count;
                             });
  }
  close();
  return fits;
}

bool IndexBuilder::lay_top() noexcept {
  if (plan_.kind == IndexKind::none) return true;
  GrowingArray<Chain> chains;
  if (!list_chains(chains)) return false;
  std::size_t least_bytes = 0;
  for (const Chain& chain : chains.span()) least_bytes += chain.runs() * sizeof(EdgeRun);
  const auto spare = static_cast<double>(plan_.max_bytes - std::min(least_bytes, plan_.max_bytes));
  const std::size_t cell_bytes = plan_.has_tiles ? 1 : sizeof(Entry);
  const double spare_runs = spare / sizeof(EdgeRun);
  GridLimits limits{
      min(plan_.top_cells, spare / 3 / static_cast<double>(cell_bytes)),
      min(plan_.top_crossings, plan_.top_share * spare_runs),
      min(plan_.top_crossings * (plan_.has_tiles ? 1 : 4), crossings_per_run * spare_runs),
      static_cast<double>(plan_.few_runs)};

  const GridPlan grids(set_.edges, chains.span(), whole_plane);
  Rasteriser rasteriser(heap_, set_.edges, set_.non_zero);
  // The plan is an estimate, and knows nothing of polygons that cover one another.
  for (double tried = infinity; !has_index_; limits = limits.below(tried)) {
    grid_ = grids.finest(limits);
    if (sum(grids.crossings(grid_)) == tried) return true;
    tried = sum(grids.crossings(grid_));
    const std::size_t table_bytes =
        plan_.has_tiles ? tile_groups(grid_) * (Tiles::group_size + sizeof(std::uint32_t))
                        : grid_.cell_count() * sizeof(Entry);
    if (table_bytes > plan_.max_bytes) continue;
    // A marked tile has a run, and at least one entry.
    const std::size_t run_bytes = sizeof(EdgeRun) + (plan_.has_tiles ? sizeof(Entry) : 0);
    const Outcome outcome = rasteriser.run(CellTable::of_grid(grid_, whole_plane), chains.span(),
                                           (plan_.max_bytes - table_bytes) / run_bytes, top_);
    if (outcome == Outcome::out_of_memory) return false;
    has_index_ = outcome == Outcome::built;
    if (has_index_) spare_bytes_ = plan_.max_bytes - table_bytes - top_.runs * sizeof(EdgeRun);
  }
  if (plan_.has_tiles) choose_tile_depths(grids.crossings(grid_));
  if (!list_batches()) return false;
  const std::size_t size =
      plan_.has_tiles ? batches_[batches_.size() - 1].end_top : grid_.cell_count();
  if (plan_.has_tiles) spare_bytes_ -= size * sizeof(Entry);
  if (!top_entries_.allocate(heap_, size)) return false;
  std::fill_n(top_entries_.data(), size, entry::none);
  return !plan_.has_tiles || write_tiles();
}

/// Halves the cells of marked tiles for as long as the plan and the memory allow.
void IndexBuilder::choose_tile_depths(V2 crossings) {
  const auto marked = static_cast<double>(std::ranges::count_if(
      top_.stretches.span(), [](const Stretch& stretch) { return stretch.edges > 0; }));
  const double at_tiles = sum(crossings);
  // Larger tables are mostly empty, and crowded cells do better with grids of their own.
  constexpr std::uint32_t max_depth = 10;
  while (tiles_.depth() < max_depth) {
    const auto can_cut = [](const CellAxis& axis, std::uint32_t depth, double crossed) {
      return crossed > 0 && depth < Tiles::max_depth && axis.can_cut(depth + 1);
    };
    const bool can_cut_y = can_cut(top_.table.y, tiles_.y_depth, crossings.y);
    const bool across_x = can_cut(top_.table.x, tiles_.x_depth, crossings.x) &&
                          (crossings.x < crossings.y || !can_cut_y);
    if (!across_x && !can_cut_y) return;
    (across_x ? crossings.x : crossings.y) *= 2;
    const double bytes = marked * (2U << tiles_.depth()) * sizeof(Entry) +
                         (sum(crossings) - at_tiles) * sizeof(EdgeRun);
    if (sum(crossings) > plan_.cell_crossings || bytes > static_cast<double>(spare_bytes_)) return;
    ++(across_x ? tiles_.x_depth : tiles_.y_depth);
  }
}

bool IndexBuilder::write_tiles() {
  const std::size_t groups = tile_groups(grid_);
  if (!tile_bytes_.allocate(heap_, groups * Tiles::group_size) ||
      !tile_ranks_.allocate(heap_, groups))
    return false;
  std::fill_n(tile_bytes_.data(), tile_bytes_.size(), 0);
  std::uint32_t marked = 0;
  std::size_t ranked = 0;
  for (const Stretch& stretch : top_.stretches.span()) {
    const std::size_t tile = top_.number_of(stretch);
    if (stretch.edges == 0) {
      std::fill_n(&tile_bytes_[tile], stretch.length, region_code::filled);
      continue;
    }
    while (ranked <= tile / Tiles::group_size) tile_ranks_[ranked++] = marked;
    tile_bytes_[tile] =
        static_cast<std::uint8_t>((marked++ - tile_ranks_[ranked - 1]) << 2 | Tiles::marked);
  }
  std::fill(tile_ranks_.data() + ranked, tile_ranks_.data() + groups, marked);
  return true;
}

bool IndexBuilder::list_batches() {
  const std::span<const Stretch> stretches = top_.stretches.span();
  Batch batch{};
  std::size_t weight = 0;
  for (const Stretch& stretch : stretches) {
    weight += stretch.weight();
    top_.weight += stretch.edges > 0 && top_.is_in_rim(stretch) ? CellWriter::outlier_weight : 0;
    batch.end_top = plan_.has_tiles ? batch.end_top + (stretch.edges > 0 ? 1U << tiles_.depth() : 0)
                                    : top_.number_of(stretch) + stretch.length;
    if (++batch.end_stretch < stretches.size() && weight < batch_weight) continue;
    if (!batches_.make_room(heap_, 1)) return false;
    batches_.push(batch);
    batch.first_stretch = batch.end_stretch;
    batch.first_top = batch.end_top;
    weight = 0;
  }
  return true;
}

bool IndexBuilder::write_batches(Workers workers, IndexHeader& header) noexcept {
  header.index_kind = static_cast<std::uint8_t>(has_index_ ? plan_.kind : IndexKind::none);
  if (!has_index_) return true;
  const double spare_per_weight =
      static_cast<double>(spare_bytes_) / static_cast<double>(top_.weight + 1);
  TaskCounter tasks(batches_.size());
  std::atomic<bool> fits{true};
  const auto write = [&](CellWriter& writer, Batch& batch) {
    const std::span stretches(&top_.stretches[batch.first_stretch],
                              batch.end_stretch - batch.first_stretch);
    if (!writer.write(top_, stretches, spare_per_weight, plan_.has_tiles ? &tiles_ : nullptr,
                      top_entries_.data() + (plan_.has_tiles ? batch.first_top : 0)))
      return false;
    const std::span<const std::byte> lists[] = {std::as_bytes(writer.grids()),
                                                std::as_bytes(writer.entries()),
                                                std::as_bytes(writer.runs())};
    batch.grids = static_cast<std::uint32_t>(writer.grids().size());
    batch.entries = static_cast<std::uint32_t>(writer.entries().size());
    batch.runs = static_cast<std::uint32_t>(writer.runs().size());
    batch.bytes = lists[0].size() + lists[1].size() + lists[2].size();
    std::byte* next = batch.memory = heap_.allocate<std::byte>(batch.bytes);
    if (next == nullptr) return false;
    for (const std::span<const std::byte> list : lists) next = std::ranges::copy(list, next).out;
    return true;
  };
  workers(batches_.size(), [&] {
    CellWriter writer(heap_, set_.edges, set_.non_zero, plan_);
    for (std::size_t task = 0; fits && tasks.take(task);) {
      if (!write(writer, batches_[task])) fits = false;
    }
  });
  top_ = {};

  header.top = grid_;
  header.tile_x_depth = static_cast<std::uint8_t>(tiles_.x_depth);
  header.tile_y_depth = static_cast<std::uint8_t>(tiles_.y_depth);
  header.tiles.count = tile_bytes_.size();
  header.tile_ranks.count = tile_ranks_.size();
  header.entries.count = top_entries_.size();
  const auto place = [](std::uint64_t& total, std::uint32_t count) {
    return static_cast<std::uint32_t>(std::exchange(total, total + count));
  };
  for (Batch& batch : batches_.span()) {
    batch.grids_before = place(header.grids.count, batch.grids);
    batch.entries_before = place(header.entries.count, batch.entries);
    batch.runs_before = place(header.runs.count, batch.runs);
  }
  return fits;
}

void IndexBuilder::copy_batch(const Batch& batch, std::byte* block,
                              const IndexHeader& header) const {
  const auto moved = [runs = batch.runs_before, records = batch.entries_before,
                      grids = batch.grids_before](Entry entry) {
    const std::uint32_t step = entry >= entry::cover        ? runs
                               : entry >= entry::first_none ? 0
                               : entry >= entry::grid       ? grids
                                                            : records;
    return entry + static_cast<Entry>(step);
  };
  const auto* grids = reinterpret_cast<const Grid*>(batch.memory);
  const auto* entries = reinterpret_cast<const Entry*>(grids + batch.grids);
  const auto* runs = reinterpret_cast<const EdgeRun*>(entries + batch.entries);
  std::transform(grids, grids + batch.grids, address_of(block, header.grids) + batch.grids_before,
                 [&](Grid grid) {
                   grid.first_entry += batch.entries_before;
                   return grid;
                 });
  Entry* const to = address_of(block, header.entries);
  std::transform(top_entries_.data() + batch.first_top, top_entries_.data() + batch.end_top,
                 to + batch.first_top, moved);
  std::transform(entries, entries + batch.entries, to + batch.entries_before, moved);
  std::copy_n(runs, batch.runs, address_of(block, header.runs) + batch.runs_before);
}

void IndexBuilder::copy_to(std::byte* block, const IndexHeader& header,
                           Workers workers) const noexcept {
  if (!has_index_) return;
  std::copy_n(tile_bytes_.data(), tile_bytes_.size(), address_of(block, header.tiles));
  std::copy_n(tile_ranks_.data(), tile_ranks_.size(), address_of(block, header.tile_ranks));
  Entry* const entries = address_of(block, header.entries);
  std::fill(entries + batches_[batches_.size() - 1].end_top, entries + top_entries_.size(),
            entry::none);
  for_each_task(workers, batches_.size(), batches_.size() / 8 + 1,
                [&](std::size_t task) { copy_batch(batches_[task], block, header); });
}

}  // namespace sameside::build
