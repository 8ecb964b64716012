# Writes OUTPUT, a C program that prints every constant, struct and function of the headers in
# HEADER_DIR. It is made from their text, so that nothing can be left out.
cmake_minimum_required(VERSION 3.22)

file(GLOB headers "${HEADER_DIR}/*.h")
set(code "")
foreach(header IN LISTS headers)
  file(READ "${header}" text)
  string(REGEX REPLACE "(//|#)[^\n]*" "" text "${text}")
  string(REGEX REPLACE "[ \r\n]+" " " text "${text}")
  string(REPLACE "( " "(" text "${text}")
  # A semicolon would split CMake's lists.
  string(REPLACE ";" "@" text "${text}")

  string(REGEX MATCHALL "SAMESIDE_[A-Z0-9_]+ =" constants "${text}")
  list(TRANSFORM constants REPLACE " =" "")
  foreach(name IN LISTS constants)
    string(APPEND code "  printf(\"constant ${name} %d\\n\", ${name});\n")
  endforeach()

  string(REGEX MATCHALL "struct sameside_[a-z0-9_]+ {[^}]*}" structs "${text}")
  foreach(struct IN LISTS structs)
    string(REGEX MATCH "struct ([a-z0-9_]+) {(.*)}" struct "${struct}")
    set(name ${CMAKE_MATCH_1})
    string(REGEX MATCHALL "[^ @][^@]*" members "${CMAKE_MATCH_2}")
    string(APPEND code "  printf(\"struct ${name} %zu\\n\", sizeof(${name}));\n")
    foreach(member IN LISTS members)
      string(REGEX MATCH "([a-z0-9_]+)(\\)\\(.*|\\[.*)?$" ending "${member}")
      string(APPEND code
        "  printf(\"member ${name} %zu ${member}\\n\", offsetof(${name}, ${CMAKE_MATCH_1}));\n")
    endforeach()
  endforeach()

  string(REGEX MATCHALL "(SAMESIDE_C_API|typedef void) [^@]*" declarations "${text}")
  list(TRANSFORM declarations REPLACE "^SAMESIDE_C_API" "function")
  foreach(declaration IN LISTS declarations)
    string(APPEND code "  puts(\"${declaration}\");\n")
  endforeach()
endforeach()

file(WRITE "${OUTPUT}"
  "#include <sameside/sameside.h>\n#include <stdio.h>\n\nint main(void) {\n${code}  return 0;\n}\n")
