function(sameside_example name)
  add_executable(sameside_${name} ${name}.cpp)
  sameside_target_defaults(sameside_${name})
  target_link_libraries(sameside_${name} PRIVATE sameside::sameside ${ARGN})
endfunction()

sameside_example(demo sameside_wkt)
sameside_example(arena)
sameside_example(lidar_crop)
# Reading GeoJSON takes simdjson.
if(TARGET sameside_formats)
  sameside_example(geofence sameside_formats)
endif()
