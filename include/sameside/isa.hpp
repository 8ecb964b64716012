// Which instruction set runs the kernels. Every one gives the same answers.
//
// The widest that the CPU has is chosen at the first call, unless the environment variable
// SAMESIDE_ISA names one. If that name is unknown or unavailable, every query fails with that error
// until `force_isa` succeeds.
#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "sameside/export.hpp"
#include "sameside/result.hpp"

namespace sameside {

enum class Isa : std::uint8_t { scalar = 0, sse2 = 1, avx2 = 2, avx512 = 3, neon = 4 };

/// "scalar", "sse2", "avx2", "avx512" or "neon".
SAMESIDE_API const char* isa_name(Isa isa) noexcept;
SAMESIDE_API Result<Isa> parse_isa(std::string_view name) noexcept;

/// What this build can run on this CPU, from `scalar` to the widest.
SAMESIDE_API std::span<const Isa> available_isas() noexcept;
SAMESIDE_API Result<Isa> active_isa() noexcept;

/// Switches the whole process. Thread-safe: calls under way finish on the set they began with.
SAMESIDE_API Result<void> force_isa(Isa isa) noexcept;

}  // namespace sameside
