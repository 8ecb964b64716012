// Numbers from binary formats, at any alignment and in either byte order.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>

namespace sameside::formats {

template <class T>
T load(const char* place, std::endian order) {
  std::array<char, sizeof(T)> bytes;
  std::memcpy(bytes.data(), place, sizeof(T));
  if (order != std::endian::native) std::reverse(bytes.begin(), bytes.end());
  return std::bit_cast<T>(bytes);
}

}  // namespace sameside::formats
