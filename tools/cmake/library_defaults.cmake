# What the C++ compiler links by itself and a C compiler does not, such as stdc++ and m.
set(SAMESIDE_CXX_RUNTIME ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(FILTER SAMESIDE_CXX_RUNTIME INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|c\\+\\+abi|m|pthread)$")
list(REMOVE_DUPLICATES SAMESIDE_CXX_RUNTIME)

# Makes an installed library usable from C and C++ projects, and limits what a shared one exports.
function(sameside_library_defaults target)
  # CMake refuses a C++ feature in a project that has not enabled C++.
  target_compile_features(${target} INTERFACE $<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>)

  get_target_property(type ${target} TYPE)
  if(type STREQUAL "STATIC_LIBRARY")
    foreach(library IN LISTS SAMESIDE_CXX_RUNTIME)
      target_link_libraries(${target} INTERFACE $<$<LINK_LANGUAGE:C>:${library}>)
    endforeach()
  elseif(WIN32)
    # P/Invoke and Unity look for NAME.dll.
    set_target_properties(${target} PROPERTIES PREFIX "")
  elseif(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
    target_link_options(${target} PRIVATE "SHELL:-Xlinker \"--version-script=${script}\"")
    set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS "${script}")
  endif()
endfunction()
