// The checks of a call that has one answer for each element.
#pragma once

#include <cstddef>
#include <span>

#include "api/checks.hpp"
#include "runtime/arguments.hpp"
#include "runtime/blocks.hpp"
#include "sameside/isa.hpp"

namespace sameside::api {

/// Collects a call's columns by their role, and keeps the first fault among them.
class Call {
 public:
  /// Columns, in storage that `CallOf` sizes for its arguments.
  struct List {
    Column* storage;
    std::size_t size = 0;

    [[nodiscard]] std::span<Column> columns() const { return {storage, size}; }
  };

  Call(List inputs, List outputs, List arrays, List tables)
      : inputs_(inputs), outputs_(outputs), arrays_(arrays), tables_(tables) {}

  template <class T, std::size_t Axes>
  void add(const runtime::InputView<T, Axes>& view) {
    add_input(view.axes);
  }
  template <class T, std::size_t Axes>
  void add(const runtime::OutputView<T, Axes>& view) {
    add_output(view.axes, view.is_optional);
  }
  template <class Element>
  void add(const runtime::OutputSpan<Element>& span) {
    if (!span.is_left_out) arrays_.storage[arrays_.size++] = span.column;
  }
  void add(const runtime::InputSpan& span);
  template <class Element>
  void add(const runtime::LookupArray<Element>& table) {
    tables_.storage[tables_.size++] = table.column;
  }
  template <class Value>
  void add(const runtime::Shared<Value>& /*shared*/) {}
  void add(const runtime::SharedDistance& distance);
  void add(const runtime::EachRing& rings);

  /// Makes the checks that need all the arguments. Returns the instruction set to run the call on.
  [[nodiscard]] Result<Isa> check() const;

  /// Gives each input of size 1 the call's size and a stride of 0, for a kernel that reads plain
  /// arrays.
  void expand_broadcasts();

  [[nodiscard]] runtime::Batch batch() const {
    return {size_, inputs_.columns(), outputs_.columns()};
  }
  /// The one array of an element-wise call, or null if that is left out.
  [[nodiscard]] std::uint8_t* codes() const {
    return arrays_.size == 0 ? nullptr : reinterpret_cast<std::uint8_t*>(arrays_.storage[0].data);
  }
  [[nodiscard]] const double& distance() const { return distance_; }

 private:
  void add_input(std::span<const Column> axes);
  void add_size_of(const Column& input);
  void add_output(std::span<const Column> axes, bool is_optional);
  void keep_fault(const Result<void>& result);
  [[nodiscard]] Result<void> check_apart_from_shared(const Column& output) const;

  List inputs_, outputs_, arrays_, tables_;
  /// Bit i is set if output column i is left out.
  unsigned left_out_ = 0;
  std::size_t size_ = 1;
  double distance_ = 0;
  const Rings* rings_ = nullptr;
  const Column* indices_ = nullptr;
  Result<void> first_fault_;
};

/// A call of these arguments, with room for just their columns.
template <class... Arguments>
class CallOf : public Call {
 public:
  explicit CallOf(const Arguments&... arguments)
      : Call({columns_}, {columns_ + inputs}, {columns_ + inputs + outputs},
             {columns_ + inputs + outputs + arrays}) {
    (add(arguments), ...);
  }
  CallOf(const CallOf&) = delete;
  CallOf& operator=(const CallOf&) = delete;

  static constexpr std::size_t inputs = (Arguments::inputs + ...);
  static constexpr std::size_t outputs = (Arguments::outputs + ...);
  static constexpr std::size_t arrays = (Arguments::arrays + ...);
  static_assert(inputs <= runtime::max_inputs && outputs <= runtime::max_outputs);

 private:
  Column columns_[inputs + outputs + arrays + (Arguments::tables + ...)];
};

}  // namespace sameside::api
