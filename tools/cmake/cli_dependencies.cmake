# The library needs neither CLI11 nor simdjson, so their absence only leaves the command out, unless
# it was asked for. Include this before option(SAMESIDE_BUILD_CLI), which hides who chose its value.
if(NOT SAMESIDE_BUILD_CLI AND (DEFINED SAMESIDE_BUILD_CLI OR NOT PROJECT_IS_TOP_LEVEL))
  return()
endif()

set(missing_packages "")
foreach(package CLI11 simdjson)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    list(APPEND missing_packages ${package})
  endif()
endforeach()
if(NOT missing_packages)
  return()
endif()

list(JOIN missing_packages " and " missing_packages)
string(CONCAT advice "The sameside command needs ${missing_packages}. On Debian or Ubuntu:\n"
                     "  sudo apt-get install libcli11-dev libsimdjson-dev\n"
                     "Or pass -DSAMESIDE_BUILD_CLI=OFF to do without it.")
if(SAMESIDE_BUILD_CLI)
  message(FATAL_ERROR "${advice}")
endif()
message(WARNING "Building the library without the command. ${advice}")
# Not cached, so the command joins the build once its packages are there.
set(SAMESIDE_BUILD_CLI OFF)
