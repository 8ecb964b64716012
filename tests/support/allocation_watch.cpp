#include "support/allocation_watch.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <new>

namespace {

std::atomic<std::size_t> all_attempts{0};
std::atomic<std::size_t> failing_attempt{SIZE_MAX};
std::atomic<std::ptrdiff_t> all_blocks{0};

constexpr std::align_val_t plain{__STDCPP_DEFAULT_NEW_ALIGNMENT__};

void* allocate(std::size_t size, std::align_val_t alignment, bool may_fail) noexcept {
  if (all_attempts++ == failing_attempt && may_fail) return nullptr;
  const auto boundary = static_cast<std::size_t>(std::max(alignment, plain));
  void* block = nullptr;
  if (posix_memalign(&block, boundary, std::max<std::size_t>(size, 1)) != 0) return nullptr;
  ++all_blocks;
  return block;
}

void release(void* block) noexcept {
  if (block != nullptr) --all_blocks;
  std::free(block);
}

}  // namespace

// The array forms call these.
void* operator new(std::size_t size, std::align_val_t alignment) {
  void* block = allocate(size, alignment, false);
  if (block == nullptr) throw std::bad_alloc();
  return block;
}
void* operator new(std::size_t size) { return operator new(size, plain); }
void* operator new(std::size_t size, const std::nothrow_t&) noexcept {
  return allocate(size, plain, true);
}
void* operator new(std::size_t size, std::align_val_t alignment, const std::nothrow_t&) noexcept {
  return allocate(size, alignment, true);
}
void operator delete(void* block) noexcept { release(block); }
void operator delete(void* block, std::size_t) noexcept { release(block); }
void operator delete(void* block, const std::nothrow_t&) noexcept { release(block); }
void operator delete(void* block, std::align_val_t) noexcept { release(block); }
void operator delete(void* block, std::size_t, std::align_val_t) noexcept { release(block); }
void operator delete(void* block, std::align_val_t, const std::nothrow_t&) noexcept {
  release(block);
}

namespace sameside::test {

AllocationWatch::AllocationWatch(std::size_t failing)
    : attempts_before_(all_attempts), blocks_before_(all_blocks) {
  if (failing != SIZE_MAX) failing_attempt = attempts_before_ + failing;
}

AllocationWatch::~AllocationWatch() { failing_attempt = SIZE_MAX; }

std::size_t AllocationWatch::attempts() const { return all_attempts - attempts_before_; }

std::ptrdiff_t AllocationWatch::blocks_held() const { return all_blocks - blocks_before_; }

}  // namespace sameside::test
