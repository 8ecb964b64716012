# Fails if an instruction set's objects export code under a name that other objects could share:
# the linker might then hand that code to a CPU that cannot run it.
execute_process(COMMAND ${NM} --defined-only ${OBJECTS} OUTPUT_VARIABLE listing
  COMMAND_ERROR_IS_FATAL ANY)
if(NOT listing MATCHES "${ISA}15locate_in_rings")
  message(FATAL_ERROR "These objects hold no kernel for ${ISA}: ${OBJECTS}")
endif()
string(REGEX MATCHALL " [TWi] [^\n]+" functions "${listing}")
list(FILTER functions EXCLUDE REGEX "${ISA}|__clang_call_terminate")
if(functions)
  message(FATAL_ERROR "Mark these SAMESIDE_INLINE, or move them to a .cpp file:\n${functions}")
endif()
