// One call of a batch kernel: collects its views, checks them, and runs it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "api/checks.hpp"
#include "core/kernel_table.hpp"
#include "runtime/function_ref.hpp"
#include "sameside/threads.hpp"

/// Entry points are plain overloads, so that arguments convert. This writes both from one macro of
/// T.
#define SAMESIDE_FOR_FLOAT_AND_DOUBLE(DEFINE) DEFINE(float) DEFINE(double)

namespace sameside::api {

/// Inputs and outputs are added in the order of the kernel's columns. The first fault is kept, and
/// is what `run` returns. The views must outlive the call.
template <class T>
class Call {
 public:
  Call() = default;
  /// For a kernel with a `shape`. If that reads the caller's `rings`, no output may overlap them.
  Call(std::size_t size, const void* shape, const Rings* rings)
      : size_(size), shape_(shape), rings_(rings) {}

  template <class View>
  Call& in(const char* name, const View& view) {
    return add_input(columns(name, view));
  }
  template <class View>
  Call& out(const char* name, const View& view) {
    return add_output(columns(name, view), false);
  }
  template <class View>
  Call& optional_out(const char* name, const View& view) {
    return add_output(columns(name, view), true);
  }
  /// An output of one element each that the kernel's codes go to. It comes before any `array`.
  template <class Code>
  Call& codes(const char* name, std::span<Code> span) {
    static_assert(sizeof(Code) == 1);
    has_codes_ = true;
    return array(name, span);
  }
  template <class Code>
  Call& optional_codes(const char* name, std::span<Code> span) {
    return span.data() == nullptr && span.empty() ? *this : codes(name, span);
  }
  /// An output of one element each that is checked here and written elsewhere.
  template <class Element>
  Call& array(const char* name, std::span<Element> span) {
    arrays_[array_count_++] = runtime::column(name, span);
    return *this;
  }
  template <class Element>
  Call& optional_array(const char* name, std::span<Element> span) {
    return span.data() == nullptr && span.empty() ? *this : array(name, span);
  }
  /// An array that the kernel reads through its shape, which no output may then overlap.
  Call& reads(const Column& column) {
    read_ = column;
    return *this;
  }
  /// The kernel's Distance parameter.
  Call& distance(const char* name, const double& value);

  /// Whether any output column is wanted.
  [[nodiscard]] bool constructs() const;

  Result<void> run(KernelName<T> kernel, const Threads& threads);
  /// For a kernel whose results are not stored as they are: `visit` runs it on each block.
  Result<void> run(const Threads& threads,
                   runtime::FunctionRef<const Kernels<T>&, Block<T>&> visit);

 private:
  Call& add_input(std::span<const Column> axes);
  Call& add_output(std::span<const Column> axes, bool is_optional);
  Call& keep_fault(const Result<void>& result);
  [[nodiscard]] Result<void> check_apart_from_shape(const Column& output) const;
  [[nodiscard]] Result<void> check_outputs() const;

  Column inputs_[max_inputs];
  Column outputs_[max_outputs];
  Column arrays_[3];
  Column read_{};
  std::size_t input_count_ = 0;
  std::size_t output_count_ = 0;
  std::size_t array_count_ = 0;
  bool has_codes_ = false;
  /// Bit i is set if output i is left out.
  unsigned left_out_ = 0;
  std::size_t size_ = 1;
  const void* shape_ = nullptr;
  const Rings* rings_ = nullptr;
  Result<void> state_;
};

/// Hands `finish` a call that has one element for each ring.
template <class T, class Finish>
Result<void> with_rings(const Rings& rings, Finish finish) {
  const Result<RingsView> view = check_layout(rings);
  SAMESIDE_TRY(view);
  Call<T> call(view->ring_count, &*view, &rings);
  return finish(call);
}

}  // namespace sameside::api
