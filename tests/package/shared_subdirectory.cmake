# add_subdirectory, shared, under a parent whose flags all reach the library's sources. What the
# parent installs then serves find_package and pkg-config.
# Every export is declared in a public header, and every declared name is exported.
function(check_exports library include_dir)
  file(GLOB headers "${include_dir}/*.hpp" "${include_dir}/c/*.h")
  set(declared "")
  foreach(header IN LISTS headers)
    file(READ "${header}" text)
    string(REGEX MATCHALL "\n(class SAMESIDE_API [A-Za-z]+|SAMESIDE_(C_)?API [^(]+)" names
      "${text}")
    list(TRANSFORM names REPLACE ".*[ \n]" "")
    list(APPEND declared ${names})
  endforeach()

  run("${NM}" --dynamic --defined-only --demangle "${library}")
  # Of `sameside::Polygon::build(...)`, this leaves `Polygon`.
  string(REGEX REPLACE "[0-9a-f]+ . (sameside::)?([^:<(\n]+)[^\n]*" "\\2" exported "${output}")
  string(REPLACE "\n" ";" exported "${exported}")

  set(extra ${exported})
  list(REMOVE_ITEM extra ${declared})
  list(REMOVE_ITEM declared ${exported})
  if(extra OR declared)
    message(FATAL_ERROR "Exported but not public: ${extra}\nPublic but not exported: ${declared}")
  endif()
endfunction()

set(parent "${work}/parent")
write_consumer("${parent}" add_subdirectory)
file(CREATE_LINK "${SOURCE_DIR}" "${parent}/sameside" SYMBOLIC)
# Unoptimised code is quicker to build, and has the most std:: functions to export by mistake.
set(flags "${parent_flags} -ffast-math")
if(NOT quick_build)
  string(APPEND flags " -Ofast")
endif()
build_consumer("${parent}" CXX ${quick_build} ${XSIMD_OPTION} "-DCMAKE_CXX_FLAGS=${flags}"
  -DBUILD_SHARED_LIBS=ON -DCMAKE_SHARED_LINKER_FLAGS=-Ofast)
check_cpp_consumer("${parent}" "${flags}")

set(prefix "${work}/prefix")
install_to("${prefix}" "${parent}/build")
file(GLOB_RECURSE library "${prefix}/libsameside.so")
check_exports("${library}" "${prefix}/include/sameside")
run("${OBJDUMP}" --private-headers "${library}")
if(NOT output MATCHES "SONAME +libsameside\\.so\\.${SOVERSION}\n")
  message(FATAL_ERROR "The soname is not libsameside.so.${SOVERSION}:\n${output}")
endif()

# The C programs here would report it if the library had brought crtfastmath.
check_find_package("${prefix}" "")
check_pkg_config("${prefix}" "")
