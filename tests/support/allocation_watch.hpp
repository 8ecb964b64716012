// Counts heap use, and makes it fail, by replacing the global operator new.
#pragma once

#include <cstddef>
#include <cstdint>

namespace sameside::test {

/// Sees every thread, from its construction on. One at a time.
class AllocationWatch {
 public:
  /// Allocation number `failing`, counted from 0, returns null if it is a nothrow one.
  explicit AllocationWatch(std::size_t failing = SIZE_MAX);
  AllocationWatch(const AllocationWatch&) = delete;
  AllocationWatch& operator=(const AllocationWatch&) = delete;
  ~AllocationWatch();

  [[nodiscard]] std::size_t attempts() const;
  /// Blocks allocated, less blocks freed.
  [[nodiscard]] std::ptrdiff_t blocks_held() const;

 private:
  std::size_t attempts_before_;
  std::ptrdiff_t blocks_before_;
};

}  // namespace sameside::test
