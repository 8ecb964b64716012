// Memory that shows up a read or write past its ends.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace sameside::test {

/// An output full of `filler`, with more of it on both sides.
class GuardedBytes {
 public:
  static constexpr std::uint8_t filler = 0xa5;

  /// It starts `misalignment` bytes past a cache line.
  explicit GuardedBytes(std::size_t size, std::size_t misalignment = 0);
  GuardedBytes(const GuardedBytes&) = delete;
  GuardedBytes& operator=(const GuardedBytes&) = delete;

  [[nodiscard]] std::span<std::uint8_t> bytes() { return bytes_; }
  [[nodiscard]] bool guards_intact() const;
  [[nodiscard]] bool untouched() const;

 private:
  std::vector<std::uint8_t> storage_;
  std::span<std::uint8_t> bytes_;
};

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

}  // namespace sameside::test
