function(sameside_reader_defaults target)
  sameside_target_defaults(${target})
  # The readers throw, also within a project that does without exceptions.
  target_compile_options(${target} PRIVATE -fexceptions)
  # Their objects also go into sameside::io and the Python module, and are hidden there.
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
endfunction()

# A part of the readers. It is built only for what links it.
function(sameside_readers target)
  add_library(${target} STATIC EXCLUDE_FROM_ALL ${ARGN})
  sameside_reader_defaults(${target})
endfunction()

# WKT, and what all readers share. It needs no other library, so cross-compiled tests can use it.
sameside_readers(sameside_wkt number.cpp text.cpp wkt.cpp)
target_compile_features(sameside_wkt PUBLIC cxx_std_20)
target_include_directories(sameside_wkt PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/.."
  "${PROJECT_SOURCE_DIR}/include")

# The rest of what the Python module uses, which needs no other library either.
sameside_readers(sameside_plain_formats advice.cpp point_columns.cpp wkb.cpp)
target_link_libraries(sameside_plain_formats PUBLIC sameside_wkt)

include("${PROJECT_SOURCE_DIR}/tools/cmake/io_dependencies.cmake")
if(Iconv_FOUND)
  # Turns a file into text. This and WKT are all that the demo compiles.
  sameside_readers(sameside_text_files byte_input.cpp encoding.cpp text_decoder.cpp text_file.cpp)
  target_link_libraries(sameside_text_files PUBLIC sameside_wkt PRIVATE Iconv::Iconv)
endif()
if(sameside_missing_packages)
  if(SAMESIDE_BUILD_BENCH)
    message(FATAL_ERROR "The benchmark needs these packages: ${sameside_missing_packages}")
  endif()
  return()
endif()
set(reader_libraries simdjson::simdjson shapelib::shp)

sameside_readers(sameside_formats angle.cpp code_page.cpp csv.cpp csv_layout.cpp csv_points.cpp
  dbf.cpp decimal.cpp geojson.cpp geojson_points.cpp geometry_cell.cpp json.cpp npy_header.cpp
  npy_points.cpp obj.cpp point_cell.cpp point_table.cpp properties.cpp shape_file.cpp
  shape_table.cpp shapefile.cpp shapes.cpp stl.cpp vertex_table.cpp)
target_link_libraries(sameside_formats
  PUBLIC sameside_plain_formats sameside_text_files PRIVATE ${reader_libraries})

if(SAMESIDE_BUILD_IO)
  add_library(sameside_io io.cpp)
  add_library(sameside::io ALIAS sameside_io)
  foreach(part formats text_files plain_formats wkt)
    target_sources(sameside_io PRIVATE $<TARGET_OBJECTS:sameside_${part}>)
    add_dependencies(sameside_io sameside_${part})
  endforeach()
  sameside_reader_defaults(sameside_io)
  target_compile_definitions(sameside_io PRIVATE SAMESIDE_IO_BUILDING)
  target_include_directories(sameside_io PRIVATE "${CMAKE_CURRENT_SOURCE_DIR}/..")
  target_link_libraries(sameside_io PUBLIC sameside PRIVATE ${reader_libraries} Iconv::Iconv)
  set_target_properties(sameside_io PROPERTIES EXPORT_NAME io
    VERSION ${SAMESIDE_SOVERSION}.${PROJECT_VERSION} SOVERSION ${SAMESIDE_SOVERSION})
  sameside_library_defaults(sameside_io)
endif()
