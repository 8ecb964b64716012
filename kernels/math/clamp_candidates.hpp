// The closest point of an edge is seldom a float or a double, and rounding may push it outside the
// shape. These are the points of type T that `clamp_inside` tries in its stead, best first.
#pragma once

#include <cstddef>

#include "base/vec.hpp"

namespace sameside::math {

/// Candidates come in groups of nine: a target, and its neighbours at some spacing. The spacing
/// doubles from one ulp a few times, and then the target changes. The first target is the closest
/// point and the second is the edge's nearer end. The others move along the edge from that end,
/// because a sharp corner may be too thin to hold a T but widens along the edge.
template <class T>
class ClampCandidates {
 public:
  static constexpr std::size_t group_size = 9;

  /// For a point p outside the shape, and the edge that is closest to it.
  ClampCandidates(V2 p, V2 tail, V2 head);

  /// Writes the next group. False if there are no more.
  bool next(T* x, T* y);

 private:
  V2 closest_, nearer_end_, farther_end_;
  double ulp_;
  int groups_ = 0;
};

}  // namespace sameside::math
