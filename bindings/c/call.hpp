// From a C function to the C++ overload that its views ask for:
//
//   return in_plane(points, error, SAMESIDE_CALL(find, in.points(points), in.set(set), ...));
#pragma once

#include "reader.hpp"

namespace sameside::c {

/// Shapes are converted to pointers, which a fault leaves null, and passed on as references.
template <class Argument>
const auto& passed(const Argument& argument) {
  if constexpr (requires { argument->memory_bytes(); }) {
    return *argument;
  } else {
    return argument;
  }
}

/// A constructor, since braces fix the order of the conversions, and so which fault is reported.
struct Invocation {
  template <class Kernel, class... Converted>
  Invocation(Arguments& in, Kernel kernel, const Converted&... arguments)
      : status(in.status() == SAMESIDE_OK ? in.report(kernel(passed(arguments)...)) : in.status()) {
  }

  std::int32_t status;
};

inline Result<void> store(std::size_t count, std::int64_t* total) {
  *total = static_cast<std::int64_t>(count);
  return {};
}

/// Calls the kernel if its arguments, which the Reader `in` converts, have no fault.
#define SAMESIDE_CALL(kernel, ...) \
  SAMESIDE_INVOKE([](const auto&... all) { return kernel(all...); }, __VA_ARGS__)

/// The same for a kernel that returns a value, which is given to `store`. `place` is converted
/// last, or it would get the blame for a first view that it does not match.
#define SAMESIDE_CALL_INTO(kernel, place, ...)                                    \
  SAMESIDE_INVOKE(                                                                \
      [&](const auto&... all) -> Result<void> {                                   \
        const auto converted = place;                                             \
        if (in.status() != SAMESIDE_OK) return {};                                \
        const auto result = kernel(all...);                                       \
        return result ? store(*result, converted) : Result<void>(result.error()); \
      },                                                                          \
      __VA_ARGS__)

#define SAMESIDE_INVOKE(...) [&](auto&& in) { return Invocation{in, __VA_ARGS__}.status; }

/// These take float or double from the call's first view, whose faults its conversion reports.
template <int N, class Call>
std::int32_t with_axes(View first, sameside_error* error, const Call& call) {
  return holds_floats(first) ? call(Reader<float, N>(error)) : call(Reader<double, N>(error));
}
template <class Call>
std::int32_t in_plane(View first, sameside_error* error, const Call& call) {
  return with_axes<2>(first, error, call);
}
template <class Call>
std::int32_t in_space(View first, sameside_error* error, const Call& call) {
  return with_axes<3>(first, error, call);
}
template <class Call>
std::int32_t in_either(View first, sameside_error* error, const Call& call) {
  return first != nullptr && first->axes == 3 ? in_space(first, error, call)
                                              : in_plane(first, error, call);
}

template <class Shape>
bool holds(const sameside_shape* handle) {
  return handle != nullptr && std::holds_alternative<Shape>(handle->built);
}

template <class Base, class Shape>
struct EdgeReader : Base {
  explicit EdgeReader(const Base& base) : Base(base) {}
  const Shape* edges(const sameside_shape* handle) {
    return Base::template shape<Shape>(handle, "shape", "the shape is not a polygon or a set");
  }
};

/// Lets the call use `in.edges`, which is a Polygon or a PolygonSet, as the handle is.
template <class Call>
auto either_shape(const sameside_shape* handle, const Call& call) {
  return [is_set = holds<PolygonSet>(handle), call]<class Base>(const Base& in) {
    return is_set ? call(EdgeReader<Base, PolygonSet>(in)) : call(EdgeReader<Base, Polygon>(in));
  };
}

}  // namespace sameside::c
