// Distances to a TriangleMesh.
#include <cstddef>
#include <cstdint>
#include <limits>

#include "base/region_code.hpp"
#include "search/nearest_face.hpp"
#include "search/solid.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

struct EveryFace {
  SAMESIDE_INLINE bool operator()(std::uint32_t /*slot*/) const { return true; }
};

template <class T>
[[gnu::noinline]] void measure(const ClosestOnSolid<T>& call, const std::uint8_t* codes) {
  const SolidView& mesh = call.mesh;
  for (std::size_t i = 0; i < call.points.xy.size; ++i) {
    const V3 p = call.points[i];
    NearestFace nearest(mesh, p, EveryFace{});
    V3 closest{not_a_number, not_a_number, not_a_number};
    double distance = not_a_number;
    if (formula::all_finite(p)) {
      nearest.search(infinity);
      distance = infinity;
    }
    if (nearest.slot() != no_edge) {
      const math::Feature& feature = nearest.feature();
      // Only a point on the surface has a distance that rounds to zero.
      const bool is_on = feature.distance == 0 && math::compare_distance(feature, p, 0) == 0;
      distance = is_on ? 0 : max(feature.distance, std::numeric_limits<T>::denorm_min());
      if (call.closest.is_wanted()) closest = is_on ? p : math::closest_on(feature, p);
    }
    call.closest.store(i, closest);
    call.distance.store(i,
                        call.is_signed && codes[i] == region_code::filled ? -distance : distance);
    if (call.face.is_wanted()) call.face.store(i, mesh.face_at(nearest.slot()));
  }
}

}  // namespace

template <class T>
void closest_on_solid(const ClosestOnSolid<T>& call) {
  std::uint8_t codes[max_block_size];
  if (call.is_signed) locate_in_solid<T>({call.mesh, call.points, false, codes});
  measure(call, codes);
}
SAMESIDE_COMPILE_KERNEL(closest_on_solid, ClosestOnSolid)

template <class T>
void within_solid(const WithinSolid<T>& call) {
  std::uint8_t codes[max_block_size];
  locate_in_solid<T>({call.mesh, call.points, false, codes});
  const auto is_within = [&](V3 p, std::uint8_t code, double margin) {
    if (!formula::all_finite(p)) return false;
    if (!is_finite(margin)) return margin > 0 && call.mesh.tree.count > 0;
    const bool grows = margin >= 0;
    if (grows ? code != 0 : code != region_code::filled) return grows;
    NearestFace nearest(call.mesh, p, EveryFace{});
    nearest.search(abs(margin));
    const int comparison =
        nearest.slot() == no_edge ? 1 : math::compare_distance(nearest.feature(), p, abs(margin));
    return grows ? comparison <= 0 : comparison >= 0;
  };
  for (std::size_t i = 0; i < call.points.xy.size; ++i)
    call.is_within.store(i, is_within(call.points[i], codes[i], call.margins[i]) ? 1 : 0);
}
SAMESIDE_COMPILE_KERNEL(within_solid, WithinSolid)

}  // namespace sameside::SAMESIDE_ISA
