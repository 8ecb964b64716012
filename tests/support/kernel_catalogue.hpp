// Every element-wise kernel, described as data. A kernel listed here is run by all generic tests.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sameside/points.hpp"
#include "sameside/quaternions.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside::test {

/// What an argument means, which decides the inputs that are hard for it.
enum class Role : std::uint8_t { point, vector, radius, degrees, radians, fraction, quaternion };

struct Input {
  Role role;
  std::size_t axes;
};

struct Output {
  std::size_t axes;
  /// Set for codes: the one that a NaN or infinite input gives.
  std::optional<std::int8_t> non_finite_code{};
  std::size_t code_bytes = 1;
};

namespace parameters {
inline constexpr Input p2{Role::point, 2}, p3{Role::point, 3}, v2{Role::vector, 2},
    v3{Role::vector, 3};
inline constexpr Input radius{Role::radius, 1}, rotation{Role::quaternion, 4};
inline constexpr Output flag{1, 0}, location{1, -1}, relation{1, -128}, x{1}, xy{2}, xyz{3},
    xyzw{4};
}  // namespace parameters

/// One axis in memory, of any element type. A default-made one is left out.
struct RawView {
  void* data = nullptr;
  std::size_t size = 0;
  std::ptrdiff_t stride = 0;
};

struct Target;

/// Indexed by argument, then by axis.
struct RawArguments {
  std::vector<std::vector<RawView>> inputs, outputs;
  double distance = 0;
  Threads threads{};
  const Target* target = nullptr;
};

/// Argument i as the library's view of that many axes.
template <class T>
struct Arguments {
  using Index = std::size_t;

  [[nodiscard]] Values<T> x(Index i, Index axis = 0) const {
    const RawView& view = raw.inputs[i][axis];
    return {view.data, view.size, view.stride};
  }
  [[nodiscard]] Points2<T> xy(Index i) const { return {x(i), x(i, 1)}; }
  [[nodiscard]] Points3<T> xyz(Index i) const { return {x(i), x(i, 1), x(i, 2)}; }
  [[nodiscard]] Quaternions<T> xyzw(Index i) const { return {x(i), x(i, 1), x(i, 2), x(i, 3)}; }

  [[nodiscard]] MutableValues<T> to_x(Index i, Index axis = 0) const {
    const RawView& view = raw.outputs[i][axis];
    return {view.data, view.size, view.stride};
  }
  [[nodiscard]] MutablePoints2<T> to_xy(Index i) const { return {to_x(i), to_x(i, 1)}; }
  [[nodiscard]] MutablePoints3<T> to_xyz(Index i) const {
    return {to_x(i), to_x(i, 1), to_x(i, 2)};
  }
  [[nodiscard]] MutableQuaternions<T> to_xyzw(Index i) const {
    return {to_x(i), to_x(i, 1), to_x(i, 2), to_x(i, 3)};
  }

  /// An output, as a span of whichever code the call wants.
  struct Codes {
    template <class Code>
    operator std::span<Code>() const {
      return {static_cast<Code*>(view.data), view.size};
    }
    RawView view;
  };
  [[nodiscard]] Codes codes(Index i = 0) const { return {raw.outputs[i][0]}; }
  [[nodiscard]] std::span<std::uint8_t> flags(Index i = 0) const { return codes(i); }
  [[nodiscard]] std::span<std::int32_t> indices(Index i = 0) const { return codes(i); }

  const RawArguments& raw;
  Threads threads = raw.threads;
  double distance = raw.distance;
};

/// An element-wise call. Those that query a built shape are in shape_queries.hpp.
struct Kernel {
  using Entry = Result<void> (*)(const RawArguments&);

  std::string name;
  std::vector<Input> inputs;
  /// If there are several, each may be left out.
  std::vector<Output> outputs;
  Entry for_float, for_double;
  /// Whether its options have a greatest distance.
  bool takes_distance = false;
  /// Calls its function in kernels/reference/ on the finite numbers of one element. Gives the code,
  /// if there is one, and then the numbers.
  std::vector<double> (*reference)(const std::vector<double>& columns, double distance) = nullptr;
};

/// `Call` makes the public call from `Arguments` of either precision.
template <class Call>
Kernel kernel_of(const std::string& name, const std::vector<Input>& inputs,
                 const std::vector<Output>& outputs, Call /*call*/ = {}) {
  return {name, inputs, outputs,
          [](const RawArguments& raw) { return Call()(Arguments<float>{raw}); },
          [](const RawArguments& raw) { return Call()(Arguments<double>{raw}); }};
}

/// What `digest_of_everything` must give.
extern const std::uint64_t stored_hash;

const std::vector<Kernel>& kernel_catalogue();
/// Throws if there is none of that name.
const Kernel& kernel_named(std::string_view name);

}  // namespace sameside::test
