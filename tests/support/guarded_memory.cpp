#include "support/guarded_memory.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

namespace sameside::test {
namespace {

constexpr std::size_t cache_line = 64;

bool all_filler(const std::uint8_t* first, const std::uint8_t* last) {
  return std::count(first, last, GuardedBytes::filler) == last - first;
}

}  // namespace

GuardedBytes::GuardedBytes(std::size_t size, std::size_t misalignment, Fence fence) {
  if (fence != Fence::none) {
    const std::span all = pages_.emplace(size + cache_line).bytes();
    storage_ = fence == Fence::before ? all.first(size + cache_line) : all.last(size + cache_line);
    std::ranges::fill(storage_, filler);
    bytes_ = fence == Fence::before ? all.first(size) : all.last(size);
    return;
  }
  heap_.assign(size + misalignment + 3 * cache_line, filler);
  storage_ = heap_;
  const std::size_t past_line = reinterpret_cast<std::uintptr_t>(storage_.data()) % cache_line;
  bytes_ = storage_.subspan(2 * cache_line - past_line + misalignment, size);
}

bool GuardedBytes::guards_intact() const {
  return all_filler(storage_.data(), bytes_.data()) &&
         all_filler(bytes_.data() + bytes_.size(), storage_.data() + storage_.size());
}

bool GuardedBytes::untouched() const {
  return all_filler(storage_.data(), storage_.data() + storage_.size());
}

FencedPages::FencedPages(std::size_t least_size) {
  const auto page = static_cast<std::size_t>(sysconf(_SC_PAGESIZE));
  const std::size_t size = (least_size / page + 1) * page;
  void* start =
      mmap(nullptr, size + 2 * page, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how MAP_FAILED is defined.
  if (start == MAP_FAILED) throw std::system_error(errno, std::generic_category(), "mmap");
  mapping_ = {static_cast<std::uint8_t*>(start), size + 2 * page};
  bytes_ = mapping_.subspan(page, size);
  if (mprotect(bytes_.data(), size, PROT_READ | PROT_WRITE) != 0) {
    throw std::system_error(errno, std::generic_category(), "mprotect");
  }
}

FencedPages::~FencedPages() { munmap(mapping_.data(), mapping_.size()); }

}  // namespace sameside::test
