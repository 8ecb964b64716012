function(sameside_example name)
  add_executable(sameside_${name} ${name}.cpp)
  sameside_target_defaults(sameside_${name})
  target_link_libraries(sameside_${name} PRIVATE ${ARGN})
endfunction()

sameside_example(arena sameside::sameside)
sameside_example(lidar_crop sameside::sameside)
# Reading UTF-16 takes iconv.
if(TARGET sameside_text_files)
  # The demo links just the part of the library that it runs, so that it builds quickly.
  sameside_example(demo sameside_locate sameside_text_files)
endif()
# Reading GeoJSON takes simdjson.
if(TARGET sameside_formats)
  sameside_example(geofence sameside::sameside sameside_formats)
endif()
