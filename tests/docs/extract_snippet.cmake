# Copies a fenced code block out of a Markdown page, so that tests build what readers see.
#
#   sameside_extract_snippet(PAGE NAME OUTPUT)
#   cmake -DPAGE=docs/cpp.md -DNAME=main.cpp -DOUTPUT=main.cpp -P extract_snippet.cmake
#
# The page names the block on the line above its fence: <!-- snippet: main.cpp -->
# OUTPUT keeps its time stamp when the block has not changed.
function(sameside_extract_snippet page name output)
  file(READ "${page}" text)
  string(REPLACE "\r\n" "\n" text "${text}")
  set(label "<!-- snippet: ${name} -->")
  string(FIND "${text}" "${label}" first)
  string(FIND "${text}" "${label}" last REVERSE)
  if(first EQUAL -1)
    message(FATAL_ERROR "${page} has no '${label}'.")
  elseif(NOT first EQUAL last)
    message(FATAL_ERROR "${page} has '${label}' more than once.")
  endif()

  string(SUBSTRING "${text}" ${first} -1 text)
  if(NOT text MATCHES "^[^\n]*\n+```[^\n]*\n(.*)")
    message(FATAL_ERROR "${page} has no code block right after '${label}'.")
  endif()
  set(text "${CMAKE_MATCH_1}")
  string(FIND "\n${text}" "\n```" length)
  if(length LESS_EQUAL 0)
    message(FATAL_ERROR "${page} has an empty or unclosed code block after '${label}'.")
  endif()
  string(SUBSTRING "${text}" 0 ${length} code)

  file(WRITE "${output}.new" "${code}")
  file(COPY_FILE "${output}.new" "${output}" ONLY_IF_DIFFERENT)
  file(REMOVE "${output}.new")
  if(NOT CMAKE_SCRIPT_MODE_FILE)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${page}")
  endif()
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  sameside_extract_snippet("${PAGE}" "${NAME}" "${OUTPUT}")
endif()
