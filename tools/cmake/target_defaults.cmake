# The language level, warnings and floating-point rules of every target in this project.
# All are private, so nothing leaks to a consumer.
function(sameside_target_defaults target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF)
  # Error bounds count roundings, so the compiler may neither fuse nor reorder arithmetic.
  target_compile_options(${target} PRIVATE -fno-fast-math -ffp-contract=off -Wall -Wextra)
  if(SAMESIDE_WARNINGS_AS_ERRORS)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
endfunction()
