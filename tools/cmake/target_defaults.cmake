# The language level, warnings and floating-point rules of every target in this project.
# All are private, so nothing leaks to a consumer.
function(sameside_target_defaults target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  # A unity build would merge the files' private namespaces.
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF UNITY_BUILD OFF)
  # Error bounds count roundings, so the compiler may neither fuse nor reorder arithmetic.
  target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -Wall -Wextra)
  get_target_property(type ${target} TYPE)
  if(type MATCHES "^(SHARED_LIBRARY|MODULE_LIBRARY|EXECUTABLE)$")
    # Linking with -ffast-math or -Ofast adds crtfastmath, which makes the whole process flush
    # subnormals. Given as libraries, these come after every flag, and so cancel them.
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES
      -fno-fast-math -fno-unsafe-math-optimizations -O3)
  endif()
  if(CMAKE_SYSTEM_PROCESSOR STREQUAL "aarch64")
    # GCC otherwise remarks, many times, on a change of calling convention in its version 10.1.
    target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-psabi>)
  endif()
  if(SAMESIDE_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()

# Parses the common standard headers, and any others given, once for a target of tests or of the
# benchmark. Only GCC does so, which leaves Clang's builds to notice a missing #include.
function(sameside_precompile_headers target)
  if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    return()
  endif()
  set(headers algorithm array cmath filesystem fstream functional map memory optional random span
    sstream string variant vector ${ARGN})
  list(TRANSFORM headers REPLACE ".+" "<\\0>")
  target_precompile_headers(${target} PRIVATE ${headers})
endfunction()
