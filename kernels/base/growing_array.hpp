// A list whose length is not known in advance, for the scratch space of a build.
#pragma once

#include <algorithm>
#include <cstddef>
#include <span>

#include "base/assert.hpp"
#include "base/heap_array.hpp"

namespace sameside {

/// Only `make_room` allocates. Everything that adds elements needs room to have been made.
template <class T>
class GrowingArray {
 public:
  /// False when memory is short.
  [[nodiscard]] bool make_room(const Heap& heap, std::size_t more) noexcept {
    return more <= storage_.size() - size_ || grow(heap, more);
  }
  T& push(const T& value) noexcept {
    SAMESIDE_ASSERT(size_ < storage_.size());
    return storage_[size_++] = value;
  }
  /// Any new elements are uninitialised.
  void resize(std::size_t size) noexcept {
    SAMESIDE_ASSERT(size <= storage_.size());
    size_ = size;
  }
  void clear() noexcept { size_ = 0; }

  [[nodiscard]] T* data() const noexcept { return storage_.data(); }
  [[nodiscard]] std::size_t size() const noexcept { return size_; }
  [[nodiscard]] std::size_t bytes() const noexcept { return size_ * sizeof(T); }
  [[nodiscard]] std::span<T> span() const noexcept { return {data(), size_}; }
  T& operator[](std::size_t index) const noexcept { return storage_[index]; }

 private:
  [[gnu::noinline]] bool grow(const Heap& heap, std::size_t more) noexcept {
    HeapArray<T> larger;
    if (!larger.allocate(heap, size_ + std::max({more, size_ / 2, 1024 / sizeof(T)}))) return false;
    std::copy_n(data(), size_, larger.data());
    storage_ = std::move(larger);
    return true;
  }

  HeapArray<T> storage_;
  std::size_t size_ = 0;
};

}  // namespace sameside
