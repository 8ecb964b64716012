// One strided array of a call, with its element type erased.
#pragma once

#include <cstddef>
#include <span>

#include "sameside/elements.hpp"
#include "sameside/result.hpp"
#include "sameside/values.hpp"

namespace sameside::runtime {

struct Column {
  /// The parameter that it came from.
  const char* name;
  /// Inputs are never written through this.
  std::byte* data;
  std::size_t size;
  std::ptrdiff_t stride;
  std::size_t element_bytes;

  [[nodiscard]] std::byte* address(std::size_t index) const {
    return data + static_cast<std::ptrdiff_t>(index) * stride;
  }
};

template <class T>
Column column(const char* name, const Values<T>& values) {
  return {name, const_cast<std::byte*>(values.address()), values.size(), values.stride(),
          sizeof(T)};
}
template <class T>
Column column(const char* name, const MutableValues<T>& values) {
  return {name, values.address(), values.size(), values.stride(), sizeof(T)};
}
template <class T>
Column column(const char* name, std::span<T> array) {
  return {name, const_cast<std::byte*>(std::as_bytes(array).data()), array.size(), sizeof(T),
          sizeof(T)};
}

template <class T>
Column column(const char* name, const Elements<T>& elements) {
  const Field<T> field = elements.field();
  return {name, reinterpret_cast<std::byte*>(const_cast<std::remove_const_t<T>*>(field.first())),
          field.size(), field.stride(), sizeof(T)};
}

/// Fails unless the column has `size` elements and, if any, an address.
inline Result<void> check_size(const Column& column, std::size_t size, const char* message) {
  if (column.size != size)
    return Error(ErrorCode::size_mismatch, column.name, message, column.size);
  if (size > 0 && column.data == nullptr) {
    return Error(ErrorCode::null_pointer, column.name, "a view with elements has a null address");
  }
  return {};
}

/// Whether the two may share a byte. Different fields of the same records do not.
bool overlap(const Column& a, const Column& b);

/// Fails if `output` may share a byte with any of `others`.
Result<void> check_apart(const Column& output, std::span<const Column> others);

}  // namespace sameside::runtime
