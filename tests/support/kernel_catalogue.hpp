// Every element-wise kernel, described as data. A kernel listed here is run by all generic tests.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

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
  /// Set for one-byte codes: the one that a NaN or infinite input gives.
  std::optional<std::int8_t> non_finite_code{};
};

/// One axis in memory, of any element type. A default-made one is left out.
struct RawView {
  void* data = nullptr;
  std::size_t size = 0;
  std::ptrdiff_t stride = 0;
};

/// Indexed by argument, then by axis.
struct RawArguments {
  std::vector<std::vector<RawView>> inputs, outputs;
  double distance = 0;
  Threads threads{};
};

struct Kernel {
  using Entry = Result<void> (*)(const RawArguments&);

  /// Whether its options have a greatest distance.
  bool takes_distance;
  std::string name;
  std::vector<Input> inputs;
  /// If there are several, each may be left out.
  std::vector<Output> outputs;
  Entry for_float, for_double;
  /// Calls its function in kernels/reference/ on the finite numbers of one element. Gives the code,
  /// if there is one, and then the numbers.
  std::vector<double> (*reference)(const std::vector<double>& columns, double distance);
};

/// What `digest_of_everything` must give.
extern const std::uint64_t stored_hash;

const std::vector<Kernel>& kernel_catalogue();
/// Throws if there is none of that name.
const Kernel& kernel_named(std::string_view name);

}  // namespace sameside::test
