#pragma once

#include "core/kernel_table.hpp"
#include "sameside/result.hpp"

namespace sameside::runtime {

/// The kernels of the active instruction set.
Result<const KernelTable*> active_table() noexcept;

}  // namespace sameside::runtime
