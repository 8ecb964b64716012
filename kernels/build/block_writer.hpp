// The steps that the builds of all blocks share.
#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>
#include <span>
#include <thread>

#include "build/shape.hpp"

namespace sameside::build {

/// Lets workers share a caller's allocator, which may not expect two calls at once.
class LockedHeap {
 public:
  explicit LockedHeap(const Heap& heap) : shared_(heap) {}

  [[nodiscard]] Heap heap() {
    if (!shared_.has_allocator()) return shared_;
    return Heap({[](void* self, std::size_t bytes, std::size_t /*alignment*/) -> void* {
                   const std::scoped_lock turn(*static_cast<LockedHeap*>(self));
                   return static_cast<LockedHeap*>(self)->shared_.allocate<std::byte>(bytes);
                 },
                 [](void* self, void* memory, std::size_t bytes, std::size_t /*alignment*/) {
                   const std::scoped_lock turn(*static_cast<LockedHeap*>(self));
                   static_cast<LockedHeap*>(self)->shared_.deallocate(
                       static_cast<std::byte*>(memory), bytes);
                 },
                 this});
  }
  void lock() {
    while (is_busy_.exchange(true, std::memory_order_acquire)) std::this_thread::yield();
  }
  void unlock() { is_busy_.store(false, std::memory_order_release); }

 private:
  const Heap& shared_;
  std::atomic<bool> is_busy_{false};
};

constexpr std::size_t padded(std::size_t bytes) {
  constexpr std::size_t alignment = Section<std::byte>::alignment;
  return (bytes + alignment - 1) / alignment * alignment;
}

/// With the options, and the counts of the geometry's sections.
BlockHeaders headers_for(const Geometry& geometry);

/// Gives each section its offset, and the block its size.
void place_sections(BlockHeaders& headers);

/// Writes the headers, the geometry and all the padding.
void write_geometry(const Geometry& geometry, const BlockHeaders& headers, std::byte* block,
                    Workers workers, std::size_t most_workers);

void write_checksum(std::span<std::byte> block, Workers workers);

}  // namespace sameside::build
