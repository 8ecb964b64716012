// The public face of the readers: it turns their exceptions into results.
#include "sameside/io.hpp"

#include <array>
#include <new>
#include <set>

#include "formats/point_table.hpp"
#include "formats/shape_file.hpp"
#include "formats/text.hpp"

namespace sameside::io {
namespace detail {

struct ShapesData : formats::ShapeFile {
  std::vector<std::string> property_names;
};

struct MeshData : formats::Mesh {};

struct PointListData : formats::PointColumns {
  std::vector<std::string> warnings;
};

struct Access {
  template <class Owner, class Data>
  static Owner own(Data data) {
    Owner owner;
    owner.data_ = new Data(std::move(data));
    return owner;
  }
};

}  // namespace detail

namespace {

using Texts = std::span<const std::string>;
using Numbers = std::span<const double>;
using Indices = std::span<const std::uint32_t>;

constexpr std::array<std::uint32_t, 1> no_pieces{0};

/// The message is short enough to need no memory of its own.
ReadError out_of_memory() noexcept { return {ReadErrorCode::out_of_memory, "out of memory"}; }

template <class Read>
auto guarded(const Read& read) noexcept -> ReadResult<decltype(read())> {
  // The outer block is for the copy of a message, which may fail too.
  try {
    try {
      return read();
    } catch (const std::bad_alloc&) {
      return out_of_memory();
    } catch (const formats::NothingPicked& error) {
      return ReadError(ReadErrorCode::nothing_picked, error.what());
    } catch (const formats::UnsuitableOption& error) {
      return ReadError(ReadErrorCode::unsuitable_option, error.what());
    } catch (const std::exception& error) {
      return ReadError(ReadErrorCode::bad_input, error.what());
    }
  } catch (const std::bad_alloc&) {
    return out_of_memory();
  }
}

void prefix_with_name(std::vector<std::string>& warnings, std::string_view name) {
  for (std::string& warning : warnings) warning.insert(0, std::string(name) + ": ");
}

Shapes make_shapes(formats::ShapeFile file, std::string_view name) {
  std::set<std::string_view> seen;
  std::vector<std::string> names;
  std::size_t collections = 0;
  for (const formats::Shape& shape : file.shapes) {
    for (const formats::Property& property : shape.properties) {
      if (seen.insert(property.name).second) names.push_back(property.name);
    }
    if (shape.member_starts.size() > 1) ++collections;
  }
  if (collections > 0) {
    file.warnings.push_back(
        formats::counted(collections, "feature is a collection", "features are collections") +
        " of several polygons, which are filled as one: under even-odd, overlaps cancel");
  }
  prefix_with_name(file.warnings, name);
  return detail::Access::own<Shapes>(detail::ShapesData{std::move(file), std::move(names)});
}

Mesh make_mesh(formats::Mesh mesh, std::string_view name) {
  if (const std::size_t count = formats::count_concave_faces(mesh); count > 0) {
    mesh.warnings.push_back(formats::counted(count, "face is", "faces are") +
                            " too concave for a NavMesh; export triangles");
  }
  prefix_with_name(mesh.warnings, name);
  return detail::Access::own<Mesh>(detail::MeshData{std::move(mesh)});
}

PointList make_point_list(formats::ByteInput input, const PointOptions& options) {
  if (const char mark = options.decimal_mark.value_or('.'); mark != '.' && mark != ',') {
    throw formats::UnsuitableOption(input.name(), "the decimal mark must be '.' or ','");
  }
  if (const char delimiter = options.delimiter.value_or(',');
      delimiter == '"' || formats::is_line_end(delimiter)) {
    throw formats::UnsuitableOption(input.name(), "the delimiter cannot be a quote or a line end");
  }
  const auto reader =
      formats::open_points(std::move(input), {.x = options.x,
                                              .y = options.y,
                                              .delimiter = options.delimiter,
                                              .decimal_mark = options.decimal_mark,
                                              .header_row = options.header_row,
                                              .skip_bad_rows = options.skip_bad_rows,
                                              .needs_rows = false});
  formats::RowNotes notes;
  detail::PointListData data{formats::all_points(*reader, notes), reader->form().warnings};
  const auto warn_about = [&](const formats::RowTally& rows, const char* what,
                              const std::string& cause) {
    if (rows.count == 0) return;
    data.warnings.push_back(formats::counted(rows.count, "row", "rows") + what + " (first on " +
                            std::string(reader->form().place) + " " + std::to_string(rows.first) +
                            ")" + cause);
  };
  warn_about(notes.comments, " left out as a comment", "");
  warn_about(notes.empty, " of empty cells left out", "");
  warn_about(notes.skipped, " skipped", ": " + notes.skip_cause);
  warn_about(notes.incomplete, " with an empty coordinate", "");
  warn_about(notes.non_finite, " with a NaN or infinite coordinate", "");
  prefix_with_name(data.warnings, reader->input().name());
  return detail::Access::own<PointList>(std::move(data));
}

const formats::Shape* shape_at(const detail::ShapesData* data, std::size_t feature) {
  return data != nullptr && feature < data->shapes.size() ? &data->shapes[feature] : nullptr;
}

/// Calls `build(columns, feature_offsets)` with the rings of all features.
template <class Built, class Build>
Result<Built> build_from_columns(const detail::ShapesData* data, const Build& build) noexcept {
  if (data == nullptr) return Built();
  try {
    std::vector<std::uint64_t> feature_offsets{0};
    for (const formats::Shape& shape : data->shapes) {
      feature_offsets.push_back(feature_offsets.back() + shape.ring_count());
    }
    return build(formats::polygon_columns(data->shapes), feature_offsets);
  } catch (const std::bad_alloc&) {
    return Error(ErrorCode::out_of_memory, "", "out of memory");
  }
}

}  // namespace

Shapes::Shapes(Shapes&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}
Shapes::~Shapes() { delete data_; }
Shapes& Shapes::operator=(Shapes&& other) noexcept {
  delete std::exchange(data_, std::exchange(other.data_, nullptr));
  return *this;
}

std::size_t Shapes::feature_count() const noexcept {
  return data_ == nullptr ? 0 : data_->shapes.size();
}

bool Shapes::is_picked(std::size_t feature) const noexcept {
  const formats::Shape* const shape = shape_at(data_, feature);
  return shape != nullptr && shape->picked;
}

Points2<double> Shapes::vertices(std::size_t feature) const noexcept {
  const formats::Shape* const shape = shape_at(data_, feature);
  return shape == nullptr ? Points2<double>() : points(shape->x, shape->y);
}

Indices Shapes::ring_offsets(std::size_t feature) const noexcept {
  const formats::Shape* const shape = shape_at(data_, feature);
  return shape == nullptr ? Indices(no_pieces) : shape->ring_offsets;
}

Texts Shapes::property_names() const noexcept {
  return data_ == nullptr ? Texts() : data_->property_names;
}

std::string_view Shapes::property(std::size_t feature, std::string_view name) const noexcept {
  const formats::Shape* const shape = shape_at(data_, feature);
  const formats::Property* const found =
      shape == nullptr ? nullptr : formats::find_property(*shape, name);
  return found == nullptr ? std::string_view() : found->text;
}

CoordinateSystem Shapes::coordinate_system() const noexcept {
  return data_ == nullptr ? CoordinateSystem::unknown : data_->coordinate_system;
}

Texts Shapes::warnings() const noexcept { return data_ == nullptr ? Texts() : data_->warnings; }

Result<PolygonSet> Shapes::polygon_set(const BuildOptions& options) const noexcept {
  return build_from_columns<PolygonSet>(data_, [&](const auto& columns, const auto& features) {
    return PolygonSet::build(points(columns.x, columns.y), columns.ring_offsets, features, options);
  });
}

Result<Polygon> Shapes::polygon(const BuildOptions& options) const noexcept {
  return build_from_columns<Polygon>(data_, [&](const auto& columns, const auto& /*features*/) {
    return Polygon::build(points(columns.x, columns.y), columns.ring_offsets, options);
  });
}

Result<Polygon> Shapes::polygon_of(std::size_t feature,
                                   const BuildOptions& options) const noexcept {
  if (feature >= feature_count()) {
    return Error(ErrorCode::invalid_argument, "feature", "there is no such feature", feature);
  }
  return Polygon::build(vertices(feature), ring_offsets(feature), options);
}

ReadResult<Shapes> read_shapes(const std::filesystem::path& path,
                               const ShapeOptions& options) noexcept {
  return guarded(
      [&] { return make_shapes(formats::read_shape_file(path, options), path.string()); });
}

ReadResult<Shapes> parse_shapes(const Buffer& buffer, const ShapeOptions& options) noexcept {
  return guarded([&] {
    return make_shapes(formats::parse_shape_file(buffer.bytes, buffer.name, options), buffer.name);
  });
}

Mesh::Mesh(Mesh&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}
Mesh::~Mesh() { delete data_; }
Mesh& Mesh::operator=(Mesh&& other) noexcept {
  delete std::exchange(data_, std::exchange(other.data_, nullptr));
  return *this;
}

std::size_t Mesh::face_count() const noexcept { return face_offsets().size() - 1; }

Points3<double> Mesh::vertices() const noexcept {
  return data_ == nullptr ? Points3<double>() : points(data_->x, data_->y, data_->z);
}

Indices Mesh::indices() const noexcept { return data_ == nullptr ? Indices() : data_->indices; }

Indices Mesh::face_offsets() const noexcept {
  return data_ == nullptr ? Indices(no_pieces) : data_->face_offsets;
}

std::string_view Mesh::object_name(std::size_t face) const noexcept {
  return face < face_count() ? data_->part_of(face).object : std::string_view();
}

std::string_view Mesh::group_name(std::size_t face) const noexcept {
  return face < face_count() ? data_->part_of(face).group : std::string_view();
}

Texts Mesh::warnings() const noexcept { return data_ == nullptr ? Texts() : data_->warnings; }

Result<NavMesh> Mesh::navmesh(const NavMeshOptions& options) const noexcept {
  return NavMesh::build(vertices(), indices(), face_offsets(), options);
}

ReadResult<Mesh> read_mesh(const std::filesystem::path& path) noexcept {
  return guarded([&] { return make_mesh(formats::read_mesh_file(path), path.string()); });
}

ReadResult<Mesh> parse_mesh(const Buffer& buffer) noexcept {
  return guarded(
      [&] { return make_mesh(formats::parse_mesh_file(buffer.bytes, buffer.name), buffer.name); });
}

PointList::PointList(PointList&& other) noexcept : data_(std::exchange(other.data_, nullptr)) {}
PointList::~PointList() { delete data_; }
PointList& PointList::operator=(PointList&& other) noexcept {
  delete std::exchange(data_, std::exchange(other.data_, nullptr));
  return *this;
}

std::size_t PointList::size() const noexcept { return x().size(); }

Numbers PointList::x() const noexcept { return data_ == nullptr ? Numbers() : data_->x; }

Numbers PointList::y() const noexcept { return data_ == nullptr ? Numbers() : data_->y; }

Points2<double> PointList::points() const noexcept { return sameside::points(x(), y()); }

Texts PointList::warnings() const noexcept { return data_ == nullptr ? Texts() : data_->warnings; }

ReadResult<PointList> read_points(const std::filesystem::path& path,
                                  const PointOptions& options) noexcept {
  return guarded([&] { return make_point_list(formats::ByteInput::open(path.string()), options); });
}

ReadResult<PointList> parse_points(const Buffer& buffer, const PointOptions& options) noexcept {
  return guarded([&] {
    return make_point_list(formats::ByteInput::from_bytes(buffer.bytes, std::string(buffer.name)),
                           options);
  });
}

}  // namespace sameside::io
