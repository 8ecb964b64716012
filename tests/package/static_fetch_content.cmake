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
configure_consumer("${parent}" CXX ${XSIMD_OPTION} "-DSAMESIDE_URL=file://${repository}"
  "-DCMAKE_CXX_FLAGS=${parent_flags}" -DFLAGS_BY_TARGET=-ffast-math -DCMAKE_UNITY_BUILD=ON
  -DSAMESIDE_INSTALL=OFF)
check_no_flag_leaks("${parent}" "${parent_flags} -ffast-math")

# The last of two opposite flags wins, so the library's own must follow the parent's.
file(STRINGS "${parent}/build/compile_commands.json" commands REGEX "\"command\".*sameside-build")
if(NOT commands MATCHES "api/locate\\.cpp")
  message(FATAL_ERROR "No command compiles api/locate.cpp by itself in:\n${commands}")
endif()
foreach(command IN LISTS commands)
  if(NOT command MATCHES " -O2 " OR NOT command MATCHES " -flto .* -fno-lto "
     OR NOT command MATCHES " -ffast-math .* -fno-fast-math .*-ffp-contract=off ")
    message(FATAL_ERROR "The parent's flags reach the library's arithmetic:\n${command}")
  endif()
endforeach()

run("${CMAKE_COMMAND}" --install "${parent}/build" --prefix "${work}/prefix")
if(EXISTS "${work}/prefix")
  message(FATAL_ERROR "Despite SAMESIDE_INSTALL=OFF:\n${output}")
endif()

# A static library is always optimised, so compiling even its scalar code takes minutes.
if(NOT quick_build)
  build_consumer("${parent}" CXX)
  check_cpp_consumer("${parent}" "${parent_flags} -ffast-math")
  build_consumer("${parent}" C)
  expect_output("1 0 -1, subnormals flushed" "${parent}/build/c_app")
endif()
