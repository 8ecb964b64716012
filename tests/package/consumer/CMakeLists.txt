# An outside project. It sets no language level, since the package must supply that.
cmake_minimum_required(VERSION 3.22)
project(consumer LANGUAGES CXX)

find_package(sameside ${WANTED_VERSION} REQUIRED)

add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE sameside::sameside)
target_compile_options(consumer PRIVATE -fno-exceptions -fno-rtti -Wall -Wextra -Wpedantic -Werror)
# Otherwise the headers count as the system's, and their warnings are hidden.
set_target_properties(consumer PROPERTIES NO_SYSTEM_FROM_IMPORTED ON)
