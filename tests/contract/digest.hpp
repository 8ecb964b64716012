// One hash over the output of every kernel and query, in both precisions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "sameside/threads.hpp"

namespace sameside::test {

/// The inputs are this many rows, repeated. A prime, so that each row meets many places in a block.
inline constexpr std::size_t digest_rows = 509;

/// What must not change the hash.
struct DigestSetting {
  std::size_t repeats = 1;
  Threads threads{};
  /// Runs each call into the library, and no arithmetic of the test's own.
  std::function<void(const std::function<void()>&)> around = [](const auto& call) { call(); };
};

/// Fails the test if a call fails, or if a repeat gets other answers.
std::uint64_t digest_of_everything(const DigestSetting& setting);

}  // namespace sameside::test
