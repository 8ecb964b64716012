# Few processes, since each spends seconds on imports.
function(sameside_add_pytest name)
  add_test(NAME python.${name} COMMAND "${SAMESIDE_PYTHON}" -m pytest --quiet ${ARGN}
    WORKING_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
  set(environment "PYTHONPATH=${PROJECT_BINARY_DIR}/bindings/python"
    "SAMESIDE_C_LIBRARY=$<TARGET_FILE:sameside_shared_copy>")
  if(TARGET sameside_cli)
    list(APPEND environment "SAMESIDE_COMMAND=$<TARGET_FILE:sameside_cli>")
  endif()
  set_tests_properties(python.${name} PROPERTIES ENVIRONMENT "${environment}" TIMEOUT 1800 COST 100)
endfunction()

set(install_test "${CMAKE_CURRENT_SOURCE_DIR}/test_install.py")
sameside_add_pytest(package "${CMAKE_CURRENT_SOURCE_DIR}" "--ignore=${install_test}")
sameside_add_pytest(install "${install_test}")

# Given this build's compiler and flags, pip finds the whole library in ccache.
if(CMAKE_CXX_COMPILER_LAUNCHER MATCHES "CCACHE_BASEDIR" AND CMAKE_BUILD_TYPE STREQUAL "Release"
   AND SAMESIDE_INSTRUCTION_SETS STREQUAL "all")
  set_property(TEST python.install APPEND PROPERTY ENVIRONMENT SAMESIDE_FULL_BUILDS=1
    "CXX=${CMAKE_CXX_COMPILER}"
    "CMAKE_ARGS=-DSAMESIDE_WARNINGS_AS_ERRORS=${SAMESIDE_WARNINGS_AS_ERRORS}")
endif()
