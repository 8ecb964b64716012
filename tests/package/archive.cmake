# The main build, packed by CPack and unpacked elsewhere: pkg-config from C and from C++.
run("${CMAKE_CPACK_COMMAND}" --config "${BUILD_DIR}/CPackConfig.cmake" -C "${CONFIG}" -B "${work}")
file(REMOVE_RECURSE "${work}/_CPack_Packages")
set(name "sameside-${VERSION}-${PLATFORM}")
file(ARCHIVE_EXTRACT INPUT "${work}/${name}.tar.gz" DESTINATION "${work}/unpacked")
set(prefix "${work}/unpacked/${name}")

if(COMMAND_PATH)
  run("${prefix}/${COMMAND_PATH}" info)
endif()
check_pkg_config("${prefix}" "${FLAGS}")

write_consumer("${work}/consumer" find_package)
build_consumer("${work}/consumer" C "-DCMAKE_PREFIX_PATH=${prefix}" "-DCMAKE_C_FLAGS=${FLAGS}")
expect_output("${c_output}" "${work}/consumer/build/c_app")
