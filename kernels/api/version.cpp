#include "sameside/version.hpp"

namespace sameside {

const char* version() noexcept { return SAMESIDE_VERSION; }

}  // namespace sameside
