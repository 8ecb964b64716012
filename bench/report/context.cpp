#include <fstream>
#include <string>

#include "peers/peers.hpp"
#include "report/report.hpp"
#include "sameside/threads.hpp"
#include "sameside/version.hpp"

namespace sameside::bench {
namespace {

std::string cpu_model() {
  std::ifstream cpuinfo("/proc/cpuinfo");
  for (std::string line; std::getline(cpuinfo, line);) {
    const std::size_t colon = line.find(": ");
    if (line.starts_with("model name") && colon != std::string::npos) return line.substr(colon + 2);
  }
  return "unknown";
}

}  // namespace

Context describe_run(const Settings& settings) {
  Context context{{"sameside", version()},
                  {"compiler", SAMESIDE_COMPILER},
                  {"build_type", SAMESIDE_BUILD_TYPE},
                  {"cpu", cpu_model()},
                  {"widest_isa", isa_name(available_isas().back())},
                  {"available_threads", std::to_string(available_threads())},
                  {"seed", std::to_string(settings.seed)},
                  {"repetitions", std::to_string(settings.effort.repetitions)},
                  {"kernel_repetitions", std::to_string(settings.brief.repetitions)}};
  for (const Peer& peer : known_peers()) {
    context.emplace_back(peer.name, peer.is_built() ? peer.version : "not in this build");
  }
  return context;
}

}  // namespace sameside::bench
