# WKT, and what all readers share. It needs no other library, so cross-compiled tests can use it.
add_library(sameside_wkt STATIC advice.cpp byte_input.cpp number.cpp point_columns.cpp text.cpp
  text_decoder.cpp text_file.cpp wkb.cpp wkt.cpp)
sameside_target_defaults(sameside_wkt)
target_compile_features(sameside_wkt PUBLIC cxx_std_20)
target_include_directories(sameside_wkt PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")

# The readers' objects also go into sameside::io and the Python module, and are hidden there.
set(embeddable POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
  VISIBILITY_INLINES_HIDDEN ON)
set_target_properties(sameside_wkt PROPERTIES ${embeddable})

include("${PROJECT_SOURCE_DIR}/tools/cmake/io_dependencies.cmake")
if(sameside_missing_packages)
  if(SAMESIDE_BUILD_BENCH)
    message(FATAL_ERROR "The benchmark needs these packages: ${sameside_missing_packages}")
  endif()
  return()
endif()
set(reader_libraries simdjson::simdjson shapelib::shp tinyobjloader::tinyobjloader Iconv::Iconv)

add_library(sameside_formats STATIC code_page.cpp csv.cpp dbf.cpp geojson.cpp geometry_cell.cpp
  json.cpp obj.cpp properties.cpp shape_file.cpp shape_table.cpp shapefile.cpp shapelib_session.cpp
  shapes.cpp)
sameside_target_defaults(sameside_formats)
target_include_directories(sameside_formats PUBLIC "${PROJECT_SOURCE_DIR}/include")
target_link_libraries(sameside_formats PUBLIC sameside_wkt PRIVATE ${reader_libraries})
set_target_properties(sameside_formats PROPERTIES ${embeddable})

# Built only for what links it.
add_library(sameside_points STATIC EXCLUDE_FROM_ALL csv_layout.cpp csv_points.cpp decimal.cpp
  feature_splitter.cpp geojson_points.cpp npy_header.cpp npy_points.cpp point_table.cpp)
sameside_target_defaults(sameside_points)
target_link_libraries(sameside_points PUBLIC sameside_formats)
set_target_properties(sameside_points PROPERTIES ${embeddable})

if(SAMESIDE_BUILD_IO)
  add_library(sameside_io io.cpp $<TARGET_OBJECTS:sameside_points>
    $<TARGET_OBJECTS:sameside_formats> $<TARGET_OBJECTS:sameside_wkt>)
  add_library(sameside::io ALIAS sameside_io)
  add_dependencies(sameside_io sameside_points sameside_formats sameside_wkt)
  sameside_target_defaults(sameside_io)
  target_compile_definitions(sameside_io PRIVATE SAMESIDE_IO_BUILDING)
  target_include_directories(sameside_io PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
  target_link_libraries(sameside_io PUBLIC sameside PRIVATE ${reader_libraries})
  set_target_properties(sameside_io PROPERTIES ${embeddable} EXPORT_NAME io
    VERSION ${SAMESIDE_SOVERSION}.${PROJECT_VERSION} SOVERSION ${SAMESIDE_SOVERSION})
  sameside_library_defaults(sameside_io)
endif()

# The readers throw, also within a project that does without exceptions.
foreach(target sameside_wkt sameside_formats sameside_points sameside_io)
  if(TARGET ${target})
    target_compile_options(${target} PRIVATE -fexceptions)
  endif()
endforeach()
