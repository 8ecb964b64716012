# The core library needs none of the packages of the command and of sameside::io, so their absence
# only leaves those out, unless they were asked for. Include this before their options, which hide
# who chose the values.
set(wants_command FALSE)
if(SAMESIDE_BUILD_CLI OR (PROJECT_IS_TOP_LEVEL AND NOT DEFINED SAMESIDE_BUILD_CLI))
  set(wants_command TRUE)
endif()
if(NOT wants_command AND NOT SAMESIDE_BUILD_IO)
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/io_dependencies.cmake")
set(debian_packages "libsimdjson-dev libshp-dev")
if(SAMESIDE_BUILD_IO AND sameside_missing_packages)
  list(JOIN sameside_missing_packages " and " missing_packages)
  message(FATAL_ERROR "sameside::io needs ${missing_packages}. On Debian or Ubuntu:\n"
                      "  sudo apt-get install ${debian_packages}\n"
                      "Or pass -DSAMESIDE_BUILD_IO=OFF to do without it.")
endif()
if(NOT wants_command)
  return()
endif()

find_package(CLI11 QUIET)
if(NOT CLI11_FOUND)
  list(PREPEND sameside_missing_packages CLI11)
endif()
if(NOT sameside_missing_packages)
  return()
endif()

list(JOIN sameside_missing_packages " and " missing_packages)
string(CONCAT advice "The sameside command needs ${missing_packages}. On Debian or Ubuntu:\n"
                     "  sudo apt-get install libcli11-dev ${debian_packages}\n"
                     "Or pass -DSAMESIDE_BUILD_CLI=OFF to do without it.")
if(SAMESIDE_BUILD_CLI)
  message(FATAL_ERROR "${advice}")
endif()
message(WARNING "Building the library without the command. ${advice}")
# Not cached, so they join the build once their packages are there.
set(SAMESIDE_BUILD_CLI OFF)
if(NOT DEFINED SAMESIDE_BUILD_IO)
  set(SAMESIDE_BUILD_IO OFF)
endif()
