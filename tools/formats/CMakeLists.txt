# WKT, and what all readers share. It needs no other library, so cross-compiled tests can use it.
add_library(sameside_wkt STATIC number.cpp text.cpp text_file.cpp wkb.cpp wkt.cpp)
target_sources(sameside_wkt PRIVATE advice.cpp byte_input.cpp text_decoder.cpp)
sameside_target_defaults(sameside_wkt)
target_compile_features(sameside_wkt PUBLIC cxx_std_20)
target_include_directories(sameside_wkt PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")

if(SAMESIDE_BUILD_CLI OR SAMESIDE_BUILD_BENCH)
  find_package(simdjson REQUIRED)
else()
  find_package(simdjson QUIET)
endif()

if(simdjson_FOUND)
  add_library(sameside_formats STATIC csv.cpp geojson.cpp json.cpp point_table.cpp properties.cpp
    shape_file.cpp shapes.cpp)
  sameside_target_defaults(sameside_formats)
  target_include_directories(sameside_formats PUBLIC "${PROJECT_SOURCE_DIR}/include")
  target_link_libraries(sameside_formats PUBLIC sameside_wkt PRIVATE simdjson::simdjson)
endif()
