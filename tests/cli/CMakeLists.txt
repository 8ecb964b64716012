add_executable(sameside_cli_tests
  index_test.cpp join_test.cpp locate_test.cpp output_test.cpp threads_test.cpp usage_test.cpp)
sameside_target_defaults(sameside_cli_tests)
target_link_libraries(sameside_cli_tests PRIVATE sameside GTest::gtest_main Threads::Threads)
target_compile_definitions(sameside_cli_tests PRIVATE
  SAMESIDE_COMMAND_DIR="$<TARGET_FILE_DIR:sameside_cli>"
  SAMESIDE_DATA_DIR="${PROJECT_SOURCE_DIR}/data"
  SAMESIDE_PROJECT_VERSION="${PROJECT_VERSION}")
if(TARGET sameside_plot)
  find_package(pugixml REQUIRED)
  target_sources(sameside_cli_tests PRIVATE plot_test.cpp)
  target_link_libraries(sameside_cli_tests PRIVATE PkgConfig::cairo pugixml::pugixml)
endif()
add_dependencies(sameside_cli_tests sameside_cli)
gtest_discover_tests(sameside_cli_tests DISCOVERY_MODE PRE_TEST)
