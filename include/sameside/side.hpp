// Which side of a line or a plane points are on.
// primitives.hpp has the rules that all batch kernels share.
#pragma once

#include <cstdint>
#include <span>

#include "sameside/export.hpp"
#include "sameside/orientation.hpp"
#include "sameside/primitives.hpp"
#include "sameside/result.hpp"
#include "sameside/threads.hpp"

namespace sameside {

/// `on` means that either point is on the line.
enum class SideRelation : std::int8_t { invalid = -128, opposite = -1, on = 0, same = 1 };

/// Left, on or right of the line from a to b; `on` when a equals b.
SAMESIDE_API Result<void> side(const Points2<float>& points, const Lines2<float>& lines,
                               std::span<Side> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> side(const Points2<double>& points, const Lines2<double>& lines,
                               std::span<Side> out, const Options& options = {}) noexcept;

/// `left` (1) is the side that the normal points to; `on` when the normal is zero.
SAMESIDE_API Result<void> side(const Points3<float>& points, const Planes<float>& planes,
                               std::span<Side> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> side(const Points3<double>& points, const Planes<double>& planes,
                               std::span<Side> out, const Options& options = {}) noexcept;

/// The same for the plane through a, b and c, whose normal is the exact (b - a) x (c - a).
SAMESIDE_API Result<void> side(const Points3<float>& points, const Triangles3<float>& triangles,
                               std::span<Side> out, const Options& options = {}) noexcept;
SAMESIDE_API Result<void> side(const Points3<double>& points, const Triangles3<double>& triangles,
                               std::span<Side> out, const Options& options = {}) noexcept;

/// Whether p and a reference point r are on one side of the line ab. In 3D this is the sign of
/// (ab x ar) . (ab x ap), so p is judged as if moved straight into the plane of a, b and r.
SAMESIDE_API Result<void> same_side(const Points2<float>& points, const Points2<float>& references,
                                    const Lines2<float>& lines, std::span<SideRelation> out,
                                    const Options& options = {}) noexcept;
SAMESIDE_API Result<void> same_side(const Points2<double>& points,
                                    const Points2<double>& references, const Lines2<double>& lines,
                                    std::span<SideRelation> out,
                                    const Options& options = {}) noexcept;
SAMESIDE_API Result<void> same_side(const Points3<float>& points, const Points3<float>& references,
                                    const Lines3<float>& lines, std::span<SideRelation> out,
                                    const Options& options = {}) noexcept;
SAMESIDE_API Result<void> same_side(const Points3<double>& points,
                                    const Points3<double>& references, const Lines3<double>& lines,
                                    std::span<SideRelation> out,
                                    const Options& options = {}) noexcept;

}  // namespace sameside
