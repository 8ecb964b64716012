#include "baselines/floor.hpp"

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <string>

#ifdef __SSE2__
#include <immintrin.h>
#endif

namespace sameside::bench {
namespace {

// A streaming store writes a line without first reading it. Elsewhere than x86 it is a plain store.
#if defined(__AVX512F__)
using Vector = __m512i;
void stream_store(Vector* to, Vector value) { _mm512_stream_si512(to, value); }
#elif defined(__AVX__)
using Vector = __m256i;
void stream_store(Vector* to, Vector value) { _mm256_stream_si256(to, value); }
#elif defined(__SSE2__)
using Vector = __m128i;
void stream_store(Vector* to, Vector value) { _mm_stream_si128(to, value); }
#else
using Vector [[gnu::vector_size(16)]] = std::int64_t;
void stream_store(Vector* to, Vector value) { *to = value; }
#endif

void finish_stream_stores() {
#ifdef __SSE2__
  _mm_sfence();
#endif
}

// So a block of any stream is a whole number of cache lines: as many as an element has bytes.
constexpr std::size_t block_elements = cache_line_bytes;

struct Tuning {
  /// How many blocks ahead to prefetch, if any.
  std::size_t prefetch_blocks;
  /// How many stretches of the batch to walk side by side, each with its own hardware prefetcher.
  std::size_t stretches;
  bool streams_stores;
};

template <bool Prefetch>
[[gnu::always_inline]] inline Vector read_lines(const std::byte* from, const std::byte* ahead,
                                                std::size_t lines) {
  Vector mixed{};
  for (std::size_t line = 0; line < lines; ++line) {
    if constexpr (Prefetch) __builtin_prefetch(ahead + line * cache_line_bytes);
    for (std::size_t offset = 0; offset < cache_line_bytes; offset += sizeof(Vector)) {
      Vector loaded;
      std::memcpy(&loaded, from + line * cache_line_bytes + offset, sizeof(Vector));
      mixed ^= loaded;
    }
  }
  return mixed;
}

template <bool Prefetch, bool StreamStores>
[[gnu::always_inline]] inline void move_block(const Streams& streams, std::size_t block,
                                              std::size_t block_ahead) {
  Vector mixed{};
  for (const Stream& input : streams.inputs) {
    const std::byte* from = input.at(block * block_elements);
    const std::byte* ahead = input.at(block_ahead * block_elements);
    // Constant counts unroll the loops for floats and doubles.
    if (input.element_bytes == sizeof(double)) {
      mixed ^= read_lines<Prefetch>(from, ahead, sizeof(double));
    } else if (input.element_bytes == sizeof(float)) {
      mixed ^= read_lines<Prefetch>(from, ahead, sizeof(float));
    } else {
      mixed ^= read_lines<Prefetch>(from, ahead, input.element_bytes);
    }
  }
  if (streams.outputs.empty()) {
    // Otherwise the compiler could skip the reads.
    [[maybe_unused]] const volatile Vector kept = mixed;
  }
  for (const Stream& output : streams.outputs) {
    if constexpr (Prefetch && !StreamStores) {
      const std::byte* ahead = output.at(block_ahead * block_elements);
      for (std::size_t line = 0; line < output.element_bytes; ++line) {
        __builtin_prefetch(ahead + line * cache_line_bytes, 1);
      }
    }
    std::byte* const end = output.at((block + 1) * block_elements);
    for (std::byte* to = output.at(block * block_elements); to != end; to += sizeof(Vector)) {
      if constexpr (StreamStores) {
        stream_store(reinterpret_cast<Vector*>(to), mixed);
      } else {
        std::memcpy(to, &mixed, sizeof(Vector));
      }
    }
  }
}

template <bool Prefetch, bool StreamStores>
void move_blocks(const Streams& streams, Tuning tuning, std::size_t first, std::size_t end) {
  const std::size_t stretch_blocks = (end - first + tuning.stretches - 1) / tuning.stretches;
  for (std::size_t step = 0; step < stretch_blocks; ++step) {
    for (std::size_t block = first + step; block < end; block += stretch_blocks) {
      move_block<Prefetch, StreamStores>(streams, block,
                                         std::min(block + tuning.prefetch_blocks, end - 1));
    }
  }
  if constexpr (StreamStores) finish_stream_stores();
}

void move_tail(const Streams& streams, std::size_t first) {
  std::byte mixed{};
  for (const Stream& input : streams.inputs) {
    std::for_each(input.at(first), input.at(streams.size), [&](std::byte each) { mixed ^= each; });
  }
  for (const Stream& output : streams.outputs) {
    std::fill(output.at(first), output.at(streams.size), mixed);
  }
}

void move_all(const Streams& streams, Tuning tuning, unsigned threads) {
  const auto plain = tuning.streams_stores ? move_blocks<false, true> : move_blocks<false, false>;
  const auto ahead = tuning.streams_stores ? move_blocks<true, true> : move_blocks<true, false>;
  const auto move = tuning.prefetch_blocks == 0 ? plain : ahead;
  const std::size_t blocks = streams.size / block_elements;
  if (threads == 1) {
    move(streams, tuning, 0, blocks);
  } else {
#ifdef _OPENMP
#pragma omp parallel for num_threads(threads)
#endif
    for (unsigned share = 0; share < threads; ++share) {
      move(streams, tuning, blocks * share / threads, blocks * (share + 1) / threads);
    }
  }
  move_tail(streams, blocks * block_elements);
}

std::string name_of(Tuning tuning) {
  std::string name = "floor (" + std::to_string(tuning.stretches) + "-way";
  if (tuning.prefetch_blocks != 0) {
    name += ", prefetch " + std::to_string(tuning.prefetch_blocks * block_elements);
  }
  return name + (tuning.streams_stores ? ", streaming)" : ")");
}

}  // namespace

std::vector<Contender> floor_loops(const Streams& streams, unsigned threads) {
  std::vector<Contender> loops;
  for (const std::size_t prefetch_blocks : {0U, 2U, 8U}) {
    for (const std::size_t stretches : {1U, 2U, 4U}) {
      for (const bool streams_stores : {false, true}) {
        const Tuning tuning{prefetch_blocks, stretches, streams_stores};
        loops.push_back({Label{Role::floor, name_of(tuning), std::nullopt, threads},
                         [&streams, tuning, threads] { move_all(streams, tuning, threads); }});
      }
    }
  }
  return loops;
}

}  // namespace sameside::bench
