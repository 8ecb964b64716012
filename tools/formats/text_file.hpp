// Whole files of shapes. Each function throws a ReadError.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sameside::formats {

/// A file of shapes is held in memory, and has fewer bytes than this.
inline constexpr std::uint64_t max_shape_file_bytes = std::uint64_t{1} << 32;

/// The part of a saved shape's magic bytes that survives a change of line ends.
inline constexpr std::string_view saved_shape_start = "\x89SSI";

/// Looks at the start of an input, and may throw before the rest is read.
using StartCheck = void (*)(std::string_view start, std::string_view source_name);

/// Refuses what is plainly not text, and names the format if it is a well-known one.
void require_text(std::string_view start, std::string_view source_name);

void require_size_within_limit(std::uint64_t size, std::string_view source_name);

/// Every byte of a file or a pipe.
std::string read_file(const std::string& path, StartCheck check = nullptr);

/// The same for text. UTF-16 and UTF-32 become UTF-8.
std::string read_text_file(const std::string& path);

}  // namespace sameside::formats
