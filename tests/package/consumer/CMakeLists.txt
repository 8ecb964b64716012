# An outside project, completed by snippets of docs/cpp.md. It sets no language level, since the
# library must supply that.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES ${LANGUAGES})

include(subproject_checks.cmake)
if(FLAGS_BY_TARGET)
  # Flags that come this way follow a target's own on the command line.
  add_library(global_flags INTERFACE)
  target_compile_options(global_flags INTERFACE ${FLAGS_BY_TARGET})
  target_link_options(global_flags INTERFACE ${FLAGS_BY_TARGET})
  link_libraries(global_flags)
endif()

remember_cache()
include(route.cmake)
get_target_property(imported sameside::sameside IMPORTED)
if(NOT imported AND LANGUAGES STREQUAL "CXX")
  check_subproject()
endif()

if(LANGUAGES STREQUAL "C")
  add_executable(c_app main.c)
  target_link_libraries(c_app PRIVATE sameside::sameside)
  return()
endif()

include(app.cmake)

add_executable(same_bits same_bits.cpp)
target_link_libraries(same_bits PRIVATE sameside::sameside)
set(embedded_flags -fno-exceptions -fno-rtti -ffast-math)
target_compile_options(same_bits PRIVATE ${embedded_flags} -Wall -Wextra -Wpedantic -Werror)
target_link_options(same_bits PRIVATE ${embedded_flags})
# Otherwise the headers count as the system's, and their warnings are hidden.
set_target_properties(same_bits PROPERTIES NO_SYSTEM_FROM_IMPORTED ON)
