// Dot and cross products of vectors.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include "sameside/export.hpp"
#include "sameside/points.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

SAMESIDE_API Result<void> dot(const Points2<float>& a, const Points2<float>& b,
                              const MutableValues<float>& out,
                              const Options& options = {}) noexcept;
SAMESIDE_API Result<void> dot(const Points2<double>& a, const Points2<double>& b,
                              const MutableValues<double>& out,
                              const Options& options = {}) noexcept;
SAMESIDE_API Result<void> dot(const Points3<float>& a, const Points3<float>& b,
                              const MutableValues<float>& out,
                              const Options& options = {}) noexcept;
SAMESIDE_API Result<void> dot(const Points3<double>& a, const Points3<double>& b,
                              const MutableValues<double>& out,
                              const Options& options = {}) noexcept;

/// `a.x * b.y - a.y * b.x`: positive when b is left of a. It may round to zero, but never to the
/// wrong sign; `side` gives the exact sign.
SAMESIDE_API Result<void> cross(const Points2<float>& a, const Points2<float>& b,
                                const MutableValues<float>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> cross(const Points2<double>& a, const Points2<double>& b,
                                const MutableValues<double>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> cross(const Points3<float>& a, const Points3<float>& b,
                                const MutablePoints3<float>& out,
                                const Options& options = {}) noexcept;
SAMESIDE_API Result<void> cross(const Points3<double>& a, const Points3<double>& b,
                                const MutablePoints3<double>& out,
                                const Options& options = {}) noexcept;

}  // namespace sameside
