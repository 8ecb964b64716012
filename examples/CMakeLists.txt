add_executable(sameside_demo demo.cpp)
sameside_target_defaults(sameside_demo)
target_link_libraries(sameside_demo PRIVATE sameside::sameside sameside_wkt)
