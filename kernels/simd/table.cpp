// Compiled once for each instruction set. Only `table` may be seen from outside: no container, no
// OpenMP and no shared inline function belongs in the files included here.
#include "core/kernel_table.hpp"
#include "scalar/closest_edges.hpp"
#include "scalar/edge_searches.hpp"
#include "scalar/mesh_searches.hpp"
#include "scalar/set_queries.hpp"
#include "simd/bound_points.hpp"
#include "simd/crop.hpp"
#include "simd/flag_non_finite.hpp"
#include "simd/headings.hpp"
#include "simd/intersection.hpp"
#include "simd/locate_in_cells.hpp"
#include "simd/locate_in_convex.hpp"
#include "simd/locate_in_rings.hpp"
#include "simd/path.hpp"
#include "simd/products.hpp"
#include "simd/projection.hpp"
#include "simd/proximity.hpp"
#include "simd/rays.hpp"
#include "simd/rings.hpp"
#include "simd/side.hpp"
#include "simd/tangents.hpp"
#include "simd/transform.hpp"
#include "simd/triangle.hpp"

namespace sameside::SAMESIDE_ISA {

#define SAMESIDE_SEARCH(name) scalar::name<Path, T>,
#define SAMESIDE_BLOCKWISE(name) name<T>,
#define SAMESIDE_ELEMENTWISE(name, batch_parameters) \
  elementwise<scalar::name, decltype(name), batch_parameters, T>,

template <class T>
constexpr Kernels<T> kernels{
    SAMESIDE_KERNELS(SAMESIDE_BLOCKWISE, SAMESIDE_ELEMENTWISE, SAMESIDE_SEARCH)};

extern const KernelTable table;
constinit const KernelTable table{kernels<float>, kernels<double>};

}  // namespace sameside::SAMESIDE_ISA
