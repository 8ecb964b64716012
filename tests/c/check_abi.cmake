# Holds the C ABI to its headers, to the C++ API, and to release 0.3.0, whose lists never change.
# CHECK names the function to run.
cmake_minimum_required(VERSION 3.22)

function(read_lines variable)
  execute_process(COMMAND ${ARGN} OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCHALL "[^\n]+" lines "${text}")
  set(${variable} "${lines}" PARENT_SCOPE)
endfunction()

function(expect_all_in wanted found complaint)
  if(NOT wanted)
    message(FATAL_ERROR "Nothing to look for, when checking: ${complaint}")
  endif()
  list(REMOVE_ITEM wanted ${found})
  if(wanted)
    list(JOIN wanted "\n  " lines)
    message(SEND_ERROR "${complaint}:\n  ${lines}")
  endif()
endfunction()

function(symbols)
  read_lines(declared "${DESCRIBE}")
  list(FILTER declared INCLUDE REGEX "^function ")
  list(TRANSFORM declared REPLACE "^[^(]* ([a-z0-9_]+)\\(.*" "\\1")
  read_lines(exported "${NM}" --dynamic --defined-only --format=just-symbols "${LIBRARY}")
  list(FILTER exported EXCLUDE REGEX "^_")
  expect_all_in("${declared}" "${exported}" "In a header, but not exported")
  expect_all_in("${exported}" "${declared}" "Exported, but in no header")

  file(STRINGS "${SOURCE_DIR}/tests/c/released_symbols.txt" released)
  expect_all_in("${released}" "${exported}" "Released, but no longer exported")

  read_lines(tested "${NM}" --undefined-only --format=just-symbols ${TEST_OBJECTS})
  expect_all_in("${declared}" "${tested}" "In a header, but called by no test")
endfunction()

function(layout)
  file(STRINGS "${SOURCE_DIR}/tests/c/released_abi.txt" released)
  # A struct with a struct_size may grow.
  foreach(line IN LISTS released)
    if(line MATCHES "^member ([a-z_]+) 0 uint64_t struct_size$")
      list(FILTER released EXCLUDE REGEX "^struct ${CMAKE_MATCH_1} ")
    endif()
  endforeach()
  read_lines(described "${DESCRIBE}")
  expect_all_in("${released}" "${described}" "Released, but changed or gone")
endfunction()

# Each overload must be called, which the linker's view of the objects shows.
function(coverage)
  read_lines(public "${NM}" --demangle --defined-only --extern-only ${CORE_OBJECTS})
  list(FILTER public INCLUDE REGEX " T sameside::((Polygon|PolygonSet|NavMesh|TriangleMesh|BoxSet)::)?[a-z_0-9]+\\(")
  list(TRANSFORM public REPLACE "^[0-9a-f]+ T " "")
  # C callers own their arrays, so they need no PointBuffer, nor the gather that makes one.
  list(FILTER public EXCLUDE REGEX "^sameside::gather\\(.*>\\)$")
  # They pass plain arrays of 32-bit indices.
  list(FILTER public EXCLUDE REGEX "sameside::Field<|::build_from\\(")
  read_lines(called "${NM}" --demangle --undefined-only --format=just-symbols ${C_OBJECTS})
  expect_all_in("${public}" "${called}" "Public in C++, but reached by no C function")
endfunction()

cmake_language(CALL ${CHECK})
