// How calls fail. Nothing in the library throws, prints or aborts, and a failed call writes
// nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <utility>

namespace sameside {

enum class ErrorCode : std::int32_t {
  size_mismatch = 1,      ///< Sizes differ where they must agree. The index is the size found.
  null_pointer = 2,       ///< A view with elements has no address.
  overlapping_views = 3,  ///< An output partly overlaps an input or another output.
  non_finite = 4,         ///< A shape has a NaN or infinite vertex. The index is that vertex.
  bad_offsets = 5,  ///< Offsets do not describe the vertices. The index is the offset at fault.
  invalid_argument = 6,  ///< A value outside its documented range.
  too_large = 7,         ///< Input past a documented limit. The index is the limit.
  out_of_memory = 8,
  unknown_isa = 9,       ///< Not the name of an instruction set.
  unavailable_isa = 10,  ///< This CPU or this build lacks the instruction set.
  bad_bytes = 11,        ///< Not a whole saved shape of that class. Any index is where it ends.
  newer_format = 12,     ///< A later release saved the shape. The index is its format version.
  open_mesh = 13,  ///< The call needs a closed mesh. The index is a face that has an open edge.
};

class Error {
 public:
  static constexpr std::size_t no_index = SIZE_MAX;

  constexpr Error(ErrorCode code, const char* argument, const char* message,
                  std::size_t index = no_index) noexcept
      : code_(code), argument_(argument), message_(message), index_(index) {}

  [[nodiscard]] constexpr ErrorCode code() const noexcept { return code_; }
  /// The name of the parameter at fault, or "". A static string.
  [[nodiscard]] constexpr const char* argument() const noexcept { return argument_; }
  /// The cause, in English. A static string.
  [[nodiscard]] constexpr const char* message() const noexcept { return message_; }
  /// Where, as each ErrorCode describes, or `no_index`.
  [[nodiscard]] constexpr std::size_t index() const noexcept { return index_; }

 private:
  ErrorCode code_;
  const char* argument_;
  const char* message_;
  std::size_t index_;
};

/// A value or an Error. Test it first: `*` and `->` need a value, and `error()` needs a failure.
template <class T>
class [[nodiscard]] Result {
 public:
  constexpr Result(T value) noexcept : value_(std::move(value)) {}
  constexpr Result(Error error) noexcept : error_(error) {}

  [[nodiscard]] constexpr bool ok() const noexcept { return value_.has_value(); }
  constexpr explicit operator bool() const noexcept { return ok(); }
  [[nodiscard]] constexpr Error error() const noexcept { return *error_; }

  constexpr T& operator*() & noexcept { return *value_; }
  constexpr const T& operator*() const& noexcept { return *value_; }
  constexpr T operator*() && noexcept { return std::move(*value_); }
  constexpr T* operator->() noexcept { return &*value_; }
  constexpr const T* operator->() const noexcept { return &*value_; }

 private:
  std::optional<T> value_;
  std::optional<Error> error_;
};

template <>
class [[nodiscard]] Result<void> {
 public:
  constexpr Result() noexcept = default;
  constexpr Result(Error error) noexcept : error_(error) {}

  [[nodiscard]] constexpr bool ok() const noexcept { return !error_.has_value(); }
  constexpr explicit operator bool() const noexcept { return ok(); }
  [[nodiscard]] constexpr Error error() const noexcept { return *error_; }

 private:
  std::optional<Error> error_;
};

}  // namespace sameside
