// All the memory that a shape or a buffer holds comes from here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <type_traits>
#include <utility>

#include "sameside/allocator.hpp"

namespace sameside {

/// The caller's allocator, or else `operator new`.
class Heap {
 public:
  static constexpr std::size_t alignment = 64;

  Heap() noexcept = default;
  explicit Heap(const Allocator& allocator) noexcept : allocator_(allocator) {}

  /// Uninitialised; null when memory is short.
  template <class T>
  [[nodiscard]] T* allocate(std::size_t size) const noexcept {
    if (size > (PTRDIFF_MAX - 2 * alignment) / sizeof(T)) return nullptr;
    if (allocator_.allocate != nullptr)
      return static_cast<T*>(allocator_.allocate(allocator_.context, padded<T>(size), alignment));
    return static_cast<T*>(
        ::operator new (size * sizeof(T), std::align_val_t{alignment}, std::nothrow));
  }

  template <class T>
  void deallocate(T* array, std::size_t size) const noexcept {
    if (array == nullptr) return;
    if (allocator_.allocate == nullptr) {
      ::operator delete (array, std::align_val_t{alignment});
    } else if (allocator_.deallocate != nullptr) {
      allocator_.deallocate(allocator_.context, array, padded<T>(size), alignment);
    }
  }

 private:
  /// A size that `aligned_alloc` accepts.
  template <class T>
  static std::size_t padded(std::size_t size) noexcept {
    return size == 0 ? alignment : (size * sizeof(T) + alignment - 1) / alignment * alignment;
  }

  Allocator allocator_;
};

template <class T>
requires std::is_trivial_v<T>
class HeapArray {
 public:
  HeapArray() noexcept = default;
  HeapArray(HeapArray&& other) noexcept { *this = std::move(other); }
  HeapArray& operator=(HeapArray&& other) noexcept {
    std::swap(data_, other.data_);
    std::swap(size_, other.size_);
    std::swap(heap_, other.heap_);
    return *this;
  }
  ~HeapArray() { heap_.deallocate(data_, size_); }

  /// Drops the contents for `size` uninitialised elements. False when memory is short.
  [[nodiscard]] bool allocate(const Heap& heap, std::size_t size) noexcept {
    heap_.deallocate(data_, size_);
    heap_ = heap;
    data_ = heap_.allocate<T>(size);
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
  Heap heap_;
};

}  // namespace sameside
