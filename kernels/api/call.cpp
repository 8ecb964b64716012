#include "api/call.hpp"

#include <algorithm>

namespace sameside::api {
namespace {

bool is_same_view(const Column& a, const Column& b) {
  return a.data == b.data && a.size == b.size && (a.stride == b.stride || a.size == 1);
}

}  // namespace

void Call::keep_fault(const Result<void>& result) {
  if (first_fault_) first_fault_ = result;
}

void Call::add_input(std::span<const Column> axes) {
  for (const Column& axis : axes) inputs_.storage[inputs_.size++] = axis;
  keep_fault(check_axes(axes));
  add_size_of(axes[0]);
}

void Call::add_size_of(const Column& input) {
  if (size_ == 1) size_ = input.size;
  if (input.size != 1)
    keep_fault(runtime::check_size(input, size_, "inputs must have one size, or size 1"));
}

void Call::add(const runtime::InputSpan& span) {
  if (span.is_left_out) return;
  indices_ = &span.column;
  keep_fault(check_axes({indices_, 1}));
  add_size_of(span.column);
}

void Call::add_output(std::span<const Column> axes, bool is_optional) {
  const bool left_out = is_optional && is_left_out(axes);
  for (const Column& axis : axes) {
    left_out_ |= (left_out ? 1U : 0U) << outputs_.size;
    outputs_.storage[outputs_.size++] = axis;
  }
}

void Call::add(const runtime::SharedDistance& distance) {
  distance_ = distance.value;
  keep_fault(check_distance(distance.name, distance.value));
}

void Call::add(const runtime::EachRing& rings) {
  size_ = rings.view.ring_count;
  rings_ = &rings.given;
}

Result<void> Call::check_apart_from_shared(const Column& output) const {
  SAMESIDE_TRY(runtime::check_apart(output, tables_.columns()));
  if (indices_ != nullptr &&
      (!is_same_view(output, *indices_) || output.element_bytes != indices_->element_bytes)) {
    SAMESIDE_TRY(runtime::check_apart(output, {indices_, 1}));
  }
  return rings_ == nullptr ? Result<void>() : check_apart(output, *rings_);
}

Result<Isa> Call::check() const {
  SAMESIDE_TRY(first_fault_);
  const std::span inputs = inputs_.columns(), outputs = outputs_.columns();
  for (std::size_t i = 0; i < outputs.size(); ++i) {
    if ((left_out_ >> i & 1) != 0) continue;
    SAMESIDE_TRY(check_output(outputs.subspan(i, 1), size_));
    SAMESIDE_TRY(runtime::check_apart(outputs[i], outputs.first(i)));
    SAMESIDE_TRY(check_apart_from_shared(outputs[i]));
    for (const Column& input : inputs) {
      // A call may work in place, but no other overlap is safe.
      if (is_same_view(outputs[i], input)) continue;
      SAMESIDE_TRY(runtime::check_apart(outputs[i], {&input, 1}));
    }
  }
  SAMESIDE_TRY(check_output(arrays_.columns(), size_));
  for (const Column& array : arrays_.columns()) {
    SAMESIDE_TRY(runtime::check_apart(array, inputs));
    SAMESIDE_TRY(runtime::check_apart(array, outputs));
    SAMESIDE_TRY(check_apart_from_shared(array));
  }
  return active_isa();
}

void Call::expand_broadcasts() {
  for (Column& input : inputs_.columns()) {
    if (input.size != size_) input = {input.name, input.data, size_, 0, input.element_bytes};
  }
}

}  // namespace sameside::api
