# The project as its users meet it: by each route of docs/cpp.md, and with packages missing.

# The answers that every other build must match.
add_executable(sameside_plain_consumer consumer/same_bits.cpp)
sameside_target_defaults(sameside_plain_consumer)
target_link_libraries(sameside_plain_consumer PRIVATE sameside::sameside)

# The project does not enable C, so its compiler is found beside the C++ one.
string(REGEX REPLACE "clang\\+\\+([^/]*)$" "clang\\1" c_compiler "${CMAKE_CXX_COMPILER}")
string(REGEX REPLACE "[gc]\\+\\+([^/]*)$" "gcc\\1" c_compiler "${c_compiler}")

list(GET SAMESIDE_XSIMD_INCLUDE_DIRS 0 xsimd_include_dir)
if(xsimd_FOUND AND NOT xsimd_SOURCE_DIR)
  set(xsimd_option "-Dxsimd_DIR=${xsimd_DIR}")
else()
  set(xsimd_option "-DFETCHCONTENT_SOURCE_DIR_XSIMD=${xsimd_SOURCE_DIR}")
endif()

set(settings "${CMAKE_CURRENT_BINARY_DIR}/settings-$<CONFIG>.cmake")
file(GENERATE OUTPUT "${settings}" CONTENT "
set(SOURCE_DIR [[${PROJECT_SOURCE_DIR}]])
set(BUILD_DIR [[${PROJECT_BINARY_DIR}]])
set(CONFIG [[$<CONFIG>]])
set(VERSION ${PROJECT_VERSION})
set(SOVERSION ${SAMESIDE_SOVERSION})
set(PLATFORM ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(C_COMPILER [[${c_compiler}]])
set(CXX_COMPILER [[${CMAKE_CXX_COMPILER}]])
set(NM [[${CMAKE_NM}]])
set(OBJDUMP [[${CMAKE_OBJDUMP}]])
set(FLAGS [[${CMAKE_CXX_FLAGS}]])
set(XSIMD_OPTION [[${xsimd_option}]])
set(SAME_BITS [[$<TARGET_FILE:sameside_plain_consumer>]])
set(COMMAND_PATH [[$<$<TARGET_EXISTS:sameside_cli>:${CMAKE_INSTALL_BINDIR}/sameside>]])
")

# Further arguments define variables for the script.
function(sameside_add_route name script)
  add_test(NAME ${name} COMMAND "${CMAKE_COMMAND}" "-DROUTE=${CMAKE_CURRENT_SOURCE_DIR}/${script}"
    "-DSETTINGS=${PROJECT_BINARY_DIR}/tests/package/settings-$<CONFIG>.cmake" ${ARGN}
    -P "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/routes.cmake")
endfunction()

set(routes shared_subdirectory static_fetch_content)
if(SAMESIDE_INSTALL)
  list(APPEND routes installed archive)
  if(SAMESIDE_BUILD_IO)
    list(APPEND routes installed_io)
  endif()
  if(CMAKE_BUILD_TYPE STREQUAL "Release" AND NOT CMAKE_CXX_FLAGS MATCHES "-fsanitize"
     AND NOT BUILD_SHARED_LIBS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
    list(APPEND routes program_size)
  endif()
endif()
foreach(route IN LISTS routes)
  sameside_add_route(package.${route} ${route}.cmake)
endforeach()
# This compiles the library, so it starts first.
set_tests_properties(package.shared_subdirectory PROPERTIES COST 100)

add_test(NAME package.missing_dependencies
  COMMAND "${CMAKE_COMMAND}"
    "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}"
    "-DWORK_DIR=${CMAKE_CURRENT_BINARY_DIR}/missing_dependencies"
    "-DGENERATOR=${CMAKE_GENERATOR}"
    "-DCOMPILER=${CMAKE_CXX_COMPILER}"
    "-DXSIMD_DIR=${xsimd_include_dir}/.."
    -P "${CMAKE_CURRENT_SOURCE_DIR}/missing_dependencies.cmake")
