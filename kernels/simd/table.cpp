// Compiled once for each instruction set. Only `table` may be seen from outside: no container, no
// OpenMP and no shared inline function belongs in the files included here.
#include "core/kernel_table.hpp"
#include "simd/flag_non_finite.hpp"
#include "simd/locate_in_cells.hpp"
#include "simd/locate_in_rings.hpp"

namespace sameside::SAMESIDE_ISA {

SAMESIDE_DEFINE_TABLE();

}  // namespace sameside::SAMESIDE_ISA
