#include "formats/shapes.hpp"

namespace sameside::formats {

PolygonColumns polygon_columns(const std::vector<Shape>& shapes) {
  PolygonColumns columns;
  for (std::size_t feature = 0; feature < shapes.size(); ++feature) {
    const Shape& shape = shapes[feature];
    const std::size_t first_ring = columns.ring_offsets.size() - 1;
    for (std::size_t ring = 1; ring <= shape.ring_count(); ++ring) {
      columns.ring_offsets.push_back(columns.x.size() + shape.ring_offsets[ring]);
    }
    columns.x.insert(columns.x.end(), shape.x.begin(), shape.x.end());
    columns.y.insert(columns.y.end(), shape.y.begin(), shape.y.end());

    const std::vector<std::uint32_t>& starts = shape.member_starts;
    for (std::size_t i = 0; i < starts.size(); ++i) {
      const std::size_t end = i + 1 < starts.size() ? starts[i + 1] : shape.ring_count();
      if (end == starts[i]) continue;
      columns.polygon_offsets.push_back(first_ring + end);
      columns.feature.push_back(static_cast<std::int32_t>(feature));
    }
  }
  return columns;
}

}  // namespace sameside::formats
