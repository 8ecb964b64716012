#pragma once

#include "sameside/export.hpp"

namespace sameside {

/// The linked library's version, as "major.minor.patch".
SAMESIDE_API const char* version() noexcept;

}  // namespace sameside
