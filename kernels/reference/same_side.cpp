#include "reference/same_side.hpp"

#include "math/exact/polynomials.hpp"
#include "math/exact/sign.hpp"

namespace sameside::reference {

Answer<Side> side_of_line(V2 p, V2 a, V2 b) {
  return static_cast<Side>(exact::sign(polynomial::side, a, b, p));
}

Answer<Side> side_of_plane(V3 p, V3 point, V3 normal) {
  return static_cast<Side>(exact::sign(polynomial::plane_side, point, normal, p));
}

Answer<Side> side_of_triangle(V3 p, V3 a, V3 b, V3 c) {
  return static_cast<Side>(exact::sign(polynomial::volume, a, b, c, p));
}

Answer<SideRelation> same_side_2d(V2 p, V2 reference, V2 a, V2 b) {
  return static_cast<SideRelation>(exact::sign(polynomial::side, a, b, p) *
                                   exact::sign(polynomial::side, a, b, reference));
}

Answer<SideRelation> same_side_3d(V3 p, V3 reference, V3 a, V3 b) {
  return static_cast<SideRelation>(exact::sign(polynomial::same_side, a, b, reference, p));
}

}  // namespace sameside::reference
