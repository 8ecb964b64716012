// The textbook loops that first sort their items into a plain grid.
#include <algorithm>
#include <array>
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

void textbook_boxes(std::span<const TextbookBox> boxes, std::span<const float> x,
                    std::span<const float> y, std::span<const float> z,
                    std::span<std::int32_t> out) {
  using Matrix = std::array<std::array<float, 3>, 3>;
  std::vector<Matrix> axes;
  std::vector<Box> plans;
  Box all{HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
  for (const auto& [center, half, rotation] : boxes) {
    const auto [i, j, k, w] = rotation;
    const Matrix& own = axes.emplace_back(
        Matrix{{{1 - 2 * (j * j + k * k), 2 * (i * j + w * k), 2 * (i * k - w * j)},
                {2 * (i * j - w * k), 1 - 2 * (i * i + k * k), 2 * (j * k + w * i)},
                {2 * (i * k + w * j), 2 * (j * k - w * i), 1 - 2 * (i * i + j * j)}}});
    float reach[2] = {};
    for (std::size_t n = 0; n < 6; ++n) reach[n / 3] += std::abs(own[n % 3][n / 3]) * half[n % 3];
    const Box& plan = plans.emplace_back(Box{center[0] - reach[0], center[1] - reach[1],
                                             center[0] + reach[0], center[1] + reach[1]});
    all = {std::min(all.min_x, plan.min_x), std::min(all.min_y, plan.min_y),
           std::max(all.max_x, plan.max_x), std::max(all.max_y, plan.max_y)};
  }
  const Cells cells(all, (all.max_x - all.min_x) / 64);
  std::vector<int> starts(cells.columns * cells.rows + 1), listed;
  const auto for_each_cell = [&](auto visit) {
    for (int box = static_cast<int>(boxes.size()); box-- > 0;) {
      for (int row = cells.row(plans[box].min_y); row <= cells.row(plans[box].max_y); ++row) {
        for (int column = cells.column(plans[box].min_x); column <= cells.column(plans[box].max_x);
             ++column)
          visit(starts[row * cells.columns + column], box);
      }
    }
  };
  for_each_cell([](int& count, int /*box*/) { ++count; });
  std::partial_sum(starts.begin(), starts.end(), starts.begin());
  listed.resize(starts.back());
  for_each_cell([&](int& start, int box) { listed[--start] = box; });

  for (std::size_t i = 0; i < out.size(); ++i) {
    const int cell = cells.cell(x[i], y[i]);
    std::int32_t found = -1;
    for (int k = starts[cell]; k < starts[cell + 1] && found < 0; ++k) {
      const TextbookBox& box = boxes[listed[k]];
      const float arm[] = {x[i] - box.center[0], y[i] - box.center[1], z[i] - box.center[2]};
      const auto is_within = [&](std::size_t n) {
        const std::array<float, 3>& axis = axes[listed[k]][n];
        return std::abs(axis[0] * arm[0] + axis[1] * arm[1] + axis[2] * arm[2]) <=
               box.half_extents[n];
      };
      if (is_within(0) && is_within(1) && is_within(2)) found = listed[k];
    }
    out[i] = found;
  }
}

template void textbook_footprints(std::span<const double>, std::span<const double>, const Shape&,
                                  const PoseColumns&, std::span<std::uint8_t>);
template void textbook_footprints(std::span<const double>, std::span<const double>, const Shape&,
                                  const PoseColumns&, std::span<std::int32_t>);

}  // namespace sameside::bench
