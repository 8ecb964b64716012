// The enums that cross between C and C++ by a cast must have the same values in both.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "sameside/sameside.h"
#include "sameside/sameside.hpp"

namespace sameside::c {

template <class Enum>
constexpr bool are(std::initializer_list<std::pair<Enum, int>> pairs) {
  return std::ranges::all_of(pairs,
                             [](auto pair) { return static_cast<int>(pair.first) == pair.second; });
}

static_assert(are<ErrorCode>({{ErrorCode::size_mismatch, SAMESIDE_ERROR_SIZE_MISMATCH},
                              {ErrorCode::null_pointer, SAMESIDE_ERROR_NULL_POINTER},
                              {ErrorCode::overlapping_views, SAMESIDE_ERROR_OVERLAPPING_VIEWS},
                              {ErrorCode::non_finite, SAMESIDE_ERROR_NON_FINITE},
                              {ErrorCode::bad_offsets, SAMESIDE_ERROR_BAD_OFFSETS},
                              {ErrorCode::invalid_argument, SAMESIDE_ERROR_INVALID_ARGUMENT},
                              {ErrorCode::too_large, SAMESIDE_ERROR_TOO_LARGE},
                              {ErrorCode::out_of_memory, SAMESIDE_ERROR_OUT_OF_MEMORY},
                              {ErrorCode::unknown_isa, SAMESIDE_ERROR_UNKNOWN_ISA},
                              {ErrorCode::unavailable_isa, SAMESIDE_ERROR_UNAVAILABLE_ISA},
                              {ErrorCode::bad_bytes, SAMESIDE_ERROR_BAD_BYTES},
                              {ErrorCode::newer_format, SAMESIDE_ERROR_NEWER_FORMAT},
                              {ErrorCode::open_mesh, SAMESIDE_ERROR_OPEN_MESH}}));
static_assert(are<ShapeKind>({{ShapeKind::polygon, SAMESIDE_SHAPE_POLYGON},
                              {ShapeKind::polygon_set, SAMESIDE_SHAPE_POLYGON_SET},
                              {ShapeKind::navmesh, SAMESIDE_SHAPE_NAVMESH},
                              {ShapeKind::triangle_mesh, SAMESIDE_SHAPE_TRIANGLE_MESH}}));
static_assert(are<Location>({{Location::outside, SAMESIDE_OUTSIDE},
                             {Location::boundary, SAMESIDE_BOUNDARY},
                             {Location::inside, SAMESIDE_INSIDE}}));
static_assert(are<CircleRelation>({{CircleRelation::invalid, SAMESIDE_INVALID},
                                   {CircleRelation::outside, SAMESIDE_OUTSIDE},
                                   {CircleRelation::on, SAMESIDE_BOUNDARY},
                                   {CircleRelation::inside, SAMESIDE_INSIDE}}));
static_assert(are<Winding>({{Winding::invalid, SAMESIDE_INVALID},
                            {Winding::clockwise, SAMESIDE_WINDING_CLOCKWISE},
                            {Winding::none, SAMESIDE_WINDING_NONE},
                            {Winding::counter_clockwise, SAMESIDE_WINDING_COUNTER_CLOCKWISE}}));
static_assert(are<IndexKind>({{IndexKind::automatic, SAMESIDE_INDEX_AUTOMATIC},
                              {IndexKind::none, SAMESIDE_INDEX_NONE},
                              {IndexKind::coarse, SAMESIDE_INDEX_COARSE},
                              {IndexKind::fine, SAMESIDE_INDEX_FINE}}));
static_assert(are<Isa>({{Isa::scalar, SAMESIDE_ISA_SCALAR},
                        {Isa::sse2, SAMESIDE_ISA_SSE2},
                        {Isa::avx2, SAMESIDE_ISA_AVX2},
                        {Isa::avx512, SAMESIDE_ISA_AVX512},
                        {Isa::neon, SAMESIDE_ISA_NEON}}));
static_assert(are<Surface>({{Surface::plane, SAMESIDE_SURFACE_PLANE},
                            {Surface::lonlat, SAMESIDE_SURFACE_LONLAT},
                            {Surface::sphere, SAMESIDE_SURFACE_SPHERE}}));
static_assert(are<FillRule>({{FillRule::even_odd, SAMESIDE_FILL_EVEN_ODD},
                             {FillRule::non_zero, SAMESIDE_FILL_NON_ZERO}}));
static_assert(are<BoundaryRule>({{BoundaryRule::closed, SAMESIDE_RULE_CLOSED},
                                 {BoundaryRule::open, SAMESIDE_RULE_OPEN},
                                 {BoundaryRule::half_open, SAMESIDE_RULE_HALF_OPEN}}));

}  // namespace sameside::c
