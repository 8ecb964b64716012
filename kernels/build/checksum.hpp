// The checksum of a shape's block. From `BlockHeader::checked_from` on, the block is cut into
// pieces of 64 KiB. Each is hashed by XXH64 with its number as the seed, and the hashes are added
// up.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "base/workers.hpp"

namespace sameside::build {

/// The block's size is a multiple of 32. `after_piece(first, end)` gets the offsets of each piece
/// while that is still in the cache, and may be called on several threads at once.
std::uint64_t checksum_of(
    std::span<const std::byte> block, Workers workers,
    FunctionRef<std::size_t, std::size_t> after_piece = [](std::size_t, std::size_t) {}) noexcept;

}  // namespace sameside::build
