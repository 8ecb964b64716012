# Installs the build, moves the prefix, and then builds and runs an outside project against it.
function(run)
  execute_process(COMMAND ${ARGV} COMMAND_ECHO STDOUT COMMAND_ERROR_IS_FATAL ANY)
endfunction()

set(prefix "${WORK_DIR}/moved prefix")
file(REMOVE_RECURSE "${WORK_DIR}")
run("${CMAKE_COMMAND}" --install "${BUILD_DIR}" --config "${CONFIG}" --prefix "${WORK_DIR}/prefix")
file(RENAME "${WORK_DIR}/prefix" "${prefix}")

file(GLOB_RECURSE strays RELATIVE "${prefix}" "${prefix}/*")
list(FILTER strays EXCLUDE REGEX "(^|/)(include/sameside|cmake/sameside)/[^/]+$")
list(FILTER strays EXCLUDE REGEX "/(lib)?sameside(\\.[^/]+)?$")
if(strays)
  message(FATAL_ERROR "Installed, but no part of the package: ${strays}")
endif()

if(COMMAND_PATH)
  run("${prefix}/${COMMAND_PATH}" info)
endif()

run("${CMAKE_CTEST_COMMAND}" -C "${CONFIG}"
  --build-and-test "${CMAKE_CURRENT_LIST_DIR}/consumer" "${WORK_DIR}/build"
  --build-generator "${GENERATOR}"
  --build-options "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_CXX_COMPILER=${COMPILER}"
    "-DCMAKE_CXX_FLAGS=${FLAGS}" "-DWANTED_VERSION=${VERSION}"
    -DCMAKE_DISABLE_FIND_PACKAGE_xsimd=ON
  --test-command consumer "${VERSION}")
