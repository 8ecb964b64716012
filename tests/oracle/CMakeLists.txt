find_path(SAMESIDE_GMPXX_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(SAMESIDE_GMPXX_LIBRARY gmpxx REQUIRED)
find_library(SAMESIDE_GMP_LIBRARY gmp REQUIRED)
find_library(SAMESIDE_MPFR_LIBRARY mpfr REQUIRED)
find_library(SAMESIDE_GEOGRAPHICLIB_LIBRARY NAMES GeographicLib Geographic REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(tinyobjloader REQUIRED)

add_library(sameside_oracles STATIC
  exact_vector.cpp
  incidence_oracles.cpp
  motion_oracles.cpp
  rational.cpp
  verdict.cpp)
sameside_target_defaults(sameside_oracles)
target_include_directories(sameside_oracles SYSTEM PUBLIC ${SAMESIDE_GMPXX_INCLUDE_DIR})
target_link_libraries(sameside_oracles PUBLIC sameside_test_support
  ${SAMESIDE_GEOGRAPHICLIB_LIBRARY} ${SAMESIDE_MPFR_LIBRARY}
  ${SAMESIDE_GMPXX_LIBRARY} ${SAMESIDE_GMP_LIBRARY})

add_executable(sameside_oracle_tests
  shared_cases_test.cpp
  ../contract/hostile_test.cpp
  ../contract/moving_soak_test.cpp
  ../contract/soak_test.cpp
  ../math/stages_test.cpp
  ../reference/crossings_test.cpp
  ../reference/kernels_test.cpp
  ../reference/locate_test.cpp
  ../reference/orientation_test.cpp
  ../reference/rings_test.cpp
  ../reference/shapes_test.cpp
  ../reference/solid_test.cpp
  ../reference/surface_test.cpp)
sameside_target_defaults(sameside_oracle_tests)
target_link_libraries(sameside_oracle_tests PRIVATE
  sameside_oracles sameside_formats GTest::gtest_main
  pugixml::pugixml simdjson::simdjson tinyobjloader::tinyobjloader)
gtest_discover_tests(sameside_oracle_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  TEST_FILTER "-Slow*")
