#include "runtime/region_sinks.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "base/numbers.hpp"
#include "base/region_code.hpp"
#include "base/rings_view.hpp"

namespace sameside::runtime {
namespace {

/// Writes 1 for each code that matches, else 0. `out` may be `codes`.
void match(const std::uint8_t* codes, std::size_t size, const MatchOptions& options,
           std::uint8_t* out) {
  using namespace region_code;
  // Each rule is one comparison. `closed` wants the two bits to differ from 0, `open` wants them to
  // equal `filled`, and `half_open` looks at the `filled` bit alone.
  const bool is_closed = options.boundary == BoundaryRule::closed;
  const std::uint8_t looked_at =
      options.boundary == BoundaryRule::half_open ? filled : filled | on_edge;
  const std::uint8_t value = is_closed ? 0 : filled;
  const std::uint8_t flip = is_closed != options.invert ? 1 : 0;
  for (std::size_t i = 0; i < size; ++i) {
    const std::uint8_t code = codes[i];
    const std::uint8_t is_value = (code & looked_at) == value ? 1 : 0;
    out[i] = (is_value ^ flip) & (code != non_finite ? 1 : 0);
  }
}

void match_to_bits(std::uint8_t* codes, std::size_t size, const MatchOptions& options,
                   std::uint8_t* out) {
  match(codes, size, options, codes);
  const std::size_t bytes = (size + 7) / 8;
  std::fill(codes + size, codes + bytes * 8, 0);
  for (std::size_t i = 0; i < bytes; ++i)
    out[i] =
        pack_low_bits(load_unaligned<std::uint64_t>(reinterpret_cast<std::byte*>(codes + i * 8)));
}

/// Output is written in bursts, which would stall on its lines if they were not fetched meanwhile.
void prefetch_next(const void* out, Range written, std::size_t size) {
  const std::size_t end = std::min(written.first + 2 * written.size, size);
  for (std::size_t i = written.first + written.size; i < end; i += 64) {
    __builtin_prefetch(static_cast<const std::byte*>(out) + i, 1);
  }
}

void classify_all(const RegionQuery& query, const Threads& threads, CodeSink sink) {
  for_each_chunk(query.work, threads, [&](Range chunk) { query.classify(chunk, sink); });
}

void write_indices(std::span<const std::uint64_t> words, std::size_t first,
                   std::span<std::uint32_t> out) {
  std::size_t written = 0;
  for (std::size_t word = 0; word < words.size() && written < out.size(); ++word) {
    for (std::uint64_t rest = words[word]; rest != 0 && written < out.size(); rest &= rest - 1) {
      out[written++] = static_cast<std::uint32_t>(first + word * 64 + std::countr_zero(rest));
    }
  }
}

/// Outside is -1, inside is 1 and the boundary is 0. Compilers vectorise this form.
[[gnu::noinline]] void to_locations(const std::uint8_t* __restrict codes, std::size_t size,
                                    Location* __restrict out) {
#pragma GCC unroll 4
  for (std::size_t i = 0; i < size; ++i) {
    const auto code = static_cast<std::int8_t>(codes[i]);
    const auto unless_on_edge = static_cast<std::int8_t>(code + code - 1);
    out[i] = static_cast<Location>(code < region_code::on_edge ? unless_on_edge : 0);
  }
}

void write_locations(const RegionQuery& query, const Threads& threads, Location* out) {
  classify_all(query, threads, [&](const std::uint8_t* codes, Range range) {
    to_locations(codes, range.size, out + range.first);
    prefetch_next(out, range, query.work.size);
  });
}

void write_bytes(const RegionQuery& query, const MatchOptions& options, std::uint8_t* out) {
  classify_all(query, options.threads, [&](const std::uint8_t* codes, Range range) {
    match(codes, range.size, options, out + range.first);
    prefetch_next(out, range, query.work.size);
  });
}

void write_bits(const RegionQuery& query, const MatchOptions& options, std::uint8_t* out) {
  classify_all(query, options.threads, [&](std::uint8_t* codes, Range range) {
    match_to_bits(codes, range.size, options, out + range.first / 8);
  });
}

std::size_t count_matches(const RegionQuery& query, const MatchOptions& options) {
  // The threshold is checked after each piece of this many points.
  constexpr std::size_t piece_size = 4096;
  std::atomic<std::size_t> total{0};
  for_each_chunk(query.work, options.threads, [&](Range chunk) {
    for (std::size_t done = 0; done < chunk.size; done += piece_size) {
      if (total.load(std::memory_order_relaxed) >= options.threshold) return;
      std::size_t found = 0;
      const auto add = [&](std::uint8_t* codes, Range range) {
        found += count_codes(codes, range.size, options);
      };
      query.classify({chunk.first + done, std::min(piece_size, chunk.size - done)}, add);
      total.fetch_add(found, std::memory_order_relaxed);
    }
  });
  return std::min(total.load(), options.threshold);
}

std::size_t select_matches(const RegionQuery& query, const MatchOptions& options,
                           std::span<std::uint32_t> out) {
  // Chunks are classified side by side, and take turns only to learn where their indices go.
  RunningTotal total;
  for_each_chunk(query.work, options.threads, [&](Range chunk) {
    std::uint64_t storage[max_chunk_size / 64];
    const std::span words(storage, (chunk.size + 63) / 64);
    words.back() = 0;
    query.classify(chunk, [&](std::uint8_t* codes, Range range) {
      auto* bytes = reinterpret_cast<std::uint8_t*>(words.data());
      match_to_bits(codes, range.size, options, bytes + (range.first - chunk.first) / 8);
    });
    std::size_t found = 0;
    for (const std::uint64_t word : words) found += count_bits(word);

    const std::size_t start = std::min(total.add_in_order(chunk, found), out.size());
    write_indices(words, chunk.first, out.subspan(start));
  });
  return total.value();
}

}  // namespace

std::size_t count_codes(std::uint8_t* codes, std::size_t size, const MatchOptions& options) {
  match(codes, size, options, codes);
  std::uint16_t sum = 0;
  for (std::size_t i = 0; i < size; ++i) sum += codes[i];
  return sum;
}

std::size_t write_answers(const RegionQuery& query, const RegionOutput& out,
                          const MatchOptions& options) {
  if (const auto* indices = std::get_if<std::span<std::uint32_t>>(&out))
    return select_matches(query, options, *indices);
  if (std::holds_alternative<CountOnly>(out)) return count_matches(query, options);
  if (const auto* locations = std::get_if<std::span<Location>>(&out))
    write_locations(query, options.threads, locations->data());
  if (const auto* bytes = std::get_if<std::span<std::uint8_t>>(&out))
    write_bytes(query, options, bytes->data());
  if (const auto* bits = std::get_if<Bits>(&out)) write_bits(query, options, bits->bytes.data());
  return 0;
}

}  // namespace sameside::runtime
