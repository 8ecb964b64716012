// The list of kernels. Each instruction set, and the scalar reference, fills one table from it.
#pragma once

#include "core/block.hpp"

/// BLOCKWISE(name): scalar/ and simd/ each define `template <class T> void name(const Block<T>&)`.
/// ELEMENTWISE(name, n): they each define `name` for one element. When all but its first n
/// parameters broadcast, a loop is used that does the work on those once.
/// SEARCH(name): scalar/ defines it once, over the `Path` that each instruction set supplies.
#define SAMESIDE_KERNELS(BLOCKWISE, ELEMENTWISE, SEARCH) \
  BLOCKWISE(flag_non_finite)                             \
  BLOCKWISE(locate_in_cells)                             \
  BLOCKWISE(locate_in_rings)                             \
  BLOCKWISE(locate_in_convex)                            \
  BLOCKWISE(bound_points_2d)                             \
  BLOCKWISE(bound_points_3d)                             \
  BLOCKWISE(bound_rings)                                 \
  BLOCKWISE(measure_rings)                               \
  BLOCKWISE(classify_rings)                              \
  BLOCKWISE(sift_cloud)                                  \
  BLOCKWISE(locate_in_disc)                              \
  SEARCH(find_in_set)                                    \
  SEARCH(match_in_set)                                   \
  SEARCH(locate_in_set)                                  \
  SEARCH(find_closest_edges)                             \
  SEARCH(compare_with_margin)                            \
  SEARCH(find_first_hits)                                \
  SEARCH(test_sight)                                     \
  SEARCH(locate_on_mesh)                                 \
  SEARCH(nearest_on_mesh)                                \
  ELEMENTWISE(dot_2d, 1)                                 \
  ELEMENTWISE(dot_3d, 1)                                 \
  ELEMENTWISE(cross_2d, 1)                               \
  ELEMENTWISE(cross_3d, 1)                               \
  ELEMENTWISE(side_of_line, 1)                           \
  ELEMENTWISE(side_of_plane, 1)                          \
  ELEMENTWISE(side_of_triangle, 1)                       \
  ELEMENTWISE(same_side_2d, 1)                           \
  ELEMENTWISE(same_side_3d, 1)                           \
  ELEMENTWISE(in_triangle_2d, 1)                         \
  ELEMENTWISE(in_triangle_3d, 1)                         \
  ELEMENTWISE(in_triangle_slab, 1)                       \
  ELEMENTWISE(barycentric_2d, 1)                         \
  ELEMENTWISE(barycentric_3d, 1)                         \
  ELEMENTWISE(on_line_2d, 1)                             \
  ELEMENTWISE(on_line_3d, 1)                             \
  ELEMENTWISE(on_segment_2d, 1)                          \
  ELEMENTWISE(on_segment_3d, 1)                          \
  ELEMENTWISE(point_in_range_2d, 1)                      \
  ELEMENTWISE(point_in_range_3d, 1)                      \
  ELEMENTWISE(ball_in_range_2d, 2)                       \
  ELEMENTWISE(ball_in_range_3d, 2)                       \
  ELEMENTWISE(project_on_line_2d, 1)                     \
  ELEMENTWISE(project_on_line_3d, 1)                     \
  ELEMENTWISE(closest_on_segment_2d, 1)                  \
  ELEMENTWISE(closest_on_segment_3d, 1)                  \
  ELEMENTWISE(collinear, 2)                              \
  ELEMENTWISE(overlap, 2)                                \
  ELEMENTWISE(relate_segments, 2)                        \
  ELEMENTWISE(intersect_segments, 2)                     \
  ELEMENTWISE(intersect_lines, 2)                        \
  ELEMENTWISE(intersect_ray_segment, 2)                  \
  ELEMENTWISE(intersect_ray_plane, 2)                    \
  ELEMENTWISE(intersect_ray_triangle, 2)                 \
  ELEMENTWISE(rotate_by_cos_sin, 1)                      \
  ELEMENTWISE(rotate_by_degrees, 1)                      \
  ELEMENTWISE(rotate_by_radians, 1)                      \
  ELEMENTWISE(rotate_by_quaternion, 1)                   \
  ELEMENTWISE(transform_2d, 1)                           \
  ELEMENTWISE(transform_3d, 1)                           \
  ELEMENTWISE(look_rotation, 1)                          \
  ELEMENTWISE(slerp, 2)                                  \
  ELEMENTWISE(tangents_2d, 1)                            \
  ELEMENTWISE(tangents_3d, 1)

namespace sameside {

template <class T>
struct Kernels {
#define SAMESIDE_KERNEL_MEMBER(name, ...) Kernel<T> name;
  SAMESIDE_KERNELS(SAMESIDE_KERNEL_MEMBER, SAMESIDE_KERNEL_MEMBER, SAMESIDE_KERNEL_MEMBER)
#undef SAMESIDE_KERNEL_MEMBER
};

template <class T>
using KernelName = Kernel<T> Kernels<T>::*;

struct KernelTable : Kernels<float>, Kernels<double> {};

}  // namespace sameside
