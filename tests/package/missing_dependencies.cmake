# Configures the project as if xsimd, CLI11 and simdjson were not installed.
function(expect_configure expected_status expected_text)
  execute_process(
    COMMAND "${CMAKE_COMMAND}" -S "${SOURCE_DIR}" -B "${WORK_DIR}" -G "${GENERATOR}"
      "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DFETCHCONTENT_SOURCE_DIR_XSIMD=${XSIMD_DIR}"
      -DCMAKE_DISABLE_FIND_PACKAGE_xsimd=ON -DCMAKE_DISABLE_FIND_PACKAGE_CLI11=ON
      -DCMAKE_DISABLE_FIND_PACKAGE_simdjson=ON ${ARGN}
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  string(REGEX REPLACE "[ \n]+" " " unwrapped "${output}")
  if(NOT status EQUAL expected_status OR NOT unwrapped MATCHES "${expected_text}")
    message(FATAL_ERROR
      "Expected status ${expected_status} and '${expected_text}', got ${status} and:\n${output}")
  endif()
endfunction()

file(REMOVE_RECURSE "${WORK_DIR}")
expect_configure(0 "without the command.*needs CLI11 and simdjson.*apt-get install")
expect_configure(1 "needs CLI11 and simdjson.*apt-get install" -DSAMESIDE_BUILD_CLI=ON)
expect_configure(1 "is not xsimd" -DSAMESIDE_BUILD_CLI=OFF
  "-DFETCHCONTENT_SOURCE_DIR_XSIMD=${CMAKE_CURRENT_LIST_DIR}")
