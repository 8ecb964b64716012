// One way of doing a row's job.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include "sameside/isa.hpp"
#include "sameside/result.hpp"

namespace sameside::bench {

enum class Role { sameside, peer, floor };

/// Whether a contender does the row's job, or another for scale, whose answers are not compared.
enum class Job { same, other };

/// What the report says about a contender.
struct Label {
  Role role = Role::peer;
  /// The peer's name, or which path through sameside.
  std::string name{};
  std::optional<Isa> isa{};
  unsigned threads = 1;
  /// The memory held by what it builds.
  std::optional<std::size_t> bytes{};
  /// The units in its pass, if only the first of the row's.
  std::optional<std::size_t> prefix{};
  Job job = Job::same;
};

struct Contender {
  Label label;
  /// One pass over the whole batch.
  std::function<void()> run;
  /// If set, undoes a pass, off the clock.
  std::function<void()> undo{};
};

/// The value of a library call; a failure is thrown.
template <class T>
T checked(Result<T> result) {
  if (!result) throw std::runtime_error(std::string("sameside: ") + result.error().message());
  if constexpr (!std::is_void_v<T>) return *std::move(result);
}

}  // namespace sameside::bench
