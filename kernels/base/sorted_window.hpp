// Puts any number of items in order with no allocation. A search offers all its items, the window
// keeps the least that fit, and the search runs again for those after them.
#pragma once

#include <cstddef>

namespace sameside {

/// `order(a, b)` is negative, zero or positive as a goes before b, is equal to it, or goes after
/// it. Equal items become one by `a.merge(b)`.
template <class Item, std::size_t Capacity, class Order>
class SortedWindow {
 public:
  explicit SortedWindow(Order order) : order_(order) {}

  /// The last item that was visited, or null. Offers of it and of any before it are ignored.
  [[nodiscard]] const Item* floor() const { return has_floor_ ? &floor_ : nullptr; }
  /// Null, or the last item of a full window. Offers of any after it are ignored.
  [[nodiscard]] const Item* ceiling() const {
    return size_ == Capacity ? items_ + size_ - 1 : nullptr;
  }

  void offer(const Item& item) {
    if (has_floor_ && order_(item, floor_) <= 0) return;
    std::size_t low = 0;
    for (std::size_t high = size_; low < high;) {
      const std::size_t middle = (low + high) / 2;
      const int order = order_(item, items_[middle]);
      if (order == 0) return items_[middle].merge(item);
      (order < 0 ? high : low) = order < 0 ? middle : middle + 1;
    }
    if (low == Capacity) return;
    size_ += size_ < Capacity ? 1 : 0;
    __builtin_memmove(items_ + low + 1, items_ + low, (size_ - 1 - low) * sizeof(Item));
    items_[low] = item;
  }

  /// Visits the items in order, and empties the window. Returns whether more may follow them.
  template <class Visit>
  bool flush(Visit visit) {
    for (std::size_t k = 0; k < size_; ++k) visit(items_[k]);
    has_floor_ = size_ == Capacity;
    if (has_floor_) floor_ = items_[size_ - 1];
    size_ = 0;
    return has_floor_;
  }

 private:
  Order order_;
  std::size_t size_ = 0;
  bool has_floor_ = false;
  Item floor_{};
  Item items_[Capacity];
};

}  // namespace sameside
