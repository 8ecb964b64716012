#include "runtime/blocks.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

#include "runtime/column_copies.hpp"

namespace sameside::runtime {
namespace {

template <class T>
bool is_aligned(const Column& column) {
  return reinterpret_cast<std::uintptr_t>(column.data) % alignof(T) == 0;
}

template <class T>
bool is_plain_array(const Column& column) {
  return column.stride == sizeof(T) && is_aligned<T>(column);
}

/// A streaming store bypasses the cache, which saves reading the line that it overwrites. It saves
/// nothing if the output is also an input.
bool is_worth_streaming(const Batch& batch) {
  // With a few columns of doubles, this is past most last-level caches.
  constexpr std::size_t least_size = std::size_t{1} << 21;
  const auto suits = [&](const Column& output) {
    const auto is_same = [&](const Column& input) { return input.data == output.data; };
    return output.size == 0 || (is_plain_array<double>(output) &&
                                reinterpret_cast<std::uintptr_t>(output.data) % 16 == 0 &&
                                std::ranges::none_of(batch.inputs, is_same));
  };
  return batch.size >= least_size && std::ranges::all_of(batch.outputs, suits);
}

/// A column that a kernel cannot use in place is *staged*: copied to or from scratch space.
template <class T>
class BlockDriver {
 public:
  BlockDriver(const Batch& batch, std::span<T> scratch, FunctionRef<const Block<T>&> visit)
      : batch_(batch), visit_(visit), free_(scratch.data()), scratch_end_(free_ + scratch.size()) {
    SAMESIDE_ASSERT(batch.inputs.size() <= max_inputs && batch.outputs.size() <= max_outputs);
    reads_records_in_place_ = batch.may_be_strided &&
                              are_first_and_last_fields(batch.inputs[0], batch.inputs[1]) &&
                              is_aligned<T>(batch.inputs[0]);
    for (std::size_t i = 0; i < batch.inputs.size(); ++i) {
      const Column& column = batch.inputs[i];
      block_.index_mask[i] = broadcasts(column) ? 0 : SIZE_MAX;
      if (broadcasts(column)) {
        block_.in[i] = stage(column, 0, 1);
      } else if (!is_read_in_place(column)) {
        ++staged_columns_;
      }
    }
    for (const Column& column : batch.outputs) {
      if (column.size > 0 && !is_plain_array<T>(column)) ++staged_columns_;
    }
    streams_ = is_worth_streaming(batch);
  }

  void run(Range range) {
    SAMESIDE_ASSERT(range.first % block_step == 0);
    std::size_t length =
        batch_.may_be_long && staged_columns_ == 0 ? max_long_block_size : max_block_size;
    block_codes_ = length <= max_block_size
                       ? codes_
                       : reinterpret_cast<std::uint8_t*>(take_scratch(length / sizeof(T)));
    while (length * staged_columns_ > static_cast<std::size_t>(scratch_end_ - free_)) {
      length /= 2;
    }
    SAMESIDE_ASSERT(length >= block_step);
    const std::size_t tail = range.size % block_step;
    const std::size_t end = range.first + range.size - tail;
    for (std::size_t first = range.first; first < end; first += length) {
      run_block(first, std::min(length, end - first));
    }
    if (tail > 0) run_block(end, tail);
  }

 private:
  [[nodiscard]] bool broadcasts(const Column& column) const { return column.size != batch_.size; }

  [[nodiscard]] bool is_read_in_place(const Column& column) const {
    return reads_records_in_place_ || is_plain_array<T>(column);
  }

  T* take_scratch(std::size_t size) {
    SAMESIDE_ASSERT(free_ + std::max(size, block_step) <= scratch_end_);
    return std::exchange(free_, free_ + std::max(size, block_step));
  }

  /// A copy that is shorter than a step is padded with its last element. Zeros would be a
  /// degenerate case, which would send the padding to the slow exact stages.
  const T* stage(const Column& column, std::size_t first, std::size_t size) {
    T* copy = take_scratch(size);
    if (size < block_step) {
      T last;
      std::memcpy(&last, column.address(first + size - 1), sizeof(T));
      std::fill_n(copy, block_step, last);
    }
    if (size > 1) read_column(column, first, size, copy);
    return copy;
  }

  /// Stages this input with the next one or two, if they are the usual fields of records, and
  /// returns how many it took.
  std::size_t stage_together(std::size_t i, std::size_t first, std::size_t size) {
    const auto inputs = batch_.inputs.subspan(i);
    if (size < block_step || inputs.size() < 2 || reads_records_in_place_) return 0;
    if constexpr (std::is_same_v<T, float>) {
      if (inputs.size() >= 3 && are_float_triples(inputs[0], inputs[1], inputs[2])) {
        float* const copies[] = {take_scratch(size), take_scratch(size), take_scratch(size)};
        read_float_triples(inputs[0], first, size, copies);
        std::copy_n(copies, 3, block_.in + i);
        return 3;
      }
    }
    if (!are_first_and_last_fields(inputs[0], inputs[1])) return 0;
    T* const copies[] = {take_scratch(size), take_scratch(size)};
    read_record_ends(inputs[0], first, size, copies);
    std::copy_n(copies, 2, block_.in + i);
    return 2;
  }

  /// Points that are read in place are prefetched a fixed distance ahead of the kernel. Staged
  /// points are copied all at once, so the kernel prefetches the whole of the next block.
  [[nodiscard]] Lookahead lookahead(std::size_t first, std::size_t size) const {
    const Column& x = batch_.inputs[0];
    const Column& y = batch_.inputs[1];
    const auto at = [first](const Column& column, std::size_t ahead) {
      return reinterpret_cast<std::uintptr_t>(column.data) +
             (first + ahead) * static_cast<std::size_t>(column.stride);
    };
    const auto stride = static_cast<std::size_t>(x.stride);
    if (reads_records_in_place_) {
      const std::size_t lead = 2 * prefetch_distance / stride;
      return {{at(x, lead), at(x, lead + 4), at(x, lead + 8), at(x, lead + 12)},
              stride * block_step};
    }
    // If x and y are less than one stride apart, they are staged fields of the same records. Each
    // address then covers a quarter of the next block.
    if (x.stride > 0 && !is_plain_array<T>(x) && at(y, 0) - at(x, 0) + stride < 2 * stride) {
      const std::size_t quarter = size / 4;
      return {{at(x, size), at(x, 5 * quarter), at(x, 6 * quarter), at(x, 7 * quarter)},
              stride * (block_step / 4)};
    }
    const std::size_t lead =
        batch_.may_be_strided && is_plain_array<T>(x) ? prefetch_distance / sizeof(T) : size;
    const std::size_t half_on = lead + block_step / 2;
    return {{at(x, lead), at(x, half_on), at(y, lead), at(y, half_on)}, stride * block_step};
  }

  void run_block(std::size_t first, std::size_t size) {
    const auto in_place = [&](const Column& column) {
      return size >= block_step && is_read_in_place(column);
    };
    T* const first_free = free_;
    for (std::size_t i = 0; i < batch_.inputs.size(); ++i) {
      const Column& column = batch_.inputs[i];
      if (broadcasts(column)) continue;
      if (const std::size_t taken = stage_together(i, first, size); taken > 0) {
        i += taken - 1;
        continue;
      }
      block_.in[i] = in_place(column) ? reinterpret_cast<const T*>(column.address(first))
                                      : stage(column, first, size);
    }
    for (std::size_t i = 0; i < batch_.outputs.size(); ++i) {
      const Column& column = batch_.outputs[i];
      block_.out[i] = column.size == 0   ? nullptr
                      : in_place(column) ? reinterpret_cast<T*>(column.address(first))
                                         : take_scratch(size);
    }
    if (batch_.inputs.size() >= 2) block_.ahead = lookahead(first, size);
    block_.stride =
        reads_records_in_place_ && size >= block_step ? batch_.inputs[0].stride / sizeof(T) : 1;
    block_.first = first;
    block_.size = size;
    block_.codes = block_codes_;
    block_.streams = streams_ && size >= block_step;
    visit_(block_);
    for (std::size_t i = 0; i < batch_.outputs.size(); ++i) {
      const Column& column = batch_.outputs[i];
      if (column.size > 0 && !in_place(column)) write_column(block_.out[i], first, size, column);
    }
    free_ = first_free;
  }

  alignas(64) std::uint8_t codes_[max_block_size];
  Block<T> block_;
  const Batch& batch_;
  FunctionRef<const Block<T>&> visit_;
  T* free_;
  T* const scratch_end_;
  std::uint8_t* block_codes_ = codes_;
  std::size_t staged_columns_ = 0;
  bool streams_ = false;
  bool reads_records_in_place_ = false;
};

}  // namespace

template <class T, Scratch Size>
void for_each_block(const Batch& batch, Range range, FunctionRef<const Block<T>&> visit) {
  alignas(64) T scratch[static_cast<std::size_t>(Size) / sizeof(T)];
  BlockDriver<T>(batch, scratch, visit).run(range);
}

template void for_each_block<float, Scratch::small>(const Batch&, Range,
                                                    FunctionRef<const Block<float>&>);
template void for_each_block<float, Scratch::large>(const Batch&, Range,
                                                    FunctionRef<const Block<float>&>);
template void for_each_block<double, Scratch::small>(const Batch&, Range,
                                                     FunctionRef<const Block<double>&>);
template void for_each_block<double, Scratch::large>(const Batch&, Range,
                                                     FunctionRef<const Block<double>&>);

}  // namespace sameside::runtime
