#include "build/block_writer.hpp"

#include <algorithm>
#include <cstring>

#include "build/checksum.hpp"

namespace sameside::build {
namespace {

template <class Headers, class Visit>
void for_each_section(Headers& headers, Visit visit) {
  BlockHeader::for_each_section(headers.block, visit);
  IndexHeader::for_each_section(headers.index, visit);
}

}  // namespace

void place_sections(BlockHeaders& headers) {
  headers.block.size = padded(sizeof(headers));
  for_each_section(headers, [&]<class T>(Section<T>& section) {
    section.offset = headers.block.size;
    headers.block.size += padded(section.count * sizeof(T));
  });
}

BlockHeaders headers_for(const Geometry& geometry) {
  BlockHeaders headers{};
  BlockHeader& block = headers.block;
  std::ranges::copy(BlockHeader::expected_magic, block.magic);
  block.version = BlockHeader::current_version;
  block.options = geometry.options;
  block.x.count = geometry.x.size();
  block.y.count = geometry.y.size();
  block.ring_offsets.count = geometry.ring_offsets.size();
  block.first_rings.count = geometry.first_rings.size();
  block.facets.count = geometry.facets.size();
  block.metadata.count = geometry.metadata.size();
  block.index_version = IndexHeader::current_version;
  headers.index.box = geometry.box;
  headers.index.fits_float = geometry.fits_float ? 1 : 0;
  return headers;
}

void write_geometry(const Geometry& geometry, const BlockHeaders& headers, std::byte* block,
                    Workers workers, std::size_t most_workers) {
  std::memset(block, 0, padded(sizeof(headers)));
  std::memcpy(block, &headers, sizeof(headers));
  for_each_section(headers, [&]<class T>(const Section<T>& section) {
    const std::size_t bytes = section.count * sizeof(T);
    std::memset(block + section.offset + bytes, 0, padded(bytes) - bytes);
  });
  const auto copy = [block]<class T>(std::span<const T> from, const Section<T>& to) {
    std::ranges::copy(std::as_bytes(from), block + to.offset);
  };
  for_each_task(workers, 2, most_workers, [&](std::size_t axis) {
    copy(axis == 0 ? geometry.x : geometry.y, axis == 0 ? headers.block.x : headers.block.y);
  });
  copy(geometry.ring_offsets, headers.block.ring_offsets);
  copy(geometry.first_rings, headers.block.first_rings);
  copy(geometry.facets, headers.block.facets);
  copy(geometry.metadata, headers.block.metadata);
}

void write_checksum(std::span<std::byte> block, Workers workers) {
  const std::uint64_t checksum = checksum_of(block, workers);
  std::memcpy(block.data() + offsetof(BlockHeader, checksum), &checksum, sizeof(checksum));
}

}  // namespace sameside::build
