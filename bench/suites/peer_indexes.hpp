// The indexes of peers, for one polygon or for a set, and the memory that they take.
#pragma once

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "harness/row.hpp"
#include "peers/peers.hpp"

namespace sameside::bench {

/// Peers do not report their own memory. Always 0 where the allocator does not say.
inline std::size_t heap_bytes_in_use() {
#if defined(__GLIBC__) && (__GLIBC__ > 2 || __GLIBC_MINOR__ >= 33)
  const auto heap = mallinfo2();
  return heap.uordblks + heap.hblkhd;
#else
  return 0;
#endif
}

/// Gives each chosen peer that has the factory `make`, its index built, to `use(label, locator)`.
/// One that refuses the shape gets a note. A name in `only` leaves out the others.
template <class Factory, class Geometry, class Use>
void with_each_peer(Row& row, Factory Peer::*make, const Geometry& geometry, Use use,
                    std::string_view only = "") {
  for (const Peer& peer : known_peers()) {
    if (peer.*make == nullptr || !row.settings.wants(peer.name)) continue;
    if (!only.empty() && peer.name != only) continue;
    decltype((peer.*make)(geometry)) locator;
    Label label{Role::peer, peer.name};
    const std::size_t before = heap_bytes_in_use();
    try {
      locator = (peer.*make)(geometry);
      locator->build_index();
    } catch (const std::exception& error) {
      row.note(peer.name + " refused the shape: " + error.what());
      continue;
    }
    if (const std::size_t after = heap_bytes_in_use(); after > before) label.bytes = after - before;
    use(label, *row.keep(std::move(locator)));
  }
}

template <class Factory, class Geometry>
void add_peer_builds(Row& row, Factory Peer::*make, const Geometry& geometry) {
  with_each_peer(row, make, geometry, [&](const Label& label, Indexed& peer) {
    peer.drop_index();
    row.add({label, [&peer] { peer.build_index(); }, [&peer] { peer.drop_index(); }});
  });
}

}  // namespace sameside::bench
