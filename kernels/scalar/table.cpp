#include "core/kernel_table.hpp"
#include "scalar/bound_points.hpp"
#include "scalar/closest_edges.hpp"
#include "scalar/crop.hpp"
#include "scalar/edge_searches.hpp"
#include "scalar/flag_non_finite.hpp"
#include "scalar/headings.hpp"
#include "scalar/intersection.hpp"
#include "scalar/locate_in_cells.hpp"
#include "scalar/locate_in_convex.hpp"
#include "scalar/locate_in_rings.hpp"
#include "scalar/mesh_searches.hpp"
#include "scalar/path.hpp"
#include "scalar/products.hpp"
#include "scalar/projection.hpp"
#include "scalar/proximity.hpp"
#include "scalar/rays.hpp"
#include "scalar/rings.hpp"
#include "scalar/set_queries.hpp"
#include "scalar/side.hpp"
#include "scalar/tangents.hpp"
#include "scalar/transform.hpp"
#include "scalar/triangle.hpp"

namespace sameside::scalar {

#define SAMESIDE_SEARCH(name) scalar::name<Path, T>,
#define SAMESIDE_BLOCKWISE(name) name<T>,
#define SAMESIDE_ELEMENTWISE(name, batch_parameters) elementwise<name, T>,

template <class T>
constexpr Kernels<T> kernels{
    SAMESIDE_KERNELS(SAMESIDE_BLOCKWISE, SAMESIDE_ELEMENTWISE, SAMESIDE_SEARCH)};

extern const KernelTable table;
constinit const KernelTable table{kernels<float>, kernels<double>};

}  // namespace sameside::scalar
