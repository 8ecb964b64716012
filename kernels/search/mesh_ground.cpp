// Finds the ground under agents. Candidates pass through two lists, so that no branch depends on a
// cache miss: first the facets of an agent's cell that are near its height, then those it is over.
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "math/triangle.hpp"
#include "search/facet_lanes.hpp"
#include "search/mesh.hpp"
#include "search/set_scan.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// For a step of ranges, sets a bit for each that meets the range from `bottom` to `top`.
SAMESIDE_INLINE unsigned ranges_that_meet(const HeightRange* ranges, float bottom, float top) {
  using Floats = Lanes<float>;
  const auto* ends = reinterpret_cast<const double*>(ranges);
  unsigned found = 0;
  for (std::size_t k = 0; k < block_step; k += Floats::size) {
    const Doubles first = Doubles::load(ends + k), second = Doubles::load(ends + k + Doubles::size);
    const auto as_floats = [](Words words) SAMESIDE_INLINE_LAMBDA {
      return __builtin_bit_cast(Floats, native::in_order(words));
    };
    found |= bits((as_floats(native::low_words(first.raw, second.raw)) <= top) &
                  (as_floats(native::high_words(first.raw, second.raw)) >= bottom))
             << k;
  }
  return found;
}

/// Answers a group of a block's agents, from `first` on. Agents are numbered within the block.
template <class T>
class GroundSearch {
 public:
  static constexpr std::size_t capacity = 64;

  SAMESIDE_INLINE GroundSearch(const LocateOnMesh<T>& call, const SetScan<T>& scan,
                               const Entry* entries, std::size_t first)
      : call_(call),
        mesh_(call.mesh),
        scan_(scan),
        entries_(entries),
        first_(first),
        end_(at_most(call.agents.xy.size, first + capacity)) {}

  void run() {
    for (std::size_t agent = first_; agent < end_; ++agent) {
      best_of(agent) = {no_facet, not_a_number};
      if (!is_finite(call_.agents.z[agent])) continue;
      if (mesh_.ground->index != nullptr && entries_[agent] >= entry::cover) {
        list_runs_in_range(agent);
      } else {
        scan_.for_each_polygon(agent, entries_[agent],
                               [&](std::uint32_t facet, std::uint8_t /*code*/) {
                                 consider(agent, facet, not_a_number);
                                 return false;
                               });
      }
    }
    consider_listed_runs();
    for (std::size_t agent = first_; agent < end_; ++agent) {
      if (call_.face.is_wanted()) call_.face.store(agent, mesh_.face_of(best_of(agent).facet));
      call_.height.store(agent, best_of(agent).height);
    }
  }

 private:
  struct Ground {
    std::uint32_t facet;
    double height;
  };

  SAMESIDE_INLINE Ground& best_of(std::size_t agent) { return best_[agent - first_]; }

  /// Pairs the agent with each run of its cell whose facet may be within its range of heights.
  SAMESIDE_INLINE void list_runs_in_range(std::size_t agent) {
    const EdgeRun* const runs = mesh_.ground->index->edges.runs;
    constexpr std::size_t prefetch_lead = 6;
    const Entry later = entries_[at_most(agent + prefetch_lead, call_.agents.xy.size - 1)];
    const std::uint32_t ahead = later >= entry::cover ? entry::target(later) : 0;
    for (const std::uint32_t k : {ahead, ahead + 5, ahead + 10}) {
      prefetch_address(reinterpret_cast<std::uintptr_t>(runs) + k * sizeof(EdgeRun));
      __builtin_prefetch(mesh_.run_heights + k);
    }
    // A height is rounded to a T before it is compared, so the range allows for a float's error.
    const double z = call_.agents.z[agent];
    const auto widened = [z](double range) {
      return range + (abs(z) + range) * 0x1p-22 + 0x1p-140;
    };
    const auto bottom = static_cast<float>(z - widened(call_.max_below));
    const auto top = static_cast<float>(z + widened(call_.max_above));
    for (std::uint32_t first = entry::target(entries_[agent]);; first += block_step) {
      if (pairs_.count > PointRunPairs::capacity - block_step) consider_listed_runs();
      // Reading past the cell's runs is cheaper than a loop whose length the CPU cannot predict.
      static_assert(EdgeRun::max_runs_after + 1 == block_step);
      const std::uint32_t after = runs[first].runs_after();
      const unsigned close =
          ranges_that_meet(mesh_.run_heights + first, bottom, top) & ((2U << after) - 1);
      std::size_t count = pairs_.count;
      for (std::uint32_t k = 0; k < block_step; k += Words::size) {
        const unsigned own = close >> k & ((1U << Words::size) - 1);
        store(Ints{} + static_cast<std::int32_t>(agent), pairs_.points + count);
        store_packed(lane_numbers() + static_cast<std::int32_t>(first + k), own,
                     pairs_.runs + count);
        count += count_bits(own);
      }
      pairs_.count = count;
      if (after < EdgeRun::max_runs_after || runs[first + after].runs_after() == 0) return;
    }
  }

  /// Empties the list. A triangle has at most one run in a cell, so each pair has a whole answer.
  [[gnu::noinline]] void consider_listed_runs() {
    const std::size_t count = pairs_.count;
    if (count == 0) return;
    scan_.count_each_run(pairs_);
    PointRunPairs::Array<std::uint16_t> over;
    const std::size_t kept = list_where(count, over, [this](std::size_t k) SAMESIDE_INLINE_LAMBDA {
      return ((load_ints(pairs_.windings + k) & 1) | load_ints(pairs_.codes + k)) != 0;
    });
    for (std::size_t k = 0; k < kept; ++k) {
      const Facet* facet = mesh_.facets + pairs_.polygons[over[k]];
      __builtin_prefetch(facet);
      __builtin_prefetch(&facet->face);
    }
    PointRunPairs::Array<double> heights;
    for (std::size_t k = kept; k % Doubles::size != 0; ++k) over[k] = over[k - 1];
    for (std::size_t k = 0; k < kept; k += Doubles::size)
      quick_heights(over + k).store(heights + k);
    for (std::size_t k = 0; k < kept; ++k)
      consider(pairs_.points[over[k]], pairs_.polygons[over[k]], heights[k]);
    pairs_.count = 0;
  }

  SAMESIDE_INLINE Doubles quick_heights(const std::uint16_t* listed) const {
    std::uint32_t facets[Doubles::size], agents[Doubles::size];
    for (std::size_t lane = 0; lane < Doubles::size; ++lane) {
      facets[lane] = pairs_.polygons[listed[lane]];
      agents[lane] = pairs_.points[listed[lane]];
    }
    return FacetLanes::of(mesh_, facets).quick_heights(lanes_of(call_.agents.xy, agents));
  }

  /// The agent is over the facet. Its facets come in order, so the first wins a tie.
  SAMESIDE_INLINE void consider(std::size_t agent, std::uint32_t facet, double quick_height) {
    if (!mesh_.passes(call_.face_filter, facet)) return;
    const V3 p = call_.agents[agent];
    const double height = static_cast<T>(
        is_finite(quick_height) ? quick_height
                                : math::height_on(mesh_.triangle(facet), on_ground(p)));
    // Rounding is monotone, so a difference that is short of its limit needs no exact test.
    const bool is_well_in_range = p.z - height < call_.max_below && height - p.z < call_.max_above;
    if (!is_well_in_range &&
        (!is_finite(height) || !math::rises_at_most(height, p.z, call_.max_below) ||
         !math::rises_at_most(p.z, height, call_.max_above)))
      return;
    Ground& best = best_of(agent);
    if (best.facet == no_facet || math::is_nearer(height, best.height, p.z)) best = {facet, height};
  }

  const LocateOnMesh<T> call_;
  const MeshView mesh_;
  const SetScan<T>& scan_;
  const Entry* const entries_;
  const std::size_t first_, end_;
  Ground best_[capacity];
  PointRunPairs pairs_;
};

}  // namespace

template <class T>
void locate_on_mesh(const LocateOnMesh<T>& call) {
  alignas(64) Entry entries[max_block_size];
  const SetScan<T> scan(call.agents.xy, *call.mesh.ground, entries);
  for (std::size_t first = 0; first < call.agents.xy.size; first += GroundSearch<T>::capacity)
    GroundSearch<T>(call, scan, entries, first).run();
}
SAMESIDE_COMPILE_KERNEL(locate_on_mesh, LocateOnMesh)

}  // namespace sameside::SAMESIDE_ISA
