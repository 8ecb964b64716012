// The kernels of a crop. core/crop_query.hpp describes them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "core/block.hpp"
#include "core/crop_query.hpp"
#include "core/region_code.hpp"
#include "formulas/motion.hpp"
#include "scalar/elementwise.hpp"
#include "scalar/locate_point.hpp"

namespace sameside::scalar {

template <class T>
void sift_cloud(const Block<T>& block) {
  const auto& sieve = *static_cast<const CloudSieve*>(block.shape);
  std::size_t count = 0;
  for (std::size_t i = 0; i < block.size; ++i) {
    V3 p{block.in[0][i], block.in[1][i], block.in[2][i]};
    if (sieve.has_map) {
      p = each([](double exact) { return double{static_cast<T>(exact)}; },
               formula::transform(p, sieve.x_axis, sieve.y_axis, sieve.z_axis, sieve.translation));
    }
    block.codes[i] = formula::all_finite(p) ? 0 : region_code::non_finite;
    const V3 low{sieve.box.low.x, sieve.box.low.y, sieve.low};
    const V3 high{sieve.box.high.x, sieve.box.high.y, sieve.high};
    if (block.codes[i] != 0 || !formula::at_most(low, p) || !formula::at_most(p, high)) continue;
    block.out[0][count] = static_cast<T>(p.x);
    block.out[1][count] = static_cast<T>(p.y);
    sieve.positions[count++] = static_cast<std::uint16_t>(i);
  }
  *sieve.count = count;
}

/// In: x, y. Shape: DiscView. Out: region codes.
template <class T>
void locate_in_disc(const Block<T>& block) {
  const auto& disc = *static_cast<const DiscView*>(block.shape);
  for (std::size_t i = 0; i < block.size; ++i)
    block.codes[i] = locate_point(disc, point_at(block, 0, i));
}

}  // namespace sameside::scalar
