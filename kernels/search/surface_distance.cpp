// Distances in metres to the borders of a shape on a surface.
#include <cstddef>
#include <cstdint>
#include <limits>

#include "base/region_code.hpp"
#include "base/sorted_window.hpp"
#include "math/metres.hpp"
#include "search/face_filters.hpp"
#include "search/surface.hpp"
#include "search/surface_edges.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

/// The closest point of the pieces that have been tried. The lowest piece wins a tie.
struct Closest {
  BorderPiece piece{no_edge, 0};
  math::PointOnEdge point{0, {}, infinity};

  SAMESIDE_INLINE void merge(const Closest& other) {
    const bool is_lower = other.piece.edge != piece.edge ? other.piece.edge < piece.edge
                                                         : other.piece.piece < piece.piece;
    if (other.point.squared_chord < point.squared_chord ||
        (other.point.squared_chord == point.squared_chord && is_lower))
      *this = other;
  }
};

/// A probe (see tree_search.hpp) of the borders within some metres of a point. No way along the
/// ground is shorter than its chord.
class BorderProbe {
 public:
  SAMESIDE_INLINE BorderProbe(const SurfaceView& shape, V2 p, double metres)
      : shape_(shape),
        normal_(math::unit_vector(wrapped(p))),
        position_(math::on_ellipsoid(normal_)) {
    const Frame& frame = shape.borders.frame;
    const V3 local = frame.local(position_);
    local_ = narrowed(local);
    // How far a piece strays from its parabola, and the rounding of floats.
    error_ =
        static_cast<float>(min(0.3 * frame.scale, 0x1p-13) + (largest_of(local) + 1) * 0x1p-20);
    reach_ = static_cast<float>(min(metres * frame.scale * (1 + 0x1p-20), 0x1p40));
  }

  /// For a point that is on no border. It is rounded as T is, and is never 0.
  template <class T>
  [[nodiscard]] SAMESIDE_INLINE double metres_to(const Closest& found) const {
    if (found.piece.edge == no_edge) return infinity;
    return static_cast<T>(
        max(math::metres_to(found.point, normal_), std::numeric_limits<T>::denorm_min()));
  }

  [[nodiscard]] SAMESIDE_INLINE float limit() const {
    return (reach_ + error_) * (reach_ + error_);
  }
  SAMESIDE_INLINE unsigned near_children(const SpaceNode& node, float* keys) const {
    unsigned children = 0;
    for (std::size_t k = 0; k < tree_width; k += NodeFloats::size) {
      const NodeFloats key =
          squared(each(SAMESIDE_OF_ONE(max(p, NodeFloats(0))),
                       formula::upper(corners_of(node.low, k) - broadcast(local_),
                                      broadcast(local_) - corners_of(node.high, k))));
      key.store(keys + k);
      children |= bits(key <= limit()) << k;
    }
    return children;
  }

 protected:
  /// Writes a lower bound of the distance to each piece of a leaf, and returns the least upper
  /// bound.
  SAMESIDE_INLINE float bound_leaf(std::uint32_t first, unsigned& present, float* lowest) const {
    const LeafRows rows(shape_.borders, first, present);
    float highest[tree_width];
    unsigned near = 0;
    for (std::size_t k = 0; k < tree_width && (k == 0 || k < rows.size()); k += NodeFloats::size) {
      const NodePoints tail = rows.corner(0, k), chord = rows.corner(1, k) - tail,
                       arm = broadcast(local_) - tail;
      const NodeFloats share =
          min(max(dot(arm, chord) / (squared(chord) + 0x1p-80F), NodeFloats(0)), NodeFloats(1));
      const NodeFloats distance = sqrt(squared(arm - chord * share));
      const NodeFloats slack =
          sqrt(squared(rows.corner(2, k) - tail - chord * NodeFloats(0.5F))) * 0.5F + error_;
      (distance - slack).store(lowest + k);
      (distance + slack).store(highest + k);
      near |= bits(distance - slack <= reach_) << k;
    }
    present &= near;
    float least = reach_;
    for (unsigned rest = present; rest != 0; rest &= rest - 1)
      least = highest[__builtin_ctz(rest)] < least ? highest[__builtin_ctz(rest)] : least;
    return least;
  }

  [[nodiscard]] SAMESIDE_INLINE Closest closest_on(BorderPiece piece) const {
    return {piece, math::GlobeCurve(shape_.edges[piece.edge].way(), shape_.is_sphere)
                       .closest_on(piece.piece, position_)};
  }

  /// For a shape with no tree.
  template <class Visit>
  void for_each_piece(Visit visit) const {
    for (std::uint32_t edge = 0; edge < shape_.edge_count(); ++edge) {
      if (shape_.edges[edge].is_border == 0) continue;
      const math::GlobeCurve curve(shape_.edges[edge].way(), shape_.is_sphere);
      for (std::uint32_t piece = 0; piece < curve.piece_count(); ++piece)
        visit(Closest{{edge, piece}, curve.closest_on(piece, position_)});
    }
  }

  const SurfaceView& shape_;
  const V3 normal_, position_;
  Vec3<float> local_;
  /// In the tree's frame.
  float error_, reach_;
};

/// It may leave out what is farther than the metres that it is given.
class NearestBorder : public BorderProbe {
 public:
  [[gnu::noinline]] NearestBorder(const SurfaceView& shape, V2 p, double metres)
      : BorderProbe(shape, p, metres) {
    candidates_.size = 0;
    if (shape.borders.nodes == nullptr) {
      for_each_piece([this](const Closest& own) { found_.merge(own); });
      return;
    }
    search_tree(shape.borders.nodes, *this);
    candidates_.keep_within(reach_);
    try_candidates();
  }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    float lowest[tree_width];
    reach_ = bound_leaf(first, present, lowest);
    candidates_.add(first, present, lowest);
    if (candidates_.is_full(reach_)) try_candidates();
    return false;
  }

  /// Null if there is none.
  [[nodiscard]] SAMESIDE_INLINE const SurfaceEdge* edge() const {
    return found_.piece.edge == no_edge ? nullptr : shape_.edges + found_.piece.edge;
  }
  template <class T>
  [[nodiscard]] SAMESIDE_INLINE double metres() const {
    return metres_to<T>(found_);
  }
  [[nodiscard]] V2 degrees() const {
    if (edge() == nullptr) return {not_a_number, not_a_number};
    return math::GlobeCurve(edge()->way(), shape_.is_sphere).degrees_at(found_.point);
  }

 private:
  void try_candidates() {
    for (std::uint32_t k = 0; k < candidates_.size; ++k)
      found_.merge(closest_on(shape_.pieces[candidates_.slots[k]]));
    candidates_.size = 0;
  }

  Candidates candidates_;
  Closest found_;
};

/// What is known of one polygon near a point.
struct Neighbour {
  std::uint32_t polygon;
  std::uint8_t code;
  Closest closest;

  void merge(const Neighbour& other) {
    code |= other.code;
    closest.merge(other.closest);
  }
};

struct ByPolygon {
  int operator()(const Neighbour& a, const Neighbour& b) const {
    return a.polygon == b.polygon ? 0 : a.polygon < b.polygon ? -1 : 1;
  }
};

/// Finds, polygon by polygon, enough of the borders within a margin to compare the distance with
/// it.
class Neighbours : public BorderProbe {
 public:
  Neighbours(const SurfaceView& shape, V2 p, double margin)
      : BorderProbe(shape, p, abs(margin)), margin_(abs(margin)) {
    for (std::uint32_t& polygon : settled_) polygon = UINT32_MAX;
  }

  SAMESIDE_INLINE bool leaf(std::uint32_t first, unsigned present) {
    float lowest[tree_width];
    for (bound_leaf(first, present, lowest); present != 0; present &= present - 1) {
      const BorderPiece piece = shape_.pieces[first + __builtin_ctz(present)];
      const std::uint32_t polygon = shape_.edges[piece.edge].polygon;
      if (settled_[polygon % 64] != polygon) offer(closest_on(piece));
    }
    return false;
  }

  template <class Visit>
  void for_each(V2 p, bool is_held, Visit visit) {
    do {
      if (is_held)
        for_each_holder(shape_, wrapped(p), [this](std::uint32_t polygon, std::uint8_t code) {
          window_.offer({polygon, code, {}});
        });
      if (shape_.borders.nodes == nullptr) {
        for_each_piece([this](const Closest& own) { offer(own); });
      } else {
        search_tree(shape_.borders.nodes, *this);
      }
      for (std::uint32_t& polygon : settled_) polygon = UINT32_MAX;
    } while (window_.flush(visit));
  }

 private:
  void offer(const Closest& own) {
    const std::uint32_t polygon = shape_.edges[own.piece.edge].polygon;
    // A shorter chord could make the way longer, but by far less than this.
    if (metres_to<double>(own) < 0.95 * margin_) settled_[polygon % 64] = polygon;
    window_.offer({polygon, 0, own});
  }

  const double margin_;
  std::uint32_t settled_[64];
  SortedWindow<Neighbour, 64, ByPolygon> window_{{}};
};

SAMESIDE_INLINE bool is_within(std::uint8_t code, double metres, double margin) {
  if (margin >= 0) return code != 0 || (metres <= margin && metres < infinity);
  return code == region_code::filled && metres >= -margin && margin > -infinity;
}

}  // namespace

template <class T>
void closest_on_surface(const ClosestOnSurface<T>& call) {
  std::uint8_t codes[max_block_size];
  locate_on_surface<T>({call.shape, true, call.points, codes});
  for (std::size_t i = 0; i < call.points.size; ++i) {
    const V2 p = call.points[i];
    V2 closest{not_a_number, not_a_number};
    double distance = not_a_number;
    const SurfaceEdge* edge = nullptr;
    if (codes[i] != region_code::non_finite) {
      const NearestBorder nearest(call.shape, p, infinity);
      const bool is_on = (codes[i] & region_code::on_edge) != 0;
      if (call.closest.is_wanted()) closest = is_on ? wrapped(p) : nearest.degrees();
      distance = is_on ? 0 : nearest.metres<T>();
      edge = nearest.edge();
    }
    call.closest.store(i, closest);
    call.distance.store(i, distance);
    call.edge.store(i, edge == nullptr ? -1 : edge->number);
    call.polygon.store(i, edge == nullptr ? -1 : static_cast<std::int32_t>(edge->polygon));
  }
}
SAMESIDE_COMPILE_KERNEL(closest_on_surface, ClosestOnSurface)

template <class T>
void distance_on_surface(const DistanceOnSurface<T>& call) {
  std::uint8_t codes[max_block_size];
  locate_on_surface<T>({call.shape, true, call.points, codes});
  for (std::size_t i = 0; i < call.points.size; ++i) {
    const double distance = codes[i] == region_code::non_finite ? not_a_number
                            : codes[i] >= region_code::on_edge
                                ? 0
                                : NearestBorder(call.shape, call.points[i], infinity).metres<T>();
    call.distance.store(i, codes[i] == region_code::filled ? -distance : distance);
  }
}
SAMESIDE_COMPILE_KERNEL(distance_on_surface, DistanceOnSurface)

template <class T>
void within_on_surface(const WithinOnSurface<T>& call) {
  std::uint8_t codes[max_block_size];
  locate_on_surface<T>({call.shape, true, call.points, codes});
  for (std::size_t i = 0; i < call.points.size; ++i) {
    const double margin = call.margins[i];
    const bool needs_search =
        margin > 0 ? codes[i] == 0 : margin < 0 && codes[i] == region_code::filled;
    const double metres = needs_search
                              ? NearestBorder(call.shape, call.points[i], abs(margin)).metres<T>()
                              : infinity;
    call.is_within.store(
        i, codes[i] != region_code::non_finite && is_within(codes[i], metres, margin) ? 1 : 0);
  }
}
SAMESIDE_COMPILE_KERNEL(within_on_surface, WithinOnSurface)

template <class T>
void nearest_on_surface(const NearestOnSurface<T>& call) {
  constexpr std::size_t most = 256;
  for (std::size_t first = 0; first < call.points.size; first += most) {
    const PointBlock<T> part{call.points.x + first, call.points.y + first,
                             at_most(call.points.size - first, most)};
    alignas(64) std::int32_t holders[most];
    find_on_surface<T>({call.shape, BoundaryRule::closed, 0, part, {holders}});
    for (std::size_t k = 0, i = first; k < part.size; ++k, ++i) {
      const double reach = call.max_distances[i];
      std::int32_t polygon = reach >= 0 ? holders[k] : -1;
      V2 closest = polygon >= 0 ? wrapped(part[k]) : V2{not_a_number, not_a_number};
      double distance = polygon >= 0 ? 0 : not_a_number;
      if (polygon < 0 && reach > 0 && is_on_globe(part[k])) {
        const NearestBorder nearest(call.shape, part[k], reach);
        if (const double metres = nearest.metres<T>(); is_within(0, metres, reach)) {
          polygon = static_cast<std::int32_t>(nearest.edge()->polygon);
          distance = metres;
          if (call.closest.is_wanted()) closest = nearest.degrees();
        }
      }
      call.polygon.store(i, polygon);
      call.distance.store(i, distance);
      call.closest.store(i, closest);
    }
  }
}
SAMESIDE_COMPILE_KERNEL(nearest_on_surface, NearestOnSurface)

/// Not inlined, so that its window is not on the stack while the points are located.
template <class T>
[[gnu::noinline]] static void match_located(const MatchOnSurface<T>& call,
                                            const std::uint8_t* codes) {
  for (std::size_t i = 0; i < call.points.size; ++i) {
    if (codes[i] == region_code::non_finite || (codes[i] == 0 && call.margin < 0)) continue;
    Neighbours near(call.shape, call.points[i], call.margin);
    near.for_each(call.points[i], codes[i] != 0, [&](const Neighbour& own) {
      if (is_within(own.code, near.metres_to<T>(own.closest), call.margin))
        call.take(i, own.polygon);
    });
  }
}

template <class T>
void match_within_metres(const MatchOnSurface<T>& call) {
  std::uint8_t codes[max_block_size];
  locate_on_surface<T>({call.shape, true, call.points, codes});
  match_located(call, codes);
}
SAMESIDE_COMPILE_KERNEL(match_within_metres, MatchOnSurface)

}  // namespace sameside::SAMESIDE_ISA
