# Keeps the arithmetic of an object library as written, whatever flags a parent project or a
# packager sets, and whatever the program that links it was compiled with.
function(sameside_isolate_objects target)
  # Across files, the optimiser could move arithmetic past a change of floating-point mode, or
  # inline it into a caller that has other rules.
  set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION OFF)
  foreach(config IN LISTS CMAKE_BUILD_TYPE CMAKE_CONFIGURATION_TYPES)
    string(TOUPPER ${config} config)
    set_target_properties(${target} PROPERTIES INTERPROCEDURAL_OPTIMIZATION_${config} OFF)
  endforeach()

  # Unoptimised code calls std::isnan and its kin, and the linker may keep the program's own copy
  # of them, which -ffast-math has reduced to `false`.
  if(NOT BUILD_SHARED_LIBS)
    target_compile_options(${target} PRIVATE $<$<NOT:$<CONFIG:Release>>:-O2>)
  endif()

  # GCC spills AVX registers with aligned moves, to a stack that it does not align (GCC bug 54412).
  if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    target_compile_options(${target} PRIVATE -Wa,-muse-unaligned-vector-move)
  endif()

  # GCC fuses an add beside a subtract into vfmaddsub despite -ffp-contract=off. The instruction
  # sets that need these extensions switch them on again.
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU"
     AND CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
    target_compile_options(${target} PRIVATE -mno-fma -mno-fma4 -mno-avx512f)
  endif()

  # A source's own flags come last, even after those of the parent's link_libraries().
  set(last_flags -fno-lto -fno-fast-math -fno-math-errno -ffp-contract=off)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    list(APPEND last_flags -fno-allow-store-data-races)
  endif()
  get_target_property(sources ${target} SOURCES)
  set_property(SOURCE ${sources} APPEND PROPERTY COMPILE_OPTIONS ${last_flags})
endfunction()
