foreach(isa scalar ${SAMESIDE_ISAS})
  add_library(sameside_lane_operations_${isa} OBJECT lane_operations.cpp)
  sameside_target_defaults(sameside_lane_operations_${isa})
  sameside_compile_for_isa(sameside_lane_operations_${isa} ${isa})
  target_include_directories(sameside_lane_operations_${isa} PRIVATE
    ${PROJECT_SOURCE_DIR}/kernels ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(sameside_simd_tests PRIVATE sameside_lane_operations_${isa})
endforeach()

foreach(isa IN LISTS SAMESIDE_ISAS)
  add_test(NAME SharesNoCode.${isa} COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} -DISA=${isa}
    "-DOBJECTS=$<TARGET_OBJECTS:sameside_${isa}>;$<TARGET_OBJECTS:sameside_${isa}_locate>"
    -P ${CMAKE_CURRENT_SOURCE_DIR}/shared_symbols.cmake)
endforeach()

string(REGEX REPLACE "([^;]+);?" "SAMESIDE_ONE_ISA(\\1)" each_isa "scalar;${SAMESIDE_ISAS}")
set_source_files_properties(lanes_test.cpp TARGET_DIRECTORY sameside_simd_tests
  PROPERTIES COMPILE_DEFINITIONS "SAMESIDE_EACH_ISA=${each_isa}")
target_sources(sameside_simd_tests PRIVATE lanes_test.cpp)
