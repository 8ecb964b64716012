# FetchContent from a git URL, static, under an unoptimised C++ parent whose flags all reach the
# library's sources, and then under a C parent.
# A scratch repository, so that changes not yet committed are tested too.
set(repository "${work}/sameside.git")
run(git init --quiet --bare --initial-branch=main "${repository}")
set(git git "--git-dir=${repository}" "--work-tree=${SOURCE_DIR}"
  -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false)
run(${git} add CMakeLists.txt bindings include kernels tools IN "${SOURCE_DIR}")
run(${git} commit --quiet --no-verify --message "The working tree")

set(parent "${work}/parent")
write_consumer("${parent}" fetch_content)
build_consumer("${parent}" CXX ${quick_build} ${XSIMD_OPTION} "-DSAMESIDE_URL=file://${repository}"
  "-DCMAKE_CXX_FLAGS=${parent_flags}" -DFLAGS_BY_TARGET=-ffast-math -DCMAKE_UNITY_BUILD=ON
  -DSAMESIDE_INSTALL=OFF)
check_cpp_consumer("${parent}" "${parent_flags} -ffast-math")

run("${CMAKE_COMMAND}" --install "${parent}/build" --prefix "${work}/prefix")
if(EXISTS "${work}/prefix")
  message(FATAL_ERROR "Despite SAMESIDE_INSTALL=OFF:\n${output}")
endif()

build_consumer("${parent}" C)
expect_output("1 0 -1, subnormals flushed" "${parent}/build/c_app")
