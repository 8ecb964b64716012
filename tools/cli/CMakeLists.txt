find_package(CLI11 REQUIRED)
find_package(simdjson REQUIRED)
find_package(Threads REQUIRED)

add_executable(sameside_cli
  distance_command.cpp feature_finder.cpp features.cpp index_command.cpp inputs.cpp join_command.cpp
  locate_command.cpp main.cpp output.cpp parts.cpp point_stream.cpp
  saved_file.cpp solid_file.cpp table_job.cpp)
sameside_target_defaults(sameside_cli)
target_link_libraries(sameside_cli PRIVATE
  sameside_internal sameside_gis CLI11::CLI11 simdjson::simdjson Threads::Threads)
if(TARGET sameside_plot)
  target_sources(sameside_cli PRIVATE plot_command.cpp)
  target_link_libraries(sameside_cli PRIVATE sameside_plot)
  set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SAMESIDE_HAS_PLOT)
endif()

set_target_properties(sameside_cli PROPERTIES
  OUTPUT_NAME sameside
  RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
install(TARGETS sameside_cli)
