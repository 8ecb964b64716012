add_executable(sameside_examples_tests examples_test.cpp ../support/allocation_watch.cpp)
sameside_target_defaults(sameside_examples_tests)
target_include_directories(sameside_examples_tests PRIVATE .. "${PROJECT_SOURCE_DIR}/examples")
target_link_libraries(sameside_examples_tests PRIVATE sameside::sameside GTest::gtest_main)
target_compile_definitions(sameside_examples_tests PRIVATE
  SAMESIDE_COMMAND_DIR="$<TARGET_FILE_DIR:sameside_arena>"
  SAMESIDE_DATA_DIR="${PROJECT_SOURCE_DIR}/data")
add_dependencies(sameside_examples_tests sameside_arena sameside_lidar_crop)
if(TARGET sameside_geofence)
  add_dependencies(sameside_examples_tests sameside_geofence)
  target_compile_definitions(sameside_examples_tests PRIVATE SAMESIDE_HAS_GEOFENCE)
endif()
gtest_discover_tests(sameside_examples_tests DISCOVERY_MODE PRE_TEST)

include(../docs/extract_snippet.cmake)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/README.md")
sameside_extract_snippet("${PROJECT_SOURCE_DIR}/README.md" example.cpp
  "${CMAKE_CURRENT_BINARY_DIR}/readme.cpp")
add_executable(sameside_readme_example "${CMAKE_CURRENT_BINARY_DIR}/readme.cpp")
sameside_target_defaults(sameside_readme_example)
target_link_libraries(sameside_readme_example PRIVATE sameside::sameside)
add_test(NAME examples.readme COMMAND sameside_readme_example)
set_tests_properties(examples.readme PROPERTIES PASS_REGULAR_EXPRESSION "^1 0 -1 ")
