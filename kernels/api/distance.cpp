#include "sameside/distance.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <limits>
#include <optional>

#include "api/call.hpp"
#include "api/edge_shape.hpp"
#include "core/region_code.hpp"
#include "formulas/points.hpp"
#include "scalar/projection.hpp"

namespace sameside {
namespace {

using api::EdgeShape;
using scalar::V2;

/// What is known of one point once its closest edge is found.
struct Closest {
  V2 given;
  std::uint8_t code;
  std::uint32_t edge;
};

/// Calls `finish(i, closest)` for each point. Those with a region code in `settled` get no edge.
template <class T, class Finish>
void for_each_closest(const EdgeShape<T>& shape, const Kernels<T>& kernels, Block<T>& block,
                      std::uint8_t settled, Finish finish) {
  std::uint8_t codes[max_block_size];
  std::uint32_t edges[max_block_size];
  const std::size_t size = block.size;
  shape.locate(kernels, block);
  for (std::size_t i = 0; i < size; ++i) {
    codes[i] = block.codes[i];
    block.codes[i] &= settled;
  }
  shape.search(kernels.find_closest_edges, block, edges);
  for (std::size_t i = 0; i < size; ++i)
    finish(i, Closest{scalar::point_at(block, 0, i), codes[i], edges[i]});
}

/// As a T, it is zero only on an edge.
template <class T>
double distance_of(const EdgeShape<T>& shape, const Closest& closest) {
  if ((closest.code & region_code::on_edge) != 0) return 0;
  if (!formula::all_finite(closest.given)) return not_a_number;
  if (closest.edge == no_edge) return infinity;
  return max(scalar::distance_to_segment(closest.given, shape.tail(closest.edge),
                                         shape.head(closest.edge)),
             std::numeric_limits<T>::denorm_min());
}

template <class T>
V2 point_of(const EdgeShape<T>& shape, const Closest& closest) {
  if ((closest.code & region_code::on_edge) != 0) return closest.given;
  if (closest.edge == no_edge) return {not_a_number, not_a_number};
  const auto on_edge = scalar::closest_on_segment_2d(closest.given, shape.tail(closest.edge),
                                                     shape.head(closest.edge));
  return {on_edge.values[0], on_edge.values[1]};
}

/// Looks for a point of type T that the shape contains, next to a given one.
template <class T>
class Clamp {
 public:
  Clamp(const EdgeShape<T>& shape, const Kernels<T>& kernels) : shape_(shape), kernels_(kernels) {}

  V2 operator()(const Closest& closest) const {
    const V2 tail = shape_.tail(closest.edge);
    const V2 head = shape_.head(closest.edge);
    const auto on_edge = scalar::closest_on_segment_2d(closest.given, tail, head);
    const bool head_is_nearer = on_edge.values[2] > 0.5;
    const double largest = std::max({abs(tail.x), abs(tail.y), abs(head.x), abs(head.y)});
    const V2 nearer = head_is_nearer ? head : tail;
    const V2 farther = head_is_nearer ? tail : head;
    std::optional<V2> found = around({on_edge.values[0], on_edge.values[1]}, largest);
    if (!found) found = around(nearer, largest);
    // A sharp corner that is no float may have none next to it, but it widens along the edge.
    for (int exponent = -24; exponent <= 0 && !found; ++exponent) {
      const double t = std::ldexp(1.0, exponent);
      found = around(nearer * (1 - t) + farther * t, largest);
    }
    return found.value_or(V2{not_a_number, not_a_number});
  }

 private:
  /// Tries the target, and then rings of neighbours from one ulp of the edge's coordinates outward.
  [[nodiscard]] std::optional<V2> around(V2 target, double largest) const {
    using Limits = std::numeric_limits<T>;
    constexpr int rings = std::is_same_v<T, float> ? 3 : 15;
    const auto& offsets = formula::neighbours;
    T x[block_step] = {};
    T y[block_step] = {};
    std::uint8_t codes[block_step];
    Block<T> block{0, std::size(offsets), {x, y}, {SIZE_MAX, SIZE_MAX}, {}, codes, nullptr};
    double step = max(largest * Limits::epsilon(), Limits::denorm_min());
    for (int ring = 0; ring < rings; ++ring, step *= 2) {
      for (std::size_t k = 0; k < block_step; ++k) {
        const V2 candidate = target + offsets[k < block.size ? k : 0] * step;
        x[k] = static_cast<T>(candidate.x);
        y[k] = static_cast<T>(candidate.y);
      }
      shape_.locate(kernels_, block);
      for (std::size_t k = 0; k < block.size; ++k) {
        if (codes[k] != 0) return V2{x[k], y[k]};
      }
    }
    return std::nullopt;
  }

  const EdgeShape<T>& shape_;
  const Kernels<T>& kernels_;
};

template <class T>
Result<void> closest_in(const Points2<T>& points, const EdgeShape<T>& shape,
                        const ClosestOutputs<T>& out, const Threads& threads) {
  api::Call<T> call;
  call.in("points", points)
      .optional_out("out.point", out.point)
      .optional_out("out.distance", out.distance)
      .optional_array("out.edge", out.edge)
      .optional_array("out.polygon", out.polygon);
  return call.run(threads, [&](const Kernels<T>& kernels, Block<T>& block) {
    for_each_closest(shape, kernels, block, 0, [&](std::size_t i, const Closest& closest) {
      const V2 point = block.out[0] != nullptr ? point_of(shape, closest) : V2{};
      const double distance = block.out[2] != nullptr ? distance_of(shape, closest) : 0;
      scalar::store_answer(block, i, Constructed<3>{{}, point, distance});
      shape.report(closest.edge, block.first + i, out.edge, out.polygon);
    });
  });
}

template <class T>
Result<void> signed_distance_in(const Points2<T>& points, const EdgeShape<T>& shape,
                                const MutableValues<T>& out, const Threads& threads) {
  return api::Call<T>()
      .in("points", points)
      .out("out", out)
      .run(threads, [&](const Kernels<T>& kernels, Block<T>& block) {
        for_each_closest(
            shape, kernels, block, region_code::on_edge,
            [&](std::size_t i, const Closest& closest) {
              const double distance = distance_of(shape, closest);
              scalar::store_answer(
                  block, i,
                  Constructed<1>{{}, distance * (1 - 2 * (closest.code & region_code::filled))});
            });
      });
}

template <class T>
Result<void> within_margin(const Points2<T>& points, const EdgeShape<T>& shape,
                           const Values<T>& margin, std::span<std::uint8_t> out,
                           const Threads& threads) {
  return api::Call<T>()
      .in("points", points)
      .in("margin", margin)
      .array("out", out)
      .run(threads, [&](const Kernels<T>& kernels, Block<T>& block) {
        // Region kernels do not broadcast, so one point against many margins is located once.
        const std::size_t size = std::exchange(block.size, points.size() == 1 ? 1 : block.size);
        shape.locate(kernels, block);
        if (std::exchange(block.size, size) < size) std::memset(block.codes, block.codes[0], size);
        shape.search(kernels.compare_with_margin, block);
        std::memcpy(out.data() + block.first, block.codes, size);
      });
}

template <class T>
Result<void> clamp_in(const Points2<T>& points, const EdgeShape<T>& shape,
                      const MutablePoints2<T>& out, const Threads& threads) {
  return api::Call<T>()
      .in("points", points)
      .out("out", out)
      .run(threads, [&](const Kernels<T>& kernels, Block<T>& block) {
        const Clamp<T> clamp(shape, kernels);
        for_each_closest(
            shape, kernels, block, region_code::filled | region_code::on_edge,
            [&](std::size_t i, const Closest& closest) {
              V2 point = closest.code != 0 ? closest.given : V2{not_a_number, not_a_number};
              if (closest.edge != no_edge) point = clamp(closest);
              scalar::store_answer(block, i, Constructed<2>{{}, point});
            });
      });
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                                 \
  Result<void> closest_point(const Points2<T>& points, const Shape& shape,                     \
                             const ClosestOutputs<T>& out, const Options& options) noexcept {  \
    return closest_in<T>(points, shape, out, options.threads);                                 \
  }                                                                                            \
  Result<void> signed_distance(const Points2<T>& points, const Shape& shape,                   \
                               const MutableValues<T>& out, const Options& options) noexcept { \
    return signed_distance_in<T>(points, shape, out, options.threads);                         \
  }                                                                                            \
  Result<void> within_distance(const Points2<T>& points, const Shape& shape,                   \
                               const Values<T>& margin, std::span<std::uint8_t> out,           \
                               const Options& options) noexcept {                              \
    return within_margin<T>(points, shape, margin, out, options.threads);                      \
  }                                                                                            \
  Result<void> clamp_inside(const Points2<T>& points, const Shape& shape,                      \
                            const MutablePoints2<T>& out, const Options& options) noexcept {   \
    return clamp_in<T>(points, shape, out, options.threads);                                   \
  }

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
