foreach(isa IN LISTS SAMESIDE_ISAS)
  add_library(sameside_lane_operations_${isa} OBJECT lane_operations.cpp)
  sameside_target_defaults(sameside_lane_operations_${isa})
  sameside_compile_for_isa(sameside_lane_operations_${isa} ${isa})
  target_include_directories(sameside_lane_operations_${isa} PRIVATE
    ${PROJECT_SOURCE_DIR}/kernels ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(sameside_simd_tests PRIVATE sameside_lane_operations_${isa})

  add_test(NAME SharesNoCode.${isa} COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DISA=${isa}
    "-DOBJECTS=$<TARGET_OBJECTS:sameside_${isa}>" -P ${CMAKE_CURRENT_SOURCE_DIR}/shared_symbols.cmake)
endforeach()

if(SAMESIDE_ISAS)
  target_sources(sameside_simd_tests PRIVATE lanes_test.cpp)
endif()
