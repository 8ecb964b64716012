// A polygon prepared for many queries.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sameside/allocator.hpp"
#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/saved.hpp"
#include "sameside/surface.hpp"
#include "sameside/threads.hpp"

namespace sameside {

namespace detail {
struct PolygonData;
struct PolygonAccess;
}  // namespace detail

/// How much is spent on the cell index. It changes the speed, never an answer.
enum class IndexKind : std::uint8_t {
  automatic = 0,  ///< Chosen from the number of vertices and `expected_points`.
  none = 1,       ///< Every point is tested against every edge.
  coarse = 2,     ///< Quick to build.
  fine = 3,       ///< Quick to query.
};

struct BuildOptions {
  static constexpr std::size_t many_points = SIZE_MAX;

  FillRule fill_rule = FillRule::even_odd;
  /// A hint: roughly how many points will be queried over the polygon's life.
  std::size_t expected_points = many_points;
  IndexKind index = IndexKind::automatic;
  /// Also build the tree of edges that speeds up distances and casts. Without it they give the same
  /// answers by testing every edge.
  bool edge_tree = true;
  Allocator allocator{};
  /// The shape's bytes are the same on any number of threads.
  Threads threads{};
  /// Bytes of the caller's own, which are copied into the shape and saved with it.
  std::span<const std::byte> metadata{};
  Surface surface = Surface::plane;
};

/// Immutable, so any number of threads may query it at once. It keeps its own copy of the vertices,
/// float or double, and answers float or double points. Move-only.
class SAMESIDE_API Polygon {
 public:
  /// The most vertices and rings, added together, that a polygon can have.
  static constexpr std::size_t max_vertices = std::size_t{1} << 30;

  /// Shells, holes and parts are all just rings: either winding, closed or not, self-crossing or
  /// collapsed. A NaN or infinite vertex is an error that names its index.
  static Result<Polygon> build(const Points2<float>& vertices, Offsets ring_offsets,
                               const BuildOptions& options = {}) noexcept;
  static Result<Polygon> build(const Points2<double>& vertices, Offsets ring_offsets,
                               const BuildOptions& options = {}) noexcept;
  /// One ring.
  static Result<Polygon> build(const Points2<float>& vertices,
                               const BuildOptions& options = {}) noexcept;
  static Result<Polygon> build(const Points2<double>& vertices,
                               const BuildOptions& options = {}) noexcept;
  /// From the `bytes()` of a shape of this class, made by this release or an earlier one.
  static Result<Polygon> from_bytes(std::span<const std::byte> bytes,
                                    const LoadOptions& options = {}) noexcept;

  /// The empty polygon, which contains nothing. A polygon that was moved from is empty too.
  Polygon() noexcept = default;
  Polygon(Polygon&& other) noexcept;
  Polygon& operator=(Polygon&& other) noexcept;
  ~Polygon();

  [[nodiscard]] std::size_t vertex_count() const noexcept;
  [[nodiscard]] std::size_t ring_count() const noexcept;
  [[nodiscard]] FillRule fill_rule() const noexcept;
  [[nodiscard]] Surface surface() const noexcept;
  /// The index that was built: never `automatic`.
  [[nodiscard]] IndexKind index_kind() const noexcept;
  /// The heap memory held, vertices included.
  [[nodiscard]] std::size_t memory_bytes() const noexcept;
  /// The whole shape, ready to be saved. These views last as long as the shape does.
  [[nodiscard]] std::span<const std::byte> bytes() const noexcept;
  [[nodiscard]] std::span<const std::byte> metadata() const noexcept;

 private:
  friend struct detail::PolygonAccess;
  detail::PolygonData* data_ = nullptr;
};

}  // namespace sameside
