// Finding features by their properties.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/read_error.hpp"
#include "formats/shapes.hpp"
#include "sameside/io.hpp"

namespace sameside::formats {

using io::Condition;

/// Cuts NAME=VALUE at its first '='. Nothing if there is none, or no name.
std::optional<Condition> parse_condition(std::string_view text);

/// The property that `wanted` means: that very name, or else the only one like it but for case.
/// Throws UnsuitableOption, unless there are no shapes.
std::string property_name(const std::vector<Shape>& shapes, std::string_view wanted,
                          std::string_view source_name);

/// The last property of that very name, or null.
const Property* find_property(const Shape& shape, std::string_view name);

/// Keeps the features that, for each name, have one of the values given for it. The others keep
/// their index and properties, and lose their rings and `picked`.
///
/// A value matches the same text, or an equal number. Where that finds nothing, case, padding and
/// leading zeros are ignored. Returns a warning for each value that still finds nothing.
std::vector<std::string> pick(std::vector<Shape>& shapes, std::span<const Condition> conditions,
                              std::string_view source_name);

}  // namespace sameside::formats
