# GDAL and PROJ, for the command. Each is loaded only by a run that needs it, so none is linked.
add_library(sameside_gis STATIC EXCLUDE_FROM_ALL files.cpp)
sameside_target_defaults(sameside_gis)
target_link_libraries(sameside_gis PUBLIC sameside_formats PRIVATE ${CMAKE_DL_LIBS})

function(sameside_use_library name header sources)
  string(TOLOWER ${name} library)
  option(SAMESIDE_WITH_${name} "Let the command use ${name}, if it is installed" ON)
  find_path(SAMESIDE_${name}_HEADERS ${header} PATH_SUFFIXES ${library})
  find_library(SAMESIDE_${name}_LIBRARY ${library})
  if(NOT SAMESIDE_WITH_${name} OR NOT SAMESIDE_${name}_HEADERS OR NOT SAMESIDE_${name}_LIBRARY)
    message(STATUS "The command is built without ${name}; on Debian, install lib${library}-dev")
    target_sources(sameside_gis PRIVATE without_${library}.cpp)
    return()
  endif()
  # The name with the major version, such as libgdal.so.32, outlasts updates and the -dev package.
  file(REAL_PATH "${SAMESIDE_${name}_LIBRARY}" path)
  string(REGEX REPLACE "(\\.so\\.[0-9]+)[.0-9]*$" "\\1" path "${path}")
  target_sources(sameside_gis PRIVATE ${sources})
  target_include_directories(sameside_gis SYSTEM PRIVATE "${SAMESIDE_${name}_HEADERS}")
  target_compile_definitions(sameside_gis PRIVATE SAMESIDE_${name}_PATH="${path}")
endfunction()
sameside_use_library(GDAL gdal.h "archives.cpp;dataset.cpp;layers.cpp")
sameside_use_library(PROJ proj.h systems.cpp)

# Lint finds a source's flags by its target, and a build has only one of each pair.
add_library(sameside_gis_stand_ins OBJECT EXCLUDE_FROM_ALL without_gdal.cpp without_proj.cpp)
sameside_target_defaults(sameside_gis_stand_ins)
target_link_libraries(sameside_gis_stand_ins PRIVATE sameside_formats)
