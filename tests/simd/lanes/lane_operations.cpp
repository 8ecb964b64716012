#include "simd/lanes/lane_operations.hpp"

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
  Words found[words_per_step];
  for (std::size_t i = 0; i < block_step; i += Words::size) {
    const Doubles low = Doubles::load(run.positions + i);
    const Doubles high = Doubles::load(run.positions + i + Doubles::size);
    const Words slots = native::at_most(native::truncate(low.raw, high.raw), Words(run.limit));
    slots.store_unaligned(run.slots + i);
    native::times(slots, run.factor).store_unaligned(run.products + i);
    found[i / Words::size] = native::look_up_pairs(run.pairs, slots);
  }
  native::store_bytes(found, run.found);
  run.second_bits = native::second_bits(run.found);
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
const test::LaneOperations lane_operations{run_lanes<float>, run_lanes<double>, run_words,
                                           run_products};

}  // namespace sameside::SAMESIDE_ISA
