// Shapes, meshes and points from files: the optional library `sameside::io`. A format is told by
// its content. Nothing here throws or prints, and any number of threads may read at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "sameside/export.hpp"
#include "sameside/navmesh.hpp"
#include "sameside/points.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/result.hpp"
#include "sameside/rings.hpp"
#include "sameside/up_axis.hpp"

#if !defined(_WIN32) || !defined(SAMESIDE_SHARED_LIBRARY)
#define SAMESIDE_IO_API SAMESIDE_API
#elif defined(SAMESIDE_IO_BUILDING)
#define SAMESIDE_IO_API __declspec(dllexport)
#else
#define SAMESIDE_IO_API __declspec(dllimport)
#endif

namespace sameside::io {

namespace detail {
struct ShapesData;
struct MeshData;
struct PointListData;
struct Access;
}  // namespace detail

enum class ReadErrorCode : std::int32_t {
  bad_input = 1,          ///< The file is missing, damaged, of an unknown format, or past a limit.
  unsuitable_option = 2,  ///< Such as the name of a property or a column that the file lacks.
  nothing_picked = 3,     ///< No feature meets the conditions.
  out_of_memory = 4,
};

class ReadError {
 public:
  ReadError(ReadErrorCode code, std::string message) noexcept
      : code_(code), message_(std::move(message)) {}

  [[nodiscard]] ReadErrorCode code() const noexcept { return code_; }
  /// The file, the place and the cause, in English. It lives as long as this error.
  [[nodiscard]] const char* message() const noexcept { return message_.c_str(); }

 private:
  ReadErrorCode code_;
  std::string message_;
};

/// Used like a Result, whose errors cannot hold a file's name.
template <class T>
class [[nodiscard]] ReadResult {
 public:
  ReadResult(T value) noexcept : state_(std::move(value)) {}
  ReadResult(ReadError error) noexcept : state_(std::move(error)) {}

  [[nodiscard]] bool ok() const noexcept { return state_.index() == 0; }
  explicit operator bool() const noexcept { return ok(); }
  [[nodiscard]] const ReadError& error() const noexcept { return *std::get_if<1>(&state_); }

  T* operator->() noexcept { return std::get_if<0>(&state_); }
  const T* operator->() const noexcept { return std::get_if<0>(&state_); }
  T& operator*() & noexcept { return *operator->(); }
  const T& operator*() const& noexcept { return *operator->(); }
  T operator*() && noexcept { return std::move(*operator->()); }

 private:
  std::variant<T, ReadError> state_;
};

/// A file that is already in memory. Nothing keeps a view of it after the call.
struct Buffer {
  std::string_view bytes{};
  /// What messages call it.
  std::string_view name = "buffer";
};

struct Condition {
  std::string name{};
  std::string value{};
};

struct ShapeOptions {
  /// Picks the features that, for each name, have one of the values given for it.
  std::vector<Condition> where{};
  /// An OBJ face becomes a polygon on the ground plane of this axis.
  UpAxis up = UpAxis::y;
  /// The column of a CSV that holds the geometries. If empty, it is found by name or content.
  std::string geometry_column{};
};

enum class CoordinateSystem : std::uint8_t { unknown = 0, geographic = 1, projected = 2 };

/// The features of a file, in its order. One that is empty, null, not a polygon or not picked keeps
/// its index and has no rings; so does any index past the end. Views live as long as the Shapes.
/// Immutable and move-only.
class SAMESIDE_IO_API Shapes {
 public:
  Shapes() noexcept = default;
  Shapes(Shapes&& other) noexcept;
  Shapes& operator=(Shapes&& other) noexcept;
  ~Shapes();

  [[nodiscard]] std::size_t feature_count() const noexcept;
  [[nodiscard]] bool is_picked(std::size_t feature) const noexcept;
  [[nodiscard]] Points2<double> vertices(std::size_t feature) const noexcept;
  /// One more than there are rings, counted from the feature's first vertex.
  [[nodiscard]] std::span<const std::uint32_t> ring_offsets(std::size_t feature) const noexcept;

  /// Those of all features, in the order of first use.
  [[nodiscard]] std::span<const std::string> property_names() const noexcept;
  /// As text. It is empty if the value is null, or the feature has none of that very name.
  [[nodiscard]] std::string_view property(std::size_t feature,
                                          std::string_view name) const noexcept;

  /// What the file states. Coordinates are never converted.
  [[nodiscard]] CoordinateSystem coordinate_system() const noexcept;
  /// What was skipped or guessed, each with the file's name.
  [[nodiscard]] std::span<const std::string> warnings() const noexcept;

  /// Polygon i is feature i. Features may overlap.
  [[nodiscard]] Result<PolygonSet> polygon_set(const BuildOptions& options = {}) const noexcept;
  /// The rings of all picked features, filled as one: under even-odd, overlaps cancel.
  [[nodiscard]] Result<Polygon> polygon(const BuildOptions& options = {}) const noexcept;
  /// One feature. An index past the end is an error.
  [[nodiscard]] Result<Polygon> polygon_of(std::size_t feature,
                                           const BuildOptions& options = {}) const noexcept;

 private:
  friend struct detail::Access;
  detail::ShapesData* data_ = nullptr;
};

/// WKT, WKB, hex WKB, GeoJSON, a Shapefile, a CSV with a column of geometries, or OBJ.
SAMESIDE_IO_API ReadResult<Shapes> read_shapes(const std::filesystem::path& path,
                                               const ShapeOptions& options = {}) noexcept;
/// Opens no file, so the bytes of a .shp give shapes without properties.
SAMESIDE_IO_API ReadResult<Shapes> parse_shapes(const Buffer& buffer,
                                                const ShapeOptions& options = {}) noexcept;

/// The faces of an OBJ file, in its order and not triangulated. Views live as long as the Mesh.
/// Immutable and move-only.
class SAMESIDE_IO_API Mesh {
 public:
  Mesh() noexcept = default;
  Mesh(Mesh&& other) noexcept;
  Mesh& operator=(Mesh&& other) noexcept;
  ~Mesh();

  [[nodiscard]] std::size_t face_count() const noexcept;
  [[nodiscard]] Points3<double> vertices() const noexcept;
  /// Counted from 0.
  [[nodiscard]] std::span<const std::uint32_t> indices() const noexcept;
  /// One more than there are faces.
  [[nodiscard]] std::span<const std::uint32_t> face_offsets() const noexcept;
  /// Empty if the face has none, or there is no such face.
  [[nodiscard]] std::string_view object_name(std::size_t face) const noexcept;
  [[nodiscard]] std::string_view group_name(std::size_t face) const noexcept;
  [[nodiscard]] std::span<const std::string> warnings() const noexcept;

  /// Face i is the file's face i.
  [[nodiscard]] Result<NavMesh> navmesh(const NavMeshOptions& options = {}) const noexcept;

 private:
  friend struct detail::Access;
  detail::MeshData* data_ = nullptr;
};

SAMESIDE_IO_API ReadResult<Mesh> read_mesh(const std::filesystem::path& path) noexcept;
SAMESIDE_IO_API ReadResult<Mesh> parse_mesh(const Buffer& buffer) noexcept;

/// What is left out is found from the content.
struct PointOptions {
  /// A column's name, or its number from 1.
  std::optional<std::string> x{}, y{};
  std::optional<char> delimiter{};
  /// '.' or ','.
  std::optional<char> decimal_mark{};
  /// A line number from 1, or 0 for no header.
  std::optional<std::size_t> header_row{};
  /// A row with an unreadable number is then left out, and counted in a warning.
  bool skip_bad_rows = false;
};

/// One point a row, in the file's order. An empty coordinate is NaN. Views live as long as the
/// PointList. Immutable and move-only.
class SAMESIDE_IO_API PointList {
 public:
  PointList() noexcept = default;
  PointList(PointList&& other) noexcept;
  PointList& operator=(PointList&& other) noexcept;
  ~PointList();

  [[nodiscard]] std::size_t size() const noexcept;
  [[nodiscard]] std::span<const double> x() const noexcept;
  [[nodiscard]] std::span<const double> y() const noexcept;
  [[nodiscard]] Points2<double> points() const noexcept;
  [[nodiscard]] std::span<const std::string> warnings() const noexcept;

 private:
  friend struct detail::Access;
  detail::PointListData* data_ = nullptr;
};

/// CSV, TSV, NumPy's .npy, or GeoJSON.
SAMESIDE_IO_API ReadResult<PointList> read_points(const std::filesystem::path& path,
                                                  const PointOptions& options = {}) noexcept;
SAMESIDE_IO_API ReadResult<PointList> parse_points(const Buffer& buffer,
                                                   const PointOptions& options = {}) noexcept;

}  // namespace sameside::io
