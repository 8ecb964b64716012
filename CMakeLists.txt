cmake_minimum_required(VERSION 3.22)
set(parent_version "${CMAKE_PROJECT_VERSION}")
project(sameside VERSION 0.3.0 DESCRIPTION "Exact SIMD batch geometry kernels" LANGUAGES CXX)

# CMake lends this version to a parent project that has none, and CPack would publish it.
if(NOT PROJECT_IS_TOP_LEVEL AND parent_version STREQUAL "")
  foreach(part "" _MAJOR _MINOR _PATCH _TWEAK)
    unset(CMAKE_PROJECT_VERSION${part} CACHE)
  endforeach()
endif()

include(tools/cmake/cli_dependencies.cmake)

option(SAMESIDE_OPENMP "Run Threads{n} on OpenMP, where the compiler has it" ON)
option(SAMESIDE_BUILD_CLI "Build the sameside command" ${PROJECT_IS_TOP_LEVEL})
option(SAMESIDE_BUILD_IO "Build sameside::io, the file readers" ${SAMESIDE_BUILD_CLI})
option(SAMESIDE_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(SAMESIDE_BUILD_PYTHON "Build the Python module" OFF)
option(SAMESIDE_BUILD_TESTS "Build the tests" OFF)
option(SAMESIDE_BUILD_BENCH "Build the benchmark" OFF)
option(SAMESIDE_INSTALL "Add the library to what `cmake --install` installs" ON)
option(SAMESIDE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(tools/cmake/install_dirs.cmake)
include(tools/cmake/isolation.cmake)
include(tools/cmake/library_defaults.cmake)
include(tools/cmake/target_defaults.cmake)
include(tools/cmake/xsimd.cmake)

add_subdirectory(kernels)

if(SAMESIDE_BUILD_CLI OR SAMESIDE_BUILD_IO OR SAMESIDE_BUILD_EXAMPLES OR SAMESIDE_BUILD_PYTHON
   OR SAMESIDE_BUILD_TESTS OR SAMESIDE_BUILD_BENCH)
  add_subdirectory(tools/formats)
endif()
if(SAMESIDE_BUILD_CLI)
  add_subdirectory(tools/gis)
  add_subdirectory(tools/plot)
  add_subdirectory(tools/cli)
endif()
if(SAMESIDE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
if(SAMESIDE_BUILD_PYTHON)
  add_subdirectory(bindings/python)
endif()

if(SAMESIDE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(SAMESIDE_BUILD_BENCH)
  add_subdirectory(bench)
endif()

if(SAMESIDE_INSTALL)
  include(tools/cmake/install.cmake)
endif()
