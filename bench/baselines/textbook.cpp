#include "baselines/textbook.hpp"

#include <cstddef>

namespace sameside::bench {
namespace {

struct Point {
  float x, y;
};

float cross(Point a, Point b, Point p) {
  return (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);
}

bool in_ring(float px, float py, std::span<const float> ring_x, std::span<const float> ring_y) {
  bool is_inside = false;
  for (std::size_t a = ring_x.size() - 1, b = 0; b < ring_x.size(); a = b++) {
    if ((ring_y[a] > py) != (ring_y[b] > py) &&
        px < (ring_x[b] - ring_x[a]) * (py - ring_y[a]) / (ring_y[b] - ring_y[a]) + ring_x[a]) {
      is_inside = !is_inside;
    }
  }
  return is_inside;
}

constexpr auto side = [](Point p, Point a, Point b) {
  const float area = cross(a, b, p);
  return static_cast<int>(area > 0) - static_cast<int>(area < 0);
};

constexpr auto in_triangle = [](Point p, Point a, Point b, Point c) {
  const bool ab = cross(a, b, p) > 0;
  const bool bc = cross(b, c, p) > 0;
  const bool ca = cross(c, a, p) > 0;
  return ((ab == bc) & (bc == ca)) != 0 ? Location::inside : Location::outside;
};

constexpr auto segments_cross = [](Point p, Point q, Point a, Point b) {
  const bool straddles = cross(a, b, p) * cross(a, b, q) < 0;
  const bool is_straddled = cross(p, q, a) * cross(p, q, b) < 0;
  return straddles & is_straddled;
};

template <std::size_t BatchPoints, std::size_t Points, const auto& Predicate>
Pass prepare(const PredicateJob<float>& job) {
  const auto point_at = [columns = job.columns](std::size_t k, std::size_t i) {
    return Point{columns[2 * k][i], columns[2 * k + 1][i]};
  };
  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the std::function owns its closure.
  return pass_over<BatchPoints>(job, point_at, Predicate, std::make_index_sequence<Points>{});
}

}  // namespace

Predicates textbook_predicates() {
  return {prepare<1, 3, side>, prepare<1, 4, in_triangle>, prepare<2, 4, segments_cross>};
}

void textbook_locate(std::span<const float> x, std::span<const float> y,
                     std::span<const float> ring_x, std::span<const float> ring_y,
                     std::span<Location> out) {
  for (std::size_t point = 0; point < out.size(); ++point) {
    const bool is_inside = in_ring(x[point], y[point], ring_x, ring_y);
    out[point] = is_inside ? Location::inside : Location::outside;
  }
}

void textbook_crop(std::span<const ScanRecord> scan, const CropRegion& region,
                   std::span<std::uint8_t> out) {
  // A local copy stays in registers: a byte written to `out` could alias the original.
  const CropRegion local = region;
  for (std::size_t i = 0; i < scan.size(); ++i) {
    const std::array<float, 3> p = scan[i].position();
    const auto moved = [&](std::size_t axis) {
      const auto& row = local.pose[axis];
      return row[0] * p[0] + row[1] * p[1] + row[2] * p[2] + row[3];
    };
    const float height = moved(2);
    // A NaN fails the band.
    out[i] = height >= local.low && height <= local.high &&
             in_ring(moved(0), moved(1), local.ring_x, local.ring_y);
  }
}

}  // namespace sameside::bench
