#include "arguments.hpp"

#include <algorithm>
#include <cstring>

#include "reader.hpp"

namespace sameside::c {
namespace {

template <class Integer>
Offsets offsets_of(Arguments& in, const sameside_offsets& given, const char* name) {
  return in.array(static_cast<const Integer*>(given.data), given.size, name);
}

Allocator allocator_of(const sameside_allocator* given) {
  if (given == nullptr) return {};
  return {given->allocate, given->deallocate, given->context};
}

std::size_t saturated(std::int64_t count) {
  return static_cast<std::size_t>(std::min<std::uint64_t>(count, SIZE_MAX));
}

}  // namespace

void Arguments::fail(std::int32_t code, const char* name, const char* message, std::int64_t index) {
  if (status_ != SAMESIDE_OK) return;
  status_ = code;
  if (error_ != nullptr) *error_ = {message, name, index, code};
}

std::int32_t Arguments::report(const Result<void>& result) {
  if (!result) {
    const Error error = result.error();
    fail(static_cast<std::int32_t>(error.code()), error.argument(), error.message(),
         error.index() == Error::no_index ? -1 : static_cast<std::int64_t>(error.index()));
  }
  return status_;
}

bool Arguments::is_given(const void* pointer, const char* name) {
  if (pointer == nullptr) fail(SAMESIDE_ERROR_NULL_POINTER, name, "a required pointer is null");
  return pointer != nullptr;
}

bool Arguments::is_count(std::int64_t count, const char* name) {
  if (count < 0) fail(SAMESIDE_ERROR_INVALID_ARGUMENT, name, "a size or a count is negative");
  return count >= 0;
}

bool Arguments::is_size(std::int64_t size, std::int64_t stride, const char* name) {
  if (!is_count(size, name)) return false;
  std::ptrdiff_t extent = 0;
  if (size <= PTRDIFF_MAX && !__builtin_mul_overflow(size, stride, &extent) &&
      extent != PTRDIFF_MIN)
    return true;
  fail(SAMESIDE_ERROR_TOO_LARGE, name, "a size times its stride is more than memory can hold");
  return false;
}

bool Arguments::is_array(const void* data, std::int64_t size, std::size_t element_bytes,
                         const char* name) {
  return is_size(size, static_cast<std::int64_t>(element_bytes), name) &&
         (size == 0 || is_given(data, name));
}

sameside_view Arguments::view(const void* given, const char* name, std::int32_t type,
                              std::int32_t axes) {
  if (!is_given(given, name)) return {};
  sameside_view copy;
  std::memcpy(&copy, given, sizeof(copy));
  if (copy.type != SAMESIDE_FLOAT && copy.type != SAMESIDE_DOUBLE) {
    fail(SAMESIDE_ERROR_WRONG_TYPE, name, "a view's type is neither float nor double");
  } else if (copy.type != type) {
    fail(SAMESIDE_ERROR_WRONG_TYPE, name, "the views of a call must be all float or all double");
  } else if (copy.axes != axes) {
    fail(SAMESIDE_ERROR_WRONG_AXES, name, "a view has the wrong number of axes for this call");
  }
  if (status_ != SAMESIDE_OK) return {};
  for (std::int32_t axis = 0; axis < axes; ++axis) {
    if (!is_size(copy.size, copy.stride[axis], name)) return {};
    if (copy.size > 0 && copy.data[axis] == nullptr) {
      fail(SAMESIDE_ERROR_NULL_POINTER, name, "a view with elements has a null address");
      return {};
    }
    // To C++, an empty output of stride 0 is one that was left out, whatever the batch's size.
    if (copy.size == 0) copy.stride[axis] = sizeof(double);
  }
  return copy;
}

Offsets Arguments::offsets(const sameside_offsets* given, const char* name) {
  if (is_given(given, name)) {
    if (given->type == SAMESIDE_INT32) return offsets_of<std::int32_t>(*this, *given, name);
    if (given->type == SAMESIDE_UINT32) return offsets_of<std::uint32_t>(*this, *given, name);
    if (given->type == SAMESIDE_INT64) return offsets_of<std::int64_t>(*this, *given, name);
    if (given->type == SAMESIDE_UINT64) return offsets_of<std::uint64_t>(*this, *given, name);
    fail(SAMESIDE_ERROR_WRONG_TYPE, name, "offsets must be integers of 32 or 64 bits");
  }
  return std::span<const std::int32_t>();
}

bool Arguments::is_struct_size(std::uint64_t size, const char* name) {
  // The limit refuses most sizes that were never set, before anything past the struct is read.
  constexpr std::uint64_t limit = 1024;
  if (size >= sizeof(size) && size <= limit && size % sizeof(void*) == 0) return true;
  fail(SAMESIDE_ERROR_BAD_STRUCT, name, "struct_size must be set to the size of the struct");
  return false;
}

void Arguments::copy_struct(const void* given, void* known, std::size_t known_size,
                            const char* name) {
  if (given == nullptr) return;
  std::uint64_t size = 0;
  std::memcpy(&size, given, sizeof(size));
  if (!is_struct_size(size, name)) return;
  for (std::size_t i = known_size; i < size; ++i) {
    if (static_cast<const unsigned char*>(given)[i] != 0) {
      return fail(SAMESIDE_ERROR_BAD_STRUCT, name,
                  "a member is set that this version of the library does not know");
    }
  }
  std::memcpy(known, given, std::min(static_cast<std::size_t>(size), known_size));
}

/// Checked before it is narrowed, or 256 would pass for 0.
template <class Enum>
Enum Arguments::choice(std::int64_t given, Enum last, const char* name) {
  if (given >= 0 && given <= static_cast<std::int64_t>(last)) return static_cast<Enum>(given);
  fail(SAMESIDE_ERROR_INVALID_ARGUMENT, name, "not one of the constants that this member takes");
  return last;
}

UpAxis Arguments::up(std::int64_t given, UpAxis by_default) {
  const int axis = choice<int>(given, SAMESIDE_UP_Z, "up");
  return axis == SAMESIDE_UP_DEFAULT ? by_default : static_cast<UpAxis>(axis - SAMESIDE_UP_X);
}

Threads Arguments::threads(const sameside_threads* given) {
  if (given == nullptr || !is_count(given->workers, "workers")) return {};
  return Threads(Scheduler{given->run, given->context, static_cast<unsigned>(given->workers)});
}

Options Arguments::options(const sameside_options* given) {
  return {threads(current(given).threads)};
}

MatchOptions Arguments::options(const sameside_match_options* given) {
  const auto all = current(given);
  MatchOptions match{.boundary = choice(all.boundary, BoundaryRule::half_open, "boundary"),
                     .invert = all.invert != 0,
                     .threads = threads(all.threads)};
  if (all.threshold != nullptr && is_count(*all.threshold, "threshold"))
    match.threshold = saturated(*all.threshold);
  return match;
}

FindOptions Arguments::options(const sameside_find_options* given) {
  const auto all = current(given);
  return {choice(all.boundary, BoundaryRule::half_open, "boundary"), threads(all.threads),
          all.within};
}

BuildOptions Arguments::options(const sameside_build_options* given) {
  const auto all = current(given);
  BuildOptions build{.fill_rule = choice(all.fill_rule, FillRule::non_zero, "fill_rule"),
                     .index = choice(all.index, IndexKind::fine, "index"),
                     .edge_tree = all.no_edge_tree == 0,
                     .allocator = allocator_of(all.allocator),
                     .threads = threads(all.threads),
                     .metadata = bytes(all.metadata, all.metadata_size, "metadata"),
                     .surface = choice(all.surface, Surface::sphere, "surface")};
  if (all.expected_points != 0 && is_count(all.expected_points, "expected_points"))
    build.expected_points = saturated(all.expected_points);
  return build;
}

NavMeshOptions Arguments::options(const sameside_navmesh_options* given) {
  const auto all = current(given);
  return {up(all.up, NavMeshOptions().up), all.no_index == 0, allocator_of(all.allocator),
          threads(all.threads), bytes(all.metadata, all.metadata_size, "metadata")};
}

LoadOptions Arguments::options(const sameside_load_options* given) {
  const auto all = current(given);
  return {all.borrow != 0, allocator_of(all.allocator), threads(all.threads)};
}

GroundOptions Arguments::options(const sameside_ground_options* given) {
  const auto all = current(given);
  return {given_or(all.max_below, GroundOptions().max_below),
          given_or(all.max_above, GroundOptions().max_above),
          array(all.face_filter, all.face_filter_size, "face_filter"), threads(all.threads)};
}

NearestOptions Arguments::options(const sameside_nearest_options* given) {
  const auto all = current(given);
  return {array(all.face_filter, all.face_filter_size, "face_filter"), threads(all.threads)};
}

WalkOptions Arguments::options(const sameside_walk_options* given) {
  const auto all = current(given);
  return {given_or(all.max_below, WalkOptions().max_below),
          given_or(all.max_above, WalkOptions().max_above), all.max_gap,
          array(all.face_filter, all.face_filter_size, "face_filter"), threads(all.threads)};
}

PointSetOptions Arguments::options(const sameside_point_set_options* given) {
  const auto all = current(given);
  return {allocator_of(all.allocator), threads(all.threads)};
}

TriangleMeshOptions Arguments::options(const sameside_triangle_mesh_options* given) {
  const auto all = current(given);
  return {all.no_index == 0, allocator_of(all.allocator), threads(all.threads),
          bytes(all.metadata, all.metadata_size, "metadata")};
}

BoxSetOptions Arguments::options(const sameside_box_set_options* given) {
  const auto all = current(given);
  return {allocator_of(all.allocator), threads(all.threads)};
}

BoxFindOptions Arguments::options(const sameside_box_find_options* given) {
  const auto all = current(given);
  return {choice(all.boundary, BoundaryRule::half_open, "boundary"), threads(all.threads)};
}

Rings Arguments::rings(const sameside_rings* given) {
  Rings bare;
  if (!is_given(given, "rings")) return bare;
  if (holds_floats(given->vertices)) {
    bare.vertices =
        Points2<float>(as_mutable<float, 2>(view(given->vertices, "vertices", SAMESIDE_FLOAT, 2)));
  } else {
    bare.vertices = Points2<double>(
        as_mutable<double, 2>(view(given->vertices, "vertices", SAMESIDE_DOUBLE, 2)));
  }
  if (given->ring_offsets != nullptr) bare.offsets = offsets(given->ring_offsets, "ring_offsets");
  bare.fill_rule = choice(given->fill_rule, FillRule::non_zero, "fill_rule");
  return bare;
}

Zone Arguments::zone(const sameside_zone* given) {
  if (!is_given(given, "zone")) return Disc();
  const auto& [handle, bare, disc] = *given;
  if ((handle != nullptr) + (bare != nullptr) + (disc != nullptr) != 1) {
    fail(SAMESIDE_ERROR_INVALID_ARGUMENT, "zone", "a zone needs one of polygon, rings and disc");
    return Disc();
  }
  if (disc != nullptr) return Disc{disc->x, disc->y, disc->radius};
  if (bare != nullptr) return rings(bare);
  const Polygon* built = polygon(handle);
  return built == nullptr ? Zone(Disc()) : Zone(*built);
}

}  // namespace sameside::c
