#include "api/call.hpp"

#include <algorithm>
#include <cstring>

#include "runtime/blocks.hpp"
#include "runtime/dispatch.hpp"

namespace sameside::api {
namespace {

bool is_left_out(const Column& column) {
  return column.data == nullptr && column.size == 0 && column.stride == 0;
}

bool is_same_view(const Column& a, const Column& b) {
  return a.data == b.data && a.size == b.size && (a.stride == b.stride || a.size == 1);
}

}  // namespace

template <class T>
Call<T>& Call<T>::keep_fault(const Result<void>& result) {
  if (state_) state_ = result;
  return *this;
}

template <class T>
Call<T>& Call<T>::add_input(std::span<const Column> axes) {
  for (const Column& axis : axes) inputs_[input_count_++] = axis;
  keep_fault(check_axes(axes));
  if (size_ == 1) size_ = axes[0].size;
  if (axes[0].size == 1) return *this;
  return keep_fault(runtime::check_size(axes[0], size_, "inputs must have one size, or size 1"));
}

template <class T>
Call<T>& Call<T>::add_output(std::span<const Column> axes, bool is_optional) {
  const bool left_out = is_optional && std::all_of(axes.begin(), axes.end(), is_left_out);
  for (const Column& axis : axes) {
    left_out_ |= (left_out ? 1U : 0U) << output_count_;
    outputs_[output_count_++] = axis;
  }
  return *this;
}

template <class T>
Call<T>& Call<T>::distance(const char* name, const double& value) {
  shape_ = &value;
  return keep_fault(check_distance(name, value));
}

template <class T>
bool Call<T>::constructs() const {
  return left_out_ != (1U << output_count_) - 1;
}

template <class T>
Result<void> Call<T>::check_apart_from_shape(const Column& output) const {
  SAMESIDE_TRY(runtime::check_apart(output, {&read_, 1}));
  return rings_ == nullptr ? Result<void>() : check_apart(output, *rings_);
}

template <class T>
Result<void> Call<T>::check_outputs() const {
  const std::span inputs(inputs_, input_count_);
  const std::span outputs(outputs_, output_count_);
  for (std::size_t i = 0; i < output_count_; ++i) {
    if ((left_out_ >> i & 1) != 0) continue;
    SAMESIDE_TRY(check_output(outputs.subspan(i, 1), size_));
    SAMESIDE_TRY(runtime::check_apart(outputs[i], outputs.first(i)));
    SAMESIDE_TRY(check_apart_from_shape(outputs[i]));
    for (const Column& input : inputs) {
      if (is_same_view(outputs[i], input)) continue;
      SAMESIDE_TRY(runtime::check_apart(outputs[i], {&input, 1}));
    }
  }
  SAMESIDE_TRY(check_output({arrays_, array_count_}, size_));
  for (const Column& array : std::span(arrays_, array_count_)) {
    SAMESIDE_TRY(runtime::check_apart(array, inputs));
    SAMESIDE_TRY(runtime::check_apart(array, outputs));
    SAMESIDE_TRY(check_apart_from_shape(array));
  }
  return {};
}

template <class T>
Result<void> Call<T>::run(const Threads& threads,
                          runtime::FunctionRef<const Kernels<T>&, Block<T>&> visit) {
  SAMESIDE_TRY(state_);
  SAMESIDE_TRY(check_outputs());
  const Result<const KernelTable*> table = runtime::active_table();
  SAMESIDE_TRY(table);
  const runtime::Batch batch{size_, {inputs_, input_count_}, {outputs_, output_count_}, shape_};
  runtime::for_each_chunk(size_, threads, [&](runtime::Range chunk) {
    runtime::for_each_block<T>(batch, chunk, [&](Block<T>& block) { visit(**table, block); });
  });
  return {};
}

template <class T>
Result<void> Call<T>::run(KernelName<T> kernel, const Threads& threads) {
  return run(threads, [&](const Kernels<T>& kernels, Block<T>& block) {
    auto* codes =
        !has_codes_ ? nullptr : reinterpret_cast<std::uint8_t*>(arrays_[0].address(block.first));
    // Kernels write whole steps, so only a tail goes by way of the driver's own codes.
    if (codes != nullptr && block.size >= block_step) block.codes = codes;
    (kernels.*kernel)(block);
    if (codes != nullptr && block.size < block_step) std::memcpy(codes, block.codes, block.size);
  });
}

template class Call<float>;
template class Call<double>;

}  // namespace sameside::api
