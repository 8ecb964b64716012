# The package `sameside`. pip builds it through pyproject.toml. In any other build it is importable
# from this folder of the build tree.
find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND "${Python_EXECUTABLE}" -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
find_package(nanobind CONFIG QUIET)
if(NOT nanobind_FOUND)
  message(FATAL_ERROR "The Python module needs nanobind, which ${Python_EXECUTABLE} lacks. Run "
                      "tools/scripts/python_environment, or pass -DSAMESIDE_BUILD_PYTHON=OFF.")
endif()

set(SAMESIDE_PYTHON "${Python_EXECUTABLE}" PARENT_SCOPE)

nanobind_add_module(sameside_python NB_SUPPRESS_WARNINGS NB_DOMAIN sameside
  native/formats.cpp native/interrupts.cpp native/kernels.cpp native/module.cpp)
sameside_target_defaults(sameside_python)
target_link_libraries(sameside_python PRIVATE sameside_internal sameside_plain_formats)
# Another module in the process may hold another version of the library.
if(APPLE)
  target_link_options(sameside_python PRIVATE LINKER:-exported_symbol,_PyInit__native)
elseif(UNIX)
  target_link_options(sameside_python PRIVATE
    "LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/native/exports.map")
endif()

set(package "${CMAKE_CURRENT_BINARY_DIR}/sameside")
set_target_properties(sameside_python PROPERTIES OUTPUT_NAME _native
  LIBRARY_OUTPUT_DIRECTORY "$<1:${package}>")

if(SKBUILD)
  install(TARGETS sameside_python LIBRARY DESTINATION sameside COMPONENT python)
  return()
endif()

file(MAKE_DIRECTORY "${package}")
file(GLOB sources CONFIGURE_DEPENDS sameside/*.py sameside/*.pyi sameside/py.typed)
foreach(source IN LISTS sources)
  cmake_path(GET source FILENAME name)
  file(CREATE_LINK "${source}" "${package}/${name}" SYMBOLIC COPY_ON_ERROR)
endforeach()
