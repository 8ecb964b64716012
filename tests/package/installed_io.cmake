# The example of docs/io.md against the installed build, and a project that does not ask for io on a
# machine without what io links.
set(prefix "${work}/moved prefix")
install_to("${prefix}" "${BUILD_DIR}" --config "${CONFIG}")

set(folder "${work}/zones")
foreach(name CMakeLists.txt main.cpp)
  sameside_extract_snippet("${SOURCE_DIR}/docs/io.md" ${name} "${folder}/${name}")
endforeach()
build_consumer("${folder}" CXX "-DCMAKE_PREFIX_PATH=${prefix}" -DCMAKE_NO_SYSTEM_FROM_IMPORTED=ON
  "-DCMAKE_CXX_FLAGS=${FLAGS} -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Werror")
file(WRITE "${folder}/zones.csv" "name,wkt\nwell,POINT (1 1)\npark,\"POLYGON ((0 0, 4 0, 0 4))\"\n")
file(WRITE "${folder}/points.csv" "lon,lat\n1,1\n9,9\n")
expect_output("park\nnone" "${folder}/build/zones" zones.csv points.csv IN "${folder}")

execute_process(COMMAND "${folder}/build/zones" points.csv points.csv WORKING_DIRECTORY "${folder}"
  RESULT_VARIABLE status ERROR_VARIABLE errors)
if(NOT status EQUAL 1 OR NOT errors MATCHES "^points.csv:3: .* seems to be a file of points")
  message(FATAL_ERROR "A bad file gave status ${status} and: ${errors}")
endif()

file(WRITE "${folder}/CMakeLists.txt" [[
cmake_minimum_required(VERSION 3.22)
project(zones LANGUAGES CXX)
find_package(sameside REQUIRED)
if(TARGET sameside::io)
  message(FATAL_ERROR "sameside::io was not asked for")
endif()
find_package(sameside REQUIRED OPTIONAL_COMPONENTS io)
get_target_property(type sameside::sameside TYPE)
if(type STREQUAL "STATIC_LIBRARY" AND sameside_io_FOUND)
  message(FATAL_ERROR "A static sameside::io was found without shapelib")
endif()
]])
run("${CMAKE_COMMAND}" "${folder}/build" -DCMAKE_DISABLE_FIND_PACKAGE_simdjson=ON
  -DCMAKE_DISABLE_FIND_PACKAGE_shapelib=ON)
