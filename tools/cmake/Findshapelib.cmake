# Gives the target shapelib::shp, as shapelib's own package does; many systems ship it without one.
find_path(shapelib_INCLUDE_DIR shapefil.h PATH_SUFFIXES libshp)
find_library(shapelib_LIBRARY NAMES shp shapelib)
mark_as_advanced(shapelib_INCLUDE_DIR shapelib_LIBRARY)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(shapelib REQUIRED_VARS shapelib_LIBRARY shapelib_INCLUDE_DIR)

if(shapelib_FOUND AND NOT TARGET shapelib::shp)
  add_library(shapelib::shp UNKNOWN IMPORTED)
  set_target_properties(shapelib::shp PROPERTIES
    IMPORTED_LOCATION "${shapelib_LIBRARY}" INTERFACE_INCLUDE_DIRECTORIES "${shapelib_INCLUDE_DIR}")
endif()
