# Sets SAMESIDE_XSIMD_INCLUDE_DIRS from the installed xsimd, or else from a pinned release.

# Asking for a version would refuse every later major one, so it is compared afterwards.
find_package(xsimd QUIET)
if(xsimd_FOUND AND xsimd_VERSION VERSION_GREATER_EQUAL 8.1 AND NOT FETCHCONTENT_SOURCE_DIR_XSIMD)
  get_target_property(SAMESIDE_XSIMD_INCLUDE_DIRS xsimd INTERFACE_INCLUDE_DIRECTORIES)
  if(CMAKE_CROSSCOMPILING)
    # That folder may be /usr/include, whose other headers are for the wrong system.
    list(GET SAMESIDE_XSIMD_INCLUDE_DIRS 0 installed_dir)
    if(EXISTS "${installed_dir}/xsimd")
      set(SAMESIDE_XSIMD_INCLUDE_DIRS "${PROJECT_BINARY_DIR}/xsimd/include")
      file(COPY "${installed_dir}/xsimd" DESTINATION "${SAMESIDE_XSIMD_INCLUDE_DIRS}")
    endif()
  endif()
  message(STATUS "sameside: using the installed xsimd ${xsimd_VERSION}")
  return()
endif()

if(NOT FETCHCONTENT_SOURCE_DIR_XSIMD)
  message(STATUS "sameside: xsimd 8.1 or newer is not installed, so it is fetched. "
                 "Offline, set FETCHCONTENT_SOURCE_DIR_XSIMD to an unpacked release.")
endif()
if(POLICY CMP0135)
  cmake_policy(SET CMP0135 NEW)
endif()
include(FetchContent)
# include/ has no CMakeLists.txt, so none of xsimd's targets or install rules join this project.
FetchContent_Declare(xsimd
  URL https://github.com/xtensor-stack/xsimd/archive/14.2.0.tar.gz
  URL_HASH SHA256=21e841ab684b05331e81e7f782431753a029ef7b7d9d6d3ddab837e7782a40ee
  SOURCE_SUBDIR include)
FetchContent_MakeAvailable(xsimd)
set(SAMESIDE_XSIMD_INCLUDE_DIRS "${xsimd_SOURCE_DIR}/include")
if(NOT EXISTS "${SAMESIDE_XSIMD_INCLUDE_DIRS}/xsimd/xsimd.hpp")
  message(FATAL_ERROR "${xsimd_SOURCE_DIR} is not xsimd: it has no include/xsimd/xsimd.hpp.")
endif()
message(STATUS "sameside: using xsimd from ${xsimd_SOURCE_DIR}")
