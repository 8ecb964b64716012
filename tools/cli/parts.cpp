#include "cli/parts.hpp"

#include <algorithm>
#include <cstdint>
#include <span>

#include "formats/advice.hpp"
#include "sameside/locate.hpp"

namespace sameside::cli {
namespace {

struct Part {
  std::span<const std::uint32_t> ring_offsets;
  std::span<const double> x, y;
  formats::Extent box;
  std::ptrdiff_t member;
};

/// `work` is how many more edges may be tested.
bool holds_a_vertex(const Part& outer, const Part& inner, std::int64_t& work) {
  constexpr std::size_t most = 16;
  std::vector<double> x, y;
  for (std::size_t k = 0; k < inner.x.size(); k += inner.x.size() / (4 * most) + 1) {
    if (x.size() == most || !outer.box.holds(inner.x[k], inner.y[k])) continue;
    x.push_back(inner.x[k]);
    y.push_back(inner.y[k]);
  }
  work -= std::ssize(x) == 0 ? 4 * static_cast<std::int64_t>(most) : std::ssize(outer.x);
  const Result<std::size_t> held =
      x.empty() ? std::size_t{0}
                : count(points(x, y), rings(points(outer.x, outer.y), outer.ring_offsets),
                        {BoundaryRule::open});
  return held && *held > 0;
}

bool has_overlap(const formats::Shape& shape, std::int64_t& work) {
  std::vector<Part> parts;
  for (std::size_t k = 0; k < shape.part_starts.size(); ++k) {
    const std::size_t first = shape.part_starts[k], end = k + 1 < shape.part_starts.size()
                                                              ? shape.part_starts[k + 1]
                                                              : shape.ring_count();
    const std::size_t from = shape.ring_offsets[first], size = shape.ring_offsets[end] - from;
    const auto x = std::span(shape.x).subspan(from, size),
               y = std::span(shape.y).subspan(from, size);
    parts.push_back(
        {std::span(shape.ring_offsets).subspan(first, end - first + 1), x, y,
         formats::extent_of(x, y),
         std::ranges::upper_bound(shape.member_starts, first) - shape.member_starts.begin()});
  }
  std::ranges::sort(parts, {}, [](const Part& part) { return part.box.min_x; });
  for (auto a = parts.begin(); a != parts.end(); ++a) {
    for (auto b = a + 1; b != parts.end() && b->box.min_x < a->box.max_x && --work > 0; ++b) {
      if (a->member == b->member && b->box.min_y < a->box.max_y && a->box.min_y < b->box.max_y &&
          (holds_a_vertex(*a, *b, work) || holds_a_vertex(*b, *a, work)))
        return true;
    }
  }
  return false;
}

}  // namespace

void unite_parts(formats::Shape& shape) {
  std::vector<std::uint32_t>& starts = shape.member_starts;
  starts.insert(starts.end(), shape.part_starts.begin(), shape.part_starts.end());
  std::ranges::sort(starts);
}

std::optional<std::size_t> first_with_overlapping_parts(const std::vector<formats::Shape>& shapes) {
  std::int64_t work = 100'000;
  for (std::size_t feature = 0; feature < shapes.size(); ++feature) {
    work += 4 * std::ssize(shapes[feature].x);
    if (shapes[feature].part_starts.size() > 1 && has_overlap(shapes[feature], work))
      return feature;
  }
  return std::nullopt;
}

}  // namespace sameside::cli
