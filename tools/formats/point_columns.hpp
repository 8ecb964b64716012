// Which columns of a table are its coordinates.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "formats/point_table.hpp"

namespace sameside::formats {

/// Counts from 0.
struct ColumnPair {
  std::size_t x = 0, y = 1;
  /// Set only if a third axis is required.
  std::optional<std::size_t> z{};
};

/// Every pair that the options and the names allow. More than one is ambiguous.
std::vector<ColumnPair> coordinate_pairs(std::span<const std::string> names,
                                         const PointOptions& options);

/// Whether the name is like "lon" or "pickup_latitude".
bool names_degrees(std::string_view name);

/// The only columns named just x and y, in any case.
std::optional<ColumnPair> plain_pair(std::span<const std::string> names);

/// The pair that the options give by number, if a row of `width` cells has it.
std::optional<ColumnPair> numbered_pair(const PointOptions& options, std::size_t width);

/// The pair that is meant, with a warning if x and y are preferred to another. Throws if there is
/// none, or several. `place` is the FILE or FILE:LINE of the names.
ColumnPair choose_pair(std::span<const std::string> names, const PointOptions& options,
                       const std::string& place, std::vector<std::string>& warnings);

/// The pair with what `options.third_axis` asks for. Without a header, the names are "x", "y", "z".
ColumnPair with_third_axis(ColumnPair pair, std::span<const std::string> names,
                           const PointOptions& options, const std::string& place);

}  // namespace sameside::formats
