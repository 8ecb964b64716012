// The list of kernels. Each instruction set, and the scalar reference, fills one table from it.
#pragma once

#include "core/block.hpp"

#define SAMESIDE_KERNELS(ENTRY) \
  ENTRY(flag_non_finite)        \
  ENTRY(locate_in_cells)        \
  ENTRY(locate_in_rings)

namespace sameside {

template <class T>
struct Kernels {
#define SAMESIDE_KERNEL_MEMBER(name) Kernel<T> name;
  SAMESIDE_KERNELS(SAMESIDE_KERNEL_MEMBER)
#undef SAMESIDE_KERNEL_MEMBER
};

struct KernelTable : Kernels<float>, Kernels<double> {};

}  // namespace sameside

/// Defines `table` from the function templates of the enclosing namespace.
#define SAMESIDE_FLOAT_KERNEL(name) name<float>,
#define SAMESIDE_DOUBLE_KERNEL(name) name<double>,
#define SAMESIDE_DEFINE_TABLE()                                         \
  extern const KernelTable table;                                       \
  const KernelTable table = {{SAMESIDE_KERNELS(SAMESIDE_FLOAT_KERNEL)}, \
                             {SAMESIDE_KERNELS(SAMESIDE_DOUBLE_KERNEL)}}
