// The loop that every peer of a predicate in the plane runs in.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <type_traits>
#include <utility>

namespace sameside::bench {

template <class T>
struct PredicateJob {
  /// x and y of each point of the batch, then of the shape.
  std::array<const T*, 8> columns;
  /// If so the shape's columns have `size + shift_limit` elements, and otherwise one.
  bool is_pairwise;
  std::int8_t* out;
  std::size_t size;
};

/// In pairwise use, element i of the batch meets element `i + shift` of the shapes.
using Pass = std::function<void(std::size_t shift)>;
inline constexpr std::size_t shift_limit = 1024;
/// Prepares, off the clock, and returns the work to time.
using PredicateLoop = Pass (*)(const PredicateJob<float>&);

/// One peer's loops. Each writes sameside's codes.
struct Predicates {
  PredicateLoop side, in_triangle, intersect_segments;
};

/// The pass that calls `predicate` with the points of each element, the batch's and then the
/// shape's. `point_at(k, i)` gives point k of element i.
template <std::size_t BatchPoints, class PointAt, class Predicate, std::size_t... K>
Pass pass_over(const PredicateJob<float>& job, const PointAt& point_at, Predicate predicate,
               std::index_sequence<K...> /*points*/) {
  const auto pass = [=](auto is_pairwise) -> Pass {
    return [=](std::size_t shift) {
      // Local copies, since a byte store could otherwise change any of them.
      const PointAt at = point_at;  // NOLINT(performance-unnecessary-copy-initialization)
      const std::span out(job.out, job.size);
      const std::array first{at(K, 0)...};
      for (std::size_t i = 0; i < out.size(); ++i) {
        out[i] = static_cast<std::int8_t>(predicate((K < BatchPoints ? at(K, i)
                                                     : is_pairwise   ? at(K, i + shift)
                                                                     : first[K])...));
      }
    };
  };
  return job.is_pairwise ? pass(std::true_type{}) : pass(std::false_type{});
}

}  // namespace sameside::bench
