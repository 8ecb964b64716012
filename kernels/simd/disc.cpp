#include <cstddef>
#include <cstdint>

#include "base/region_code.hpp"
#include "math/exact/polynomials.hpp"
#include "math/segment.hpp"
#include "simd/filter.hpp"
#include "simd/regions.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// The left half of the circle is filled, as the left edges of a polygon are.
std::uint8_t exact_code(const Circle& disc, V2 p) {
  if (!formula::all_finite(p)) return 0;
  const int beyond = math::compare_distance_to_point(p, disc.center, disc.radius);
  if (beyond != 0) return beyond < 0 ? region_code::filled : 0;
  return region_code::on_edge | (p.x < disc.center.x ? region_code::filled : 0);
}

}  // namespace

template <class T>
void locate_in_disc(const LocateInDisc<T>& call) {
  const Circle disc = call.shape;
  const PointBlock<T> points = call.points;
  const Points center{disc.center.x, disc.center.y};
  for (std::size_t first = 0; first < points.size; first += block_step) {
    Doubles codes[block_step / Doubles::size];
    unsigned uncertain = 0;
    for (std::size_t i = 0; i < block_step; i += Doubles::size) {
      const Points p = load_points(points.x + first + i, points.y + first + i);
      FastFilter<double> filter;
      const auto beyond = filter.sign(polynomial::beyond_point, center, Doubles(disc.radius), p);
      codes[i / Doubles::size] = value_or_zero(beyond.negative, double{region_code::filled});
      uncertain |= bits(~filter.certain) << i;
    }
    store_codes(codes, call.codes + first);
    for (; uncertain != 0; uncertain &= uncertain - 1) {
      const std::size_t i = first + __builtin_ctz(uncertain);
      call.codes[i] = exact_code(disc, points[i]);
    }
  }
}
SAMESIDE_COMPILE_KERNEL(locate_in_disc, LocateInDisc)

}  // namespace sameside::SAMESIDE_ISA
