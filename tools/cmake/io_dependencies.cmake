# Finds what the file readers link, and lists in `sameside_missing_packages` what it did not find.
# It is installed too, for those who link a static sameside::io.
set(sameside_missing_packages "")
list(PREPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_LIST_DIR}")
foreach(sameside_package simdjson shapelib Iconv)
  find_package(${sameside_package} QUIET)
  if(NOT ${sameside_package}_FOUND)
    list(APPEND sameside_missing_packages ${sameside_package})
  endif()
endforeach()
list(POP_FRONT CMAKE_MODULE_PATH)
