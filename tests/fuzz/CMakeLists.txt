# libFuzzer targets. Without SAMESIDE_BUILD_FUZZERS they only give lint their compile commands.
option(SAMESIDE_BUILD_FUZZERS "Build the fuzz targets, which needs Clang" OFF)

function(sameside_add_fuzzer name)
  set(target sameside_fuzz_${name})
  if(SAMESIDE_BUILD_FUZZERS)
    add_executable(${target} ${name}.cpp)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer)
    target_link_options(${target} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${target} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
  endif()
  sameside_target_defaults(${target})
  target_link_libraries(${target} PRIVATE ${ARGN})
endfunction()

sameside_add_fuzzer(differential sameside_oracles)
sameside_add_fuzzer(readers sameside_formats)
sameside_add_fuzzer(saved sameside_test_support)

if(SAMESIDE_BUILD_FUZZERS)
  # The scalar instruction set stands for the others, which would take minutes to instrument.
  foreach(target sameside_core sameside_core_locate sameside_scalar sameside_scalar_locate
                 sameside_wkt sameside_plain_formats sameside_text_files sameside_formats)
    target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
  endforeach()
endif()
