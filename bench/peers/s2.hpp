// S2's indexed queries. Each builds its index and the unit vectors now, and returns the timed pass.
#pragma once

#include <cstdint>
#include <functional>
#include <span>

#include "sameside/location.hpp"
#include "workloads/shapes.hpp"

namespace sameside::bench {

using Degrees = std::span<const double>;

std::function<void()> prepare_s2(const Features& features, Degrees x, Degrees y,
                                 std::span<std::int32_t> lowest);
std::function<void()> prepare_s2(const Features& features, Degrees x, Degrees y,
                                 std::span<Location> where);
/// To the nearest edge that is no cut along 180 degrees or at a pole.
std::function<void()> prepare_s2(const Features& features, Degrees x, Degrees y,
                                 std::span<double> metres);

}  // namespace sameside::bench
