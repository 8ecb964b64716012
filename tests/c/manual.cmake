# Builds and runs the project of docs/c.md, which has no C++, against the installed library.
install_to("${work}/prefix" "${BUILD_DIR}" --config "${CONFIG}")
foreach(name main.c CMakeLists.txt output.txt)
  sameside_extract_snippet("${SOURCE_DIR}/docs/c.md" ${name} "${work}/${name}")
endforeach()
build_consumer("${work}" C "-DCMAKE_PREFIX_PATH=${work}/prefix"
  "-DCMAKE_C_FLAGS=${FLAGS} -std=c99 -pedantic -Wall -Wextra -Werror")
file(STRINGS "${work}/output.txt" answer)
expect_output("${answer}" "${work}/build/app")

# The program only builds and queries a polygon, so it must hold no other family of kernels.
run("${NM}" --demangle --defined-only "${work}/build/app")
set(others "dot|side|rotate|find|raycast|nearest|closest_point|PolygonSet::build|NavMesh::build")
if(output MATCHES " T (sameside::(${others}))\\(")
  message(FATAL_ERROR "The program links ${CMAKE_MATCH_1}, which it never calls.")
endif()
