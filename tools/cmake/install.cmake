# Installs the headers, the library, and the files for find_package and pkg-config.
include(CMakePackageConfigHelpers)

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/sameside")

install(DIRECTORY "${PROJECT_SOURCE_DIR}/include/sameside" TYPE INCLUDE PATTERN io.hpp EXCLUDE)
install(TARGETS sameside EXPORT sameside-targets)
install(EXPORT sameside-targets NAMESPACE sameside:: DESTINATION "${package_dir}")

get_target_property(library_type sameside TYPE)
set(consumer_links_openmp FALSE)
if(SAMESIDE_HAS_OPENMP AND library_type STREQUAL "STATIC_LIBRARY")
  set(consumer_links_openmp TRUE)
endif()
configure_package_config_file("${CMAKE_CURRENT_LIST_DIR}/sameside-config.cmake.in"
  "${PROJECT_BINARY_DIR}/package/sameside-config.cmake" INSTALL_DESTINATION "${package_dir}")
write_basic_package_version_file("${PROJECT_BINARY_DIR}/package/sameside-config-version.cmake"
  COMPATIBILITY SameMajorVersion)
install(DIRECTORY "${PROJECT_BINARY_DIR}/package/" DESTINATION "${package_dir}")

if(TARGET sameside_io)
  include("${CMAKE_CURRENT_LIST_DIR}/install_io.cmake")
endif()

# The installed command finds a shared library wherever the prefix is moved.
if(TARGET sameside_cli AND library_type STREQUAL "SHARED_LIBRARY" AND NOT CMAKE_INSTALL_RPATH)
  file(RELATIVE_PATH bin_to_lib "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
  set_target_properties(sameside_cli PROPERTIES
    INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${bin_to_lib}")
endif()

include("${CMAKE_CURRENT_LIST_DIR}/pkg_config.cmake")
if(PROJECT_IS_TOP_LEVEL)
  include("${CMAKE_CURRENT_LIST_DIR}/archive.cmake")
endif()
