// Rays and lines of sight against a TriangleMesh.
#include <cstddef>
#include <cstdint>

#include "math/ray_in_space.hpp"
#include "reference/rays.hpp"
#include "search/face_filters.hpp"
#include "search/solid.hpp"
#include "simd/elementwise.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

using SpacePoints = Vec3<Doubles>;

template <class T>
SAMESIDE_INLINE SpacePoints load_space_points(const PointBlock3<T>& points, std::size_t first) {
  return {Doubles::load(points.xy.x + first), Doubles::load(points.xy.y + first),
          Doubles::load(points.z + first)};
}

/// A step of rays, taken into the tree's frame together. `RayFilter` describes the numbers.
struct RayGroup {
  float starts[3][block_step], slopes[3][block_step], inverses[3][block_step],
      entries[3][block_step], exits[3][block_step];
  float axes[block_step], errors[block_step], ends[block_step], limits[block_step];
  /// A bit for each ray that floats can follow, and for each of those that may meet the mesh.
  unsigned followed = 0, near = 0;

  /// Sets a vector of rays, from k on.
  SAMESIDE_INLINE void aim(const FaceTree& tree, std::size_t k, const SpacePoints& origin,
                           const SpacePoints& direction, Doubles t_min, Doubles t_max) {
    const auto largest = [](const SpacePoints& v) SAMESIDE_INLINE_LAMBDA {
      return max(max(abs(v.x), abs(v.y)), abs(v.z));
    };
    const Doubles speed = largest(direction), rate = speed * tree.frame.scale;
    const Mask<double> is_still = speed == 0.0, along_z = abs(direction.z) == speed,
                       along_y = abs(direction.y) == speed;
    const auto on_steepest = [&](const SpacePoints& v) SAMESIDE_INLINE_LAMBDA {
      return select(along_z, v.z, select(along_y, v.y, v.x));
    };
    const SpacePoints slope = formula::choose(is_still, SpacePoints{0.0, 0.0, 1.0},
                                              each(SAMESIDE_OF_ONE(p / speed), direction));
    const SpacePoints local =
        each(SAMESIDE_OF_TWO((p - q) * tree.frame.scale), origin, tree.frame.origin);
    // A far origin is moved up to the mesh, where floats are fine enough.
    const Doubles skipped =
        max(max(t_min, 0.0) * rate, -on_steepest(local) * on_steepest(slope) - 1.5);
    const Doubles drift = (abs(local.x) + abs(local.y) + abs(local.z) + skipped) * 0x1p-48;
    const SpacePoints start = local + slope * skipped;
    const Doubles error = (largest(start) + 1.0) * 0x1p-21 + drift;
    const Doubles length = min(select(is_still, Doubles(0.0), t_max * rate) - skipped, 16.0);
    const Mask<double> is_followed =
        (is_still | ((rate > 0x1p-500) & (rate < 0x1p500))) & (drift < 0x1p-4);
    followed |= (tree.nodes == nullptr ? 0 : bits(is_followed)) << k;
    near |= bits((largest(start) < 8.0) & (length + error * 2.0 >= 0.0)) << k;
    on_steepest({0.0, 1.0, 2.0}).store_result(axes + k);
    error.store_result(errors + k);
    (length - error).store_result(ends + k);
    (length + error * 2.0).store_result(limits + k);
    std::size_t axis = 0;
    each(
        [&](const Doubles& from, const Doubles& way) SAMESIDE_INLINE_LAMBDA {
          const Doubles sign = way & -0.0, inverse = (Doubles(1.0) / max(abs(way), 0x1p-40)) | sign;
          from.store_result(starts[axis] + k);
          way.store_result(slopes[axis] + k);
          inverse.store_result(inverses[axis] + k);
          // Each box is met a little sooner, and left a little later.
          (-(from + (error | sign)) * inverse).store_result(entries[axis] + k);
          (-(from - (error | sign)) * inverse).store_result(exits[axis] + k);
          return ++axis;
        },
        start, slope);
  }
};

/// Part of a ray, in the tree's frame. Its keys are depths.
class RayFilter {
 public:
  SAMESIDE_INLINE RayFilter(const RayGroup& group, std::size_t ray)
      : limit_(group.limits[ray]), end_(group.ends[ray]) {
    constexpr std::uint8_t cycle[] = {1, 2, 0, 1, 2};
    line_.error = group.errors[ray];
    for (std::size_t k = 0; k < 3; ++k) {
      const std::uint8_t axis = line_.axes[k] = cycle[static_cast<int>(group.axes[ray]) + k];
      line_.origin[k] = group.starts[axis][ray];
      line_.slope[k] = group.slopes[axis][ray];
      inverses_[k] = group.inverses[k][ray];
      entries_[k] = group.entries[k][ray];
      exits_[k] = group.exits[k][ray];
      const std::size_t is_backward = __builtin_bit_cast(std::uint32_t, inverses_[k]) >> 31;
      entry_rows_[k] = (k + 3 * is_backward) * tree_width;
      exit_rows_[k] = (k + 3 - 3 * is_backward) * tree_width;
    }
  }

  [[nodiscard]] SAMESIDE_INLINE float limit() const { return limit_; }

  SAMESIDE_INLINE unsigned near_children(const SpaceNode& node, float* keys) const {
    const auto* const rows = reinterpret_cast<const float*>(&node);
    unsigned children = 0;
    for (std::size_t k = 0; k < tree_width; k += NodeFloats::size) {
      const auto depth = [&](const std::size_t* row, const float* shifts,
                             std::size_t axis) SAMESIDE_INLINE_LAMBDA {
        return multiply_add(NodeFloats::load(rows + row[axis] + k), NodeFloats(inverses_[axis]),
                            NodeFloats(shifts[axis]));
      };
      const NodeFloats entry =
          max(max(depth(entry_rows_, entries_, 0), depth(entry_rows_, entries_, 1)),
              max(depth(entry_rows_, entries_, 2), NodeFloats(0)));
      const NodeFloats exit = min(min(depth(exit_rows_, exits_, 0), depth(exit_rows_, exits_, 1)),
                                  min(depth(exit_rows_, exits_, 2), NodeFloats(limit_)));
      entry.store(keys + k);
      children |= bits(entry <= exit) << k;
    }
    return children;
  }

 protected:
  /// Only the triangles that the ray's own part may meet are possible, and those that it must meet
  /// certain.
  [[nodiscard]] SAMESIDE_INLINE LineCrossings cross(const FaceTree& tree, std::uint32_t first,
                                                    unsigned present) const {
    const LeafRows rows(tree, first, present);
    LineCrossings found = line_.cross<true>(rows);
    found.possible &= present & bits_where(rows, found.latest, SAMESIDE_OF_ONE(p >= 0)) &
                      bits_where(rows, found.soonest, SAMESIDE_OF_ONE(p <= limit_));
    found.certain &= found.possible & bits_where(rows, found.soonest, SAMESIDE_OF_ONE(p > 0)) &
                     bits_where(rows, found.latest, SAMESIDE_OF_ONE(p < end_));
    return found;
  }

  float limit_;

 private:
  LineFilter line_;
  /// On each axis, a box's side at x is at the depth `x * inverse` plus the entry or the exit.
  float inverses_[3], entries_[3], exits_[3];
  /// Where in a node the sides are that the ray meets first, and last.
  std::size_t entry_rows_[3], exit_rows_[3];
  /// The range certainly goes on to this depth.
  float end_;
};

/// The first hit among the triangles that have been tried. The lowest wins a tie.
struct FirstHit {
  const SolidView* mesh;
  V3 origin, direction;
  math::TimeRange range;
  std::uint32_t slot;
  math::Contact<V3> contact;

  [[gnu::noinline]] bool item(std::uint32_t tried) {
    return offer(tried, math::contact_within(origin, direction, mesh->triangle_at(tried), range));
  }
  SAMESIDE_INLINE bool offer(std::uint32_t tried, const math::Contact<V3>& own) {
    if (!own.hit || own.t > contact.t) return false;
    int order = slot == no_edge || own.t < contact.t ? -1 : 0;
    if (order == 0 && own.t == infinity)
      order = math::compare_far_hits(origin, direction, mesh->triangle_at(tried),
                                     mesh->triangle_at(slot));
    if (order < 0 || (order == 0 && mesh->number_at(tried) < mesh->number_at(slot))) {
      slot = tried;
      contact = own;
    }
    return false;
  }
  SAMESIDE_INLINE void try_all(Candidates& candidates) {
    for (std::uint32_t k = 0; k < candidates.size; ++k) item(candidates.slots[k]);
    candidates.size = 0;
  }
};

/// A probe (see tree_search.hpp) that lists the triangles that a ray may hit first.
struct RayProbe : RayFilter {
  const FaceTree* tree;
  FirstHit* hit;
  Candidates* candidates;

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    const LineCrossings found = cross(*tree, first, present);
    if (found.possible == 0) return false;
    for (unsigned rest = found.certain; rest != 0; rest &= rest - 1) {
      const float latest = found.latest[__builtin_ctz(rest)];
      limit_ = latest < limit_ ? latest : limit_;
    }
    __builtin_prefetch(hit->mesh->corners_at(first + __builtin_ctz(found.possible)));
    candidates->add(first, found.possible, found.soonest);
    if (candidates->is_full(limit_)) hit->try_all(*candidates);
    return false;
  }
};

/// A probe that ends at the first triangle in the way.
struct SightProbe : RayFilter {
  const SolidView* mesh;
  V3 start, end;

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    const LineCrossings found = cross(mesh->tree, first, present);
    if (found.certain != 0) return true;
    for (unsigned rest = found.possible; rest != 0; rest &= rest - 1) {
      if (item(first + __builtin_ctz(rest))) return true;
    }
    return false;
  }
  [[nodiscard]] SAMESIDE_INLINE bool item(std::uint32_t slot) const {
    return math::segment_meets_triangle(start, end, mesh->triangle_at(slot));
  }
};

/// Hands the element-wise kernel one candidate of each ray that has no range to keep to.
[[gnu::noinline]] void try_together(FirstHit* hits, Candidates* candidates, std::size_t count) {
  alignas(64) double in[15][block_step], out[4][block_step];
  std::uint8_t codes[block_step], rays[block_step];
  ElementBlock<reference::intersect_ray_triangle, double> pairs{};
  for (std::size_t k = 0; k < count; ++k) {
    rays[pairs.size] = static_cast<std::uint8_t>(k);
    pairs.size += ((candidates[k].size > 0) & hits[k].range.is_whole()) ? 1 : 0;
  }
  if (pairs.size == 0) return;
  const SolidView& mesh = *hits[0].mesh;
  const auto last_slot_of = [&](std::size_t ray) {
    return candidates[ray].slots[candidates[ray].size - 1];
  };
  for (std::size_t k = 0; k < block_step; ++k) {
    const std::size_t ray = rays[at_most(k, pairs.size - 1)];
    const auto [a, b, c] = mesh.triangle_at(last_slot_of(ray));
    std::size_t column = 0;
    const auto put = [&](V3 v)
                         SAMESIDE_INLINE_LAMBDA { each(SAMESIDE_OF_ONE(in[column++][k] = p), v); };
    put(hits[ray].origin), put(hits[ray].direction), put(a), put(b), put(c);
  }
  for (std::size_t column = 0; column < 15; ++column) {
    pairs.in[column] = in[column];
    pairs.index_mask[column] = SIZE_MAX;
  }
  for (std::size_t column = 0; column < 4; ++column) pairs.out[column] = out[column];
  pairs.codes = codes;
  elementwise(pairs);
  for (std::size_t k = 0; k < pairs.size; ++k) {
    hits[rays[k]].offer(last_slot_of(rays[k]),
                        {codes[k] != 0, out[0][k], {out[1][k], out[2][k], out[3][k]}});
    --candidates[rays[k]].size;
  }
}

[[gnu::noinline]] void list_candidates(const RayGroup& group, FirstHit* hits,
                                       Candidates* candidates, unsigned rays) {
  const FaceTree tree = hits[0].mesh->tree;
  for (unsigned rest = rays & ~group.followed; rest != 0; rest &= rest - 1)
    examine_every(tree, hits[__builtin_ctz(rest)]);
  for (unsigned rest = rays & group.followed & group.near; rest != 0; rest &= rest - 1) {
    const int k = __builtin_ctz(rest);
    RayProbe probe{{group, static_cast<std::size_t>(k)}, &tree, hits + k, candidates + k};
    search_tree(tree.nodes, probe);
    if (candidates[k].size > 1) candidates[k].keep_within(probe.limit());
  }
}

}  // namespace

template <class T>
void raycast_on_solid(const RaycastOnSolid<T>& call) {
  constexpr V3 no_point{not_a_number, not_a_number, not_a_number};
  const SolidView& mesh = call.mesh;
  for (std::size_t first = 0; first < call.origins.xy.size; first += block_step) {
    const std::size_t count = at_most(call.origins.xy.size - first, block_step);
    RayGroup group;
    unsigned valid = 0;
    for (std::size_t k = 0, i = first; k < block_step; k += Doubles::size, i += Doubles::size) {
      const SpacePoints origin = load_space_points(call.origins, i),
                        direction = load_space_points(call.directions, i);
      const Doubles t_min = Doubles::load(call.t_min + i), t_max = Doubles::load(call.t_max + i);
      valid |= bits(formula::all_finite(origin) & formula::all_finite(direction) &
                    (t_min <= t_max) & (t_max >= 0.0) & (t_min < infinity))
               << k;
      group.aim(mesh.tree, k, origin, direction, t_min, t_max);
    }
    FirstHit hits[block_step];
    Candidates candidates[block_step];
    for (std::size_t k = 0, i = first; k < count; ++k, ++i) {
      hits[k] = {&mesh,
                 call.origins[i],
                 call.directions[i],
                 {max(double{call.t_min[i]}, 0), call.t_max[i]},
                 no_edge,
                 {false, not_a_number, no_point}};
      candidates[k].size = 0;
    }
    list_candidates(group, hits, candidates, valid & ((1U << count) - 1));
    try_together(hits, candidates, count);
    for (std::size_t k = 0, i = first; k < count; ++k, ++i) {
      FirstHit& hit = hits[k];
      hit.try_all(candidates[k]);
      call.hit.store(i, hit.contact.hit ? 1 : 0);
      call.t.store(i, hit.contact.t);
      call.point.store(i, hit.contact.point);
      if (call.face.is_wanted()) call.face.store(i, mesh.face_at(hit.slot));
      if (call.normal.is_wanted())
        call.normal.store(i, hit.contact.hit
                                 ? math::unit_normal(mesh.triangle_at(hit.slot), hit.direction)
                                 : no_point);
    }
  }
}
SAMESIDE_COMPILE_KERNEL(raycast_on_solid, RaycastOnSolid)

template <class T>
void sight_past_solid(const SightPastSolid<T>& call) {
  const FaceTree& tree = call.mesh.tree;
  for (std::size_t first = 0; first < call.starts.xy.size; first += block_step) {
    RayGroup group;
    for (std::size_t k = 0; k < block_step; k += Doubles::size) {
      const SpacePoints start = load_space_points(call.starts, first + k);
      group.aim(tree, k, start, load_space_points(call.ends, first + k) - start, 0.0, 1.0);
    }
    for (std::size_t k = 0, i = first; k < at_most(call.starts.xy.size - first, block_step);
         ++k, ++i) {
      SightProbe probe{{group, k}, &call.mesh, call.starts[i], call.ends[i]};
      const bool is_blocked = !formula::all_finite(probe.start) ||
                              !formula::all_finite(probe.end) ||
                              ((group.followed >> k & 1) != 0
                                   ? (group.near >> k & 1) != 0 && search_tree(tree.nodes, probe)
                                   : examine_every(tree, probe));
      call.is_clear.store(i, is_blocked ? 0 : 1);
    }
  }
}
SAMESIDE_COMPILE_KERNEL(sight_past_solid, SightPastSolid)

}  // namespace sameside::SAMESIDE_ISA
