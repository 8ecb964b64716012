cmake_minimum_required(VERSION 3.22)
project(sameside VERSION 0.2.0 DESCRIPTION "Exact SIMD batch geometry kernels" LANGUAGES CXX)

include(tools/cmake/cli_dependencies.cmake)

option(SAMESIDE_OPENMP "Run Threads{n} on OpenMP, where the compiler has it" ON)
option(SAMESIDE_BUILD_CLI "Build the sameside command" ${PROJECT_IS_TOP_LEVEL})
option(SAMESIDE_BUILD_IO "Build sameside::io, the file readers" ${SAMESIDE_BUILD_CLI})
option(SAMESIDE_BUILD_EXAMPLES "Build the examples" ${PROJECT_IS_TOP_LEVEL})
option(SAMESIDE_BUILD_TESTS "Build the tests" OFF)
option(SAMESIDE_BUILD_BENCH "Build the benchmark" OFF)
option(SAMESIDE_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

include(GNUInstallDirs)
include(tools/cmake/target_defaults.cmake)
include(tools/cmake/xsimd.cmake)

add_subdirectory(kernels)

if(SAMESIDE_BUILD_CLI OR SAMESIDE_BUILD_IO OR SAMESIDE_BUILD_EXAMPLES
   OR SAMESIDE_BUILD_TESTS OR SAMESIDE_BUILD_BENCH)
  add_subdirectory(tools/formats)
endif()
if(SAMESIDE_BUILD_CLI)
  add_subdirectory(tools/cli)
endif()
if(SAMESIDE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()

if(SAMESIDE_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

if(SAMESIDE_BUILD_BENCH)
  add_subdirectory(bench)
endif()

include(tools/cmake/install.cmake)
