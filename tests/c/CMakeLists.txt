enable_language(C)

function(sameside_strict_c99 target)
  sameside_target_defaults(${target})
  set_target_properties(${target} PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF)
  target_compile_options(${target} PRIVATE -pedantic -Werror)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/include)
endfunction()

# A shared library, even in a static build, from the objects that are compiled already.
get_target_property(objects sameside SOURCES)
add_library(sameside_shared_copy SHARED ${objects})
sameside_target_defaults(sameside_shared_copy)
set_target_properties(sameside_shared_copy PROPERTIES OUTPUT_NAME sameside LINKER_LANGUAGE CXX)
if(SAMESIDE_HAS_OPENMP)
  find_package(OpenMP REQUIRED COMPONENTS CXX)
  target_link_libraries(sameside_shared_copy PRIVATE OpenMP::OpenMP_CXX)
endif()

add_library(sameside_c99_test OBJECT c99_test.c)
sameside_strict_c99(sameside_c99_test)
target_compile_definitions(sameside_c99_test PRIVATE SAMESIDE_VERSION="${PROJECT_VERSION}")
foreach(library sameside sameside_shared_copy)
  add_executable(${library}_from_c99 $<TARGET_OBJECTS:sameside_c99_test>)
  # So that a sanitizer among the C++ flags is linked.
  set_target_properties(${library}_from_c99 PROPERTIES LINKER_LANGUAGE CXX)
  target_link_libraries(${library}_from_c99 PRIVATE ${library})
  add_test(NAME c.${library}_from_c99 COMMAND ${library}_from_c99)
endforeach()

add_executable(sameside_c_twins twins_test.cpp ../support/allocation_watch.cpp)
sameside_target_defaults(sameside_c_twins)
# It is a long table of calls, which optimising would only make slow to compile.
target_compile_options(sameside_c_twins PRIVATE -O0)
target_include_directories(sameside_c_twins PRIVATE ..)
target_link_libraries(sameside_c_twins PRIVATE sameside::sameside GTest::gtest_main)
gtest_discover_tests(sameside_c_twins DISCOVERY_MODE PRE_TEST)

set(header_dir ${PROJECT_SOURCE_DIR}/include/sameside/c)
file(GLOB headers CONFIGURE_DEPENDS ${header_dir}/*.h)
add_custom_command(OUTPUT describe_abi.c DEPENDS describe_abi.cmake ${headers} VERBATIM
  COMMAND ${CMAKE_COMMAND} -DHEADER_DIR=${header_dir} -DOUTPUT=describe_abi.c
    -P ${CMAKE_CURRENT_SOURCE_DIR}/describe_abi.cmake)
add_executable(sameside_describe_abi ${CMAKE_CURRENT_BINARY_DIR}/describe_abi.c)
sameside_strict_c99(sameside_describe_abi)

set(checks symbols coverage)
if(CMAKE_SIZEOF_VOID_P EQUAL 8)
  list(APPEND checks layout)
endif()
foreach(check IN LISTS checks)
  add_test(NAME c.${check} COMMAND ${CMAKE_COMMAND} -DCHECK=${check} "-DNM=${CMAKE_NM}"
    "-DSOURCE_DIR=${PROJECT_SOURCE_DIR}"
    "-DLIBRARY=$<TARGET_FILE:sameside_shared_copy>"
    "-DDESCRIBE=$<TARGET_FILE:sameside_describe_abi>"
    "-DCORE_OBJECTS=$<TARGET_OBJECTS:sameside_core>;$<TARGET_OBJECTS:sameside_core_locate>"
    "-DC_OBJECTS=$<TARGET_OBJECTS:sameside_c_api>"
    "-DTEST_OBJECTS=$<TARGET_OBJECTS:sameside_c99_test>;$<TARGET_OBJECTS:sameside_c_twins>"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_abi.cmake)
endforeach()

find_package(Python3 3.11 QUIET COMPONENTS Interpreter)
add_test(NAME bindings.generated_files_are_current
  COMMAND "${Python3_EXECUTABLE}" -B "${PROJECT_SOURCE_DIR}/tools/scripts/generate" --check)
if(NOT Python3_FOUND)
  set_tests_properties(bindings.generated_files_are_current PROPERTIES DISABLED TRUE)
endif()

if(SAMESIDE_INSTALL)
  sameside_add_route(c.manual manual.cmake)
endif()
