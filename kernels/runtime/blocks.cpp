#include "runtime/blocks.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <utility>

namespace sameside::runtime {
namespace {

/// Shared by all staged columns: small enough for the first-level cache and a fiber's stack.
constexpr std::size_t scratch_bytes = 16384;

template <class T>
bool is_plain_array(const Column& column) {
  return column.stride == sizeof(T) &&
         reinterpret_cast<std::uintptr_t>(column.data) % alignof(T) == 0;
}

/// A streaming store saves reading the line that it overwrites, unless that is an input's.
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

template <class T>
class BlockDriver {
 public:
  BlockDriver(const Batch& batch, FunctionRef<Block<T>&> visit) : batch_(batch), visit_(visit) {
    block_.shape = batch.shape;
    for (std::size_t i = 0; i < batch.inputs.size(); ++i) {
      const Column& column = batch.inputs[i];
      block_.index_mask[i] = broadcasts(column) ? 0 : SIZE_MAX;
      if (broadcasts(column)) {
        block_.in[i] = stage(column, 0, 1);
      } else if (!is_plain_array<T>(column)) {
        ++staged_columns_;
      }
    }
    for (const Column& column : batch.outputs) {
      if (column.size > 0 && !is_plain_array<T>(column)) ++staged_columns_;
    }
    streams_ = is_worth_streaming(batch);
  }

  void run(Range range) {
    std::size_t length = max_block_size;
    while (length * staged_columns_ > static_cast<std::size_t>(std::end(scratch_) - free_)) {
      length /= 2;
    }
    const std::size_t tail = range.size % block_step;
    const std::size_t end = range.first + range.size - tail;
    for (std::size_t first = range.first; first < end; first += length) {
      run_block(first, std::min(length, end - first));
    }
    if (tail > 0) run_block(end, tail);
  }

 private:
  [[nodiscard]] bool broadcasts(const Column& column) const { return column.size != batch_.size; }

  T* take_scratch(std::size_t size) {
    return std::exchange(free_, free_ + std::max(size, block_step));
  }

  /// A short copy is padded with its last element, which is as easy a case as the real ones.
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

  /// Stages this input and the next two together, if they are the usual x, y, z of records.
  bool stage_triples(std::size_t i, std::size_t first, std::size_t size) {
    if constexpr (std::is_same_v<T, float>) {
      const auto inputs = batch_.inputs.subspan(i);
      if (size < block_step || inputs.size() < 3 ||
          !are_float_triples(inputs[0], inputs[1], inputs[2]))
        return false;
      float* const copies[] = {take_scratch(size), take_scratch(size), take_scratch(size)};
      read_float_triples(inputs[0], first, size, copies);
      std::copy_n(copies, 3, block_.in + i);
    }
    return std::is_same_v<T, float>;
  }

  void run_block(std::size_t first, std::size_t size) {
    const auto in_place = [&](const Column& column) {
      return size >= block_step && is_plain_array<T>(column);
    };
    T* const first_free = free_;
    for (std::size_t i = 0; i < batch_.inputs.size(); ++i) {
      const Column& column = batch_.inputs[i];
      if (broadcasts(column)) continue;
      if (stage_triples(i, first, size)) {
        i += 2;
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
    block_.first = first;
    block_.size = size;
    block_.codes = codes_;
    block_.streams = streams_ && size >= block_step;
    visit_(block_);
    for (std::size_t i = 0; i < batch_.outputs.size(); ++i) {
      const Column& column = batch_.outputs[i];
      if (column.size > 0 && !in_place(column)) write_column(block_.out[i], first, size, column);
    }
    free_ = first_free;
  }

  alignas(64) T scratch_[scratch_bytes / sizeof(T)];
  alignas(64) std::uint8_t codes_[max_block_size];
  Block<T> block_;
  const Batch& batch_;
  FunctionRef<Block<T>&> visit_;
  T* free_ = scratch_;
  std::size_t staged_columns_ = 0;
  bool streams_ = false;
};

}  // namespace

template <class T>
void for_each_block(const Batch& batch, Range range, FunctionRef<Block<T>&> visit) {
  BlockDriver<T>(batch, visit).run(range);
}

template void for_each_block(const Batch&, Range, FunctionRef<Block<float>&>);
template void for_each_block(const Batch&, Range, FunctionRef<Block<double>&>);

}  // namespace sameside::runtime
