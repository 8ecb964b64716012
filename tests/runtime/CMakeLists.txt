if(SAMESIDE_HAS_OPENMP)
  find_package(OpenMP REQUIRED COMPONENTS CXX)
endif()

# These fork and lower the process's limits, which emulators and sanitizers do not allow.
add_executable(sameside_runtime_tests chunks_test.cpp cores_test.cpp team_test.cpp)
sameside_target_defaults(sameside_runtime_tests)
target_link_libraries(sameside_runtime_tests PRIVATE
  sameside_internal GTest::gtest_main Threads::Threads $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)
gtest_discover_tests(sameside_runtime_tests DISCOVERY_MODE PRE_TEST)
