find_package(benchmark REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.9 REQUIRED)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native SAMESIDE_HAS_MARCH_NATIVE)

option(SAMESIDE_BENCH_UNTIMED "Compile the benchmark lightly, to check only its answers" OFF)
set(build_type $<CONFIG>)
set(rival_optimisation -O3)
if(SAMESIDE_BENCH_UNTIMED)
  add_compile_options(-Og)
  set(build_type "untimed")
  set(rival_optimisation -O1)
endif()

add_executable(sameside_bench
  command_line.cpp
  main.cpp
  harness/answers.cpp
  harness/results.cpp
  harness/run_row.cpp
  harness/targets.cpp
  harness/text.cpp
  harness/timing.cpp
  peers/peers.cpp
  report/context.cpp
  report/json.cpp
  report/markdown.cpp
  suites/call_forms.cpp
  suites/cliffs.cpp
  suites/crop.cpp
  suites/distance.cpp
  suites/find_all.cpp
  suites/kernels.cpp
  suites/locate.cpp
  suites/moving.cpp
  suites/navmesh.cpp
  suites/polygon_set.cpp
  suites/solids.cpp
  suites/surfaces.cpp
  workloads/column_pool.cpp
  workloads/points.cpp
  workloads/scenes.cpp
  workloads/shapes.cpp
  workloads/solids.cpp)
sameside_target_defaults(sameside_bench)
target_include_directories(sameside_bench PRIVATE .)
target_link_libraries(sameside_bench
  PRIVATE sameside::sameside sameside_formats benchmark::benchmark CLI11::CLI11
    nlohmann_json::nlohmann_json)
target_compile_definitions(sameside_bench PRIVATE
  SAMESIDE_BUNDLED_DATA="${PROJECT_SOURCE_DIR}/data"
  SAMESIDE_COMPILER="${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}"
  SAMESIDE_BUILD_TYPE="${build_type}")
sameside_precompile_headers(sameside_bench)

# Code that sameside is compared with, optimised for this very CPU whatever the build type.
function(sameside_bench_rival name)
  cmake_parse_arguments(PARSE_ARGV 1 rival "" "" "SOURCES;LIBRARIES")
  set(target sameside_bench_${name})
  add_library(${target} OBJECT ${rival_SOURCES})
  sameside_target_defaults(${target})
  target_include_directories(${target} PRIVATE .)
  target_compile_options(${target} PRIVATE
    ${rival_optimisation} $<$<BOOL:${SAMESIDE_HAS_MARCH_NATIVE}>:-march=native>)
  target_compile_definitions(${target} PRIVATE NDEBUG)
  target_link_libraries(${target} PRIVATE sameside::sameside sameside_formats ${rival_LIBRARIES})
  target_link_libraries(sameside_bench PRIVATE ${target})
endfunction()

function(sameside_bench_peer name version library)
  sameside_bench_rival(${name} SOURCES peers/${name}.cpp LIBRARIES ${library})
  string(TOUPPER ${name} upper_name)
  target_compile_definitions(sameside_bench PRIVATE SAMESIDE_PEER_${upper_name}="${version}")
  message(STATUS "Benchmark peer: ${name} ${version}")
endfunction()

if(SAMESIDE_OPENMP)
  find_package(OpenMP QUIET COMPONENTS CXX)
endif()
sameside_bench_rival(baselines SOURCES baselines/floor.cpp baselines/grids.cpp baselines/textbook.cpp
  LIBRARIES $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_CXX>)
# The textbook loop promises no exactness, so it may fuse as it would in a user's build.
set_source_files_properties(baselines/grids.cpp baselines/textbook.cpp
  PROPERTIES COMPILE_OPTIONS -ffp-contract=fast)

find_package(GEOS CONFIG QUIET)
if(GEOS_FOUND)
  # Distributions package the C++ headers apart from the C library.
  get_target_property(geos_includes GEOS::geos INTERFACE_INCLUDE_DIRECTORIES)
  find_path(SAMESIDE_GEOS_CXX_HEADERS geos/algorithm/locate/IndexedPointInAreaLocator.h
    HINTS ${geos_includes})
  if(SAMESIDE_GEOS_CXX_HEADERS)
    sameside_bench_peer(geos ${GEOS_VERSION} GEOS::geos)
  endif()
endif()

find_package(Boost 1.74 CONFIG QUIET)
if(Boost_FOUND)
  sameside_bench_peer(boost ${Boost_VERSION} Boost::headers)
  # Boost.Geometry includes headers that Boost itself has deprecated.
  target_compile_definitions(sameside_bench_boost PRIVATE BOOST_ALLOW_DEPRECATED_HEADERS)
endif()

# Without these CGAL warns of the build type, which its file overrides, and of its sample data.
set(CGAL_DO_NOT_WARN_ABOUT_CMAKE_BUILD_TYPE TRUE CACHE INTERNAL "")
set(CGAL_DATA_DIR unused)
find_package(CGAL CONFIG QUIET)
if(CGAL_FOUND)
  sameside_bench_peer(cgal ${CGAL_VERSION} CGAL::CGAL)
  target_sources(sameside_bench_cgal PRIVATE peers/cgal_solid.cpp)
endif()

find_library(SAMESIDE_S2_LIBRARY s2)
find_package(absl CONFIG QUIET)
if(SAMESIDE_S2_LIBRARY AND absl_FOUND)
  sameside_bench_peer(s2 installed "${SAMESIDE_S2_LIBRARY};absl::btree;absl::flat_hash_set;absl::synchronization")
  # GCC 12 warns of the unused bytes that Abseil's small vector copies.
  target_compile_options(sameside_bench_s2 PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
endif()

# A peer whose work is all in its installed library. Not every distribution gives it a CMake package.
function(sameside_bench_library name header folder library)
  string(TOUPPER ${name} name)
  find_path(SAMESIDE_${name}_HEADERS ${header} PATH_SUFFIXES ${folder})
  find_library(SAMESIDE_${name}_LIBRARY ${library})
  if(SAMESIDE_${name}_HEADERS AND SAMESIDE_${name}_LIBRARY)
    target_include_directories(sameside_bench SYSTEM PRIVATE ${SAMESIDE_${name}_HEADERS})
    target_link_libraries(sameside_bench PRIVATE ${SAMESIDE_${name}_LIBRARY})
    target_compile_definitions(sameside_bench PRIVATE SAMESIDE_PEER_${name}="installed")
    message(STATUS "Benchmark library: ${SAMESIDE_${name}_LIBRARY}")
  endif()
endfunction()
sameside_bench_library(detour DetourNavMeshQuery.h recastnavigation Detour)
sameside_bench_library(box2d box2d/b2_distance.h "" box2d)
sameside_bench_library(embree embree3/rtcore.h "" embree3)

if(SAMESIDE_BUILD_TESTS)
  foreach(case standard_rows call_rows set_rows cliff_rows query_rows kernel_rows own_data bad_input)
    add_test(NAME bench.${case} COMMAND ${CMAKE_COMMAND} -D case=${case}
      -D bench=$<TARGET_FILE:sameside_bench> -D scratch=${CMAKE_CURRENT_BINARY_DIR}/${case}
      -P ${CMAKE_CURRENT_SOURCE_DIR}/smoke_test.cmake)
  endforeach()
endif()

add_executable(sameside_bench_scaling scaling.cpp ../tests/support/hostile_shapes.cpp)
sameside_target_defaults(sameside_bench_scaling)
target_include_directories(sameside_bench_scaling PRIVATE ../tests)
target_link_libraries(sameside_bench_scaling PRIVATE sameside::sameside)
