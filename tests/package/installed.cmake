# The main build, installed and then moved: find_package from C and from C++.
set(prefix "${work}/moved prefix")
install_to("${prefix}" "${BUILD_DIR}" --config "${CONFIG}")

file(GLOB_RECURSE strays RELATIVE "${prefix}" "${prefix}/*")
list(FILTER strays EXCLUDE REGEX "(^|/)(include|cmake|doc)/sameside/")
list(FILTER strays EXCLUDE REGEX "/(lib)?sameside([-_]io)?(\\.[^/]+)?$")
if(strays)
  message(FATAL_ERROR "Installed, but no part of the package: ${strays}")
endif()

if(COMMAND_PATH)
  run("${prefix}/${COMMAND_PATH}" info)
endif()
check_find_package("${prefix}" "${FLAGS}")
