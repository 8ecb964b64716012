// Walks agents over a mesh. Most steps cross only edges that two facets share, which the mesh
// links. Any other join is looked for in its tree.
#include <cstddef>
#include <cstdint>

#include "math/triangle.hpp"
#include "math/walk.hpp"
#include "search/face_filters.hpp"
#include "search/facet_lanes.hpp"
#include "search/mesh.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

using math::FacetEdge;
using math::Rim;

/// A `Mesh` for math/walk.hpp: the faces that pass the filter.
struct Ground {
  const MeshView mesh;
  const std::uint8_t* face_filter;
  WalkLimits limits;

  [[nodiscard]] SAMESIDE_INLINE std::uint32_t facet_count() const { return mesh.facet_count(); }
  [[nodiscard]] SAMESIDE_INLINE V3 corner(std::uint32_t facet, std::uint32_t k) const {
    return mesh.corner(facet, k);
  }

  template <class Accepts>
  [[nodiscard]] SAMESIDE_INLINE FacetEdge across(FacetEdge edge, const Accepts& accepts) const {
    const std::uint32_t twin = mesh.links[edge.facet].across[edge.k];
    if (twin != no_edge && mesh.passes(face_filter, twin / vertices_per_facet))
      return {twin / vertices_per_facet, twin % vertices_per_facet};
    return search_across(edge, accepts);
  }

 private:
  /// A probe (see tree_search.hpp) that keeps the first edge, as `across` orders them.
  template <class Accepts>
  struct JoinProbe : BoxFilter {
    const Ground& ground;
    std::uint32_t own_facet;
    Rim own;
    const Accepts& accepts;
    FacetEdge found{};
    bool found_twin = false;

    SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
      for (present &= triangles_in(LeafRows(ground.mesh.tree, first, present)); present != 0;
           present &= present - 1)
        item(first + __builtin_ctz(present));
      return false;
    }
    bool item(std::uint32_t slot) {
      const std::uint32_t facet = ground.mesh.number_at(slot);
      if (facet == own_facet || !ground.mesh.passes(ground.face_filter, facet)) return false;
      for (std::uint32_t k = 0; k < 3; ++k) {
        const Rim rim{ground.corner(facet, k), ground.corner(facet, k + 1)};
        const bool is_twin = math::are_twins(own, rim);
        if ((is_twin != found_twin ? is_twin : facet < found.facet) &&
            (is_twin || (math::edges_join(own, rim, ground.limits.max_gap) && accepts(rim)))) {
          found = {facet, k};
          found_twin = is_twin;
        }
      }
      return false;
    }
  };

  template <class Accepts>
  [[nodiscard, gnu::noinline]] FacetEdge search_across(FacetEdge edge,
                                                       const Accepts& accepts) const {
    const Rim own{corner(edge.facet, edge.k), corner(edge.facet, edge.k + 1)};
    const V2 tail = on_ground(own.tail), head = on_ground(own.head);
    const double most_apart = max(
        2 * math::max_rounding_gap * (abs(head.x - tail.x) + abs(head.y - tail.y)), limits.max_gap);
    const V3 margin{most_apart, most_apart, most_apart};
    const FaceTree& tree = mesh.tree;
    JoinProbe<Accepts> probe{
        BoxFilter::between(tree.frame.local(formula::lower(own.tail, own.head) - margin),
                           tree.frame.local(formula::upper(own.tail, own.head) + margin)),
        *this, edge.facet, own, accepts};
    tree.nodes != nullptr ? visit_below(tree.nodes, tree.nodes[0], probe)
                          : examine_every(tree, probe);
    return probe.found;
  }
};

/// Whether a facet that an agent is said to be on reaches into its range of heights.
SAMESIDE_INLINE bool is_in_range(const Facet& facet, double height, const WalkLimits& limits) {
  return height - facet.highest <= limits.max_below && facet.lowest - height <= limits.max_above;
}

using Walker = math::Walker<Ground>;

/// Puts the walker on the first facet of a face that p is over, and returns whether there is one.
SAMESIDE_INLINE bool stand_on_face(Walker& walker, const MeshView& mesh, std::int32_t face, V2 p) {
  if (face < 0 || mesh.facet_count() == 0) return false;
  for (std::uint32_t facet = mesh.first_facet_of(face);
       facet < mesh.facet_count() && mesh.face_of(facet) == face; ++facet) {
    if (walker.stand_on(facet, p)) return true;
  }
  return false;
}

/// Agents whose ground is to be located.
template <class T>
class Strays {
 public:
  static constexpr std::size_t capacity = 64;

  SAMESIDE_INLINE void add(std::size_t number, V3 p) {
    numbers_[size_] = static_cast<std::uint16_t>(number);
    x_[size_] = static_cast<T>(p.x);
    y_[size_] = static_cast<T>(p.y);
    z_[size_++] = static_cast<T>(p.z);
  }
  [[nodiscard]] SAMESIDE_INLINE bool is_full() const { return size_ == capacity; }

  /// Calls `take(number, face)` for each, and empties the list. The face is -1 for no ground.
  template <class Take>
  [[gnu::noinline]] void locate(const Ground& ground, Take take) {
    const std::size_t count = size_;
    if (count == 0) return;
    while (size_ % block_step != 0) add(0, {x_[0], y_[0], z_[0]});
    size_ = 0;
    const PointBlock3<T> agents{{x_, y_, count}, z_};
    const auto find = [&](const std::uint8_t* filter, std::int32_t* faces) {
      locate_on_mesh<T>({ground.mesh,
                         agents,
                         filter,
                         ground.limits.max_below,
                         ground.limits.max_above,
                         {faces},
                         {nullptr}});
    };
    std::int32_t faces[capacity], unfiltered[capacity];
    find(ground.face_filter, faces);
    if (ground.face_filter != nullptr) find(nullptr, unfiltered);
    for (std::size_t k = 0; k < count; ++k) {
      // An agent on a face that is filtered out must not drop to the storey below.
      const bool has_dropped =
          ground.face_filter != nullptr && faces[k] >= 0 && faces[k] != unfiltered[k] &&
          !math::is_same_ground(triangle_under(ground, faces[k], agents.xy[k]),
                                triangle_under(ground, unfiltered[k], agents.xy[k]), agents.xy[k],
                                ground.limits.max_gap);
      take(numbers_[k], has_dropped ? -1 : faces[k]);
    }
  }

 private:
  static Triangle triangle_under(const Ground& ground, std::int32_t face, V2 p) {
    Walker walker(ground);
    stand_on_face(walker, ground.mesh, face, p);
    return ground.mesh.triangle(walker.facet());
  }

  T x_[capacity], y_[capacity], z_[capacity];
  std::uint16_t numbers_[capacity];
  std::size_t size_ = 0;
};

/// Answers the agents whose step starts and ends well inside one facet of their given face, as most
/// steps do. Sets a bit in `rest` for each of the others.
template <class T>
[[gnu::noinline]] void move_within_facets(const MoveOnMesh<T>& call, std::uint64_t* rest) {
  const MeshView mesh = call.mesh;
  std::uint16_t agents[max_block_size + Doubles::size];
  std::uint32_t facets[max_block_size + Doubles::size];
  std::size_t count = 0;
  const auto leave = [rest](std::size_t i) { rest[i / 64] |= std::uint64_t{1} << i % 64; };
  for (std::size_t i = 0; i < call.starts.xy.size; ++i) {
    const std::int32_t face =
        call.start_faces.is_given() && mesh.facet_count() > 0 ? call.start_faces[i] : -1;
    if (face < 0 || !is_finite(call.starts.z[i])) {
      leave(i);
      continue;
    }
    agents[count] = static_cast<std::uint16_t>(i);
    facets[count++] = mesh.first_facet_of(face);
  }
  // An agent that is outside its facet tries the face's next one in the next round.
  while (count > 0) {
    std::size_t kept = 0;
    for (std::size_t k = 0; k < count; ++k) {
      __builtin_prefetch(mesh.ground->edges.x + std::size_t{facets[k]} * vertices_per_facet);
      __builtin_prefetch(mesh.ground->edges.y + std::size_t{facets[k]} * vertices_per_facet);
      __builtin_prefetch(mesh.facets[facets[k]].heights + 1);
    }
    for (std::size_t k = count; k % Doubles::size != 0; ++k) {
      agents[k] = agents[0];
      facets[k] = facets[0];
    }
    for (std::size_t first = 0; first < count; first += Doubles::size) {
      const FacetLanes lanes = FacetLanes::of(mesh, facets + first);
      const Points end = lanes_of(call.ends.xy, agents + first);
      FastFilter<double> at_start, at_end;
      const Mask<double> holds_start =
          lanes.surround(lanes_of(call.starts.xy, agents + first), at_start);
      const Mask<double> holds_end = lanes.surround(end, at_end);
      double heights[Doubles::size];
      lanes.quick_heights(end).store(heights);
      const unsigned stays = bits(holds_start & holds_end & at_start.certain & at_end.certain &
                                  is_finite(Doubles::load(heights)));
      const unsigned is_elsewhere = bits(~holds_start & at_start.certain);
      for (std::size_t lane = 0; lane < at_most(count - first, Doubles::size); ++lane) {
        const std::uint16_t i = agents[first + lane];
        const std::uint32_t facet = facets[first + lane];
        const std::int32_t face = call.start_faces[i];
        if ((stays >> lane & 1) != 0 && mesh.face_of(facet) == face &&
            mesh.passes(call.face_filter, facet) &&
            is_in_range(mesh.facets[facet], call.starts.z[i], call.limits)) {
          call.is_blocked.store(i, 0);
          call.face.store(i, face);
          call.point.store(i, V3{call.ends.xy.x[i], call.ends.xy.y[i], heights[lane]});
        } else if ((is_elsewhere >> lane & 1) != 0 && facet + 1 < mesh.facet_count() &&
                   mesh.face_of(facet + 1) == face) {
          agents[kept] = i;
          facets[kept++] = facet + 1;
        } else {
          __builtin_prefetch(mesh.links + facet);
          leave(i);
        }
      }
    }
    count = kept;
  }
}

}  // namespace

template <class T>
void move_on_mesh(const MoveOnMesh<T>& call) {
  const Ground ground{call.mesh, call.face_filter, call.limits};
  const MeshView& mesh = ground.mesh;
  // These two take an agent whose start and end are finite.
  const auto walk_from = [&](std::size_t i, std::int32_t face,
                             bool is_given) SAMESIDE_INLINE_LAMBDA {
    Walker walker(ground);
    if (!stand_on_face(walker, mesh, face, call.starts.xy[i]) ||
        (call.face_filter != nullptr && call.face_filter[face] == 0) ||
        (is_given && !is_in_range(mesh.facets[walker.facet()], call.starts.z[i], call.limits)))
      return false;
    call.is_blocked.store(i, walker.template slide_to<T>(call.ends.xy[i]) ? 1 : 0);
    const V2 p = walker.position();
    const std::uint32_t facet = walker.facet();
    call.face.store(i, mesh.face_of(facet));
    if (call.point.is_wanted())
      call.point.store(i, V3{p.x, p.y, math::height_on(mesh.triangle(facet), p)});
    return true;
  };
  const auto walk_or_give_up = [&](std::size_t i, std::int32_t face) {
    if (walk_from(i, face, false)) return;
    call.is_blocked.store(i, 1);
    call.face.store(i, -1);
    call.point.store(i, V3{not_a_number, not_a_number, not_a_number});
  };
  std::uint64_t rest[max_block_size / 64] = {};
  move_within_facets(call, rest);
  Strays<T> strays;
  for (std::size_t word = 0; word < max_block_size / 64;) {
    if (rest[word] == 0) {
      ++word;
      continue;
    }
    const std::size_t i = word * 64 + __builtin_ctzll(rest[word]);
    rest[word] &= rest[word] - 1;
    if (!formula::all_finite(call.starts[i]) || !formula::all_finite(call.ends.xy[i])) {
      walk_or_give_up(i, -1);
    } else if (!call.start_faces.is_given() || !walk_from(i, call.start_faces[i], true)) {
      strays.add(i, call.starts[i]);
      if (strays.is_full()) strays.locate(ground, walk_or_give_up);
    }
  }
  strays.locate(ground, walk_or_give_up);
}
SAMESIDE_COMPILE_KERNEL(move_on_mesh, MoveOnMesh)

template <class T>
void sight_on_mesh(const SightOnMesh<T>& call) {
  const Ground ground{call.mesh, call.face_filter, call.limits};
  const MeshView& mesh = ground.mesh;
  std::int32_t start_face = -1;
  // Each start is listed just before its end.
  const auto look = [&](std::size_t number, std::int32_t face) {
    if (number % 2 == 0) {
      start_face = face;
      return;
    }
    const std::size_t i = number / 2;
    const V2 end = call.ends.xy[i];
    Walker walker(ground), target(ground);
    const bool is_clear =
        stand_on_face(walker, mesh, start_face, call.starts.xy[i]) &&
        stand_on_face(target, mesh, face, end) && !walker.try_move(end).blocks &&
        math::is_same_ground(mesh.triangle(walker.facet()), mesh.triangle(target.facet()), end,
                             call.limits.max_gap);
    call.is_clear.store(i, is_clear ? 1 : 0);
  };
  Strays<T> strays;
  for (std::size_t i = 0; i < call.starts.xy.size; ++i) {
    strays.add(2 * i, call.starts[i]);
    strays.add(2 * i + 1, call.ends[i]);
    if (strays.is_full()) strays.locate(ground, look);
  }
  strays.locate(ground, look);
}
SAMESIDE_COMPILE_KERNEL(sight_on_mesh, SightOnMesh)

}  // namespace sameside::SAMESIDE_ISA
