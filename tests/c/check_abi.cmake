# Holds the C ABI to the lists that are checked in, and to the C++ API. CHECK names the function to
# run. Lines may be added to a list, and a struct with a struct_size may grow. Nothing else changes.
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

file(STRINGS "${SOURCE_DIR}/bindings/c/symbols.txt" symbols)

function(symbols)
  read_lines(exported "${NM}" --dynamic --defined-only --format=just-symbols "${LIBRARY}")
  list(FILTER exported EXCLUDE REGEX "^_")
  expect_all_in("${symbols}" "${exported}" "In symbols.txt, but not exported")
  expect_all_in("${exported}" "${symbols}" "Exported, but not in symbols.txt")

  read_lines(declared "${DESCRIBE}")
  list(FILTER declared INCLUDE REGEX "^function ")
  list(TRANSFORM declared REPLACE "^[^(]* ([a-z_]+)\\(.*" "\\1")
  expect_all_in("${symbols}" "${declared}" "In symbols.txt, but in no header")
  expect_all_in("${declared}" "${symbols}" "In a header, but not in symbols.txt")

  read_lines(tested "${NM}" --undefined-only --format=just-symbols ${TEST_OBJECTS})
  expect_all_in("${symbols}" "${tested}" "In symbols.txt, but called by no test")
endfunction()

function(layout)
  file(STRINGS "${SOURCE_DIR}/bindings/c/abi.txt" pinned)
  read_lines(described "${DESCRIBE}")
  expect_all_in("${pinned}" "${described}" "In abi.txt, but changed or gone")
  expect_all_in("${described}" "${pinned}" "In the headers, but not in abi.txt")
endfunction()

# Each overload must be called, which the linker's view of the objects shows.
function(coverage)
  read_lines(public "${NM}" --demangle --defined-only --extern-only ${CORE_OBJECTS})
  list(FILTER public INCLUDE REGEX " T sameside::((Polygon|PolygonSet|NavMesh)::)?[a-z_0-9]+\\(")
  list(TRANSFORM public REPLACE "^[0-9a-f]+ T " "")
  # C callers own their arrays, so they need no PointBuffer, nor the gather that makes one.
  list(FILTER public EXCLUDE REGEX "^sameside::gather\\(.*>\\)$")
  read_lines(called "${NM}" --demangle --undefined-only --format=just-symbols ${C_OBJECTS})
  expect_all_in("${public}" "${called}" "Public in C++, but reached by no C function")
endfunction()

cmake_language(CALL ${CHECK})
