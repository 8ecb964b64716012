#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sameside::formats {

/// A file that cannot be read. `what()` is "FILE:LINE: cause", or "FILE: cause" when no line is at
/// fault.
class ReadError : public std::runtime_error {
 public:
  ReadError(std::string_view source_name, const std::string& cause)
      : std::runtime_error(std::string(source_name) + ": " + cause) {}
  ReadError(std::string_view source_name, std::size_t line, const std::string& cause)
      : ReadError(std::string(source_name) + ":" + std::to_string(line), cause) {}
};

/// The options do not suit the file, which may well be sound: they name a column that it lacks,
/// say.
struct UnsuitableOption : ReadError {
  using ReadError::ReadError;
};

/// The conditions pick no feature. The message lists some of the values.
struct NothingPicked : UnsuitableOption {
  using UnsuitableOption::UnsuitableOption;
};

}  // namespace sameside::formats
