#include "harness/targets.hpp"

#include <algorithm>

#include "harness/text.hpp"

namespace sameside::bench {

Target at_most_times_floor(double limit) {
  return {"time / floor", true, limit, &RowResult::times_floor};
}

Target at_least_speedup(double limit, std::string_view peer) {
  const std::string name(peer);
  return {name + " / time", false, limit,
          [name](const RowResult& row, const Measurement& own) { return row.speedup(own, name); }};
}

Target at_most_times_peer(double limit, std::string_view peer) {
  const std::string name(peer);
  return {"time / " + name, true, limit, [name](const RowResult& row, const Measurement& own) {
            const std::optional<double> speedup = row.speedup(own, name);
            return speedup ? std::optional(1 / *speedup) : std::nullopt;
          }};
}

Target at_most_bytes_each(double limit, std::size_t allowance) {
  return {allowance == 0 ? "bytes each" : "bytes each, after the first " + grouped(allowance), true,
          limit,
          [allowance](const RowResult& row, const Measurement& own) -> std::optional<double> {
            if (!own.label.bytes) return std::nullopt;
            const std::size_t beyond = std::max(*own.label.bytes, allowance) - allowance;
            return static_cast<double>(beyond) / static_cast<double>(row.size);
          }};
}

const char* Verdict::outcome() const {
  if (!measured) return "not measured";
  const bool is_met = target.is_upper_limit ? *measured <= target.limit : *measured >= target.limit;
  return is_met ? "met" : "missed";
}

Verdict judge(const Target& target, const RowResult& row) {
  for (const Measurement& measurement : row.measurements) {
    const Label& label = measurement.label;
    if (label.isa == available_isas().back() && label.threads == 1) {
      return {row.name, target, target.measure(row, measurement)};
    }
  }
  return {row.name, target, std::nullopt};
}

}  // namespace sameside::bench
