#include "build/checksum.hpp"

#include <algorithm>
#include <atomic>
#include <bit>

#include "layout/shape_block.hpp"

namespace sameside::build {
namespace {

constexpr std::uint64_t prime_1 = 0x9e3779b185ebca87, prime_2 = 0xc2b2ae3d27d4eb4f,
                        prime_3 = 0x165667b19e3779f9, prime_4 = 0x85ebca77c2b2ae63;

std::uint64_t mixed(std::uint64_t lane, std::uint64_t input) {
  lane = std::rotl(lane + input * prime_2, 31) * prime_1;
  // Keeps the compiler from moving the lanes into vectors, where these products are slower.
  asm("" : "+r"(lane));
  return lane;
}

/// For a size that is a positive multiple of 32, which leaves XXH64 no tail.
std::uint64_t xxh64(std::span<const std::byte> bytes, std::uint64_t seed) {
  std::uint64_t lanes[] = {seed + prime_1 + prime_2, seed + prime_2, seed, seed - prime_1};
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(lanes)) {
    __builtin_prefetch(bytes.data() + std::min(at + 2048, bytes.size()));
    for (std::size_t k = 0; k < 4; ++k)
      lanes[k] = mixed(lanes[k], load_unaligned<std::uint64_t>(&bytes[at + 8 * k]));
  }
  std::uint64_t hash = std::rotl(lanes[0], 1) + std::rotl(lanes[1], 7) + std::rotl(lanes[2], 12) +
                       std::rotl(lanes[3], 18);
  for (const std::uint64_t lane : lanes) hash = (hash ^ mixed(0, lane)) * prime_1 + prime_4;
  hash += bytes.size();
  hash = (hash ^ hash >> 33) * prime_2;
  hash = (hash ^ hash >> 29) * prime_3;
  return hash ^ hash >> 32;
}

}  // namespace

std::uint64_t checksum_of(std::span<const std::byte> block, Workers workers,
                          FunctionRef<std::size_t, std::size_t> after_piece) noexcept {
  constexpr std::size_t piece_size = 65536, pieces_worth_a_thread = 16;
  const std::size_t pieces = (block.size() - BlockHeader::checked_from - 1) / piece_size + 1;
  std::atomic<std::uint64_t> total{0};
  for_each_task(workers, pieces, pieces / pieces_worth_a_thread + 1, [&](std::size_t piece) {
    const std::size_t first = BlockHeader::checked_from + piece * piece_size;
    const std::size_t end = std::min(first + piece_size, block.size());
    total += xxh64(block.subspan(first, end - first), piece);
    after_piece(first, end);
  });
  return total;
}

}  // namespace sameside::build
