if(SAMESIDE_OPENMP)
  find_package(OpenMP COMPONENTS CXX)
endif()
set(SAMESIDE_HAS_OPENMP ${OpenMP_CXX_FOUND})
set(SAMESIDE_HAS_OPENMP ${SAMESIDE_HAS_OPENMP} PARENT_SCOPE)

set(public_includes ${PROJECT_SOURCE_DIR}/include)
set(objects)

function(sameside_add_objects target)
  add_library(${target} OBJECT ${ARGN})
  sameside_target_defaults(${target})
  target_include_directories(${target} PRIVATE ${public_includes} ${CMAKE_CURRENT_SOURCE_DIR})
  target_compile_options(${target} PRIVATE -fno-exceptions -fno-math-errno)
  target_compile_definitions(${target} PRIVATE SAMESIDE_BUILDING $<$<CONFIG:Debug>:SAMESIDE_ASSERTIONS>
    $<$<BOOL:${BUILD_SHARED_LIBS}>:SAMESIDE_SHARED_LIBRARY>)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  sameside_isolate_objects(${target})
  set(objects ${objects} $<TARGET_OBJECTS:${target}> PARENT_SCOPE)
endfunction()

# Compiles a target as the code of one instruction set. The flags follow runtime/dispatch.cpp.
function(sameside_compile_for_isa target isa)
  set(avx2_flags -mavx2 -mfma -mpopcnt -mbmi -mbmi2)
  set(avx512_flags ${avx2_flags} -mavx512f -mavx512cd -mavx512dq -mavx512bw -mavx512vl)
  # As one group, or CMake would drop any that a parent project has set too.
  list(JOIN ${isa}_flags " " flags)
  target_compile_options(${target} PRIVATE "SHELL:${flags}" $<$<NOT:$<CONFIG:Release>>:-O2>)
  # Renaming xsimd's namespace keeps its inline functions from being shared between the sets.
  target_compile_definitions(${target} PRIVATE SAMESIDE_ISA=${isa} xsimd=xsimd_${isa}
    SAMESIDE_ISA_HEADER="simd/lanes/${isa}.hpp")
  target_include_directories(${target} SYSTEM PRIVATE ${SAMESIDE_XSIMD_INCLUDE_DIRS})
endfunction()

set(SAMESIDE_ISAS)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(SAMESIDE_ISAS sse2 avx2 avx512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64)$")
  set(SAMESIDE_ISAS neon)
endif()
set(SAMESIDE_INSTRUCTION_SETS all CACHE STRING
  "The vector code to compile: all, none, or a list of ${SAMESIDE_ISAS}")
if(NOT SAMESIDE_INSTRUCTION_SETS STREQUAL "all")
  set(unknown ${SAMESIDE_INSTRUCTION_SETS})
  list(REMOVE_ITEM unknown none ${SAMESIDE_ISAS})
  if(unknown)
    message(FATAL_ERROR "SAMESIDE_INSTRUCTION_SETS has '${unknown}'. For this processor it takes "
                        "all, none, or a list of: ${SAMESIDE_ISAS}")
  endif()
  set(SAMESIDE_ISAS ${SAMESIDE_INSTRUCTION_SETS})
  list(REMOVE_ITEM SAMESIDE_ISAS none)
  list(REMOVE_DUPLICATES SAMESIDE_ISAS)
endif()
set(SAMESIDE_ISAS ${SAMESIDE_ISAS} PARENT_SCOPE)

# Each part of the library is two groups of objects: what locating points in a polygon needs, which
# is all that the demo builds, and the rest.
set(locate_core_sources api/checks.cpp api/locate.cpp api/polygon.cpp api/region_output.cpp
  api/shapes.cpp api/validate.cpp math/crossing.cpp math/exact/wide.cpp math/globe.cpp math/metres.cpp)
file(GLOB shared_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  build/*.cpp runtime/*.cpp)
list(APPEND locate_core_sources ${shared_sources})
list(REMOVE_ITEM locate_core_sources build/box_set.cpp build/cloud_sieve.cpp build/mesh.cpp
  build/point_cloud.cpp build/solid.cpp build/voxels.cpp runtime/crop.cpp runtime/matches.cpp)
set(locate_kernel_sources search/descend.cpp search/polygon.cpp search/surface_locate.cpp
  simd/crossing_number.cpp simd/exact_crossings.cpp simd/non_finite.cpp simd/run_crossings.cpp)

file(GLOB_RECURSE core_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS
  api/*.cpp runtime/*.cpp build/*.cpp reference/*.cpp math/*.cpp)
file(GLOB search_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS search/*.cpp)
file(GLOB simd_sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS simd/*.cpp)
list(REMOVE_ITEM core_sources ${locate_core_sources})

sameside_add_objects(sameside_core_locate ${locate_core_sources})
sameside_add_objects(sameside_core ${core_sources})
set_source_files_properties(api/version.cpp PROPERTIES
  COMPILE_DEFINITIONS SAMESIDE_VERSION="${PROJECT_VERSION}")
set(locate_objects $<TARGET_OBJECTS:sameside_core_locate>)

foreach(isa scalar ${SAMESIDE_ISAS})
  set(sources ${search_sources} ${simd_sources})
  if(isa STREQUAL "scalar")
    # Its element-wise kernels are loops over the references, and need none of the other files.
    set(sources ${search_sources} simd/bound_points.cpp simd/convex.cpp simd/disc.cpp simd/rings.cpp
      simd/sieve.cpp)
  else()
    string(TOUPPER ${isa} name)
    target_compile_definitions(sameside_core_locate PRIVATE SAMESIDE_HAS_${name})
    target_compile_definitions(sameside_core PRIVATE SAMESIDE_HAS_${name})
  endif()
  list(REMOVE_ITEM sources ${locate_kernel_sources})
  sameside_add_objects(sameside_${isa}_locate ${locate_kernel_sources})
  sameside_add_objects(sameside_${isa} ${sources})
  sameside_compile_for_isa(sameside_${isa}_locate ${isa})
  sameside_compile_for_isa(sameside_${isa} ${isa})
  list(APPEND locate_objects $<TARGET_OBJECTS:sameside_${isa}_locate>)
endforeach()

# Unrolling these would add 40 KB to every program that locates points. They are seldom run: where
# there is vector code, the scalar searches run only on request.
if(SAMESIDE_ISAS)
  target_compile_options(sameside_scalar_locate PRIVATE $<$<CONFIG:Release>:-O2>)
endif()
set_property(SOURCE build/chart.cpp build/surface.cpp math/globe.cpp APPEND
  PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-O2>)

# The C functions see only the public headers. They just forward, so they are compiled lightly.
file(GLOB c_api_sources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/bindings/c/*.cpp)
sameside_add_objects(sameside_c_api ${c_api_sources})
set_target_properties(sameside_c_api PROPERTIES INCLUDE_DIRECTORIES "${public_includes}")
target_compile_options(sameside_c_api PRIVATE $<$<CONFIG:Release>:-O1>)

add_library(sameside ${objects})
add_library(sameside::sameside ALIAS sameside)
sameside_target_defaults(sameside)
sameside_library_defaults(sameside)
target_include_directories(sameside PUBLIC $<BUILD_INTERFACE:${public_includes}>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
if(BUILD_SHARED_LIBS)
  target_compile_definitions(sameside INTERFACE SAMESIDE_SHARED_LIBRARY)
endif()
# The soname changes with the C++ binary interface, for instance when an options struct grows.
set(SAMESIDE_SOVERSION 2)
set(SAMESIDE_SOVERSION ${SAMESIDE_SOVERSION} PARENT_SCOPE)
set_target_properties(sameside PROPERTIES LINKER_LANGUAGE CXX
  VERSION ${SAMESIDE_SOVERSION}.${PROJECT_VERSION} SOVERSION ${SAMESIDE_SOVERSION})

# For this project's own programs: the same code with its hidden symbols and headers in reach, and
# the part of it that the demo runs.
add_library(sameside_internal STATIC EXCLUDE_FROM_ALL ${objects})
add_library(sameside_locate STATIC EXCLUDE_FROM_ALL ${locate_objects})
foreach(target sameside_internal sameside_locate)
  set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC ${public_includes})
endforeach()
target_include_directories(sameside_internal PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})

if(SAMESIDE_HAS_OPENMP)
  foreach(target sameside_core_locate sameside sameside_internal sameside_locate)
    target_link_libraries(${target} PRIVATE OpenMP::OpenMP_CXX)
  endforeach()
endif()
