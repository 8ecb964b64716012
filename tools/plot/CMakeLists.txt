# The drawing behind `sameside plot`. Nothing else in the project depends on cairo.
find_package(PkgConfig QUIET)
if(PkgConfig_FOUND)
  pkg_check_modules(cairo QUIET IMPORTED_TARGET GLOBAL cairo)
endif()
if(NOT cairo_FOUND)
  message(WARNING "Building the command without `sameside plot`, which needs cairo. On Debian or "
                  "Ubuntu:\n  sudo apt-get install pkg-config libcairo2-dev fonts-dejavu-core")
  return()
endif()

add_library(sameside_plot STATIC
  cells.cpp lettering.cpp outlines.cpp picture.cpp png.cpp point_layer.cpp svg.cpp)
sameside_target_defaults(sameside_plot)
target_include_directories(sameside_plot PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}/..")
target_link_libraries(sameside_plot PUBLIC sameside_internal PRIVATE sameside_text_files PkgConfig::cairo)
