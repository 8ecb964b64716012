// The textbook loops that first sort their items into a plain grid.
#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

#include "baselines/textbook.hpp"

namespace sameside::bench {
namespace {

/// Square cells over a box. A coordinate outside it goes to the nearest cell.
struct Cells {
  Cells(const Box& over, double width)
      : box(over),
        scale(1 / width),
        columns(static_cast<int>((over.max_x - over.min_x) * scale) + 1),
        rows(static_cast<int>((over.max_y - over.min_y) * scale) + 1) {}

  [[nodiscard]] int column(double x) const {
    return std::clamp(static_cast<int>((x - box.min_x) * scale), 0, columns - 1);
  }
  [[nodiscard]] int row(double y) const {
    return std::clamp(static_cast<int>((y - box.min_y) * scale), 0, rows - 1);
  }
  [[nodiscard]] int cell(double x, double y) const { return row(y) * columns + column(x); }

  Box box;
  double scale;
  int columns, rows;
};

bool holds(const Shape& ring, double x, double y) {
  bool is_inside = false;
  for (std::size_t i = 0, j = ring.x.size() - 1; i < ring.x.size(); j = i++) {
    if ((ring.y[i] > y) != (ring.y[j] > y) &&
        x < (ring.x[j] - ring.x[i]) * (y - ring.y[i]) / (ring.y[j] - ring.y[i]) + ring.x[i])
      is_inside = !is_inside;
  }
  return is_inside;
}

}  // namespace

template <class Answer>
void textbook_footprints(std::span<const double> x, std::span<const double> y,
                         const Shape& footprint, const PoseColumns& poses, std::span<Answer> out) {
  const Box own = bounds(footprint);
  const double half_x = (own.max_x - own.min_x) / 2, half_y = (own.max_y - own.min_y) / 2;
  const Cells cells(formats::extent_of(x, y), std::hypot(half_x, half_y));
  std::vector<int> starts(cells.columns * cells.rows + 1);
  for (std::size_t i = 0; i < x.size(); ++i) ++starts[cells.cell(x[i], y[i])];
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  std::vector<std::pair<double, double>> sorted(x.size());
  for (std::size_t i = 0; i < x.size(); ++i)
    sorted[--starts[cells.cell(x[i], y[i])]] = {x[i], y[i]};

  const auto count_at = [&](double at_x, double at_y, double cos, double sin) {
    const double middle_x = at_x + cos * (own.min_x + half_x) - sin * (own.min_y + half_y);
    const double middle_y = at_y + sin * (own.min_x + half_x) + cos * (own.min_y + half_y);
    const double reach_x = std::abs(cos) * half_x + std::abs(sin) * half_y,
                 reach_y = std::abs(sin) * half_x + std::abs(cos) * half_y;
    const int left = cells.column(middle_x - reach_x), right = cells.column(middle_x + reach_x);
    Answer found = 0;
    for (int row = cells.row(middle_y - reach_y), top = cells.row(middle_y + reach_y); row <= top;
         ++row) {
      for (int k = starts[row * cells.columns + left]; k < starts[row * cells.columns + right + 1];
           ++k) {
        const double dx = sorted[k].first - at_x, dy = sorted[k].second - at_y;
        const double u = cos * dx + sin * dy, v = cos * dy - sin * dx;
        if (!own.holds(u, v) || !holds(footprint, u, v)) continue;
        if (++found; sizeof(Answer) == 1) return found;
      }
    }
    return found;
  };
  for (std::size_t i = 0; i < out.size(); ++i)
    out[i] =
        count_at(poses.x[i], poses.y[i], std::cos(poses.heading[i]), std::sin(poses.heading[i]));
}

template void textbook_footprints(std::span<const double>, std::span<const double>, const Shape&,
                                  const PoseColumns&, std::span<std::uint8_t>);
template void textbook_footprints(std::span<const double>, std::span<const double>, const Shape&,
                                  const PoseColumns&, std::span<std::int32_t>);

}  // namespace sameside::bench
