# The project as its users meet it: installed, and configured on a machine that lacks packages.

add_test(NAME package.installed_consumer
  COMMAND "${CMAKE_COMMAND}"
    "-DBUILD_DIR=${PROJECT_BINARY_DIR}"
    "-DWORK_DIR=${CMAKE_CURRENT_BINARY_DIR}/installed_consumer"
    "-DCONFIG=$<CONFIG>"
    "-DGENERATOR=${CMAKE_GENERATOR}"
    "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DFLAGS=${CMAKE_CXX_FLAGS}"
    "-DVERSION=${PROJECT_VERSION}"
    "-DCOMMAND_PATH=$<$<TARGET_EXISTS:sameside_cli>:${CMAKE_INSTALL_BINDIR}/sameside>"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/installed_consumer.cmake")

list(GET SAMESIDE_XSIMD_INCLUDE_DIRS 0 xsimd_include_dir)
add_test(NAME package.missing_dependencies
  COMMAND "${CMAKE_COMMAND}"
    "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}"
    "-DWORK_DIR=${CMAKE_CURRENT_BINARY_DIR}/missing_dependencies"
    "-DGENERATOR=${CMAKE_GENERATOR}"
    "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DXSIMD_DIR=${xsimd_include_dir}/.."
    -P "${CMAKE_CURRENT_SOURCE_DIR}/missing_dependencies.cmake")

# Never built: it gives clang-tidy and editors the consumer's compile command.
add_library(sameside_consumer_source OBJECT EXCLUDE_FROM_ALL consumer/main.cpp)
sameside_target_defaults(sameside_consumer_source)
target_link_libraries(sameside_consumer_source PRIVATE sameside::sameside)
