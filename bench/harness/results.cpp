#include "harness/results.hpp"

#include <algorithm>
#include <cmath>

namespace sameside::bench {
namespace {

double median_of(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

}  // namespace

double Timing::median() const { return median_of(seconds); }

double Timing::spread() const {
  const double middle = median();
  std::vector<double> distances = seconds;
  for (double& distance : distances) distance = std::abs(distance - middle);
  return median_of(distances) / middle;
}

const Measurement* RowResult::find(std::string_view contender, std::optional<Isa> isa,
                                   unsigned threads) const {
  for (const Measurement& each : measurements) {
    const Label& label = each.label;
    if (label.name == contender && label.isa == isa && label.threads == threads) return &each;
  }
  return nullptr;
}

double RowResult::nanoseconds_per_unit(const Measurement& measurement) const {
  return measurement.timing.median() * 1e9 /
         static_cast<double>(measurement.label.prefix.value_or(size));
}

std::optional<double> RowResult::bytes_per_unit(const Measurement& measurement) const {
  const Label& label = measurement.label;
  if (!label.bytes) return std::nullopt;
  return static_cast<double>(*label.bytes) / static_cast<double>(label.prefix.value_or(size));
}

std::optional<double> RowResult::times_floor(const Measurement& measurement) const {
  for (const Measurement& other : measurements) {
    if (other.label.role == Role::floor && other.label.threads == measurement.label.threads) {
      return nanoseconds_per_unit(measurement) / nanoseconds_per_unit(other);
    }
  }
  return std::nullopt;
}

std::optional<double> RowResult::speedup(const Measurement& measurement,
                                         std::string_view peer) const {
  const Measurement* other = find(peer);
  if (other == nullptr) return std::nullopt;
  return nanoseconds_per_unit(*other) / nanoseconds_per_unit(measurement);
}

std::vector<std::string> RowResult::peers() const {
  std::vector<std::string> names;
  for (const Measurement& measurement : measurements) {
    if (measurement.label.role == Role::peer) names.push_back(measurement.label.name);
  }
  return names;
}

bool RowResult::is_consistent() const {
  return std::none_of(measurements.begin(), measurements.end(), [](const Measurement& each) {
    return each.label.role == Role::sameside && each.differences && each.differences->count > 0;
  });
}

}  // namespace sameside::bench
