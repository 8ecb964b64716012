#include "cli/region.hpp"

#include <algorithm>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "cli/parallel.hpp"
#include "sameside/locate.hpp"

namespace sameside::cli {
namespace {

/// One polygon or multipolygon of a shape.
struct Member {
  std::span<const double> x, y;
  std::span<const std::uint32_t> ring_offsets;
};

std::vector<Member> non_empty_members(const std::vector<formats::Shape>& shapes) {
  std::vector<Member> members;
  for (const formats::Shape& shape : shapes) {
    const std::vector<std::uint32_t>& starts = shape.member_starts;
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const std::size_t end = i + 1 < starts.size() ? starts[i + 1] : shape.ring_count();
      const auto offsets = std::span(shape.ring_offsets).subspan(starts[i], end - starts[i] + 1);
      const std::size_t size = offsets.back() - offsets.front();
      if (size == 0) continue;
      members.push_back({std::span(shape.x).subspan(offsets.front(), size),
                         std::span(shape.y).subspan(offsets.front(), size), offsets});
    }
  }
  return members;
}

template <class T>
void require(const Result<T>& result) {
  if (!result) throw std::runtime_error(result.error().message());
}

}  // namespace

struct Region::Query {
  const formats::PointColumns& points;
  std::vector<Location>& strongest;
  /// Scratch space for the points that reach one polygon.
  formats::PointColumns gathered{};
  std::vector<Location> found{};

  void locate_in(const Polygon& polygon, std::span<const std::uint32_t> candidates) {
    gathered.x.clear();
    gathered.y.clear();
    for (const std::uint32_t index : candidates) {
      gathered.x.push_back(points.x[index]);
      gathered.y.push_back(points.y[index]);
    }
    found.resize(candidates.size());
    require(sameside::locate(sameside::points(gathered.x, gathered.y), polygon, found));
    for (std::size_t i = 0; i < candidates.size(); ++i) {
      strongest[candidates[i]] = std::max(strongest[candidates[i]], found[i]);
    }
  }

  /// Moves to the front, and returns, the candidates that a polygon in the box could improve.
  /// The loop has no branch, since for scattered points each test is a coin toss.
  [[nodiscard]] std::span<std::uint32_t> narrow(std::span<std::uint32_t> candidates,
                                                const Box& box) const {
    std::size_t kept = 0;
    for (std::uint32_t& candidate : candidates) {
      const double x = points.x[candidate];
      const double y = points.y[candidate];
      const int wanted = int{x >= box.min_x} & int{x <= box.max_x} & int{y >= box.min_y} &
                         int{y <= box.max_y} & int{strongest[candidate] != Location::inside};
      std::swap(candidate, candidates[kept]);
      kept += wanted;
    }
    return candidates.first(kept);
  }
};

Region::Region(const std::vector<formats::Shape>& shapes, std::size_t expected_points,
               unsigned threads) {
  const std::vector<Member> members = non_empty_members(shapes);
  std::size_t vertices = 0;
  for (const Member& member : members) vertices += member.x.size();

  parts_ = parallel_map(members.size(), threads, [&](std::size_t index) {
    const Member& member = members[index];
    // Sharing the points out by size spares each of many small polygons a fine index.
    const BuildOptions options{.expected_points = expected_points * member.x.size() / vertices};
    Result<Polygon> polygon =
        Polygon::build(points(member.x, member.y), member.ring_offsets, options);
    require(polygon);
    const auto [min_x, max_x] = std::minmax_element(member.x.begin(), member.x.end());
    const auto [min_y, max_y] = std::minmax_element(member.y.begin(), member.y.end());
    return Part{{*min_x, *min_y, *max_x, *max_y}, std::move(*polygon)};
  });
  if (!empty()) build_tree(parts_);
}

void Region::build_tree(std::span<Part> parts) {
  Box box = parts.front().box;
  for (const Part& part : parts) {
    box = {std::min(box.min_x, part.box.min_x), std::min(box.min_y, part.box.min_y),
           std::max(box.max_x, part.box.max_x), std::max(box.max_y, part.box.max_y)};
  }
  tree_.push_back(box);
  if (parts.size() == 1) return;

  const bool is_wide = box.max_x - box.min_x > box.max_y - box.min_y;
  const auto centre = [is_wide](const Box& of) {
    return is_wide ? std::midpoint(of.min_x, of.max_x) : std::midpoint(of.min_y, of.max_y);
  };
  const std::size_t half = parts.size() / 2;
  std::nth_element(parts.data(), parts.data() + half, parts.data() + parts.size(),
                   [&](const Part& a, const Part& b) { return centre(a.box) < centre(b.box); });
  build_tree(parts.first(half));
  build_tree(parts.subspan(half));
}

void Region::descend(std::size_t node, std::span<const Part> parts,
                     std::span<std::uint32_t> candidates, Query& query) const {
  candidates = query.narrow(candidates, tree_[node]);
  if (candidates.empty()) return;
  if (parts.size() == 1) {
    query.locate_in(parts.front().polygon, candidates);
    return;
  }
  // The first half's subtree has 2 * half - 1 nodes.
  const std::size_t half = parts.size() / 2;
  descend(node + 1, parts.first(half), candidates, query);
  descend(node + 2 * half, parts.subspan(half), candidates, query);
}

std::vector<Location> Region::locate(const formats::PointColumns& points) const {
  std::vector<Location> strongest(points.x.size(), Location::outside);
  if (empty()) return strongest;
  if (parts_.size() == 1) {
    require(sameside::locate(sameside::points(points.x, points.y), parts_[0].polygon, strongest));
    return strongest;
  }

  std::vector<std::uint32_t> candidates(strongest.size());
  std::iota(candidates.begin(), candidates.end(), 0U);
  Query query{points, strongest};
  descend(0, parts_, candidates, query);
  return strongest;
}

}  // namespace sameside::cli
