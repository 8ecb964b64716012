# WKT, and what all readers share. It needs no other library, so cross-compiled tests can use it.
add_library(sameside_wkt STATIC number.cpp text.cpp text_file.cpp wkt.cpp)
sameside_target_defaults(sameside_wkt)
target_compile_features(sameside_wkt PUBLIC cxx_std_20)
target_include_directories(sameside_wkt PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
