// The library's only way to the heap.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

namespace sameside {

inline constexpr std::size_t heap_alignment = 64;

/// Uninitialised; null when memory is short.
template <class T>
T* allocate_array(std::size_t size) noexcept {
  if (size > (PTRDIFF_MAX - heap_alignment) / sizeof(T)) return nullptr;
  return static_cast<T*>(
      ::operator new (size * sizeof(T), std::align_val_t{heap_alignment}, std::nothrow));
}

inline void free_array(void* array) noexcept {
  if (array != nullptr) ::operator delete (array, std::align_val_t{heap_alignment});
}

template <class T>
requires std::is_trivial_v<T>
class HeapArray {
 public:
  HeapArray() noexcept = default;
  HeapArray(HeapArray&& other) noexcept { *this = std::move(other); }
  HeapArray& operator=(HeapArray&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    return *this;
  }
  ~HeapArray() { free_array(data_); }

  /// Drops the contents for `size` uninitialised elements. False when memory is short.
  [[nodiscard]] bool allocate(std::size_t size) noexcept {
    free_array(data_);
    data_ = allocate_array<T>(size);
    size_ = data_ == nullptr ? 0 : size;
    return data_ != nullptr;
  }

  [[nodiscard]] T* data() const noexcept { return data_; }
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] std::size_t bytes() const noexcept { return size_ * sizeof(T); }
  T& operator[](std::size_t index) const noexcept { return data_[index]; }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
};

}  // namespace sameside
