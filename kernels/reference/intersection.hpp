// Where segments and lines meet.
#pragma once

#include "base/answer.hpp"
#include "sameside/intersection.hpp"

namespace sameside::reference {

Answer<bool> collinear(V2 a, V2 b, V2 c, V2 d);
Answer<bool> overlap(V2 a, V2 b, V2 c, V2 d);
Answer<SegmentRelation> relate_segments(V2 a, V2 b, V2 c, V2 d);
/// The kind, and both ends of what is shared.
Answer<SegmentRelation, 4> intersect_segments(V2 first_a, V2 first_b, V2 second_a, V2 second_b);
Answer<LineRelation, 2> intersect_lines(V2 a, V2 b, V2 c, V2 d);

}  // namespace sameside::reference
