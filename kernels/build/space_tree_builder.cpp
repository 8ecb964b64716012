#include "build/space_tree_builder.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <cmath>
#include <tuple>
#include <utility>

namespace sameside::build {
namespace {

/// An item's box on a coarse lattice, which is enough to choose splits by: its low corner, its high
/// corner negated, and then the item's number. So one minimum joins two boxes.
using Item = std::int16_t __attribute__((vector_size(16)));
using ItemWords = std::uint32_t __attribute__((vector_size(16)));

constexpr int lattice_size = 16383;
constexpr Item no_items = Item{} + INT16_MAX;
constexpr std::size_t max_bins = 16;

Item joined(Item a, Item b) { return a < b ? a : b; }
std::uint32_t number_of(Item item) { return std::bit_cast<ItemWords>(item)[3]; }
/// Twice the middle, in the first three lanes.
Item middle_of(Item item) {
  return item - __builtin_shufflevector(item, Item{}, 3, 4, 5, 6, 7, 8, 8, 8);
}

float half_area_of(Item box) {
  const auto side = [&](int axis) { return static_cast<float>(1 - box[axis] - box[axis + 3]); };
  return side(0) * (side(1) + side(2)) + side(1) * side(2);
}

/// Items that may become one child of a node.
struct Group {
  std::span<Item> items;
  /// Roughly.
  float half_area;
};

/// Large groups are judged by a sample of their items.
std::size_t sample_step(std::size_t size) { return size / 128 | 1; }

struct Middles {
  explicit Middles(std::span<const Item> items, std::size_t step) {
    for (std::size_t k = 0; k < items.size(); k += step) {
      const Item middle = middle_of(items[k]);
      low = joined(low, middle);
      high = middle > high ? middle : high;
    }
  }
  [[nodiscard]] int spread(int axis) const { return high[axis] - low[axis]; }
  [[nodiscard]] int widest_axis() const {
    const int wider = spread(1) > spread(0) ? 1 : 0;
    return spread(2) > spread(wider) ? 2 : wider;
  }

  Item low = no_items, high{};
};

/// Moves the items whose middle is below `limit` to the front, and returns how many there are.
template <int Axis>
std::size_t partition_on(std::span<Item> items, int limit) {
  std::size_t front = 0;
  // Swapping every item is quicker than a branch that cannot be predicted.
  for (Item& slot : items) {
    const Item item = slot;
    slot = items[front];
    items[front] = item;
    front += item[Axis] - item[Axis + 3] < limit ? 1 : 0;
  }
  return front;
}

std::size_t partition(std::span<Item> items, int axis, int limit) {
  return (axis == 0   ? partition_on<0>
          : axis == 1 ? partition_on<1>
                      : partition_on<2>)(items, limit);
}

using Halves = std::pair<Group, Group>;

/// Cuts at the median of the widest axis, which it finds by bisection.
Halves split_evenly(const Group& group) {
  const Middles middles(group.items, 1);
  const int axis = middles.widest_axis();
  const std::size_t half = group.items.size() / 2;
  std::size_t first = 0, end = group.items.size();
  for (int low = middles.low[axis], high = middles.high[axis]; low < high && first < half;) {
    const int limit = (low + high + 1) / 2;
    const std::size_t cut = first + partition(group.items.subspan(first, end - first), axis, limit);
    (cut > half ? end : first) = cut;
    (cut > half ? high : low) = cut > half ? limit - 1 : limit;
  }
  return {{group.items.first(half), group.half_area / 2},
          {group.items.subspan(half), group.half_area / 2}};
}

/// Sorts a sample into bins on each axis, and cuts between the two that make rays cheapest.
Halves split_by_area(const Group& group) {
  const std::span<Item> items = group.items;
  const std::size_t step = sample_step(items.size());
  const int bin_count = items.size() > 64 ? max_bins : 8;
  const Middles middles(items, step);
  Item boxes[3][max_bins];
  std::uint32_t counts[3][max_bins] = {};
  int factors[3];
  for (int axis = 0; axis < 3; ++axis) {
    std::fill_n(boxes[axis], bin_count, no_items);
    factors[axis] = (bin_count << 16) / (middles.spread(axis) + 1);
  }
  std::uint32_t total = 0;
  for (std::size_t k = 0; k < items.size(); k += step, ++total) {
    const Item offset = middle_of(items[k]) - middles.low;
    for (int axis = 0; axis < 3; ++axis) {
      const int bin = offset[axis] * factors[axis] >> 16;
      boxes[axis][bin] = joined(boxes[axis][bin], items[k]);
      ++counts[axis][bin];
    }
  }
  // A leaf's items are tested together, so they cost as much as a full leaf.
  const auto cost_of = [step](float area, std::size_t count) {
    const std::size_t leaves = (count * step + tree_width - 1) / tree_width;
    return area * static_cast<float>(static_cast<std::int32_t>(leaves));
  };
  struct Cut {
    float cost = INFINITY, areas[2] = {};
    int axis = 0, bin = 0;
  } best;
  for (int axis = 0; axis < 3; ++axis) {
    Item above[max_bins + 1], below = no_items;
    above[bin_count] = no_items;
    for (int bin = bin_count - 1; bin > 0; --bin)
      above[bin] = joined(above[bin + 1], boxes[axis][bin]);
    std::uint32_t count = 0;
    for (int bin = 1; bin < bin_count && (count += counts[axis][bin - 1]) < total; ++bin) {
      below = joined(below, boxes[axis][bin - 1]);
      const float areas[] = {half_area_of(below), half_area_of(above[bin])};
      const float cost = cost_of(areas[0], count) + cost_of(areas[1], total - count);
      if (cost < best.cost) best = {cost, {areas[0], areas[1]}, axis, bin};
    }
  }
  if (best.bin == 0) return split_evenly(group);
  const int limit =
      middles.low[best.axis] + ((best.bin << 16) + factors[best.axis] - 1) / factors[best.axis];
  const std::size_t front = partition(items, best.axis, limit);
  return {{items.first(front), best.areas[0]}, {items.subspan(front), best.areas[1]}};
}

class NodeMaker {
 public:
  NodeMaker(std::span<const FloatBox> boxes, Item* items) : boxes_(boxes), items_(items) {}

  [[nodiscard]] FloatBox box_of(std::span<const Item> items) const {
    FloatBox all = boxes_[number_of(items[0])];
    for (const Item& item : items) all.add(boxes_[number_of(item)]);
    return all;
  }

  /// Puts items that have their numbers on a lattice that fits them.
  void put_on_lattice(std::span<Item> items) const {
    const FloatBox all = box_of(items);
    const Float4 sides = all.high - all.low;
    const float scale = lattice_size / std::max({sides[0], sides[1], sides[2], 0x1p-60F});
    using Ints = std::int32_t __attribute__((vector_size(16)));
    for (Item& item : items) {
      const FloatBox& box = boxes_[number_of(item)];
      const auto low =
          std::bit_cast<Item>(__builtin_convertvector((box.low - all.low) * scale, Ints));
      const auto high =
          std::bit_cast<Item>(-__builtin_convertvector((box.high - all.low) * scale, Ints));
      item = Item{low[0], low[2], low[4], high[0], high[2], high[4], item[6], item[7]};
    }
  }

  /// Cuts a node's items into the groups of its children, and returns how many there are.
  std::uint32_t split(std::span<Item> items, std::uint32_t depth, Group* groups) const {
    if (items.size() > tree_width) {
      const Middles middles(items, items.size() / 8 | 1);
      if (middles.spread(middles.widest_axis()) < 32) put_on_lattice(items);
    }
    // Even splits keep a child small enough for the levels that are left.
    const bool splits_evenly = items.size() > std::uint64_t{1} << 3 * (max_tree_depth - depth);
    const auto urgency = [=](const Group& group) {
      if (group.items.size() <= tree_width) return -1.0;
      return splits_evenly ? static_cast<double>(group.items.size()) : group.half_area;
    };
    groups[0] = {items, 1};
    std::uint32_t count = 1;
    for (; count < tree_width; ++count) {
      Group& next = *std::ranges::max_element(groups, groups + count, {}, urgency);
      if (urgency(next) < 0) break;
      std::tie(next, groups[count]) = splits_evenly ? split_evenly(next) : split_by_area(next);
    }
    return count;
  }

  /// Makes child k of a node from its group. The nodes under it are added to `nodes`.
  bool fill_child(const Heap& heap, std::span<Item> items, std::uint32_t depth,
                  GrowingArray<SpaceNode>& nodes, SpaceNode& parent, std::uint32_t k,
                  FloatBox& box) const {
    if (items.size() <= tree_width) {
      box = box_of(items);
      parent.child[k] = static_cast<std::uint32_t>(items.data() - items_);
      parent.items[k] = static_cast<std::uint8_t>((1U << items.size()) - 1);
    } else {
      if (!nodes.make_room(heap, 1)) return false;
      parent.child[k] = static_cast<std::uint32_t>(nodes.size());
      nodes.resize(nodes.size() + 1);
      if (items.size() <= 256) {
        for (const Item& item : items) __builtin_prefetch(&boxes_[number_of(item)]);
      }
      SpaceNode node{};
      Group groups[tree_width];
      node.count = split(items, depth + 1, groups);
      for (std::uint32_t own = 0; own < node.count; ++own) {
        FloatBox part{};
        if (!fill_child(heap, groups[own].items, depth + 1, nodes, node, own, part)) return false;
        if (own == 0) box = part;
        box.add(part);
        node.leaves |= (node.items[own] != 0 ? 1U : 0U) << own;
      }
      nodes[parent.child[k]] = node;
    }
    for (int axis = 0; axis < 3; ++axis) {
      parent.low[axis][k] = box.low[axis];
      parent.high[axis][k] = box.high[axis];
    }
    return true;
  }

 private:
  std::span<const FloatBox> boxes_;
  Item* items_;
};

}  // namespace

Frame frame_for(V3 low, V3 high) noexcept {
  const V3 origin = low * 0.5 + high * 0.5;
  const V3 half = each(SAMESIDE_OF_TWO(max(p, q)), high - origin, origin - low);
  const double scale =
      std::ldexp(1, -1 - std::ilogb(std::max({half.x, half.y, half.z, 0x1p-1000})));
  return {origin, scale, half * scale + V3{0x1p-22, 0x1p-22, 0x1p-22}};
}

bool SpaceTreeBuilder::build(const Heap& heap, std::span<const FloatBox> boxes,
                             Workers workers) noexcept {
  constexpr std::size_t items_worth_a_thread = 8192;
  HeapArray<Item> items;
  if (!items.allocate(heap, boxes.size()) || !order_.allocate(heap, boxes.size())) return false;
  for (std::uint32_t k = 0; k < boxes.size(); ++k)
    items[k] = std::bit_cast<Item>(ItemWords{0, 0, 0, k});
  const NodeMaker maker(boxes, items.data());
  Group groups[tree_width];
  root_.count = maker.split(items.span(), 1, groups);
  std::atomic<bool> is_whole{true};
  for_each_task(workers, root_.count, boxes.size() / items_worth_a_thread + 1, [&](std::size_t k) {
    FloatBox box;
    if (!branches_[k].make_room(heap, groups[k].items.size() / 16) ||
        !maker.fill_child(heap, groups[k].items, 1, branches_[k], root_,
                          static_cast<std::uint32_t>(k), box))
      is_whole = false;
  });
  std::ranges::transform(items.span(), order_.data(), number_of);
  return is_whole;
}

std::size_t SpaceTreeBuilder::node_count() const noexcept {
  std::size_t count = root_.count > 0 ? 1 : 0;
  for (const GrowingArray<SpaceNode>& branch : branches_) count += branch.size();
  return count;
}

void SpaceTreeBuilder::write(SpaceNode* nodes) const noexcept {
  if (root_.count == 0) return;
  SpaceNode& root = nodes[0] = root_;
  std::uint32_t next = 1;
  for (std::uint32_t k = 0; k < root.count; ++k) {
    const std::uint32_t first = next;
    root.leaves |= (root.items[k] != 0 ? 1U : 0U) << k;
    if (root.items[k] == 0) root.child[k] = first;
    for (const SpaceNode& made : branches_[k].span()) {
      SpaceNode& node = nodes[next++] = made;
      for (std::uint32_t own = 0; own < node.count; ++own)
        node.child[own] += node.items[own] == 0 ? first : 0;
    }
  }
}

}  // namespace sameside::build
