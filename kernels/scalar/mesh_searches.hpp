// The kernels of a navigation mesh. Shape: MeshQuery. Their inputs and outputs have z up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "core/block.hpp"
#include "core/mesh_view.hpp"
#include "formulas/distances.hpp"
#include "scalar/facets.hpp"
#include "scalar/set_scan.hpp"
#include "scalar/tree_search.hpp"

namespace sameside::scalar {

SAMESIDE_INLINE void store_face(const MeshQuery& query, std::size_t agent, std::uint32_t facet) {
  if (query.faces == nullptr) return;
  query.faces[agent] =
      facet == no_edge ? -1 : static_cast<std::int32_t>(query.mesh.facets[facet].face);
}

/// Finds the ground for some of a block's agents. Candidates pass through lists, so that no branch
/// depends on a cache miss: first the runs on an agent's storey, then the facets that it is over.
template <class Path, class T>
class GroundSearch {
 public:
  static constexpr std::size_t capacity = 64;

  SAMESIDE_INLINE GroundSearch(const Block<T>& block, std::size_t first)
      : block_(block),
        query_(*static_cast<const MeshQuery*>(block.shape)),
        first_(first),
        size_(block.size - first < capacity ? block.size - first : capacity) {}

  void run(const SetScan<Path, T>& scan) {
    for (std::uint32_t agent = 0; agent < size_; ++agent) {
      facets_[agent] = no_edge;
      heights_[agent] = not_a_number;
      if (!is_finite(z_of(agent))) continue;
      if (query_.mesh.ground->index != nullptr) {
        list_runs(scan, agent);
      } else {
        scan.for_each_polygon(first_ + agent, [&](std::uint32_t facet, std::uint8_t /*code*/) {
          consider({facet, agent});
          return false;
        });
      }
    }
    test_runs(scan);
    for (std::size_t agent = 0; agent < size_; ++agent) {
      store_face(query_, block_.first + first_ + agent, facets_[agent]);
      store_answer(block_, first_ + agent, Constructed<1>{{}, heights_[agent]});
    }
  }

 private:
  struct Candidate {
    std::uint32_t facet, agent;
  };

  [[nodiscard]] SAMESIDE_INLINE double z_of(std::size_t agent) const {
    return block_.in[2][first_ + agent];
  }

  SAMESIDE_INLINE void list_runs(const SetScan<Path, T>& scan, std::uint32_t agent) {
    constexpr std::size_t lead = 6;
    const MeshView& mesh = query_.mesh;
    if (first_ + agent + lead < block_.size) {
      const auto later = scan.runs_of(first_ + agent + lead);
      for (const std::uint32_t run : {later.first, later.end}) {
        __builtin_prefetch(mesh.run_lows + run);
        __builtin_prefetch(mesh.run_highs + run);
      }
    }
    // Wide enough for any height that is in range once rounded to a float.
    const double z = z_of(agent);
    const auto widened = [z](double range) {
      return range + (abs(z) + range) * 0x1p-22 + 0x1p-140;
    };
    const auto bottom = static_cast<float>(z - widened(query_.max_below));
    const auto top = static_cast<float>(z + widened(query_.max_above));
    const auto runs = scan.runs_of(first_ + agent);
    for (std::uint32_t first = runs.first; first < runs.end; first += block_step) {
      if (tests_.count > RunTests::capacity - block_step) test_runs(scan);
      // Reading past the cell's own runs is cheaper than a loop whose length the CPU cannot guess.
      unsigned close =
          Path::overlapping(mesh.run_lows + first, mesh.run_highs + first, bottom, top);
      close &= runs.end - first < block_step ? (1U << (runs.end - first)) - 1 : ~0U;
      for (std::uint32_t k = 0; k < block_step; ++k)
        tests_.points[tests_.count + k] = static_cast<std::uint16_t>(first_ + agent);
      for (std::uint32_t k = 0; k < block_step; k += 8)
        tests_.count += Path::list_bits(close >> k & 0xff, first + k, tests_.runs + tests_.count);
    }
  }

  /// A triangle has at most one run in a cell.
  [[gnu::noinline]] void test_runs(const SetScan<Path, T>& scan) {
    const std::size_t count = tests_.count;
    if (count == 0) return;
    const RunsView edges = query_.mesh.ground->index->edges;
    tests_.clear_totals();
    Path::test_runs(edges, block_, tests_);
    RunTests::Array<std::uint8_t> is_over = {};
    for (std::size_t k = 0; k < count; ++k) {
      const std::uint32_t tested = (tests_.windings[k] & 1) * 2 | tests_.codes[k];
      const std::uint32_t untested = edges.runs[tests_.runs[k]].base * 2;
      is_over[k] = scan.runs_of(tests_.points[k]).is_marked ? tested : untested;
    }
    RunTests::Array<std::uint16_t> over;
    const std::size_t kept = Path::list_marked(is_over, count, over);
    for (std::size_t k = 0; k < kept; ++k)
      __builtin_prefetch(query_.mesh.facets + tests_.links[over[k]]);
    for (std::size_t k = 0; k < kept; ++k) {
      consider(
          {tests_.links[over[k]], static_cast<std::uint32_t>(tests_.points[over[k]] - first_)});
    }
    tests_.count = 0;
  }

  SAMESIDE_INLINE void consider(Candidate over) {
    if (!query_.allows(over.facet)) return;
    const double z = z_of(over.agent);
    const double height = static_cast<T>(
        height_on(query_.mesh, over.facet, point_at(block_, 0, first_ + over.agent)));
    if (!is_finite(height) || !rises_at_most(height, z, query_.max_below) ||
        !rises_at_most(z, height, query_.max_above))
      return;
    // An agent's facets come in order, so the lowest wins a tie.
    if (facets_[over.agent] != no_edge && !is_nearer(height, heights_[over.agent], z)) return;
    facets_[over.agent] = over.facet;
    heights_[over.agent] = height;
  }

  const Block<T>& block_;
  const MeshQuery query_;
  std::size_t first_;
  std::size_t size_;
  std::uint32_t facets_[capacity];
  double heights_[capacity];
  RunTests tests_;
};

/// In: x, y, z. Out: the height.
template <class Path, class T>
void locate_on_mesh(const Block<T>& block) {
  const SetScan<Path, T> scan(block, *static_cast<const MeshQuery*>(block.shape)->mesh.ground);
  for (std::size_t first = 0; first < block.size; first += GroundSearch<Path, T>::capacity)
    GroundSearch<Path, T>(block, first).run(scan);
}

template <class Path, class T>
struct FacetProbe {
  using Points = Vec2<typename Path::Numbers>;
  const MeshQuery& query;
  V3 p;
  double radius;
  std::uint32_t facet = no_edge;
  Feature best{};

  [[nodiscard]] SAMESIDE_INLINE auto key(const Points& low, const Points& high) const {
    return formula::squared_distance_to_box(Points{p.x, p.y}, low, high);
  }
  [[nodiscard]] SAMESIDE_INLINE double limit() const {
    // The radius is compared with the distance as it is reported, which a float may round down.
    const double reach =
        facet == no_edge ? radius * (1 + 0x1p-22) + 0x1p-140 : best.distance * (1 + 0x1p-38);
    return formula::squared_limit(reach);
  }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned /*present*/) {
    const auto corner = [&](std::uint32_t k) {
      return query.mesh.corner(first / vertices_per_facet, k);
    };
    const V3 low = formula::lower(formula::lower(corner(0), corner(1)), corner(2));
    const V3 high = formula::upper(formula::upper(corner(0), corner(1)), corner(2));
    return formula::squared_distance_to_box(p, low, high) <= limit() && edge(first);
  }
  SAMESIDE_INLINE bool edge(std::uint32_t number) {
    const std::uint32_t other = number / vertices_per_facet;
    if (number % vertices_per_facet != 0 || !query.allows(other)) return false;
    const Feature feature = closest_feature(query.mesh, other, p);
    if (static_cast<T>(feature.distance) > radius) return false;
    if (facet == no_edge || compare_features(feature, best, p) < (other < facet ? 1 : 0)) {
      facet = other;
      best = feature;
    }
    return false;
  }
};

/// In: x, y, z, radius. Out: the point and its distance; and as the code, whether it is over the
/// face.
template <class Path, class T>
void nearest_on_mesh(const Block<T>& block) {
  const MeshQuery query = *static_cast<const MeshQuery*>(block.shape);
  for (std::size_t i = 0; i < block.size; ++i) {
    const V2 flat = point_at(block, 0, i);
    const V3 p{flat.x, flat.y, *block.input(2, i)};
    const double radius = *block.input(3, i);
    FacetProbe<Path, T> probe{query, p, radius};
    if (formula::all_finite(p) && radius >= 0) search<Path>(*query.mesh.edges, probe);
    store_face(query, block.first + i, probe.facet);
    Answer<bool, 4> nearest = false;
    if (probe.facet != no_edge) {
      nearest = {is_over_face(query.mesh, probe.facet, flat),
                 keep_on_facet<T>(query.mesh, probe.facet, closest_on(probe.best, p)),
                 probe.best.distance};
    }
    store_answer(block, i, nearest);
  }
}

}  // namespace sameside::scalar
