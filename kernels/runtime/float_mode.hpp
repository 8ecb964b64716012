#pragma once

#include <cstdint>
#if !defined(__x86_64__) && !defined(__aarch64__)
#include <cfenv>
#endif

namespace sameside::runtime {

/// While it lives, this thread rounds to nearest, keeps subnormals and traps nothing.
/// Its functions are out of line, and the guarded arithmetic must be too or must read memory:
/// a compiler is free to move arithmetic on registers across a change of mode.
class StandardFloatMode {
 public:
  StandardFloatMode() noexcept;
  ~StandardFloatMode();
  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;

 private:
#if defined(__x86_64__) || defined(__aarch64__)
  std::uint64_t saved_;
#else
  std::fenv_t saved_;
#endif
};

}  // namespace sameside::runtime
