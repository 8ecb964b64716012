find_path(SAMESIDE_GMPXX_INCLUDE_DIR gmpxx.h REQUIRED)
find_library(SAMESIDE_GMPXX_LIBRARY gmpxx REQUIRED)
find_library(SAMESIDE_GMP_LIBRARY gmp REQUIRED)
find_library(SAMESIDE_MPFR_LIBRARY mpfr REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(tinyobjloader REQUIRED)

add_executable(sameside_oracle_tests
  exact_vector.cpp
  incidence_oracles.cpp
  motion_oracles.cpp
  rational.cpp
  shared_cases_test.cpp
  shared_kernel_cases_test.cpp
  verdict.cpp
  ../contract/hostile_test.cpp
  ../contract/soak_test.cpp
  ../exact/stages_test.cpp
  ../scalar/kernels_test.cpp
  ../scalar/locate_test.cpp
  ../scalar/orientation_test.cpp
  ../scalar/rings_test.cpp
  ../scalar/shapes_test.cpp)
sameside_target_defaults(sameside_oracle_tests)
target_include_directories(sameside_oracle_tests SYSTEM PRIVATE ${SAMESIDE_GMPXX_INCLUDE_DIR})
target_link_libraries(sameside_oracle_tests PRIVATE
  sameside_test_support sameside_formats GTest::gtest_main
  pugixml::pugixml simdjson::simdjson tinyobjloader::tinyobjloader
  ${SAMESIDE_MPFR_LIBRARY} ${SAMESIDE_GMPXX_LIBRARY} ${SAMESIDE_GMP_LIBRARY})
gtest_discover_tests(sameside_oracle_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES
  TEST_FILTER "-Slow*")
