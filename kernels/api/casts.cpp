#include "sameside/casts.hpp"

#include "api/call.hpp"
#include "api/edge_shape.hpp"
#include "scalar/rays.hpp"

namespace sameside {
namespace {

using api::EdgeShape;

template <class T>
Result<void> cast_rays(const Rays2<T>& rays, const EdgeShape<T>& shape,
                       const RaycastOutputs<T>& out, const Threads& threads) {
  api::Call<T> call;
  call.in("rays.origin", rays.origin)
      .in("rays.direction", rays.direction)
      .optional_array("out.hit", out.hit)
      .optional_out("out.t", out.t)
      .optional_out("out.point", out.point)
      .optional_array("out.edge", out.edge)
      .optional_array("out.polygon", out.polygon);
  return call.run(threads, [&](const Kernels<T>& kernels, Block<T>& block) {
    std::uint32_t edges[max_block_size];
    shape.search(kernels.find_first_hits, block, edges);
    for (std::size_t i = 0; i < block.size; ++i) {
      Answer<bool, 3> contact = false;
      if (edges[i] != no_edge && call.constructs()) {
        contact = scalar::intersect_ray_segment(scalar::point_at(block, 0, i),
                                                scalar::point_at(block, 2, i), shape.tail(edges[i]),
                                                shape.head(edges[i]));
      }
      scalar::store_answer(block, i, contact);
      if (!out.hit.empty()) out.hit[block.first + i] = edges[i] != no_edge ? 1 : 0;
      shape.report(edges[i], block.first + i, out.edge, out.polygon);
    }
  });
}

template <class T>
Result<void> look(const Points2<T>& from, const Points2<T>& to, const EdgeShape<T>& shape,
                  std::span<std::uint8_t> out, const Threads& threads) {
  return api::Call<T>()
      .in("from", from)
      .in("to", to)
      .array("out", out)
      .run(threads, [&](const Kernels<T>& kernels, Block<T>& block) {
        block.codes = out.data() + block.first;
        shape.search(kernels.test_sight, block);
      });
}

}  // namespace

#define SAMESIDE_ENTRY_POINTS(T, Shape, shape)                                                 \
  Result<void> raycast(const Rays2<T>& rays, const Shape& shape, const RaycastOutputs<T>& out, \
                       const Options& options) noexcept {                                      \
    return cast_rays<T>(rays, shape, out, options.threads);                                    \
  }                                                                                            \
  Result<void> line_of_sight(const Points2<T>& from, const Points2<T>& to, const Shape& shape, \
                             std::span<std::uint8_t> out, const Options& options) noexcept {   \
    return look<T>(from, to, shape, out, options.threads);                                     \
  }

SAMESIDE_FOR_EACH_TYPE_AND_SHAPE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
