// Runs a checked crop: sifts the cloud, and then locates the points that are left in each zone.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <variant>

#include "base/rings_view.hpp"
#include "layout/cell_index.hpp"
#include "layout/cloud_sieve.hpp"
#include "runtime/column.hpp"
#include "runtime/region_sinks.hpp"
#include "sameside/isa.hpp"

namespace sameside::runtime {

using CropZone = std::variant<const CellIndex*, RingsView, Circle>;

template <class T>
struct Crop {
  Isa isa;
  /// The cloud's axes. Unless the sieve has a map, the last is up.
  std::span<const Column> axes;
  const CloudSieve* sieve;
  std::span<const CropZone> zones;

  /// For one zone. Returns what `write_answers` does.
  [[nodiscard]] std::size_t answer(const RegionOutput& out, const MatchOptions& options) const;
  /// Writes one count a zone.
  void count(std::span<std::uint64_t> out, const MatchOptions& options) const;
};

}  // namespace sameside::runtime
