// A voxel that no triangle touches answers for its points. From any other point, the crossings are
// counted along the short way to such a voxel.
#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "math/exact/polynomials.hpp"
#include "math/solid.hpp"
#include "search/face_filters.hpp"
#include "search/packet_search.hpp"
#include "search/solid.hpp"
#include "search/voxel_lanes.hpp"
#include "simd/filter.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

struct WayProbe;

/// Pairs of a probe and a triangle that floats cannot decide. They are tested together, across the
/// lanes.
struct Undecided {
  static constexpr std::size_t capacity = 40;

  std::size_t size = 0;
  WayProbe* probes[capacity + tree_width];
  std::uint32_t slots[capacity + tree_width];

  /// The vector stage keeps just the pairs that it cannot decide, and its stack is free again for
  /// the exact stage.
  void settle();
  void settle_across_lanes();
};

/// A probe (see tree_search.hpp) that counts the triangles on the way from a point to its exit.
struct WayProbe : BoxFilter {
  LineFilter line;
  float length;
  std::uint8_t code;
  bool is_half_open;
  /// A search may end at a corner that seems to be the point. It must run again if that was wrong.
  bool may_guess, has_guessed;
  const SolidView* mesh;
  Undecided* undecided;
  V3 point;
  double end;

  /// Returns whether it needs a search.
  SAMESIDE_INLINE bool start(V3 p, std::uint8_t byte) {
    const VoxelExit exit = VoxelExit::of(byte);
    const V3 local = mesh->tree.frame.local(p);
    code = exit.code;
    point = p;
    has_guessed = false;
    if (!formula::all_finite(p) || !(largest_of(local) <= 2)) {
      code = 0;
      return false;
    }
    // Exits lead every way at random, so tables take the place of branches.
    constexpr std::uint8_t cycle[] = {1, 2, 0, 1, 2};
    constexpr V3 ways[] = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const double from[] = {local.x, local.y, local.z};
    // The end may be just outside the untouched voxel, but is well within that voxel's margin.
    const double reach = exit.steps == 0 ? infinity : exit.steps / mesh->grid.scale;
    const double local_reach = min(reach * mesh->tree.frame.scale, 4);
    end = dot(p, ways[exit.axis]) + reach;
    length = static_cast<float>(abs(local_reach));
    const V3 far = local + ways[exit.axis] * local_reach;
    static_cast<BoxFilter&>(*this) =
        between(formula::lower(local, far), formula::upper(local, far));
    for (std::size_t k = 0; k < 3; ++k) {
      line.axes[k] = cycle[exit.axis + k];
      line.origin[k] = static_cast<float>(from[line.axes[k]]);
    }
    line.slope[2] = __builtin_copysignf(1, static_cast<float>(exit.steps));
    line.error = 0x1p-21F;
    return true;
  }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    const LeafRows rows(mesh->tree, first, present);
    const LineCrossings found = line.cross<false>(rows);
    const unsigned possible = found.possible & present &
                              bits_where(rows, found.latest, SAMESIDE_OF_ONE(p >= 0)) &
                              bits_where(rows, found.soonest, SAMESIDE_OF_ONE(p <= length));
    const unsigned crosses = found.certain & present &
                             bits_where(rows, found.soonest, SAMESIDE_OF_ONE(p > 0)) &
                             bits_where(rows, found.latest, SAMESIDE_OF_ONE(p < length));
    code ^= count_bits(crosses) & region_code::filled;
    unsigned rest = possible & ~crosses;
    if (rest == 0) return false;
    if (const unsigned likely = may_guess ? corners_at_point(rows) & rest : 0; likely != 0) {
      rest = likely & -likely;
      has_guessed = true;
    }
    for (; rest != 0; rest &= rest - 1) {
      __builtin_prefetch(mesh->corners_at(first + __builtin_ctz(rest)));
      undecided->probes[undecided->size] = this;
      undecided->slots[undecided->size++] = first + __builtin_ctz(rest);
    }
    if (undecided->size > Undecided::capacity) undecided->settle();
    return has_guessed;
  }

  /// Sets a bit for each triangle that has a corner which floats cannot tell from the point.
  [[nodiscard]] SAMESIDE_INLINE unsigned corners_at_point(const LeafRows& rows) const {
    const NodePoints local = broadcast(narrowed(mesh->tree.frame.local(point)));
    unsigned found = 0;
    for (std::size_t k = 0; k < rows.size(); k += NodeFloats::size)
      found |=
          bits(formula::equal(rows.corner(0, k), local) | formula::equal(rows.corner(1, k), local) |
               formula::equal(rows.corner(2, k), local))
          << k;
    return found;
  }

  [[gnu::noinline]] bool item(std::uint32_t slot) {
    const Triangle triangle = mesh->triangle_at(slot);
    const math::WayCrossing crossing =
        math::cross_way(triangle, point, line.axes[2], end, is_half_open);
    code = (code ^ (crossing.crosses ? region_code::filled : 0)) |
           (crossing.touches ? region_code::on_edge : 0);
    return crossing.touches && !is_half_open;
  }
};

[[gnu::noinline, gnu::flatten]] void Undecided::settle_across_lanes() {
  const SolidView& mesh = *probes[0]->mesh;
  const bool is_half_open = probes[0]->is_half_open;
  // The corners, the point and the end of its way, with the way's axis last.
  alignas(64) double rows[13][capacity + tree_width + Doubles::size];
  for (std::size_t k = 0; k < size; ++k) {
    for (std::size_t corner = 0; corner < 3; ++corner)
      __builtin_prefetch(mesh.address_of(mesh.corners_at(slots[k])[corner]) + 1);
  }
  std::size_t count = 0;
  for (std::size_t k = 0; k < size; ++k) {
    WayProbe& probe = *probes[k];
    if (!is_half_open && (probe.code & region_code::on_edge) != 0) continue;
    const double point[] = {probe.point.x, probe.point.y, probe.point.z};
    bool is_corner = false;
    for (std::size_t corner = 0; corner < 4; ++corner) {
      const double* from = corner < 3 ? mesh.address_of(mesh.corners_at(slots[k])[corner]) : point;
      for (std::size_t axis = 0; axis < 3; ++axis)
        rows[3 * corner + axis][count] = from[probe.line.axes[axis]];
      is_corner |=
          (corner < 3) & (from[0] == point[0]) & (from[1] == point[1]) & (from[2] == point[2]);
    }
    rows[12][count] = probe.end;
    probe.code |= is_corner ? region_code::on_edge : 0;
    probes[count] = &probe;
    slots[count] = slots[k];
    count += is_corner && !is_half_open ? 0 : 1;
  }
  for (std::size_t k = count; k % Doubles::size != 0; ++k) {
    for (double* row : rows) row[k] = row[0];
  }
  size = 0;
  for (std::size_t first = 0; first < count; first += Doubles::size) {
    const auto plan = [&](std::size_t k) SAMESIDE_INLINE_LAMBDA {
      return load_points(rows[3 * k] + first, rows[3 * k + 1] + first);
    };
    const auto at = [&](std::size_t k, std::size_t row) SAMESIDE_INLINE_LAMBDA {
      return Vec3{plan(k).x, plan(k).y, Doubles::load(rows[row] + first)};
    };
    RefinedFilter filter;
    const Signs<double> ab = filter.sign(polynomial::side, plan(0), plan(1), plan(3)),
                        bc = filter.sign(polynomial::side, plan(1), plan(2), plan(3)),
                        ca = filter.sign(polynomial::side, plan(2), plan(0), plan(3));
    const Mask<double> some_left = ab.positive | bc.positive | ca.positive,
                       some_right = ab.negative | bc.negative | ca.negative;
    const unsigned misses = bits(some_left & some_right & filter.certain);
    filter.require(some_left ^ some_right);
    const Signs<double> height =
        filter.sign(polynomial::volume, at(0, 2), at(1, 5), at(2, 8), at(3, 11));
    const unsigned touches = is_half_open ? 0 : bits(height.zero & filter.certain);
    filter.require(~(ab.zero | bc.zero | ca.zero | height.zero));
    const Signs<double> far_height =
        filter.sign(polynomial::volume, at(0, 2), at(1, 5), at(2, 8), at(3, 12));
    filter.require(~far_height.zero);
    const unsigned crosses = bits(oppose(height, far_height) & filter.certain),
                   known = misses | touches | bits(filter.certain);
    for (std::size_t lane = 0; lane < at_most(count - first, Doubles::size); ++lane) {
      WayProbe& probe = *probes[first + lane];
      probe.code = (probe.code ^ (crosses >> lane & 1) * region_code::filled) |
                   (touches >> lane & 1) * region_code::on_edge;
      probes[size] = &probe;
      slots[size] = slots[first + lane];
      size += ~known >> lane & 1;
    }
  }
}

[[gnu::noinline]] void Undecided::settle() {
  if (size > 0) settle_across_lanes();
  for (std::size_t k = 0; k < size; ++k) probes[k]->item(slots[k]);
  size = 0;
}

}  // namespace

template <class T>
void locate_in_solid(const LocateInSolid<T>& call) {
  const SolidView& mesh = call.mesh;
  const std::size_t size = call.points.xy.size;
  std::uint8_t* const codes = call.codes;
  const VoxelGrid grid = mesh.grid;
  StepBits touched;
  for (std::size_t first = 0; first < size; first += block_step) {
    if (mesh.voxels != nullptr) {
      alignas(64) std::uint32_t voxels[block_step];
      find_voxels(grid, call.points, first, voxels);
      native::look_up_bytes(mesh.voxels, voxels, codes + first);
    } else {
      __builtin_memset(codes + first, VoxelExit::far_byte, block_step);
    }
    unsigned step_bits = 0;
    for (std::size_t k = 0; k < block_step; k += Words::size)
      step_bits |= bits_of(as_ints(native::load_bytes(codes + first + k)) >= VoxelExit::first_byte)
                   << k;
    touched[first / block_step] = static_cast<std::uint16_t>(step_bits);
  }
  BlockPositions listed;
  Undecided undecided;
  search_each<WayProbe>(
      mesh.tree, list_steps(touched, size, listed),
      [&](std::size_t k, WayProbe& probe) SAMESIDE_INLINE_LAMBDA {
        probe.mesh = &mesh;
        probe.undecided = &undecided;
        probe.is_half_open = call.is_half_open;
        probe.may_guess = !call.is_half_open;
        return probe.start(call.points[listed[k]], codes[listed[k]]);
      },
      [&](std::size_t k, WayProbe& probe) SAMESIDE_INLINE_LAMBDA {
        if (undecided.size > 0) undecided.settle();
        if (probe.has_guessed && (probe.code & region_code::on_edge) == 0) [[unlikely]] {
          probe.may_guess = false;
          probe.start(probe.point, codes[listed[k]]);
          visit_below(mesh.tree.nodes, mesh.tree.nodes[0], probe);
          undecided.settle();
        }
        codes[listed[k]] = probe.code;
      });
}
SAMESIDE_COMPILE_KERNEL(locate_in_solid, LocateInSolid)

}  // namespace sameside::SAMESIDE_ISA
