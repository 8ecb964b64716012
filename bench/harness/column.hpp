// The arrays that a row reads and writes.
#pragma once

#include <cstddef>
#include <cstring>
#include <new>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "harness/text.hpp"

namespace sameside::bench {

inline constexpr std::size_t cache_line_bytes = 64;

template <class T>
struct CacheLineAllocator {
  using value_type = T;

  CacheLineAllocator() = default;
  template <class Other>
  explicit CacheLineAllocator(const CacheLineAllocator<Other>& /*other*/) {}

  T* allocate(std::size_t count) {
    return static_cast<T*>(::operator new (count * sizeof(T), std::align_val_t{cache_line_bytes}));
  }
  void deallocate(T* data, std::size_t /*count*/) {
    ::operator delete (data, std::align_val_t{cache_line_bytes});
  }
  bool operator==(const CacheLineAllocator&) const = default;
};

/// Aligned, since the floor's streaming stores demand it.
template <class T>
using Column = std::vector<T, CacheLineAllocator<T>>;

/// A column with its type erased, so that one floor and one comparison serve every kernel.
struct Stream {
  std::byte* data;
  std::size_t element_bytes;
  /// Rounded values, as opposed to classes and indices, which every library should agree on.
  bool is_rounded;
  std::string (*describe)(const std::byte* element);
  /// How far a peer's rounded value may be from sameside's. Without it, they are not compared.
  std::optional<double> tolerance{};

  [[nodiscard]] std::byte* at(std::size_t index) const { return data + index * element_bytes; }
};

template <class T>
Stream stream_of(T* column) {
  const auto describe = [](const std::byte* element) {
    T value;
    std::memcpy(&value, element, sizeof(T));
    if constexpr (std::is_floating_point_v<T>) {
      return shortest(value);
    } else if constexpr (std::is_class_v<T>) {
      return value.text();
    } else {
      return std::to_string(static_cast<long long>(value));
    }
  };
  return {reinterpret_cast<std::byte*>(column), sizeof(T), std::is_floating_point_v<T>, describe};
}

/// All the memory traffic of a job: `size` elements of each stream.
struct Streams {
  std::size_t size = 0;
  std::vector<Stream> inputs, outputs;
};

}  // namespace sameside::bench
