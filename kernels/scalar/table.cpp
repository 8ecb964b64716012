#include "core/kernel_table.hpp"
#include "scalar/flag_non_finite.hpp"
#include "scalar/locate_in_cells.hpp"
#include "scalar/locate_in_rings.hpp"

namespace sameside::scalar {

SAMESIDE_DEFINE_TABLE();

}  // namespace sameside::scalar
