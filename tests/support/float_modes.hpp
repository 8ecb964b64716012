// Floating-point modes that a caller may have set.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cfenv>
#include <cstdint>
#include <functional>

#if defined(__x86_64__)
#include <xmmintrin.h>
#endif

namespace sameside::test {

#if defined(__x86_64__)
inline constexpr std::uint64_t sticky_flags = 0x3f;
/// Bits of MXCSR to flip: flush to zero; round down, up and to zero; trap on invalid and overflow.
inline constexpr std::array<std::uint64_t, 5> mode_changes{0x8040, 0x2000, 0x4000, 0xe040, 0x0680};
inline std::uint64_t read_mode() { return _mm_getcsr() & ~sticky_flags; }
inline void write_mode(std::uint64_t mode) { _mm_setcsr(static_cast<unsigned>(mode)); }
#elif defined(__aarch64__)
/// Bits of FPCR to flip: flush to zero; round down, up and to zero.
inline constexpr std::array<std::uint64_t, 4> mode_changes{1 << 24, 2 << 22, 1 << 22, 7 << 22};
inline std::uint64_t read_mode() {
  std::uint64_t mode = 0;
  asm volatile("mrs %0, fpcr" : "=r"(mode));
  return mode;
}
inline void write_mode(std::uint64_t mode) {
  asm volatile("msr fpcr, %0" : : "r"(mode) : "memory");
}
#else
/// Bits of the rounding mode to flip: none, as C cannot flush to zero; round down, up and to zero.
inline constexpr std::array<std::uint64_t, 4> mode_changes{
    0, FE_DOWNWARD ^ FE_TONEAREST, FE_UPWARD ^ FE_TONEAREST, FE_TOWARDZERO ^ FE_TONEAREST};
inline std::uint64_t read_mode() { return std::fegetround(); }
inline void write_mode(std::uint64_t mode) { std::fesetround(static_cast<int>(mode)); }
#endif

/// Runs `work` in a changed mode, which it must leave in place.
inline void in_mode(std::uint64_t change, const std::function<void()>& work) {
  const std::uint64_t usual = read_mode();
  write_mode(usual ^ change);
  work();
  const std::uint64_t left_behind = read_mode();
  write_mode(usual);
  EXPECT_EQ(left_behind, usual ^ change);
}

}  // namespace sameside::test
