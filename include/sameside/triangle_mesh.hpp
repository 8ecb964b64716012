// Triangles in space: which points a closed mesh holds, and rays and distances against any mesh.
// docs/solids.md has the error bounds. The queries allocate nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "sameside/allocator.hpp"
#include "sameside/export.hpp"
#include "sameside/indices.hpp"
#include "sameside/locate.hpp"
#include "sameside/points.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/saved.hpp"
#include "sameside/threads.hpp"

namespace sameside {

namespace detail {
struct TriangleMeshData;
struct TriangleMeshAccess;
}  // namespace detail

struct TriangleMeshOptions {
  /// Without an index, queries test every face. Their answers stay the same.
  bool indexed = true;
  Allocator allocator{};
  /// The mesh's bytes are the same on any number of threads.
  Threads threads{};
  /// Bytes of your own, which are copied into the mesh and saved with it.
  std::span<const std::byte> metadata{};
};

/// An edge that an odd number of faces have, by position.
struct OpenEdge {
  /// One of those faces, or -1 if the mesh is closed.
  std::int32_t face = -1;
  double from[3]{}, to[3]{};
};

/// Immutable, so any number of threads may query it at once. It keeps its own copy of the vertices.
/// Faces may be wound either way or be collapsed, and vertices may repeat. Move-only.
class SAMESIDE_API TriangleMesh {
 public:
  static constexpr std::size_t max_indices = std::size_t{1} << 28;

  /// Each three indices are a face.
  static Result<TriangleMesh> build(const Points3<float>& vertices, Indices indices,
                                    const TriangleMeshOptions& options = {}) noexcept;
  static Result<TriangleMesh> build(const Points3<double>& vertices, Indices indices,
                                    const TriangleMeshOptions& options = {}) noexcept;
  /// `face_offsets` cut the indices into faces, each of which is the fan of triangles from its
  /// first vertex.
  static Result<TriangleMesh> build(const Points3<float>& vertices, Indices indices,
                                    Offsets face_offsets,
                                    const TriangleMeshOptions& options = {}) noexcept;
  static Result<TriangleMesh> build(const Points3<double>& vertices, Indices indices,
                                    Offsets face_offsets,
                                    const TriangleMeshOptions& options = {}) noexcept;
  /// From the `bytes()` of a shape of this class, made by this release or an earlier one.
  static Result<TriangleMesh> from_bytes(std::span<const std::byte> bytes,
                                         const LoadOptions& options = {}) noexcept;

  /// The empty mesh, which is closed. A mesh that was moved from is empty too.
  TriangleMesh() noexcept = default;
  TriangleMesh(TriangleMesh&& other) noexcept;
  TriangleMesh& operator=(TriangleMesh&& other) noexcept;
  ~TriangleMesh();

  [[nodiscard]] std::size_t face_count() const noexcept;
  /// Whether every edge, by position, is used an even number of times.
  [[nodiscard]] bool is_closed() const noexcept;
  [[nodiscard]] OpenEdge open_edge() const noexcept;
  /// The heap memory held. Borrowed bytes do not count.
  [[nodiscard]] std::size_t memory_bytes() const noexcept;
  /// The whole mesh, ready to be saved. These last as long as it does.
  [[nodiscard]] std::span<const std::byte> bytes() const noexcept;
  [[nodiscard]] std::span<const std::byte> metadata() const noexcept;

 private:
  friend struct detail::TriangleMeshAccess;
  detail::TriangleMeshData* data_ = nullptr;
};

// These are as for a Polygon. A point is inside if a ray from it crosses the surface an odd number
// of times. On a mesh that is not closed they fail with `open_mesh`, whose index is
// `open_edge().face`.

SAMESIDE_API Result<void> locate(const Points3<float>& points, const TriangleMesh& mesh,
                                 std::span<Location> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> locate(const Points3<double>& points, const TriangleMesh& mesh,
                                 std::span<Location> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points3<float>& points, const TriangleMesh& mesh,
                                   std::span<std::uint8_t> out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points3<double>& points, const TriangleMesh& mesh,
                                   std::span<std::uint8_t> out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points3<float>& points, const TriangleMesh& mesh, Bits out,
                                   const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> contains(const Points3<double>& points, const TriangleMesh& mesh,
                                   Bits out, const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> count(const Points3<float>& points, const TriangleMesh& mesh,
                                       const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> count(const Points3<double>& points, const TriangleMesh& mesh,
                                       const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> select(const Points3<float>& points, const TriangleMesh& mesh,
                                        std::span<std::uint32_t> out,
                                        const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<std::size_t> select(const Points3<double>& points, const TriangleMesh& mesh,
                                        std::span<std::uint32_t> out,
                                        const MatchOptions& options = {}) noexcept;
SAMESIDE_API Result<void> signed_distance(const Points3<float>& points, const TriangleMesh& mesh,
                                          const MutableValues<float>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> signed_distance(const Points3<double>& points, const TriangleMesh& mesh,
                                          const MutableValues<double>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_distance(const Points3<float>& points, const TriangleMesh& mesh,
                                          const Values<float>& margin,
                                          const Elements<std::uint8_t>& out,
                                          const Options& options = {}) noexcept;
SAMESIDE_API Result<void> within_distance(const Points3<double>& points, const TriangleMesh& mesh,
                                          const Values<double>& margin,
                                          const Elements<std::uint8_t>& out,
                                          const Options& options = {}) noexcept;

// The rest take any mesh.

/// One element a point; any may be left out. An empty mesh gives NaN, infinity and -1.
template <Coordinate T>
struct MeshClosestOutputs {
  MutablePoints3<T> point{};
  MutableValues<T> distance{};
  /// Which face is closest is exact, and the lowest wins a tie.
  Elements<std::int32_t> face{};
};

SAMESIDE_API Result<void> closest_point(const Points3<float>& points, const TriangleMesh& mesh,
                                        const MeshClosestOutputs<float>& out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> closest_point(const Points3<double>& points, const TriangleMesh& mesh,
                                        const MeshClosestOutputs<double>& out,
                                        const Options& options = {}) noexcept;

/// One element a ray; any may be left out. A miss gives 0, NaN and -1.
template <Coordinate T>
struct MeshRaycastOutputs {
  Elements<std::uint8_t> hit{};
  MutableValues<T> t{};
  MutablePoints3<T> point{};
  Elements<std::int32_t> face{};
  /// The unit normal from which the face's corners run counter-clockwise.
  MutablePoints3<T> normal{};
};

/// The first face that `origin + t * direction` hits, from either side, for t from `t_min` to
/// `t_max`. Whether there is one is exact, so no ray slips between two faces. Grazing counts.
SAMESIDE_API Result<void> raycast(const Rays3<float>& rays, const Values<float>& t_min,
                                  const Values<float>& t_max, const TriangleMesh& mesh,
                                  const MeshRaycastOutputs<float>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> raycast(const Rays3<double>& rays, const Values<double>& t_min,
                                  const Values<double>& t_max, const TriangleMesh& mesh,
                                  const MeshRaycastOutputs<double>& out,
                                  const Options& options = {}) noexcept;
/// The same for the whole ray.
SAMESIDE_API Result<void> raycast(const Rays3<float>& rays, const TriangleMesh& mesh,
                                  const MeshRaycastOutputs<float>& out,
                                  const Options& options = {}) noexcept;
SAMESIDE_API Result<void> raycast(const Rays3<double>& rays, const TriangleMesh& mesh,
                                  const MeshRaycastOutputs<double>& out,
                                  const Options& options = {}) noexcept;

/// 1 if the segment between the two points touches no face, else 0; also 0 if either is not finite.
SAMESIDE_API Result<void> line_of_sight(const Points3<float>& start, const Points3<float>& end,
                                        const TriangleMesh& mesh, const Elements<std::uint8_t>& out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> line_of_sight(const Points3<double>& start, const Points3<double>& end,
                                        const TriangleMesh& mesh, const Elements<std::uint8_t>& out,
                                        const Options& options = {}) noexcept;

}  // namespace sameside
