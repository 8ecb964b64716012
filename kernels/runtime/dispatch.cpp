// Which instruction sets this CPU can run, and which one is active.
#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>

#include "sameside/isa.hpp"

namespace sameside {

namespace {

constexpr std::array names = {"scalar", "sse2", "avx2", "avx512", "neon"};

#ifdef __x86_64__
// These follow the flags in kernels/CMakeLists.txt.
[[maybe_unused]] bool cpu_has_avx2() {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
         __builtin_cpu_supports("popcnt") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2");
}

[[maybe_unused]] bool cpu_has_avx512() {
  return cpu_has_avx2() && __builtin_cpu_supports("avx512f") &&
         __builtin_cpu_supports("avx512cd") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl");
}
#endif

class Dispatcher {
 public:
  Dispatcher() noexcept {
    offer(Isa::scalar);
#ifdef SAMESIDE_HAS_SSE2
    offer(Isa::sse2);
#endif
#ifdef SAMESIDE_HAS_AVX2
    if (cpu_has_avx2()) offer(Isa::avx2);
#endif
#ifdef SAMESIDE_HAS_AVX512
    if (cpu_has_avx512()) offer(Isa::avx512);
#endif
#ifdef SAMESIDE_HAS_NEON
    offer(Isa::neon);
#endif
    obey_environment();
  }

  [[nodiscard]] std::span<const Isa> available() const { return {available_.data(), count_}; }

  [[nodiscard]] Result<Isa> active() const {
    const int active = active_.load(std::memory_order_relaxed);
    if (active == none) return environment_.error();
    return static_cast<Isa>(active);
  }

  bool activate(Isa isa) {
    if (std::ranges::find(available(), isa) == available().end()) return false;
    active_.store(static_cast<int>(isa), std::memory_order_relaxed);
    return true;
  }

 private:
  static constexpr int none = -1;

  void offer(Isa isa) { available_[count_++] = isa; }

  void obey_environment() {
    const char* name = std::getenv("SAMESIDE_ISA");
    const Result<Isa> isa = name == nullptr || *name == 0 ? available().back() : parse_isa(name);
    if (!isa) {
      environment_ = Error(ErrorCode::unknown_isa, "SAMESIDE_ISA",
                           "SAMESIDE_ISA is none of scalar, sse2, avx2, avx512 and neon");
    } else if (!activate(*isa)) {
      environment_ = Error(ErrorCode::unavailable_isa, "SAMESIDE_ISA",
                           "SAMESIDE_ISA names an instruction set that this CPU or build lacks");
    }
  }

  std::array<Isa, names.size()> available_{};
  std::size_t count_ = 0;
  std::atomic<int> active_{none};
  Result<void> environment_;
};

Dispatcher& dispatcher() {
  static Dispatcher instance;
  return instance;
}

constexpr Error unknown_isa(const char* argument) {
  return {ErrorCode::unknown_isa, argument,
          "the instruction set is none of scalar, sse2, avx2, avx512 and neon"};
}

}  // namespace

const char* isa_name(Isa isa) noexcept {
  const auto index = static_cast<std::size_t>(isa);
  return index < names.size() ? names[index] : "unknown";
}

Result<Isa> parse_isa(std::string_view name) noexcept {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (name == names[index]) return static_cast<Isa>(index);
  }
  return unknown_isa("name");
}

std::span<const Isa> available_isas() noexcept { return dispatcher().available(); }

Result<Isa> active_isa() noexcept { return dispatcher().active(); }

Result<void> force_isa(Isa isa) noexcept {
  if (static_cast<std::size_t>(isa) >= names.size()) return unknown_isa("isa");
  if (dispatcher().activate(isa)) return {};
  return Error(ErrorCode::unavailable_isa, "isa", "this CPU or build lacks the instruction set");
}

}  // namespace sameside
