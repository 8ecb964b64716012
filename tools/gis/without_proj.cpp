#include "gis/systems.hpp"

namespace sameside::gis {

System describe(const std::string& /*crs*/) {
  throw SystemError(
      "coordinate systems need PROJ, which was missing when the command was built; on Debian, "
      "install libproj-dev and build it again");
}

Transform transform_between(const std::string& source, const std::string& /*target*/) {
  describe(source);
  return {};
}

}  // namespace sameside::gis
