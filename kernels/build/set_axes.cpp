#include "build/set_axes.hpp"

#include <algorithm>
#include <cmath>

#include "base/numbers.hpp"
#include "build/grid_plan.hpp"

namespace sameside::build {
namespace {

/// Does not overflow, and stays between the two.
double between(double a, double b, double t) {
  return std::clamp(a * (1 - t) + b * t, std::min(a, b), std::max(a, b));
}

/// Calls `visit(tail, head, t)` for `count` edges and points on them, spread by irrational steps so
/// that no regular pattern in the data is in step with them.
template <class Visit>
void sample_edges(const ClosedRings& rings, std::size_t count, Visit visit) {
  const EdgesView& edges = rings.edges;
  const double stride = static_cast<double>(rings.view.vertex_count) / static_cast<double>(count);
  std::size_t ring = 0;
  for (std::size_t i = 0; i < count; ++i) {
    const auto step = static_cast<double>(i);
    const auto fraction = [step](double rate) {
      return step * rate - static_cast<double>(static_cast<std::int64_t>(step * rate));
    };
    const auto vertex = std::min(static_cast<std::size_t>((step + fraction(0.7548776662)) * stride),
                                 rings.view.vertex_count - 1);
    while (edges.offsets[ring + 1] <= vertex) ++ring;
    const std::size_t edge = std::min<std::size_t>(vertex, edges.offsets[ring + 1] - 2);
    visit(edges.vertex(edge), edges.vertex(edge + 1), fraction(0.5698402910));
  }
}

/// The least coordinate in `bin`, which is not bin 0. `within` lies in that bin.
double start_of(const GridAxis& bins, std::uint32_t bin, double lowest, double within) {
  // Positions round to the nearest 2^-32.
  const double guess = bins.coordinate_at(bin) - 0x1p-33 / bins.scale;
  const double doubt = (abs(guess) + 0x1p-33 / bins.scale) * 0x1p-50;
  const auto is_before = [&](double coordinate) { return bins.position(coordinate) < bin; };
  double below = is_finite(doubt) && is_before(guess - doubt) ? guess - doubt : lowest;
  double above =
      is_finite(doubt) && !is_before(guess + doubt) ? std::min(within, guess + doubt) : within;
  for (;;) {
    const double middle = is_finite(above - below) ? below + (above - below) / 2 : 0;
    if (middle <= below || middle >= above) return above;
    (is_before(middle) ? below : above) = middle;
  }
}

/// Moves cuts to the starts of their bins, merging those that share one unless there are many, and
/// fills the bins' slots. Returns how many cuts are left.
std::uint32_t align_cuts(const GridAxis& bins, double lowest, std::uint32_t count,
                         AxisStorage& out) {
  constexpr std::uint32_t crowd = 4;
  std::uint32_t kept = 0;
  for (std::uint32_t bin = 0, next = 0; bin < bins.outer_slot; ++bin) {
    const std::uint32_t first = next;
    while (next < count && bins.slot(out.cuts[next]) == bin) ++next;
    if (next - first >= crowd) {
      out.bin_slots[bin] = static_cast<std::uint16_t>(kept + CutAxis::crowded);
      for (std::uint32_t i = first; i < next; ++i) out.cuts[kept++] = out.cuts[i];
      continue;
    }
    if (next > first && bin > 0) out.cuts[kept++] = start_of(bins, bin, lowest, out.cuts[first]);
    out.bin_slots[bin] = static_cast<std::uint16_t>(kept);
  }
  return kept;
}

}  // namespace

bool AxisSample::take(const ClosedRings& rings, double Vec2<double>::*axis) noexcept {
  const std::size_t vertices = rings.view.vertex_count;
  const std::size_t on_edges = std::clamp<std::size_t>(vertices / 16, 64, 16384);
  // Some are spread evenly, so that the gaps between clusters get cells too.
  const std::size_t even = on_edges / 16;
  if (!values_.allocate(rings.heap, on_edges + even + 1)) return false;
  for (std::size_t i = 0; i <= even; ++i) {
    values_[size_++] = between(rings.view.box.low.*axis, rings.view.box.high.*axis,
                               static_cast<double>(i) / static_cast<double>(even));
  }
  sample_edges(rings, on_edges, [&](Vec2<double> tail, Vec2<double> head, double t) {
    values_[size_++] = between(tail.*axis, head.*axis, t);
  });
  double* const first = values_.data();
  std::sort(first, first + size_);
  size_ = std::unique(first, first + size_) - first;

  const std::size_t measured = std::min<std::size_t>(on_edges, 1024);
  double total = 0;
  sample_edges(rings, measured, [&](Vec2<double> tail, Vec2<double> head, double /*t*/) {
    total += abs(quantile_of(head.*axis) - quantile_of(tail.*axis));
  });
  const auto edge_count = static_cast<double>(vertices - rings.view.ring_count);
  spans_ = std::max(1.0, total / static_cast<double>(measured) * edge_count);
  return true;
}

double AxisSample::quantile_of(double coordinate) const {
  const double* first = values_.data();
  const double* above = std::upper_bound(first, first + size_, coordinate);
  if (above == first + size_) return 1;
  const double within = (coordinate - above[-1]) / (above[0] - above[-1]);
  return (static_cast<double>(above - first - 1) + (is_finite(within) ? within : 0)) /
         static_cast<double>(size_ - 1);
}

bool AxisSample::cut(const Heap& heap, double slots, AxisStorage& out) const noexcept {
  const auto wanted = static_cast<std::size_t>(std::clamp(slots, 1.0, max_slots));
  if (!out.cuts.allocate(heap, wanted + 1)) return false;
  std::uint32_t count = 0;
  double previous = values_[0];
  for (std::size_t i = 1; i < wanted && size_ > 1; ++i) {
    const std::size_t scaled = i * (size_ - 1);
    const double cut = between(values_[scaled / wanted], values_[scaled / wanted + 1],
                               static_cast<double>(scaled % wanted) / static_cast<double>(wanted));
    if (cut > previous) previous = out.cuts[count++] = cut;
  }

  constexpr double bins_per_slot = (bytes_per_slot - sizeof(double)) / sizeof(std::uint16_t);
  const double low = values_[0];
  const double high = values_[size_ - 1];
  const GridAxis bins = even_axis(low, high, bins_per_slot * (count + 1));
  if (!out.bin_slots.allocate(heap, bins.outer_slot + 1)) return false;
  out.view = {bins, out.bin_slots.data(), out.cuts.data(), align_cuts(bins, low, count, out) + 1};
  out.cuts[out.view.outer_slot - 1] = infinity;
  out.bin_slots[bins.outer_slot] = static_cast<std::uint16_t>(out.view.outer_slot);
  return true;
}

}  // namespace sameside::build
