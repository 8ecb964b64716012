// Setting the limits of a crop's sieve. Call these in the standard floating-point mode.
#pragma once

#include <span>

#include "base/rings_view.hpp"
#include "layout/cloud_sieve.hpp"

namespace sameside::build {

/// A box that holds every point of the disc whose coordinates are doubles.
Box box_of(const Circle& disc) noexcept;

/// For a cloud of type T: lets through the heights from `low` to `high`, over any of these boxes.
template <class T>
void set_limits(CloudSieve& sieve, double low, double high, std::span<const Box> boxes) noexcept;

}  // namespace sameside::build
