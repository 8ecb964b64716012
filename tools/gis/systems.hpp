// Coordinate systems, through PROJ. It never uses the network.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>

namespace sameside::gis {

/// PROJ does not know the system, has no way from one to the other, or is not there.
struct SystemError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

struct System {
  std::string name;
  bool is_geographic;
  /// The length of a projected system's unit. Nothing for any other.
  std::optional<double> metres_per_unit;
};

/// `crs` is a code such as EPSG:2263, WKT or a PROJ string.
System describe(const std::string& crs);

/// Transforms x and y in place. A point that has no place in the target becomes infinite. One
/// thread at a time may use it.
using Transform = std::function<void(std::span<double> x, std::span<double> y)>;

/// Null if the two are the same system. x is the longitude or the easting in both.
Transform transform_between(const std::string& source, const std::string& target);

}  // namespace sameside::gis
