// What a sameside_shape is, and how one is made.
#pragma once

#include <new>
#include <utility>
#include <variant>

#include "sameside/allocator.hpp"
#include "sameside/box_set.hpp"
#include "sameside/navmesh.hpp"
#include "sameside/point_set.hpp"
#include "sameside/polygon.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/triangle_mesh.hpp"

struct sameside_shape {  // NOLINT(readability-identifier-naming)
  /// In the order of the SAMESIDE_SHAPE_ constants.
  std::variant<sameside::Polygon, sameside::PolygonSet, sameside::NavMesh, sameside::TriangleMesh,
               sameside::PointSet, sameside::BoxSet>
      built;
  /// Where the handle itself came from.
  sameside::Allocator allocator;
  /// Stands in for the variant's destructor, which would link the code of every kind of shape.
  void (*destroy_built)(sameside_shape& handle);
};

namespace sameside::c {

inline void* allocate_handle(const Allocator& allocator) {
  if (allocator.allocate == nullptr) return ::operator new(sizeof(sameside_shape), std::nothrow);
  return allocator.allocate(allocator.context, sizeof(sameside_shape), alignof(sameside_shape));
}

template <class Shape>
Result<void> hand_over(Result<Shape> shape, const Allocator& allocator, sameside_shape** out) {
  if (!shape) return shape.error();
  void* memory = allocate_handle(allocator);
  if (memory == nullptr) return Error(ErrorCode::out_of_memory, "", "out of memory");
  const auto destroy = [](sameside_shape& handle) { std::get_if<Shape>(&handle.built)->~Shape(); };
  *out = new (memory) sameside_shape{std::move(*shape), allocator, destroy};
  return {};
}

template <class Shape, class ShapeOptions, class... Geometry>
Result<void> build(sameside_shape** out, const ShapeOptions& options, const Geometry&... geometry) {
  return hand_over(Shape::build(geometry..., options), options.allocator, out);
}

}  // namespace sameside::c
