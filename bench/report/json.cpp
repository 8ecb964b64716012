#include <cmath>
#include <string_view>

#include "harness/text.hpp"
#include "report/report.hpp"

namespace sameside::bench {
namespace {

// Each function returns the text of one JSON value.
using Members = std::vector<std::pair<std::string, std::string>>;
constexpr const char* null = "null";

std::string text(std::string_view value) {
  constexpr std::string_view hex = "0123456789abcdef";
  std::string json = "\"";
  for (const char letter : value) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || letter == '"' || letter == '\\') {
      json += {'\\', 'u', '0', '0', hex[code / 16], hex[code % 16]};
    } else {
      json += letter;
    }
  }
  return json + '"';
}

std::string number(std::optional<double> value) {
  return value && std::isfinite(*value) ? shortest(*value) : null;
}

template <class Items, class Convert>
std::string joined(const Items& items, Convert convert) {
  std::string json;
  for (const auto& item : items) json.append(json.empty() ? "" : ", ").append(convert(item));
  return json;
}

template <class Items, class Convert>
std::string array(const Items& items, Convert convert) {
  return '[' + joined(items, convert) + ']';
}

std::string object(const Members& members) {
  const auto pair = [](const auto& member) { return text(member.first) + ": " + member.second; };
  return '{' + joined(members, pair) + '}';
}

const char* role_name(Role role) {
  if (role == Role::sameside) return "sameside";
  return role == Role::peer ? "peer" : "floor";
}

std::string measurement_json(const RowResult& row, const Measurement& measurement) {
  const Label& label = measurement.label;
  const std::optional<Differences>& differences = measurement.differences;
  Members speedups;
  for (const std::string& peer : row.peers()) {
    speedups.emplace_back(peer, number(row.speedup(measurement, peer)));
  }
  return object({{"role", text(role_name(label.role))},
                 {"name", text(label.name)},
                 {"isa", label.isa ? text(isa_name(*label.isa)) : null},
                 {"threads", std::to_string(label.threads)},
                 {"size", std::to_string(label.prefix.value_or(row.size))},
                 {"seconds", array(measurement.timing.seconds, number)},
                 {"ns_per_unit", number(row.nanoseconds_per_unit(measurement))},
                 {"times_floor", number(row.times_floor(measurement))},
                 {"speedup", object(speedups)},
                 {"bytes", label.bytes ? std::to_string(*label.bytes) : null},
                 {"differences", differences ? std::to_string(differences->count) : null},
                 {"examples", differences ? array(differences->examples, text) : "[]"}});
}

std::string row_json(const RowResult& row) {
  const auto each = [&](const Measurement& one) { return '\n' + measurement_json(row, one); };
  return '\n' + object({{"name", text(row.name)},
                        {"skipped", row.skipped ? text(*row.skipped) : null},
                        {"description", text(row.description)},
                        {"size", std::to_string(row.size)},
                        {"unit", text(row.unit)},
                        {"hit_share", number(row.hit_share)},
                        {"notes", array(row.notes, text)},
                        {"contenders", array(row.measurements, each)}});
}

std::string verdict_json(const Verdict& verdict) {
  const Target& target = verdict.target;
  return '\n' + object({{"row", text(verdict.row)},
                        {"quantity", text(target.quantity)},
                        {target.is_upper_limit ? "at_most" : "at_least", number(target.limit)},
                        {"measured", number(verdict.measured)},
                        {"outcome", text(verdict.outcome())}});
}

}  // namespace

std::string as_json(const Report& report) {
  Members context;
  for (const auto& [name, value] : report.context) context.emplace_back(name, text(value));
  return object({{"context", object(context)},
                 {"rows", array(report.rows, row_json)},
                 {"targets", array(report.verdicts, verdict_json)}}) +
         "\n";
}

}  // namespace sameside::bench
