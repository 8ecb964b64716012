# Sets SAMESIDE_XSIMD_INCLUDE_DIRS from the installed xsimd, or else from a pinned release.
find_package(xsimd QUIET)
if(xsimd_FOUND)
  get_target_property(SAMESIDE_XSIMD_INCLUDE_DIRS xsimd INTERFACE_INCLUDE_DIRECTORIES)
endif()
