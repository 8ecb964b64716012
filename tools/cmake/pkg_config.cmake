# Installs sameside.pc. Its paths start from its own folder, so the prefix can be moved.
set(pc_dir "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
file(RELATIVE_PATH pc_to_prefix "${pc_dir}" "${CMAKE_INSTALL_PREFIX}")
string(REGEX REPLACE "/$" "" pc_to_prefix "${pc_to_prefix}")
# An absolute folder, as some distributions set, replaces the prefix.
set(pc_prefix_variable "\${prefix}")
cmake_path(APPEND pc_prefix_variable "${CMAKE_INSTALL_LIBDIR}" OUTPUT_VARIABLE pc_libdir)
cmake_path(APPEND pc_prefix_variable "${CMAKE_INSTALL_INCLUDEDIR}" OUTPUT_VARIABLE pc_includedir)

# Only one kind of library is installed, so a static one's needs go in Libs, not Libs.private.
set(pc_cflags "")
set(pc_libs "")
if(library_type STREQUAL "SHARED_LIBRARY")
  set(pc_cflags " -DSAMESIDE_SHARED_LIBRARY")
else()
  if(SAMESIDE_HAS_OPENMP)
    foreach(name IN LISTS OpenMP_CXX_LIB_NAMES)
      cmake_path(GET OpenMP_${name}_LIBRARY PARENT_PATH folder)
      if(folder AND NOT folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
        string(APPEND pc_libs " -L${folder}")
      endif()
      string(APPEND pc_libs " -l${name}")
    endforeach()
  endif()
  foreach(name IN LISTS SAMESIDE_CXX_RUNTIME)
    string(APPEND pc_libs " -l${name}")
  endforeach()
endif()

string(CONFIGURE [[
prefix=${pcfiledir}/@pc_to_prefix@
libdir=@pc_libdir@
includedir=@pc_includedir@

Name: sameside
Description: @PROJECT_DESCRIPTION@
Version: @PROJECT_VERSION@
Cflags: -I${includedir}@pc_cflags@
Libs: -L${libdir} -l$<TARGET_LINKER_FILE_BASE_NAME:sameside>@pc_libs@
]] pc_text @ONLY)
set(pc_file "${PROJECT_BINARY_DIR}/pkgconfig/$<CONFIG>/sameside.pc")
file(GENERATE OUTPUT "${pc_file}" CONTENT "${pc_text}")
install(FILES "${pc_file}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
