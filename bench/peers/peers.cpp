#include "peers/peers.hpp"

namespace sameside::bench {

const std::vector<Peer>& known_peers() {
  static const std::vector<Peer> peers{
#ifdef SAMESIDE_PEER_GEOS
      {"geos", SAMESIDE_PEER_GEOS, make_geos_locator, nullptr, make_geos_set_locator,
       prepare_geos_distances, prepare_geos_overlaps},
#else
      {"geos"},
#endif
#ifdef SAMESIDE_PEER_BOOST
      {"boost", SAMESIDE_PEER_BOOST, make_boost_locator},
#else
      {"boost"},
#endif
#ifdef SAMESIDE_PEER_CGAL
      {"cgal", SAMESIDE_PEER_CGAL, make_cgal_locator, cgal_predicates},
#else
      {"cgal"},
#endif
#ifdef SAMESIDE_PEER_DETOUR
      {"detour", SAMESIDE_PEER_DETOUR},
#else
      {"detour"},
#endif
#ifdef SAMESIDE_PEER_BOX2D
      {"box2d", SAMESIDE_PEER_BOX2D},
#else
      {"box2d"},
#endif
#ifdef SAMESIDE_PEER_EMBREE
      {"embree", SAMESIDE_PEER_EMBREE},
#else
      {"embree"},
#endif
#ifdef SAMESIDE_PEER_S2
      {"s2", SAMESIDE_PEER_S2},
#else
      {"s2"},
#endif
  };
  return peers;
}

}  // namespace sameside::bench
