# The first program of docs/cpp.md only builds a Polygon and locates. Stripped and linked
# statically, it must be at most 1 MB larger than an empty one.
install_to("${work}/prefix" "${BUILD_DIR}" --config "${CONFIG}")
file(GLOB_RECURSE pc_file "${work}/prefix/sameside.pc")
cmake_path(GET pc_file PARENT_PATH pc_dir)
set(ENV{PKG_CONFIG_PATH} "${pc_dir}")

sameside_extract_snippet("${SOURCE_DIR}/docs/cpp.md" main.cpp "${work}/locate.cpp")
file(WRITE "${work}/empty.cpp" "int main() {}\n")
foreach(program locate empty)
  run(sh -c "'${CXX_COMPILER}' -std=c++20 -O2 -static -s ${program}.cpp -o ${program} \
    $(pkg-config --cflags --libs sameside)" IN "${work}")
  file(SIZE "${work}/${program}" ${program}_bytes)
endforeach()
expect_output("${cpp_output}" "${work}/locate")

math(EXPR growth "${locate_bytes} - ${empty_bytes}")
if(growth GREATER 1000000)
  message(FATAL_ERROR "Locating makes a program ${growth} bytes larger, which is over 1 MB.")
endif()
