// The one form in which Python passes every query: a shape, lists of columns, and options.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <new>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#include "array.hpp"
#include "sameside/sameside.hpp"

namespace sameside::python {

/// The value, or an exception that nanobind turns into a ValueError or a MemoryError.
template <class T>
T require(Result<T> result) {
  if (!result) {
    const Error error = result.error();
    if (error.code() == ErrorCode::out_of_memory) throw std::bad_alloc();
    std::string text = error.argument();
    text += (text.empty() ? "" : ": ") + std::string(error.message());
    if (error.index() != Error::no_index && error.code() != ErrorCode::too_large) {
      text += error.code() == ErrorCode::size_mismatch  ? " (size "
              : error.code() == ErrorCode::bad_bytes    ? " (at byte "
              : error.code() == ErrorCode::newer_format ? " (format "
                                                        : " (index ";
      text += std::to_string(error.index()) + ")";
    }
    throw std::invalid_argument(text);
  }
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Each argument is a tuple of columns, one an axis. An empty tuple is left out.
class Arguments {
 public:
  Arguments(const nb::list& arguments, Array::Access access) {
    for (const nb::handle argument : arguments) {
      for (const nb::handle column : nb::cast<nb::tuple>(argument))
        columns_.emplace_back(column, access);
      starts_.at(++count_) = columns_.size();
    }
  }

  [[nodiscard]] std::size_t width(std::size_t argument) const {
    return argument < count_ ? starts_[argument + 1] - starts_[argument] : 0;
  }
  [[nodiscard]] const Array& column(std::size_t argument, std::size_t axis = 0) const {
    if (axis >= width(argument)) throw nb::type_error("an argument has too few columns");
    return columns_[starts_[argument] + axis];
  }

  [[nodiscard]] std::size_t longest_column() const {
    std::size_t longest = 0;
    for (const Array& each : columns_) longest = std::max(longest, each.size());
    return longest;
  }

  template <class T>
  [[nodiscard]] std::span<T> span(std::size_t argument) const {
    return width(argument) == 0 ? std::span<T>() : column(argument).span<T>();
  }
  template <class T>
  [[nodiscard]] MutableValues<T> values(std::size_t argument, std::size_t axis = 0) const {
    return width(argument) == 0 ? MutableValues<T>() : column(argument, axis).values<T>();
  }
  /// Points, or with four axes quaternions.
  template <class T, int Axes>
  [[nodiscard]] auto view(std::size_t argument) const {
    const auto axis = [&](std::size_t index) { return values<T>(argument, index); };
    if constexpr (Axes == 2) return MutablePoints2<T>{axis(0), axis(1)};
    if constexpr (Axes == 3) return MutablePoints3<T>{axis(0), axis(1), axis(2)};
    if constexpr (Axes == 4) return MutableQuaternions<T>{axis(0), axis(1), axis(2), axis(3)};
  }

 private:
  static constexpr std::size_t max_arguments = 8;

  std::deque<Array> columns_;
  std::array<std::size_t, max_arguments + 1> starts_{};
  std::size_t count_ = 0;
};

/// The members of all the library's option structs. Each kernel reads its own.
struct Settings {
  MatchOptions match;
  UpAxis up;
  /// A distance allowed from a line, a plane or a polygon, or between faces.
  double distance;
  /// A band of heights, or how far below and above an agent to look.
  double low, high;
};

struct Call {
  Arguments inputs;
  Arguments outputs;
  Settings settings;
  const Polygon* polygon = nullptr;
  const PolygonSet* set = nullptr;
  const NavMesh* mesh = nullptr;
  const PointSet* cloud = nullptr;
  const TriangleMesh* solid = nullptr;
  const BoxSet* boxes = nullptr;
  std::vector<Zone> zones{};
};

/// Runs the kernel of that name for the call's shape, precision and number of axes. Returns its
/// count, if it has one. Needs no GIL.
std::size_t run_kernel(std::string_view name, const Call& call);

void bind_formats(nb::module_& module);

}  // namespace sameside::python
