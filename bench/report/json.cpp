#include <nlohmann/json.hpp>

#include "report/report.hpp"

namespace sameside::bench {
namespace {

using Json = nlohmann::ordered_json;

template <class T>
Json or_null(const std::optional<T>& value) {
  return value ? Json(*value) : Json();
}

const char* role_name(Role role) {
  if (role == Role::sameside) return "sameside";
  return role == Role::peer ? "peer" : "floor";
}

Json measurement_json(const RowResult& row, const Measurement& measurement) {
  const Label& label = measurement.label;
  const std::optional<Differences>& differences = measurement.differences;
  Json speedups = Json::object();
  for (const std::string& peer : row.peers()) {
    speedups[peer] = or_null(row.speedup(measurement, peer));
  }
  return {{"role", role_name(label.role)},
          {"name", label.name},
          {"isa", label.isa ? Json(isa_name(*label.isa)) : Json()},
          {"threads", label.threads},
          {"size", label.prefix.value_or(row.size)},
          {"seconds", measurement.timing.seconds},
          {"ns_per_unit", row.nanoseconds_per_unit(measurement)},
          {"times_floor", or_null(row.times_floor(measurement))},
          {"speedup", speedups},
          {"bytes", or_null(label.bytes)},
          {"differences", differences ? Json(differences->count) : Json()},
          {"examples", differences ? Json(differences->examples) : Json::array()}};
}

Json row_json(const RowResult& row) {
  Json contenders = Json::array();
  for (const Measurement& one : row.measurements) contenders.push_back(measurement_json(row, one));
  return {{"name", row.name},
          {"skipped", or_null(row.skipped)},
          {"description", row.description},
          {"size", row.size},
          {"unit", row.unit},
          {"hit_share", or_null(row.hit_share)},
          {"notes", row.notes},
          {"contenders", contenders}};
}

Json verdict_json(const Verdict& verdict) {
  const Target& target = verdict.target;
  return {{"row", verdict.row},
          {"quantity", target.quantity},
          {target.is_upper_limit ? "at_most" : "at_least", target.limit},
          {"measured", or_null(verdict.measured)},
          {"outcome", verdict.outcome()}};
}

}  // namespace

std::string as_json(const Report& report) {
  Json json{{"context", Json::object()}, {"rows", Json::array()}, {"targets", Json::array()}};
  for (const auto& [name, value] : report.context) json["context"][name] = value;
  for (const RowResult& row : report.rows) json["rows"].push_back(row_json(row));
  for (const Verdict& verdict : report.verdicts) json["targets"].push_back(verdict_json(verdict));
  // A row may be named for a file whose name is not UTF-8.
  return json.dump(1, ' ', false, Json::error_handler_t::replace) + "\n";
}

}  // namespace sameside::bench
