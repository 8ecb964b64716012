// Finds the ground under agents. Candidates pass through two lists, so that no branch depends on a
// cache miss: first the facets of an agent's cell that are near its height, then those it is over.
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "math/triangle.hpp"
#include "search/mesh.hpp"
#include "search/set_scan.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// For a step of ranges, sets a bit for each that meets the range from `bottom` to `top`.
SAMESIDE_INLINE unsigned ranges_that_meet(const float* lows, const float* highs, float bottom,
                                          float top) {
  using Floats = Lanes<float>;
  unsigned found = 0;
  for (std::size_t k = 0; k < block_step; k += Floats::size)
    found |= bits((Floats::load(lows + k) <= top) & (Floats::load(highs + k) >= bottom)) << k;
  return found;
}

/// Answers a group of a block's agents, from `first` on. Agents are numbered within the block.
template <class T>
class GroundSearch {
 public:
  static constexpr std::size_t capacity = 64;

  SAMESIDE_INLINE GroundSearch(const LocateOnMesh<T>& call, const SetScan<T>& scan,
                               std::size_t first)
      : call_(call),
        mesh_(call.mesh),
        scan_(scan),
        first_(first),
        end_(at_most(call.agents.xy.size, first + capacity)) {}

  void run() {
    for (std::size_t agent = first_; agent < end_; ++agent) {
      best_of(agent) = {no_facet, not_a_number};
      if (!is_finite(call_.agents.z[agent])) continue;
      if (mesh_.ground->index != nullptr) {
        list_runs_in_range(agent);
      } else {
        scan_.for_each_polygon(agent, [&](std::uint32_t facet, std::uint8_t /*code*/) {
          consider(agent, facet);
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
    constexpr std::size_t prefetch_lead = 6;
    if (agent + prefetch_lead < call_.agents.xy.size) {
      const auto later = scan_.runs_of(agent + prefetch_lead);
      for (const float* heights : {mesh_.run_lows, mesh_.run_highs}) {
        __builtin_prefetch(heights + later.first);
        __builtin_prefetch(heights + later.end);
      }
    }
    // A height is rounded to a T before it is compared, so the range allows for a float's error.
    const double z = call_.agents.z[agent];
    const auto widened = [z](double range) {
      return range + (abs(z) + range) * 0x1p-22 + 0x1p-140;
    };
    const auto bottom = static_cast<float>(z - widened(call_.max_below));
    const auto top = static_cast<float>(z + widened(call_.max_above));
    const auto runs = scan_.runs_of(agent);
    for (std::uint32_t first = runs.first; first < runs.end; first += block_step) {
      if (pairs_.count > PointRunPairs::capacity - block_step) consider_listed_runs();
      // Reading past the cell's runs is cheaper than a loop whose length the CPU cannot predict.
      unsigned close =
          ranges_that_meet(mesh_.run_lows + first, mesh_.run_highs + first, bottom, top);
      close &= runs.end - first < block_step ? (1U << (runs.end - first)) - 1 : ~0U;
      for (std::uint32_t k = 0; k < block_step; ++k)
        pairs_.points[pairs_.count + k] = static_cast<std::uint16_t>(agent);
      for (std::uint32_t k = 0; k < block_step; k += 8)
        pairs_.count += list_bits(close >> k & 0xff, first + k, pairs_.runs + pairs_.count);
    }
  }

  /// Empties the list. A triangle has at most one run in a cell, so each pair has a whole answer.
  [[gnu::noinline]] void consider_listed_runs() {
    const std::size_t count = pairs_.count;
    if (count == 0) return;
    const EdgeRun* const runs = mesh_.ground->index->edges.runs;
    scan_.count_each_run(pairs_);
    static_assert(region_code::on_edge == mark);
    PointRunPairs::Array<std::uint8_t> is_over = {};
    for (std::size_t k = 0; k < count; ++k) {
      // In an unmarked cell only the base counts. The fill rule is even-odd, so it is 0 or 1.
      const std::uint32_t by_edges = (pairs_.windings[k] & 1) * mark | pairs_.codes[k];
      const std::uint32_t by_base = runs[pairs_.runs[k]].base * mark;
      is_over[k] = scan_.runs_of(pairs_.points[k]).is_marked ? by_edges : by_base;
    }
    PointRunPairs::Array<std::uint16_t> over;
    const std::size_t kept = list_marked(is_over, count, over);
    for (std::size_t k = 0; k < kept; ++k) __builtin_prefetch(mesh_.facets + pairs_.links[over[k]]);
    for (std::size_t k = 0; k < kept; ++k) consider(pairs_.points[over[k]], pairs_.links[over[k]]);
    pairs_.count = 0;
  }

  /// The agent is over the facet. Its facets come in order, so the first wins a tie.
  SAMESIDE_INLINE void consider(std::size_t agent, std::uint32_t facet) {
    if (!mesh_.passes(call_.face_filter, facet)) return;
    const V3 p = call_.agents[agent];
    // A level facet is answered without reading its corners, which would be a cache miss.
    const Facet& heights = mesh_.facets[facet];
    const double height = static_cast<T>(
        heights.lowest == heights.highest ? heights.lowest
                                          : math::height_on(mesh_.triangle(facet), on_ground(p)));
    if (!is_finite(height) || !math::rises_at_most(height, p.z, call_.max_below) ||
        !math::rises_at_most(p.z, height, call_.max_above))
      return;
    Ground& best = best_of(agent);
    if (best.facet == no_facet || math::is_nearer(height, best.height, p.z)) best = {facet, height};
  }

  const LocateOnMesh<T> call_;
  const MeshView mesh_;
  const SetScan<T>& scan_;
  const std::size_t first_, end_;
  Ground best_[capacity];
  PointRunPairs pairs_;
};

}  // namespace

template <class T>
void locate_on_mesh(const LocateOnMesh<T>& call) {
  const SetScan<T> scan(call.agents.xy, *call.mesh.ground);
  for (std::size_t first = 0; first < call.agents.xy.size; first += GroundSearch<T>::capacity)
    GroundSearch<T>(call, scan, first).run();
}
SAMESIDE_COMPILE_KERNEL(locate_on_mesh, LocateOnMesh)

}  // namespace sameside::SAMESIDE_ISA
