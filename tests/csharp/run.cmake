# Builds and runs the manual's C# and then the tests, outside the checkout, as a user would.
file(COPY "${SOURCE_DIR}/bindings/csharp" "${LIBRARY}" DESTINATION "${work}")
run("${DESCRIBE}")
file(WRITE "${work}/abi.txt" "${output}")
foreach(name Blast.cs blast.sh blast.txt Baked.cs Raw.cs)
  sameside_extract_snippet("${SOURCE_DIR}/docs/csharp.md" ${name} "${work}/${name}")
endforeach()

file(READ "${work}/blast.txt" answers)
string(STRIP "${answers}" answers)
expect_output("${answers}" sh -e blast.sh IN "${work}")

set(mcs mcs -unsafe -langversion:7 -warnaserror)
file(GLOB sources "${work}/csharp/*.cs" "${CMAKE_CURRENT_LIST_DIR}/*.cs")
# Warning 649 is for the tests' structs, whose fields only the library writes.
run(${mcs} -nowarn:649 -out:tests.exe Baked.cs Raw.cs ${sources} IN "${work}")
run(mono tests.exe IN "${work}")

run(${mcs} -target:library -define:UNITY_IOS -out:ios.dll csharp/Native.cs IN "${work}")
file(STRINGS "${work}/ios.dll" internal REGEX "__Internal")
if(NOT internal)
  message(FATAL_ERROR "On iOS, Native.cs does not call __Internal.")
endif()
