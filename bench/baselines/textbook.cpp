#include "baselines/textbook.hpp"

#include <cstddef>

namespace sameside::bench {

void textbook_locate(std::span<const float> x, std::span<const float> y,
                     std::span<const float> ring_x, std::span<const float> ring_y,
                     std::span<Location> out) {
  for (std::size_t point = 0; point < out.size(); ++point) {
    const float px = x[point];
    const float py = y[point];
    bool is_inside = false;
    for (std::size_t a = ring_x.size() - 1, b = 0; b < ring_x.size(); a = b++) {
      if ((ring_y[a] > py) != (ring_y[b] > py) &&
          px < (ring_x[b] - ring_x[a]) * (py - ring_y[a]) / (ring_y[b] - ring_y[a]) + ring_x[a]) {
        is_inside = !is_inside;
      }
    }
    out[point] = is_inside ? Location::inside : Location::outside;
  }
}

}  // namespace sameside::bench
