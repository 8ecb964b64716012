// All the memory that a shape or a buffer holds comes from here.
#pragma once

#include <cstddef>
#include <cstdint>
#include <new>
#include <span>
#include <type_traits>
#include <utility>

#include "sameside/allocator.hpp"

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace sameside {

/// The caller's allocator, or else `operator new`.
class Heap {
 public:
  static constexpr std::size_t alignment = 64;

  Heap() noexcept = default;
  explicit Heap(const Allocator& allocator) noexcept : allocator_(allocator) {}

  [[nodiscard]] bool has_allocator() const noexcept { return allocator_.allocate != nullptr; }

  /// Uninitialised; null when memory is short.
  template <class T>
  [[nodiscard]] T* allocate(std::size_t size) const noexcept {
    if (size > (PTRDIFF_MAX - 2 * alignment) / sizeof(T)) return nullptr;
    if (allocator_.allocate != nullptr)
      return static_cast<T*>(allocator_.allocate(allocator_.context, padded<T>(size), alignment));
    void* memory = ::operator new (size * sizeof(T), std::align_val_t{alignment}, std::nothrow);
    if (memory != nullptr) ask_for_huge_pages(static_cast<std::byte*>(memory), size * sizeof(T));
    return static_cast<T*>(memory);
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
  /// A large shape is quicker to build and to query with them. A refusal does no harm.
  static void ask_for_huge_pages([[maybe_unused]] std::byte* memory,
                                 [[maybe_unused]] std::size_t bytes) noexcept {
#if defined(MADV_HUGEPAGE)
    constexpr std::size_t huge_page = std::size_t{2} << 20;
    if (bytes < 2 * huge_page) return;
    const std::size_t skipped = -reinterpret_cast<std::uintptr_t>(memory) % huge_page;
    madvise(memory + skipped, (bytes - skipped) / huge_page * huge_page, MADV_HUGEPAGE);
#endif
  }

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

  /// Leaves it to the caller to give the elements back to the heap.
  std::span<T> release() noexcept {
    return {std::exchange(data_, nullptr), std::exchange(size_, 0)};
  }

  [[nodiscard]] T* data() const noexcept { return data_; }
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] std::span<T> span() const noexcept { return {data_, size_}; }
  [[nodiscard]] const Heap& heap() const noexcept { return heap_; }
  T& operator[](std::size_t index) const noexcept { return data_[index]; }

 private:
  T* data_ = nullptr;
  std::size_t size_ = 0;
  Heap heap_;
};

}  // namespace sameside
