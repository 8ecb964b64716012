option(SAMESIDE_TESTS_SIMD_ONLY "Build only the tests that need nothing but GoogleTest" OFF)

if(NOT TARGET GTest::gtest_main)
  find_package(GTest REQUIRED)
endif()
find_package(Threads REQUIRED)
include(GoogleTest)

# Optimising the tests' own code any further costs far more time than it saves.
add_compile_options($<$<CONFIG:Release>:-O1>)

add_library(sameside_test_support STATIC
  support/guarded_memory.cpp
  support/hard_batches.cpp
  support/hard_layers.cpp
  support/hard_numbers.cpp
  support/hard_points.cpp
  support/hard_rings.cpp
  support/hard_shapes.cpp
  support/hard_solids.cpp
  support/hostile_shapes.cpp
  support/index_walk.cpp
  support/isa_test.cpp
  support/kernel_call.cpp
  support/kernel_catalogue.cpp
  support/references.cpp
  support/region_queries.cpp
  support/saved_shapes.cpp
  support/scenes.cpp
  support/shape_queries.cpp)
sameside_target_defaults(sameside_test_support)
# The soak tests spend most of their time in these loops over every edge.
set_source_files_properties(support/references.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
  COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)
target_include_directories(sameside_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(sameside_test_support PUBLIC
  SAMESIDE_DATA_DIR="${PROJECT_SOURCE_DIR}/data")
target_link_libraries(sameside_test_support PUBLIC sameside_internal sameside_wkt GTest::gtest)

# Also cross-compiled and run under emulators, so it depends on nothing else.
add_executable(sameside_simd_tests
  support/allocation_watch.cpp
  support/stack_use.cpp
  api/allocation_test.cpp
  api/conventions_test.cpp
  api/errors_test.cpp
  api/kernel_errors_test.cpp
  api/moving_test.cpp
  api/pairing_test.cpp
  api/point_buffer_test.cpp
  api/polygon_test.cpp
  api/saved_test.cpp
  api/views_test.cpp
  contract/fenced_test.cpp
  contract/huge_batch_test.cpp
  contract/tight_bounds_test.cpp
  runtime/float_mode_test.cpp
  runtime/isa_choice_test.cpp
  runtime/kernel_embedding_test.cpp
  runtime/kernel_layout_test.cpp
  runtime/layout_test.cpp
  runtime/output_test.cpp
  runtime/threads_test.cpp
  search/cell_index_test.cpp
  search/crop_test.cpp
  search/polygon_set_test.cpp
  search/queries_test.cpp
  search/solid_test.cpp
  search/surface_test.cpp
  search/validate_test.cpp
  search/walk_test.cpp
  simd/kernels_test.cpp
  simd/locate_test.cpp
  simd/rings_test.cpp
  simd/usual_mistakes_test.cpp)
sameside_target_defaults(sameside_simd_tests)
if(NOT SAMESIDE_INSTRUCTION_SETS STREQUAL "all")
  set_source_files_properties(runtime/isa_choice_test.cpp PROPERTIES
    COMPILE_DEFINITIONS SAMESIDE_LEAVES_SETS_OUT)
endif()
target_link_libraries(sameside_simd_tests PRIVATE
  sameside_test_support GTest::gtest_main Threads::Threads)
gtest_discover_tests(sameside_simd_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  NO_PRETTY_VALUES TEST_FILTER "-IsaEnvironment.*:Slow*")

# Small, since it is built with each compiler and setting.
add_executable(sameside_same_bits_tests contract/portable_inputs.cpp contract/same_bits_test.cpp)
sameside_target_defaults(sameside_same_bits_tests)
target_link_libraries(sameside_same_bits_tests PRIVATE
  sameside_test_support GTest::gtest_main Threads::Threads)
gtest_discover_tests(sameside_same_bits_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  NO_PRETTY_VALUES TEST_FILTER "-Slow*")

add_subdirectory(simd/lanes)

# SAMESIDE_ISA is read once, so each value needs a process of its own.
foreach(name scalar sse2 avx2 avx512 neon mmx)
  add_test(NAME IsaEnvironment.${name} COMMAND sameside_simd_tests --gtest_filter=IsaEnvironment.*)
  set_tests_properties(IsaEnvironment.${name} PROPERTIES
    ENVIRONMENT SAMESIDE_ISA=${name} FAIL_REGULAR_EXPRESSION "SKIPPED| 0 tests")
endforeach()

if(SAMESIDE_TESTS_SIMD_ONLY)
  return()
endif()

if(SAMESIDE_BUILD_CLI)
  add_subdirectory(cli)
endif()
if(SAMESIDE_BUILD_EXAMPLES)
  add_subdirectory(examples)
endif()
# First, since the next two use its sameside_add_route.
add_subdirectory(package)
add_subdirectory(c)
add_subdirectory(csharp)
add_subdirectory(formats)
add_subdirectory(fuzz)
add_subdirectory(oracle)
add_subdirectory(runtime)

# GoogleTest and the standard library are parsed once for all the tests.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  file(GENERATE OUTPUT empty.cpp CONTENT "")
  add_library(sameside_test_headers OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/empty.cpp)
  sameside_target_defaults(sameside_test_headers)
  target_link_libraries(sameside_test_headers PRIVATE GTest::gtest)
  sameside_precompile_headers(sameside_test_headers gtest/gtest.h)
  foreach(name test_support oracles simd_tests same_bits_tests oracle_tests formats_tests cli_tests)
    if(TARGET sameside_${name})
      target_precompile_headers(sameside_${name} REUSE_FROM sameside_test_headers)
    endif()
  endforeach()
endif()

# A planted fault must not drop out unnoticed when its line is reworded.
find_program(SAMESIDE_PYTHON3 python3)
if(SAMESIDE_PYTHON3)
  add_test(NAME mutants.still_apply
    COMMAND "${SAMESIDE_PYTHON3}" "${PROJECT_SOURCE_DIR}/tools/scripts/mutate.py" --list)
endif()
if(SAMESIDE_BUILD_PYTHON)
  add_subdirectory(python)
endif()
