// Finds the triangle of a TriangleMesh or a NavMesh that is nearest to a point.
#pragma once

#include <cstddef>
#include <cstdint>

#include "math/closest_feature.hpp"
#include "search/face_filters.hpp"
#include "simd/prefetch.hpp"

namespace sameside::SAMESIDE_ISA {

/// A probe (see tree_search.hpp). Floats cannot tell squared distances from a far point apart. So
/// its key for x is `weight * |y|^2 - 2 * dot(pull, y)`, where y is x less the nearest point of the
/// mesh's box. That is the squared distance less a constant, times the weight.
template <class Mesh, class Passes>
class NearestFace {
 public:
  /// `passes(slot)` says whether a triangle counts.
  SAMESIDE_INLINE NearestFace(const Mesh& mesh, V3 p, Passes passes)
      : mesh_(mesh), passes_(passes), p_(p) {}

  /// For a finite point. Triangles that are farther than `radius` may be left out.
  [[gnu::noinline]] void search(double radius) {
    const FaceTree& tree = mesh_.tree;
    if (tree.nodes == nullptr) {
      examine_every(tree, *this);
      return;
    }
    const V3 local = tree.frame.local(p_);
    const V3 base = formula::clamp_to_box(local, tree.frame.reach * -1.0, tree.frame.reach);
    const bool is_far = !(largest_of(local) < 0x1p100);
    const V3 away = is_far ? p_ * 0.5 - tree.frame.origin * 0.5 : local - base;
    const double size = is_far ? largest_of(away) : max(largest_of(away), 1),
                 reach = radius * tree.frame.scale;
    base_ = narrowed(base);
    pull_ = narrowed({away.x / size, away.y / size, away.z / size});
    weight_ = is_far ? 0 : static_cast<float>(1 / size);
    const double most = is_far ? (reach < 0x1p99 ? -1 : infinity)
                               : (reach * reach * (1 + 0x1p-40) - squared(away)) / size;
    if (!(most >= 0)) return;
    limit_ = static_cast<float>(min(most * (1 + 0x1p-20), 0x1p100) + 0x1p-60);
    candidates_.size = 0;
    search_tree(tree.nodes, *this);
    candidates_.keep_within(limit_);
    try_candidates();
  }

  /// `no_edge` if none was found. Of triangles that tie, it is the lowest.
  [[nodiscard]] SAMESIDE_INLINE std::uint32_t slot() const { return slot_; }
  [[nodiscard]] SAMESIDE_INLINE const math::Feature& feature() const { return feature_; }

  [[nodiscard]] SAMESIDE_INLINE float limit() const { return limit_; }

  SAMESIDE_INLINE unsigned near_children(const SpaceNode& node, float* keys) const {
    unsigned children = 0;
    for (std::size_t k = 0; k < tree_width; k += NodeFloats::size) {
      const NodePoints gap = each(SAMESIDE_OF_ONE(max(p - 0x1p-21F, NodeFloats(0))),
                                  formula::upper(corners_of(node.low, k) - broadcast(base_),
                                                 broadcast(base_) - corners_of(node.high, k)));
      const NodeFloats key =
          dot(gap, each(SAMESIDE_OF_TWO(multiply_add(p, NodeFloats(weight_),
                                                     NodeFloats(2 * __builtin_fabsf(q)))),
                        gap, pull_));
      key.store(keys + k);
      children |= bits(key <= limit_) << k;
    }
    if (mesh_.tree.count > most_cached_triangles) {
      for (unsigned rest = children & ((1U << node.count) - 1); rest != 0; rest &= rest - 1) {
        const int k = __builtin_ctz(rest);
        const void* child =
            node.items[k] == 0 ? static_cast<const void*>(mesh_.tree.nodes + node.child[k])
                               : mesh_.tree.corners + node.child[k] * FaceTree::floats_per_triangle;
        for (std::size_t line = 0; line < sizeof(SpaceNode); line += 64)
          prefetch_address(reinterpret_cast<std::uintptr_t>(child) + line);
      }
    }
    return children;
  }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    const LeafRows rows(mesh_.tree, first, present);
    float lowest[tree_width], highest[tree_width];
    for (std::size_t k = 0; k < tree_width && (k == 0 || k < rows.size()); k += NodeFloats::size) {
      const NodePoints a = rows.corner(0, k) - broadcast(base_),
                       b = rows.corner(1, k) - broadcast(base_),
                       c = rows.corner(2, k) - broadcast(base_);
      const NodePoints guess = nearly_closest(a, b, c), pull = broadcast(pull_);
      // The key is convex, so it lies above its tangent plane at any point. That needs no accuracy
      // of the guess.
      const NodePoints slope = guess * NodeFloats(weight_) - pull;
      const NodeFloats key = dot(guess, slope - pull);
      const NodeFloats fall =
          min(min(dot(slope, a - guess), dot(slope, b - guess)), dot(slope, c - guess));
      // Rounding the corners, the guess, the slope and the two sums each adds at most 2^-20 of this
      // sum.
      const NodeFloats error =
          multiply_add(sum(each(SAMESIDE_OF_TWO(abs(p) + abs(q)), slope, pull)),
                       NodeFloats(0x1p-17F), NodeFloats(0x1p-36F));
      (key + (fall + fall) - error).store(lowest + k);
      (key + error).store(highest + k);
    }
    unsigned near = present & bits_where(rows, lowest, SAMESIDE_OF_ONE(p <= limit_));
    if (near == 0) return false;
    for (unsigned rest = near; rest != 0; rest &= rest - 1) {
      const int k = __builtin_ctz(rest);
      if (passes_(first + k)) limit_ = highest[k] < limit_ ? highest[k] : limit_;
    }
    near &= bits_where(rows, lowest, SAMESIDE_OF_ONE(p <= limit_));
    candidates_.add(first, near, lowest);
    if (candidates_.is_full(limit_)) try_candidates();
    return false;
  }

  [[gnu::noinline]] bool item(std::uint32_t slot) {
    if (!passes_(slot)) return false;
    const math::Feature feature = math::closest_feature(mesh_.triangle_at(slot), p_);
    if (slot_ == no_edge || math::compare_features(feature, feature_, p_) <
                                (mesh_.number_at(slot) < mesh_.number_at(slot_) ? 1 : 0)) {
      slot_ = slot;
      feature_ = feature;
    }
    return false;
  }

 private:
  static constexpr std::uint32_t most_cached_triangles = 32768;

  SAMESIDE_INLINE void try_candidates() {
    for (std::uint32_t k = 0; k < candidates_.size; ++k) item(candidates_.slots[k]);
    candidates_.size = 0;
  }

  /// A point of each triangle: the foot on its plane if that is inside it, or else the best on an
  /// edge.
  [[nodiscard]] SAMESIDE_INLINE NodePoints nearly_closest(const NodePoints& a, const NodePoints& b,
                                                          const NodePoints& c) const {
    const NodePoints ab = b - a, ac = c - a,
                     ap = broadcast(pull_ * (1 / (weight_ > 0x1p-16F ? weight_ : 0x1p-16F))) - a;
    const NodeFloats bb = squared(ab), bc = dot(ab, ac), cc = squared(ac), pb = dot(ap, ab),
                     pc = dot(ap, ac);
    const auto share = [](NodeFloats part, NodeFloats whole) SAMESIDE_INLINE_LAMBDA {
      const NodeFloats t = part / (whole + 0x1p-80F);
      return select(t > 0, min(t, NodeFloats(1)), NodeFloats(0));
    };
    const NodeFloats to_b = share(pb, bb), to_c = share(pc, cc);
    const NodeFloats along = (pc - pb) + (bb - bc), length = (bb - bc) + (cc - bc),
                     across = share(along, length);
    // These are squared distances, less that of a.
    const NodeFloats on_ab = to_b * (to_b * bb - (pb + pb)), on_ac = to_c * (to_c * cc - (pc + pc));
    const NodeFloats on_bc = (bb - (pb + pb)) + across * (across * length - (along + along));
    const Vec2<NodeFloats> on_edge = formula::choose(
        on_bc < min(on_ab, on_ac), Vec2{NodeFloats(1) - across, across},
        formula::choose(on_ab < on_ac, Vec2{to_b, NodeFloats(0)}, Vec2{NodeFloats(0), to_c}));
    const Vec2<NodeFloats> foot =
        Vec2{cc * pb - bc * pc, bb * pc - bc * pb} * (NodeFloats(1) / (bb * cc - bc * bc));
    const Vec2<NodeFloats> weights =
        formula::choose((foot.x >= 0) & (foot.y >= 0) & (foot.x + foot.y <= 1), foot, on_edge);
    return a + ab * weights.x + ac * weights.y;
  }

  const Mesh& mesh_;
  Passes passes_;
  const V3 p_;
  Vec3<float> base_{}, pull_{};
  float weight_ = 0, limit_ = 0;
  Candidates candidates_;
  std::uint32_t slot_ = no_edge;
  math::Feature feature_{};
};

}  // namespace sameside::SAMESIDE_ISA
