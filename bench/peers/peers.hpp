// The libraries that were found when the build was configured.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "baselines/predicate_job.hpp"
#include "peers/locator.hpp"

namespace sameside::bench {

struct Peer {
  std::string name;
  /// Empty if this build lacks the library.
  std::string version{};
  std::unique_ptr<Locator> (*make_locator)(const Shape&) = nullptr;
  Predicates (*predicates)() = nullptr;
  decltype(&make_geos_set_locator) make_set_locator = nullptr;
  decltype(&prepare_geos_distances) prepare_distances = nullptr;
  decltype(&prepare_geos_overlaps) prepare_overlaps = nullptr;

  [[nodiscard]] bool is_built() const { return !version.empty(); }
};

Predicates cgal_predicates();

const std::vector<Peer>& known_peers();

}  // namespace sameside::bench
