# Runs the script ROUTE, and gives it the steps that such tests share. It works in ${work}, a folder
# outside the checkout, which is kept if the test fails.
cmake_minimum_required(VERSION 3.22)
include("${SETTINGS}")
include("${SOURCE_DIR}/tests/docs/extract_snippet.cmake")

# Runs a command, and puts what it printed in `output`.
function(run)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" IN "")
  execute_process(COMMAND ${arg_UNPARSED_ARGUMENTS} WORKING_DIRECTORY "${arg_IN}"
    RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE errors
    OUTPUT_STRIP_TRAILING_WHITESPACE)
  if(NOT status EQUAL 0)
    list(JOIN ARGV " " command)
    message(FATAL_ERROR "${command}\nended with ${status}:\n${output}\n${errors}")
  endif()
  set(output "${output}" PARENT_SCOPE)
endfunction()

function(expect_output expected)
  run(${ARGN})
  if(NOT output STREQUAL expected)
    message(FATAL_ERROR "${ARGN} printed:\n${output}\ninstead of:\n${expected}")
  endif()
endfunction()

run(mktemp -d -t sameside.XXXXXX)
set(work "${output}")
set(cpp_output "1 0 -1")
set(c_output "1 0 -1, subnormals kept")
set(parent_flags "-march=native -flto -fno-exceptions -fno-rtti")
# Compiling the vector code once more takes minutes.
set(quick_build -DSAMESIDE_INSTRUCTION_SETS=none)
if("$ENV{SAMESIDE_FULL_BUILDS}")
  set(quick_build "")
endif()

# Writes the outside project, which gets the library by the named snippet of docs/cpp.md.
function(write_consumer folder route)
  file(COPY "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/consumer/" DESTINATION "${folder}")
  foreach(name main.cpp app.cmake pkg-config.sh)
    sameside_extract_snippet("${SOURCE_DIR}/docs/cpp.md" ${name} "${folder}/${name}")
  endforeach()
  sameside_extract_snippet("${SOURCE_DIR}/docs/cpp.md" ${route}.cmake "${folder}/route.cmake")
endfunction()

# Further arguments are CMake options.
function(configure_consumer folder language)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "")
  run("${CMAKE_COMMAND}" -S "${folder}" -B "${folder}/build" -G Ninja -DLANGUAGES=${language}
    "-DCMAKE_CXX_COMPILER=${CXX_COMPILER}" "-DCMAKE_C_COMPILER=${C_COMPILER}"
    -DCMAKE_EXPORT_COMPILE_COMMANDS=ON ${arg_UNPARSED_ARGUMENTS})
endfunction()

# A second call reuses what the first one compiled.
function(build_consumer folder language)
  configure_consumer("${folder}" ${language} ${ARGN})
  run("${CMAKE_COMMAND}" --build "${folder}/build")
endfunction()

# Fails if compiling main.cpp takes any flag but the library's few and the consumer's own.
function(check_no_flag_leaks folder own_flags)
  file(READ "${folder}/build/compile_commands.json" commands)
  if(NOT commands MATCHES "\"command\": \"[^ ]+([^\n]*) -o CMakeFiles/app.dir/")
    message(FATAL_ERROR "No command compiles the consumer in:\n${commands}")
  endif()
  string(REPLACE "\\\"" "\"" command "${CMAKE_MATCH_1}")
  separate_arguments(flags UNIX_COMMAND "${command}")
  separate_arguments(own_flags UNIX_COMMAND "${own_flags}")
  list(REMOVE_ITEM flags ${own_flags} -isystem -std=gnu++20 -DSAMESIDE_SHARED_LIBRARY)
  list(TRANSFORM flags REPLACE "^-I" "")
  if(NOT EXISTS "${flags}/sameside/sameside.hpp")
    message(FATAL_ERROR "The consumer should get one include folder, but got: ${flags}")
  endif()
endfunction()

# The consumer's same_bits has -ffast-math. ${SAME_BITS} is a plain one, from the main build.
function(check_cpp_consumer folder own_flags)
  check_no_flag_leaks("${folder}" "${own_flags}")
  expect_output("${cpp_output}" "${folder}/build/app")
  run("${SAME_BITS}")
  if(NOT output MATCHES "^keeps( subnormals\nversion ${VERSION}\n.*threads [0-9a-f]+)$")
    message(FATAL_ERROR "The plain program printed:\n${output}")
  endif()
  expect_output("flushes${CMAKE_MATCH_1}" "${folder}/build/same_bits")
endfunction()

function(check_find_package prefix flags)
  set(folder "${work}/find_package")
  write_consumer("${folder}" find_package)
  set(options "-DCMAKE_PREFIX_PATH=${prefix}" -DCMAKE_DISABLE_FIND_PACKAGE_xsimd=ON)
  build_consumer("${folder}" C ${options} "-DCMAKE_C_FLAGS=${flags}")
  expect_output("${c_output}" "${folder}/build/c_app")
  build_consumer("${folder}" CXX ${options} "-DCMAKE_CXX_FLAGS=${flags}")
  check_cpp_consumer("${folder}" "${flags}")
endfunction()

function(check_pkg_config prefix flags)
  set(folder "${work}/pkg-config")
  write_consumer("${folder}" find_package)
  # The snippet calls c++, which is to be the compiler that built the library.
  file(WRITE "${folder}/bin/c++" "#!/bin/sh\nexec '${CXX_COMPILER}' ${flags} \"$@\"\n")
  file(CHMOD "${folder}/bin/c++" PERMISSIONS OWNER_READ OWNER_EXECUTE)
  file(GLOB_RECURSE pc_file "${prefix}/sameside.pc")
  cmake_path(GET pc_file PARENT_PATH pc_dir)
  set(env "${CMAKE_COMMAND}" -E env "PATH=${folder}/bin:$ENV{PATH}" "PKG_CONFIG_PATH=${pc_dir}"
    "LD_LIBRARY_PATH=${pc_dir}/..")

  expect_output("${VERSION}" ${env} pkg-config --modversion sameside)
  run(${env} sh -e pkg-config.sh IN "${folder}")
  expect_output("${cpp_output}" ${env} "${folder}/app")
  run(${env} sh -c "'${C_COMPILER}' ${flags} main.c $(pkg-config --cflags --libs sameside) -o c_app"
    IN "${folder}")
  expect_output("${c_output}" ${env} "${folder}/c_app")
endfunction()

# Installs, and then moves the prefix, so that no path can have been baked in.
function(install_to prefix build_dir)
  run("${CMAKE_COMMAND}" --install "${build_dir}" --prefix "${work}/first prefix" ${ARGN})
  file(RENAME "${work}/first prefix" "${prefix}")
endfunction()

include("${ROUTE}")
file(REMOVE_RECURSE "${work}")
