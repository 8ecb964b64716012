#include "harness/targets.hpp"

#include <algorithm>
#include <cmath>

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

Target at_most_times_path(double limit, std::string_view path) {
  const std::string name(path);
  return {"time / " + name, true, limit, [name](const RowResult& row, const Measurement& own) {
            return row.nanoseconds_per_unit(own) /
                   row.nanoseconds_per_unit(*row.find(name, own.label.isa));
          }};
}

Target at_least_times_path(double limit, std::string_view path) {
  Target target = at_most_times_path(limit, path);
  target.is_upper_limit = false;
  return target;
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

Target scales_like_floor(double share) {
  return {"gain of 2 threads / floor's", false, share,
          [](const RowResult& row, const Measurement& own) -> std::optional<double> {
            const std::optional<double> alone = row.times_floor(own);
            const Measurement* paired = row.find(own.label.name, own.label.isa, 2);
            if (!alone || paired == nullptr) return std::nullopt;
            return *alone / row.times_floor(*paired).value();
          }};
}

Target judged_on(Isa isa, Target target) {
  target.quantity += std::string(", ") + isa_name(isa);
  target.isa = isa;
  return target;
}

const char* Verdict::outcome() const {
  if (!measured) return "not measured";
  const bool is_met = target.is_upper_limit ? *measured <= target.limit : *measured >= target.limit;
  return is_met ? "met" : "missed";
}

Verdict judge(const Target& target, const RowResult& row) {
  for (const Measurement& measurement : row.measurements) {
    const Label& label = measurement.label;
    if (label.isa == target.isa.value_or(available_isas().back()) && label.threads == 1) {
      return {row.name, target, target.measure(row, measurement)};
    }
  }
  return {row.name, target, std::nullopt};
}

std::optional<Verdict> judge(const JointTarget& joint, const std::vector<RowResult>& rows) {
  std::size_t present = 0, measured = 0;
  double logarithms = 0;
  for (const RowResult& row : rows) {
    if (std::ranges::find(joint.rows, row.name) == joint.rows.end()) continue;
    ++present;
    if (const std::optional<double> value = judge(joint.target, row).measured) {
      ++measured;
      logarithms += std::log(*value);
    }
  }
  if (present == 0) return std::nullopt;
  Verdict verdict{joint.name, joint.target, std::nullopt};
  if (measured == joint.rows.size())
    verdict.measured = std::exp(logarithms / static_cast<double>(measured));
  return verdict;
}

}  // namespace sameside::bench
