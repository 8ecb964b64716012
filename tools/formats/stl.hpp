// STL, binary or text. Bad input throws a ReadError.
#pragma once

#include <string_view>

#include "formats/obj.hpp"

namespace sameside::formats {

bool looks_like_stl(std::string_view bytes);
Mesh parse_stl(std::string_view bytes, std::string_view source_name);

}  // namespace sameside::formats
