#pragma once

#include <filesystem>
#include <string>

namespace sameside::formats {

/// Every byte of a file or a pipe. Throws a ReadError if it cannot be read, or is plainly not text
/// in an encoding that extends ASCII.
std::string read_text_file(const std::filesystem::path& path);

}  // namespace sameside::formats
