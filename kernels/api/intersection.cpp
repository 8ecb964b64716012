#include "sameside/intersection.hpp"

#include "api/call.hpp"

namespace sameside {

#define SAMESIDE_ENTRY_POINTS(T)                                                                   \
  Result<void> collinear(const Segments2<T>& first, const Segments2<T>& second,                    \
                         std::span<std::uint8_t> out, const Options& options) noexcept {           \
    return api::Call<T>()                                                                          \
        .in("first.a", first.a)                                                                    \
        .in("first.b", first.b)                                                                    \
        .in("second.a", second.a)                                                                  \
        .in("second.b", second.b)                                                                  \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::collinear, options.threads);                                             \
  }                                                                                                \
  Result<void> overlap(const Segments2<T>& first, const Segments2<T>& second,                      \
                       std::span<std::uint8_t> out, const Options& options) noexcept {             \
    return api::Call<T>()                                                                          \
        .in("first.a", first.a)                                                                    \
        .in("first.b", first.b)                                                                    \
        .in("second.a", second.a)                                                                  \
        .in("second.b", second.b)                                                                  \
        .codes("out", out)                                                                         \
        .run(&Kernels<T>::overlap, options.threads);                                               \
  }                                                                                                \
  Result<void> intersect_segments(const Segments2<T>& first, const Segments2<T>& second,           \
                                  const SegmentOutputs<T>& out, const Options& options) noexcept { \
    api::Call<T> call;                                                                             \
    call.in("first.a", first.a)                                                                    \
        .in("first.b", first.b)                                                                    \
        .in("second.a", second.a)                                                                  \
        .in("second.b", second.b)                                                                  \
        .optional_codes("out.kind", out.kind)                                                      \
        .optional_out("out.point", out.point)                                                      \
        .optional_out("out.end", out.end);                                                         \
    return call.run(                                                                               \
        call.constructs() ? &Kernels<T>::intersect_segments : &Kernels<T>::relate_segments,        \
        options.threads);                                                                          \
  }                                                                                                \
  Result<void> intersect_lines(const Lines2<T>& first, const Lines2<T>& second,                    \
                               const LineOutputs<T>& out, const Options& options) noexcept {       \
    return api::Call<T>()                                                                          \
        .in("first.a", first.a)                                                                    \
        .in("first.b", first.b)                                                                    \
        .in("second.a", second.a)                                                                  \
        .in("second.b", second.b)                                                                  \
        .optional_codes("out.kind", out.kind)                                                      \
        .optional_out("out.point", out.point)                                                      \
        .run(&Kernels<T>::intersect_lines, options.threads);                                       \
  }

SAMESIDE_FOR_FLOAT_AND_DOUBLE(SAMESIDE_ENTRY_POINTS)

}  // namespace sameside
