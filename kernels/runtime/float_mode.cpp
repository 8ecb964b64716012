#include "runtime/float_mode.hpp"

namespace sameside::runtime {

#if defined(__x86_64__) || defined(__aarch64__)

namespace {

#if defined(__x86_64__)
// MXCSR: all exceptions masked. Its low six bits are status, not mode.
constexpr std::uint64_t standard_mode = 0x1f80;
constexpr std::uint64_t status_bits = 0x3f;

std::uint64_t read_mode() {
  std::uint32_t mode = 0;
  asm volatile("stmxcsr %0" : "=m"(mode));
  return mode;
}
void write_mode(std::uint64_t mode) {
  const auto narrow = static_cast<std::uint32_t>(mode);
  asm volatile("ldmxcsr %0" : : "m"(narrow) : "memory");
}
#else
constexpr std::uint64_t standard_mode = 0;
constexpr std::uint64_t status_bits = 0;

std::uint64_t read_mode() {
  std::uint64_t mode = 0;
  asm volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}
void write_mode(std::uint64_t mode) { asm volatile("msr fpcr, %0" : : "r"(mode) : "memory"); }
#endif

// Writing the register is slow, and seldom needed.
bool is_standard(std::uint64_t mode) { return (mode & ~status_bits) == standard_mode; }

}  // namespace

StandardFloatMode::StandardFloatMode() noexcept : saved_(read_mode()) {
  if (!is_standard(saved_)) write_mode(standard_mode);
}

StandardFloatMode::~StandardFloatMode() {
  if (!is_standard(saved_)) write_mode(saved_);
}

#else

StandardFloatMode::StandardFloatMode() noexcept {
  std::fegetenv(&saved_);
  std::fesetenv(FE_DFL_ENV);
}

StandardFloatMode::~StandardFloatMode() { std::fesetenv(&saved_); }

#endif

}  // namespace sameside::runtime
