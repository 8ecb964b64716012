#include "sameside/intersection.hpp"

#include "api/run.hpp"
#include "reference/intersection.hpp"

namespace sameside {

using namespace api;

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> collinear(const Segments2<T>& first, const Segments2<T>& second,                    \
                         std::span<std::uint8_t> out, const Options& options) noexcept {           \
    return elementwise<reference::collinear>(options.threads, in("first.a", first.a),              \
                                             in("first.b", first.b), in("second.a", second.a),     \
                                             in("second.b", second.b), into("out", out));          \
  }                                                                                                \
  Result<void> overlap(const Segments2<T>& first, const Segments2<T>& second,                      \
                       std::span<std::uint8_t> out, const Options& options) noexcept {             \
    return elementwise<reference::overlap>(options.threads, in("first.a", first.a),                \
                                           in("first.b", first.b), in("second.a", second.a),       \
                                           in("second.b", second.b), into("out", out));            \
  }                                                                                                \
  Result<void> intersect_segments(const Segments2<T>& first, const Segments2<T>& second,           \
                                  const SegmentOutputs<T>& out, const Options& options) noexcept { \
    const auto a = in("first.a", first.a), b = in("first.b", first.b);                             \
    const auto c = in("second.a", second.a), d = in("second.b", second.b);                         \
    const auto kind = maybe_into("out.kind", out.kind);                                            \
    const auto point = maybe_into("out.point", out.point), end = maybe_into("out.end", out.end);   \
    if (is_left_out(point.axes) && is_left_out(end.axes))                                          \
      return elementwise<reference::relate_segments>(options.threads, a, b, c, d, kind);           \
    return elementwise<reference::intersect_segments>(options.threads, a, b, c, d, kind, point,    \
                                                      end);                                        \
  }                                                                                                \
  Result<void> intersect_lines(const Lines2<T>& first, const Lines2<T>& second,                    \
                               const LineOutputs<T>& out, const Options& options) noexcept {       \
    return elementwise<reference::intersect_lines>(                                                \
        options.threads, in("first.a", first.a), in("first.b", first.b), in("second.a", second.a), \
        in("second.b", second.b), maybe_into("out.kind", out.kind),                                \
        maybe_into("out.point", out.point));                                                       \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
