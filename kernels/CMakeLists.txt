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
  target_compile_definitions(${target} PRIVATE SAMESIDE_BUILDING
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

file(GLOB core_sources CONFIGURE_DEPENDS api/*.cpp exact/*.cpp index/*.cpp runtime/*.cpp scalar/*.cpp)
sameside_add_objects(sameside_core ${core_sources})
set_source_files_properties(api/version.cpp PROPERTIES
  COMPILE_DEFINITIONS SAMESIDE_VERSION="${PROJECT_VERSION}")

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
foreach(isa IN LISTS SAMESIDE_ISAS)
  sameside_add_objects(sameside_${isa} simd/table.cpp)
  sameside_compile_for_isa(sameside_${isa} ${isa})
  string(TOUPPER ${isa} name)
  set_property(SOURCE runtime/dispatch.cpp APPEND PROPERTY COMPILE_DEFINITIONS SAMESIDE_HAS_${name})
endforeach()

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
set(SAMESIDE_SOVERSION 1)
set(SAMESIDE_SOVERSION ${SAMESIDE_SOVERSION} PARENT_SCOPE)
set_target_properties(sameside PROPERTIES LINKER_LANGUAGE CXX
  VERSION ${SAMESIDE_SOVERSION}.${PROJECT_VERSION} SOVERSION ${SAMESIDE_SOVERSION})

# The same code with its hidden symbols and headers in reach, for tests.
add_library(sameside_internal STATIC EXCLUDE_FROM_ALL ${objects})
set_target_properties(sameside_internal PROPERTIES LINKER_LANGUAGE CXX)
target_compile_features(sameside_internal PUBLIC cxx_std_20)
target_include_directories(sameside_internal PUBLIC ${public_includes} ${CMAKE_CURRENT_SOURCE_DIR})

if(SAMESIDE_HAS_OPENMP)
  foreach(target sameside_core sameside sameside_internal)
    target_link_libraries(${target} PRIVATE OpenMP::OpenMP_CXX)
  endforeach()
endif()
