// Facing a direction, and turning smoothly toward it. Outputs are unit quaternions.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/quaternions.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// The rotation that takes +z to `forward`, and +y as close to `up` as it can; its w is never
/// negative. A zero `forward` gives the identity. An `up` that is zero or exactly parallel to
/// `forward` is replaced by +y, or if that is parallel too, by where pitching from +z would leave
/// it.
SAMESIDE_API Result<void> look_rotation(const Points3<float>& forward, const Points3<float>& up,
                                        const MutableQuaternions<float>& out,
                                        const Options& options = {}) noexcept;
SAMESIDE_API Result<void> look_rotation(const Points3<double>& forward, const Points3<double>& up,
                                        const MutableQuaternions<double>& out,
                                        const Options& options = {}) noexcept;

/// The fraction t, clamped to between 0 and 1, of the shorter way from one rotation to the other,
/// at a steady rate. So t = 1 gives `to` or its negation, whichever is nearer to `from`.
SAMESIDE_API Result<void> slerp(const Quaternions<float>& from, const Quaternions<float>& to,
                                const Values<float>& t, const MutableQuaternions<float>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> slerp(const Quaternions<double>& from, const Quaternions<double>& to,
                                const Values<double>& t, const MutableQuaternions<double>& out,
                                const Options& options = {}) noexcept;

}  // namespace sameside
