// Turns a *lanewise* function, which answers one SIMD vector of elements, into a kernel.
//
// The function takes a filter (see filter.hpp) and then its reference's parameters, as lanes. It
// first runs with the fast filter. A vector that has an uncertain lane runs again with the refined
// filter, and the reference settles any lane that is still uncertain. So the function may give up
// any rare case with `filter.require`. A kernel that only classifies must pass every input to some
// `filter.sign`, because that is how it notices NaN and infinity.
#pragma once

#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "base/answer.hpp"
#include "base/block.hpp"
#include "base/signature.hpp"
#include "simd/elementwise.hpp"
#include "simd/filter.hpp"
#include "simd/lanes/lanes.hpp"
#include "simd/position_list.hpp"
#include "simd/prefetch.hpp"

#define SAMESIDE_LANEWISE(name, ...) \
  inline constexpr auto name = []([[maybe_unused]] auto& filter, __VA_ARGS__) SAMESIDE_INLINE_LAMBDA

/// Makes the kernel of `reference::name` from the lanewise function of that name. The usual call
/// has arrays for the first `varying` parameters and single values for the rest, and that case gets
/// a loop of its own.
#define SAMESIDE_COMPILE_ELEMENTWISE(name, varying)                       \
  template <>                                                             \
  struct Lanewise<reference::name> {                                      \
    using Function = decltype(name);                                      \
    static constexpr std::size_t varying_parameters = varying;            \
  };                                                                      \
  template void elementwise(const ElementBlock<reference::name, float>&); \
  template void elementwise(const ElementBlock<reference::name, double>&);

namespace sameside::SAMESIDE_ISA {

template <auto Reference>
struct Lanewise;

/// Whether a filter can find that a sign is zero. It lets `if constexpr` keep the handling of zeros
/// out of the quick loop.
#define SAMESIDE_SEES_ZEROS(filter) std::remove_reference_t<decltype(filter)>::sees_zeros

SAMESIDE_INLINE Mask<double> every_lane() { return ~Mask<double>::none(); }

/// `code` in the lanes of `mask`, and 0 in the others.
template <class T, class Code = bool>
SAMESIDE_INLINE Lanes<T> code_if(Mask<T> mask, Code code = true) {
  return value_or_zero(mask, static_cast<T>(code));
}

template <class T, class... Parts>
SAMESIDE_INLINE auto answer(const Lanes<T>& code, const Parts&... parts) {
  return Answer<Lanes<T>, (columns_of<Parts>() + ... + 0), Lanes<T>>(code, parts...);
}
template <class... Parts>
SAMESIDE_INLINE auto constructed(const Parts&... parts) {
  return answer(Doubles(0.0), parts...);
}

template <class V>
SAMESIDE_INLINE V or_nan(Mask<double> keep, const V& v) {
  // All bits set is a NaN.
  return each(SAMESIDE_OF_ONE(p | as_lanes(~keep)), v);
}

template <auto Reference, class T>
class ElementwiseLoops {
  using Block = ElementBlock<Reference, T>;
  using Columns = typename Block::Columns;
  static constexpr std::size_t inputs = Columns::inputs;
  static constexpr std::size_t outputs = Columns::outputs;
  /// Float lanes serve only to classify. Constructions, and comparisons with a double, need
  /// doubles.
  using F = std::conditional_t<outputs == 0 && !Columns::has_distance, T, double>;
  using L = Lanes<F>;
  static constexpr std::size_t per_step = block_step / L::size;

 public:
  /// The columns from `Varying` on broadcast.
  template <std::size_t Varying>
  [[gnu::noinline, gnu::flatten]] static void run(const Block& given) {
    // A local copy, since a byte store could otherwise change any of it.
    const Block block = given;
    const L distance = static_cast<F>(block.distance);
    const unsigned wanted = wanted_outputs(block);
    L columns[inputs];
#pragma GCC unroll 16
    for (std::size_t c = Varying; c < inputs; ++c) columns[c] = L::load(block.in[c]);
    // A bit is set for each element to do again. That is done afterwards, so this loop has no
    // calls.
    std::uint16_t uncertain[max_long_block_size / block_step];
    unsigned any_uncertain = 0;
    for (std::size_t first = 0; first < block.size; first += block_step) {
      const T* from[Varying];
#pragma GCC unroll 16
      for (std::size_t c = 0; c < Varying; ++c) {
        from[c] = Varying == inputs ? block.input(c, first) : block.in[c] + first;
        prefetch_ahead(from[c]);
      }
      L codes[per_step];
      unsigned certain_bits = 0;
#pragma GCC unroll 2
      for (std::size_t i = 0; i < block_step; i += L::size) {
#pragma GCC unroll 16
        for (std::size_t c = 0; c < Varying; ++c) columns[c] = L::load(from[c] + i);
        FastFilter<F> filter{{wanted}};
        const auto result = evaluate(filter, columns, distance);
        codes[i / L::size] = result.code;
        if constexpr (outputs == 0) {
          certain_bits |= bits(filter.certain) << i;
        } else if (all(filter.certain & is_finite(sum_of(columns)))) [[likely]] {
          // An output may be an input, so an uncertain vector must not be stored yet.
          store_values(block, first + i, result.values, true);
          certain_bits |= ((1U << L::size) - 1) << i;
        }
      }
      if constexpr (Columns::Result::has_code) store_codes(codes, block.codes + first);
      any_uncertain |= uncertain[first / block_step] = static_cast<std::uint16_t>(~certain_bits);
    }
    if (any_uncertain != 0) redo(given, uncertain);
    if (outputs > 0 && block.streams) native::end_streaming();
  }

 private:
  SAMESIDE_INLINE static unsigned wanted_outputs(const Block& block) {
    unsigned wanted = 0;
    for (std::size_t c = 0; c != outputs; ++c) wanted |= (block.out[c] != nullptr ? 1U : 0U) << c;
    return wanted;
  }

  template <class AnyFilter, class N>
  SAMESIDE_INLINE static auto evaluate(AnyFilter& filter, const N* columns, const N& distance) {
    return Columns::apply(
        [&](const auto&... parameters) SAMESIDE_INLINE_LAMBDA {
          return typename Lanewise<Reference>::Function{}(filter, parameters...);
        },
        columns, distance);
  }

  /// It is finite only if every input is. It starts from the last column, so that the compiler can
  /// add up those that broadcast outside the loop.
  SAMESIDE_INLINE static L sum_of(const L* columns) {
    L total = columns[inputs - 1];
#pragma GCC unroll 16
    for (std::size_t c = inputs - 1; c > 0; --c) total = total + columns[c - 1];
    return total;
  }

  SAMESIDE_INLINE static void store_values(const Block& block, std::size_t index,
                                           const Doubles* values, bool may_stream) {
    if constexpr (std::is_same_v<T, double>) {
      if (may_stream && block.streams) {
#pragma GCC unroll 8
        for (std::size_t c = 0; c != outputs; ++c) {
          if (block.out[c] != nullptr) native::stream((values[c] + 0.0).raw, block.out[c] + index);
        }
        return;
      }
    }
#pragma GCC unroll 8
    for (std::size_t c = 0; c != outputs; ++c) {
      if (block.out[c] != nullptr) values[c].store_result(block.out[c] + index);
    }
  }

  [[gnu::noinline]] static void redo(const Block& block, const std::uint16_t* uncertain) {
    constexpr unsigned vector_bits = (1U << Doubles::size) - 1;
    for (std::size_t step = 0; step * block_step < block.size; ++step) {
      for (unsigned rest = uncertain[step]; rest != 0;) {
        const std::size_t i = __builtin_ctz(rest) / Doubles::size * Doubles::size;
        rest &= ~(vector_bits << i);
        if (step * block_step + i < block.size) run_refined(block, step * block_step + i);
      }
    }
  }

  SAMESIDE_INLINE static void run_refined(const Block& block, std::size_t first) {
    Doubles columns[inputs];
    Mask<double> finite = every_lane();
    for (std::size_t c = 0; c < inputs; ++c) {
      columns[c] = Doubles::load(block.input(c, first));
      finite = finite & is_finite(columns[c]);
    }
    RefinedFilter filter{{wanted_outputs(block), finite}};
    auto result = evaluate(filter, columns, Doubles(block.distance));

    const unsigned uncertain = bits(finite & ~filter.certain);
    typename Columns::Result settled[Doubles::size];
    for (unsigned rest = uncertain; rest != 0; rest &= rest - 1) {
      settled[__builtin_ctz(rest)] = block.ask_reference(first + __builtin_ctz(rest));
    }
    for (std::size_t c = 0; c != outputs; ++c) result.values[c] = or_nan(finite, result.values[c]);
    store_values(block, first, result.values, uncertain == 0);
    if constexpr (Columns::Result::has_code) {
      double codes[Doubles::size];
      select(finite, result.code, Doubles(static_cast<double>(Columns::non_finite_code)))
          .store(codes);
      for (std::size_t k = 0; k < Doubles::size; ++k)
        block.codes[first + k] = static_cast<std::uint8_t>(static_cast<int>(codes[k]));
    }
    for (unsigned rest = uncertain; rest != 0; rest &= rest - 1) {
      block.store(first + __builtin_ctz(rest), settled[__builtin_ctz(rest)]);
    }
  }
};

template <auto Reference, class T>
void elementwise(const ElementBlock<Reference, T>& elements) {
  using Columns = Signature<decltype(Reference)>;
  using Loops = ElementwiseLoops<Reference, T>;
  constexpr std::size_t varying = Columns::columns_before(Lanewise<Reference>::varying_parameters);
  bool many_against_one = true;
  for (std::size_t c = 0; c < Columns::inputs; ++c)
    many_against_one &= (elements.index_mask[c] != 0) == (c < varying);
  if (many_against_one) return Loops::template run<varying>(elements);
  Loops::template run<Columns::inputs>(elements);
}

}  // namespace sameside::SAMESIDE_ISA
