# Installs the component io. It has files of its own, so that only those who ask for it need what
# it links.
sameside_library_defaults(sameside_io)
install(FILES "${PROJECT_SOURCE_DIR}/include/sameside/io.hpp"
  DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}/sameside")
install(TARGETS sameside_io EXPORT sameside-io-targets)
install(EXPORT sameside-io-targets NAMESPACE sameside:: DESTINATION "${package_dir}")

if(library_type STREQUAL "STATIC_LIBRARY")
  install(FILES "${CMAKE_CURRENT_LIST_DIR}/io_dependencies.cmake"
    "${CMAKE_CURRENT_LIST_DIR}/Findshapelib.cmake" DESTINATION "${package_dir}")
elseif(NOT CMAKE_INSTALL_RPATH)
  set_target_properties(sameside_io PROPERTIES
    INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>")
endif()
