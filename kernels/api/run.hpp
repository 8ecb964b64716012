// How an entry point describes its arguments, checks them and runs a kernel. Each argument has the
// name that an error gives it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <tuple>
#include <type_traits>

#include "api/call.hpp"
#include "runtime/one_point.hpp"
#include "runtime/run.hpp"

namespace sameside::api {

template <template <class> class View, class T>
auto in(const char* name, const View<T>& view) {
  // The columns are made in place. A copy of them stalls on the stores that have just made them.
  return runtime::InputView<T, std::tuple_size_v<decltype(columns(name, view))>>{
      {}, columns(name, view)};
}

template <template <class> class View, Coordinate T>
auto into(const char* name, const View<T>& view, bool is_optional = false) {
  return runtime::OutputView<T, std::tuple_size_v<decltype(columns(name, view))>>{
      {}, columns(name, view), is_optional};
}

template <class Element>
auto into(const char* name, std::span<Element> span, bool is_optional = false) {
  return runtime::OutputSpan<Element>{
      {}, runtime::column(name, span), is_optional && span.data() == nullptr && span.empty()};
}

template <class Element>
auto into(const char* name, const Elements<Element>& elements, bool is_optional = false) {
  return runtime::OutputSpan<Element>{
      {}, runtime::column(name, elements), is_optional && elements.left_out()};
}

/// An output that the caller may leave out.
template <class View>
auto maybe_into(const char* name, const View& view) {
  return into(name, view, true);
}

/// The same for a call of release 0.3, where a vector that has never held anything is left out too.
template <class Element>
auto unless_empty_into(const char* name, const Elements<Element>& elements) {
  const Column column = runtime::column(name, elements);
  return runtime::OutputSpan<Element>{{}, column, column.data == nullptr && column.size == 0};
}

inline auto maybe_in(const char* name, const Elements<const std::int32_t>& indices) {
  return runtime::InputSpan{{}, runtime::column(name, indices), indices.left_out()};
}

template <class Element>
auto table(const char* name, std::span<const Element> span) {
  return runtime::LookupArray<Element>{{}, runtime::column(name, span)};
}

template <class Value>
auto shared(const Value& value) {
  return runtime::Shared<Value>{{}, value};
}

inline auto distance(const char* name, const double& value) {
  return runtime::SharedDistance{{}, name, value};
}

/// The arguments are in the order of the members of the kernel's struct.
template <class Struct, class T, class... Arguments>
requires runtime::Fill<Struct, T, Arguments...> Result<void> run(const Kernel<Struct>& kernel,
                                                                 runtime::Nanoseconds cost,
                                                                 const Threads& threads,
                                                                 const Arguments&... arguments) {
  CallOf call(arguments...);
  const Result<Isa> isa = call.check();
  SAMESIDE_TRY(isa);
  call.expand_broadcasts();
  runtime::run_kernel<Struct, T>(kernel.version_for(*isa), call.batch(), cost, threads,
                                 arguments...);
  return {};
}

template <template <class> class Struct, class T, class... Arguments>
requires runtime::Fill<Struct<T>, T, Arguments...> Result<void> run(const Kernel<Struct<T>>& kernel,
                                                                    runtime::Nanoseconds cost,
                                                                    const Threads& threads,
                                                                    const Arguments&... arguments) {
  return run<Struct<T>, T>(kernel, cost, threads, arguments...);
}

/// For a kernel whose elements are rings. `outputs` are the members after its `RingBlock`.
template <class Struct, class... Outputs>
Result<void> run_on_rings(const Kernel<Struct>& kernel, const Rings& rings, const Threads& threads,
                          const Outputs&... outputs) {
  const Result<RingsView> view = check_layout(rings);
  SAMESIDE_TRY(view);
  return run(kernel, runtime::cost_of_measuring(*view), threads,
             runtime::EachRing{{}, rings, *view}, outputs...);
}

/// Whether an argument can be part of an element-wise call whose numbers are T and whose code is
/// Code.
template <class Argument, class T, class Code>
concept Suits = std::is_same_v<Argument, runtime::InputView<T, Argument::inputs>> ||
    std::is_same_v<Argument, runtime::OutputView<T, Argument::outputs>> || std::is_same_v<
        Argument,
        runtime::OutputSpan<std::conditional_t<std::is_same_v<Code, bool>, std::uint8_t, Code>>> ||
    std::is_same_v<Argument, runtime::SharedDistance>;

/// Whether the arguments have the types, the axes and the number that a reference's signature
/// gives.
template <class Columns, class T, class... Arguments>
concept Match =
    (Suits<Arguments, T, typename Columns::Code> && ...) &&
    Columns::takes({Arguments::inputs...}) && Columns::outputs == (Arguments::outputs + ...) &&
    (Columns::Result::has_code ? 1 : 0) == (Arguments::arrays + ...) &&
    Columns::has_distance == (std::is_same_v<Arguments, runtime::SharedDistance> || ...);

/// Runs the element-wise kernel of a reference function. The inputs come first, in the order of its
/// parameters. The outputs follow: a span for its code, and views in the order of its numbers.
template <auto Reference, class T, std::size_t Axes, class... Rest>
requires Match<Signature<decltype(Reference)>, T, runtime::InputView<T, Axes>, Rest...> Result<void>
elementwise(const Threads& threads, const runtime::InputView<T, Axes>& first, const Rest&... rest) {
  using Columns = Signature<decltype(Reference)>;
  if constexpr (Columns::outputs == 0 && !Columns::has_distance) {
    const Column& out = std::get<sizeof...(Rest) - 1>(std::tie(rest...)).column;
    if (runtime::classify_one<Reference, T>(out, first, rest...)) return {};
  }
  const CallOf call(first, rest...);
  const Result<Isa> isa = call.check();
  SAMESIDE_TRY(isa);
  runtime::run_elementwise<Reference, T>(*isa, call.batch(), call.codes(), call.distance(),
                                         threads);
  return {};
}

}  // namespace sameside::api
