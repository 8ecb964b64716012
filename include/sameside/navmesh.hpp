// Agents on walkable ground of several storeys. Which faces an agent is over is exact, so no shared
// edge has a crack. A NaN or infinite agent finds nothing. Queries allocate nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "sameside/allocator.hpp"
#include "sameside/export.hpp"
#include "sameside/indices.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/saved.hpp"
#include "sameside/threads.hpp"
#include "sameside/up_axis.hpp"

namespace sameside {

namespace detail {
struct NavMeshData;
struct NavMeshAccess;
}  // namespace detail

struct NavMeshOptions {
  UpAxis up = UpAxis::y;
  /// Without indexes, queries give the same answers by testing every face.
  bool indexed = true;
  Allocator allocator{};
  /// The shape's bytes are the same on any number of threads.
  Threads threads{};
  /// Bytes of the caller's own, which are copied into the shape and saved with it.
  std::span<const std::byte> metadata{};
};

/// Immutable, so any number of threads may query it at once. It keeps its own copy of the faces.
/// Move-only.
class SAMESIDE_API NavMesh {
 public:
  static constexpr std::size_t max_indices = std::size_t{1} << 28;

  /// Each three indices are a triangle, wound either way. A face with no area seen from above, a
  /// vertical or collapsed one, keeps its number and is never found.
  static Result<NavMesh> build(const Points3<float>& vertices,
                               std::span<const std::uint32_t> indices,
                               const NavMeshOptions& options = {}) noexcept;
  static Result<NavMesh> build(const Points3<double>& vertices,
                               std::span<const std::uint32_t> indices,
                               const NavMeshOptions& options = {}) noexcept;
  /// `face_offsets` cut the indices into convex faces. Each is the fan of triangles from its first
  /// vertex, so need not be planar.
  static Result<NavMesh> build(const Points3<float>& vertices,
                               std::span<const std::uint32_t> indices, Offsets face_offsets,
                               const NavMeshOptions& options = {}) noexcept;
  static Result<NavMesh> build(const Points3<double>& vertices,
                               std::span<const std::uint32_t> indices, Offsets face_offsets,
                               const NavMeshOptions& options = {}) noexcept;
  /// The same from indices of another type, such as `std::uint16_t` or `int`. As templates, these
  /// give way to the four above.
  template <class Vertices>
  static Result<NavMesh> build(const Vertices& vertices, Indices indices,
                               const NavMeshOptions& options = {}) noexcept {
    return build_from(vertices, indices, nullptr, options);
  }
  template <class Vertices>
  static Result<NavMesh> build(const Vertices& vertices, Indices indices, Offsets face_offsets,
                               const NavMeshOptions& options = {}) noexcept {
    return build_from(vertices, indices, &face_offsets, options);
  }
  /// From the `bytes()` of a shape of this class, made by this release or an earlier one.
  static Result<NavMesh> from_bytes(std::span<const std::byte> bytes,
                                    const LoadOptions& options = {}) noexcept;

  /// The empty mesh. A mesh that was moved from is empty too.
  NavMesh() noexcept = default;
  NavMesh(NavMesh&& other) noexcept;
  NavMesh& operator=(NavMesh&& other) noexcept;
  ~NavMesh();

  [[nodiscard]] std::size_t face_count() const noexcept;
  [[nodiscard]] UpAxis up() const noexcept;
  /// The heap memory held.
  [[nodiscard]] std::size_t memory_bytes() const noexcept;
  /// The whole shape, ready to be saved. These views last as long as the shape does.
  [[nodiscard]] std::span<const std::byte> bytes() const noexcept;
  [[nodiscard]] std::span<const std::byte> metadata() const noexcept;

 private:
  static Result<NavMesh> build_from(const Points3<float>& vertices, Indices indices,
                                    const Offsets* face_offsets,
                                    const NavMeshOptions& options) noexcept;
  static Result<NavMesh> build_from(const Points3<double>& vertices, Indices indices,
                                    const Offsets* face_offsets,
                                    const NavMeshOptions& options) noexcept;

  friend struct detail::NavMeshAccess;
  detail::NavMeshData* data_ = nullptr;
};

struct GroundOptions {
  /// How far below and above the agent the ground may be. Negative or NaN is an error.
  double max_below = std::numeric_limits<double>::infinity();
  double max_above = std::numeric_limits<double>::infinity();
  /// If given, one byte a face: those with 0 are ignored.
  std::span<const std::uint8_t> face_filter{};
  Threads threads{};
};

/// One element an agent; either may be left out. With no ground in range: -1 and NaN.
template <Coordinate T>
struct GroundOutputs {
  Elements<std::int32_t> face{};
  MutableValues<T> height{};
};

struct NearestOptions {
  /// If given, one byte a face: those with 0 are ignored.
  std::span<const std::uint8_t> face_filter{};
  Threads threads{};
};

/// One element an agent; any may be left out. With no face in range: -1, NaN and 0.
template <Coordinate T>
struct NearestOutputs {
  Elements<std::int32_t> face{};
  MutablePoints3<T> point{};
  MutableValues<T> distance{};
  /// 1 if, seen from above, the agent is on that face or its edge.
  Elements<std::uint8_t> over{};
};

struct WalkOptions {
  /// How far below and above an agent its ground may be.
  double max_below = std::numeric_limits<double>::infinity();
  double max_above = std::numeric_limits<double>::infinity();
  /// Faces are also joined where their edges run no farther apart than this. It must be finite.
  double max_gap = 0;
  /// If given, one byte a face: those with 0 are not walked on.
  std::span<const std::uint8_t> face_filter{};
  Threads threads{};
};

/// One element an agent; any may be left out. An agent that is on no ground gets NaN, -1 and 1.
template <Coordinate T>
struct MoveOutputs {
  MutablePoints3<T> point{};
  Elements<std::int32_t> face{};
  /// 1 if the straight way left the connected ground, so that the agent slid or stopped.
  Elements<std::uint8_t> blocked{};
};

/// Of the faces straight under or over each agent and in range, the one nearest to it in height;
/// the lowest number on a tie. `out.height` may be the agents' own height column.
SAMESIDE_API Result<void> locate(const Points3<float>& agents, const NavMesh& mesh,
                                 const GroundOutputs<float>& out,
                                 const GroundOptions& options = {}) noexcept;
SAMESIDE_API Result<void> locate(const Points3<double>& agents, const NavMesh& mesh,
                                 const GroundOutputs<double>& out,
                                 const GroundOptions& options = {}) noexcept;

/// The closest point of the mesh, in space, if its distance is at most `radius`: one number, or one
/// an agent. The radius may be infinite; a negative or NaN one finds nothing.
SAMESIDE_API Result<void> nearest(const Points3<float>& agents, const NavMesh& mesh,
                                  const Values<float>& radius, const NearestOutputs<float>& out,
                                  const NearestOptions& options = {}) noexcept;
SAMESIDE_API Result<void> nearest(const Points3<double>& agents, const NavMesh& mesh,
                                  const Values<double>& radius, const NearestOutputs<double>& out,
                                  const NearestOptions& options = {}) noexcept;

/// Walks each agent over connected faces from `start` toward `end`, whose height plays no part. It
/// slides along the border, and ends on the ground. `face` is where each agent stood, such as the
/// last call's `out.face`; it may be `{}`, and an agent that is not on its face is located afresh.
/// `out.point` may be `start` or `end`, and `out.face` may be `face`.
SAMESIDE_API Result<void> move(const Points3<float>& start, const Points3<float>& end,
                               const Elements<const std::int32_t>& face, const NavMesh& mesh,
                               const MoveOutputs<float>& out,
                               const WalkOptions& options = {}) noexcept;
SAMESIDE_API Result<void> move(const Points3<double>& start, const Points3<double>& end,
                               const Elements<const std::int32_t>& face, const NavMesh& mesh,
                               const MoveOutputs<double>& out,
                               const WalkOptions& options = {}) noexcept;

/// 1 if the straight way leads over connected faces from the ground that `locate` finds for `start`
/// to that which it finds for `end`, else 0. The border is part of the ground.
SAMESIDE_API Result<void> line_of_sight(const Points3<float>& start, const Points3<float>& end,
                                        const NavMesh& mesh, const Elements<std::uint8_t>& out,
                                        const WalkOptions& options = {}) noexcept;
SAMESIDE_API Result<void> line_of_sight(const Points3<double>& start, const Points3<double>& end,
                                        const NavMesh& mesh, const Elements<std::uint8_t>& out,
                                        const WalkOptions& options = {}) noexcept;

}  // namespace sameside
