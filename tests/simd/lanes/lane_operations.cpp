#include "simd/lanes/lane_operations.hpp"

#include "simd/grid_axis.hpp"
#include "simd/lanes/lanes.hpp"

namespace sameside::SAMESIDE_ISA {
namespace {

template <class T>
void run_lanes(test::LaneRun<T>& run) {
  using L = Lanes<T>;
  L codes[block_step / L::size];
  for (std::size_t i = 0; i < block_step; i += L::size) {
    const L a = L::load(run.a + i);
    const L b = L::load(run.b + i);
    min(a, b).store(run.minimum + i);
    select(a < b, a, b).store(run.chosen + i);
    (-a).store(run.negated + i);
    run.less |= bits(a < b) << i;
    run.at_most |= bits(a <= b) << i;
    run.equal |= bits(a == b) << i;
    run.finite |= bits(is_finite(a)) << i;
    run.both |= bits((a < b) & (a > T(0))) << i;
    run.either |= bits((a < b) | (a > T(0))) << i;
    run.differ |= bits((a < b) ^ (a > T(0))) << i;
    run.not_less |= bits(~(a < b)) << i;
    codes[i / L::size] = value_or_zero(a < b, T(-131)) + T(3);
  }
  store_codes(codes, run.codes);
  for (std::size_t i = 0; i < block_step; i += Doubles::size) {
    Doubles::load(run.a + i).store_result(run.stored + i);
  }
}

void run_words(test::WordRun& run) {
  for (std::size_t i = 0; i < block_step; i += Words::size) {
    const AxisPositions x(run.grid.x(), run.coordinates + i), y(run.grid.y(), run.coordinates + i);
    const Words slots = native::in_order(x.biased_slots()) - Words(GridAxis::bias_word);
    const Words fractions = native::in_order(x.fractions());
    const Words products = native::times(slots, run.factor);
    slots.store_unaligned(run.slots + i);
    cells_of(run.grid, x, y).store_unaligned(run.cells + i);
    fractions.store_unaligned(run.fractions + i);
    products.store_unaligned(run.products + i);
    store(multiply_halves(as_ints(products), as_ints(fractions)), run.half_products + i);
    run.negative_products |= bits_of(as_ints(products) < 0) << i;
    look_up(run.table, run.slots + i).store_unaligned(run.looked_up_words + i);
    native::load_bytes(run.table + i).store_unaligned(run.loaded + i);
    run.any_fraction |= any_bit(fractions);
  }
  run.width = Words::size;
  store_packed(load_ints(run.products), run.packed_set % (1U << Words::size), run.packed);
  for (std::size_t i = 0; i < block_step; i += Doubles::size)
    run.sign_bits |= sign_bits(Doubles::load(run.coordinates + i)) << i;
  native::look_up_bytes(run.table, run.slots, run.looked_up);
  native::gather_bytes(run.table, run.slots, run.gathered);
  run.marked_bits = native::marked_bits(run.looked_up);
}

template <class T>
void run_records(test::RecordRun<T>& run) {
  for (std::size_t i = 0; i < block_step; i += Doubles::size) {
    const Vec2<Doubles> ends[] = {load_record_ends<2>(run.fields + 2 * i),
                                  load_record_ends<3>(run.fields + 3 * i)};
    for (std::size_t k = 0; k < 2; ++k) {
      ends[k].x.store(run.firsts[k] + i);
      ends[k].y.store(run.lasts[k] + i);
    }
  }
}

void run_products(test::ProductRun& run) {
  run.width = Doubles::size;
  run.lanes_set = bits(Mask<double>{native::from_bits(run.set)});
  native::least_lane(Doubles::load(run.a).raw).store_unaligned(run.least);
  for (std::size_t i = 0; i < block_step; i += Doubles::size) {
    const Doubles a = Doubles::load(run.a + i);
    const Doubles b = Doubles::load(run.b + i);
    product_error(a, b, a * b).store(run.error + i);
  }
}

}  // namespace

extern const test::LaneOperations lane_operations;
const test::LaneOperations lane_operations{run_lanes<float>,   run_lanes<double>,
                                           run_words,          run_products,
                                           run_records<float>, run_records<double>};

}  // namespace sameside::SAMESIDE_ISA
