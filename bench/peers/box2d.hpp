// Box2D: its tree of boxes over the edges, and a shape cast on each edge that a move's box meets.
#pragma once

#include <box2d/b2_distance.h>
#include <box2d/b2_dynamic_tree.h>

#include <array>
#include <cstdint>
#include <limits>
#include <vector>

#include "workloads/shapes.hpp"

namespace sameside::bench {

class Box2dLevel {
 public:
  explicit Box2dLevel(const Shape& level) {
    const auto vertex = [&](std::size_t i) {
      return b2Vec2(static_cast<float>(level.x[i]), static_cast<float>(level.y[i]));
    };
    for (const Edge edge : edges_of(level)) edges_.push_back({vertex(edge.from), vertex(edge.to)});
    for (auto& ends : edges_)
      tree_.CreateProxy({b2Min(ends[0], ends[1]), b2Max(ends[0], ends[1])}, ends.data());
  }

  /// The t of the first contact, or NaN.
  [[nodiscard]] float sweep(b2Vec2 start, b2Vec2 end, float radius) const {
    const b2Vec2 centre(0, 0), margin(radius, radius);
    Cast cast{tree_};
    cast.input.proxyB.Set(&centre, 1, radius);
    cast.input.transformA.SetIdentity();
    cast.input.transformB.Set(start, 0);
    cast.input.translationB = end - start;
    tree_.Query(&cast, {b2Min(start, end) - margin, b2Max(start, end) + margin});
    return cast.first;
  }

 private:
  struct Cast {
    const b2DynamicTree& tree;
    b2ShapeCastInput input{};
    float first = std::numeric_limits<float>::quiet_NaN();

    // NOLINTNEXTLINE(readability-identifier-naming): Box2D's name.
    bool QueryCallback(std::int32_t proxy) {
      // Box2D takes this much off the sum of the radii.
      input.proxyA.Set(static_cast<const b2Vec2*>(tree.GetUserData(proxy)), 2, b2_polygonRadius);
      if (b2ShapeCastOutput output; b2ShapeCast(&output, &input) && !(first < output.lambda))
        first = output.lambda;
      return true;
    }
  };

  std::vector<std::array<b2Vec2, 2>> edges_;
  b2DynamicTree tree_;
};

}  // namespace sameside::bench
