find_program(SAMESIDE_MCS mcs)
find_program(SAMESIDE_MONO mono)

sameside_add_route(csharp.mono run.cmake
  "-DLIBRARY=$<TARGET_FILE:sameside_shared_copy>" "-DDESCRIBE=$<TARGET_FILE:sameside_describe_abi>")
# Mono cannot load a library that needs a sanitizer's runtime.
if(NOT SAMESIDE_MCS OR NOT SAMESIDE_MONO OR CMAKE_CXX_FLAGS MATCHES "-fsanitize")
  set_tests_properties(csharp.mono PROPERTIES DISABLED TRUE)
endif()
