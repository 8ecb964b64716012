// Memory that shows up a read or write past its ends.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

namespace sameside::test {

template <class T>
std::span<T> elements(std::span<std::uint8_t> bytes) {
  return {reinterpret_cast<T*>(bytes.data()), bytes.size() / sizeof(T)};
}

/// Whole pages between two inaccessible ones, so that a stray access crashes.
class FencedPages {
 public:
  explicit FencedPages(std::size_t least_size);
  FencedPages(const FencedPages&) = delete;
  FencedPages& operator=(const FencedPages&) = delete;
  ~FencedPages();

  [[nodiscard]] std::span<std::uint8_t> bytes() { return bytes_; }

 private:
  std::span<std::uint8_t> mapping_, bytes_;
};

/// The side on which some bytes touch an inaccessible page.
enum class Fence : std::uint8_t { none, before, after };
inline constexpr std::array fences{Fence::before, Fence::after};

/// An output full of `filler`, with more of it on each side that has no fence.
class GuardedBytes {
 public:
  static constexpr std::uint8_t filler = 0xa5;

  /// Without a fence, it starts `misalignment` bytes past a cache line.
  explicit GuardedBytes(std::size_t size, std::size_t misalignment = 0, Fence fence = Fence::none);
  GuardedBytes(const GuardedBytes&) = delete;
  GuardedBytes& operator=(const GuardedBytes&) = delete;

  [[nodiscard]] std::span<std::uint8_t> bytes() { return bytes_; }
  [[nodiscard]] bool guards_intact() const;
  [[nodiscard]] bool untouched() const;

 private:
  std::vector<std::uint8_t> heap_;
  std::optional<FencedPages> pages_;
  std::span<std::uint8_t> storage_, bytes_;
};

}  // namespace sameside::test
