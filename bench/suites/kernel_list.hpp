// Every batch kernel, as one call on the shared columns.
#pragma once

#include <cstdint>
#include <span>

#include "baselines/predicate_job.hpp"
#include "workloads/arguments.hpp"

namespace sameside::bench {

enum class Use : std::uint8_t {
  one_and_pairwise,
  /// Only one-against-many.
  one,
  /// It has no second argument.
  batch,
  /// The batch is cut into rings.
  rings,
};

template <class T>
struct Kernel {
  const char* name;
  Result<void> (*call)(Arguments<T>&);
  Use use = Use::one_and_pairwise;
  /// If set, the kernel also races this loop of each peer, in cache.
  PredicateLoop Predicates::*peer_loop = nullptr;
};

template <class T>
std::span<const Kernel<T>> kernel_list();

}  // namespace sameside::bench
