// Building a CodeTable: mark, rank the marks, and then say where the fill changes.
#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <cstring>

#include "base/heap_array.hpp"
#include "base/numbers.hpp"
#include "base/rings_view.hpp"
#include "layout/cell_index.hpp"

namespace sameside::build {

class CodeStorage {
  static constexpr std::size_t group_size = CodeTable::group_size;
  static constexpr std::uint64_t low_bits = 0x0101010101010101;

 public:
  static constexpr double bytes_each = 1 + static_cast<double>(sizeof(std::uint32_t)) / group_size;
  static std::size_t bytes_for(std::size_t size) {
    return groups_for(size) * (group_size + sizeof(std::uint32_t));
  }

  /// All unmarked and outside. False when memory is short.
  [[nodiscard]] bool allocate(const Heap& heap, std::size_t size) {
    if (!entries_.allocate(heap, groups_for(size) * group_size) ||
        !ranks_.allocate(heap, groups_for(size)))
      return false;
    std::fill_n(entries_.data(), entries_.size(), 0);
    return true;
  }

  void mark(std::size_t at) { entries_[at] = CodeTable::marked; }

  /// Returns how many are marked.
  std::uint32_t rank_marks() {
    std::uint8_t* const entries = entries_.data();
    std::uint32_t total = 0;
    for (std::size_t group = 0; group < ranks_.size(); ++group) {
      ranks_[group] = total;
      std::uint64_t before = 0;
      for (std::size_t at = group * group_size; at < (group + 1) * group_size; at += 8) {
        const std::uint64_t marks = eight(entries + at) >> 1;
        // Each byte of the product is the sum of those up to it.
        const std::uint64_t through = (marks + before) * low_bits;
        store_eight(((through - marks) << 2 | marks << 1) & marks * 0xff, entries + at);
        before = through >> 56;
      }
      total += before;
    }
    return total;
  }

  template <class Visit>
  void for_each_marked(std::size_t first, std::size_t end, Visit visit) const {
    const std::uint8_t* const entries = entries_.data();
    for (; first < end; first += 64) {
      const std::size_t size = std::min<std::size_t>(end - first, 64);
      std::uint64_t marks = 0;
      for (std::size_t k = 0; k < size; k += 8)
        marks |= std::uint64_t{pack_low_bits(eight(entries + first + k) >> 1 & low_bits)} << k;
      for (marks &= ~std::uint64_t{0} >> (64 - size); marks != 0; marks &= marks - 1)
        visit(first + std::countr_zero(marks));
    }
  }

  /// If `toggles`, all from `at` on change between outside and inside, once toggles are applied.
  void toggle_from(std::size_t at, bool toggles) { entries_[at] ^= toggles ? 1 : 0; }

  void apply_toggles() {
    std::uint8_t* const entries = entries_.data();
    std::uint64_t before = 0;
    for (std::size_t at = 0, size = entries_.size(); at < size; at += 8) {
      const std::uint64_t bytes = eight(entries + at);
      const std::uint64_t inside = ((bytes & low_bits) + before) * low_bits & low_bits;
      store_eight((bytes & ~low_bits) | inside, entries + at);
      before = inside >> 56;
    }
  }

  [[nodiscard]] CodeTable view() const { return {entries_.data(), ranks_.data()}; }
  [[nodiscard]] std::size_t bytes() const { return entries_.bytes() + ranks_.bytes(); }

 private:
  /// With room to read eight bytes from any entry.
  static std::size_t groups_for(std::size_t size) { return (size + 8) / group_size + 1; }
  static std::uint64_t eight(const std::uint8_t* from) {
    return load_unaligned<std::uint64_t>(reinterpret_cast<const std::byte*>(from));
  }
  static void store_eight(std::uint64_t bytes, std::uint8_t* to) {
    std::memcpy(to, &bytes, sizeof(bytes));
  }

  HeapArray<std::uint8_t> entries_;
  HeapArray<std::uint32_t> ranks_;
};

}  // namespace sameside::build
