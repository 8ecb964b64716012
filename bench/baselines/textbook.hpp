// The classic scalar, inexact loops.
#pragma once

#include <cstdint>
#include <span>

#include "baselines/predicate_job.hpp"
#include "sameside/location.hpp"
#include "workloads/points.hpp"
#include "workloads/scan.hpp"

namespace sameside::bench {

/// The crossing-number test against one ring. It never answers `boundary`.
void textbook_locate(std::span<const float> x, std::span<const float> y,
                     std::span<const float> ring_x, std::span<const float> ring_y,
                     std::span<Location> out);

/// Moves each record, and gives those in the band the same test.
void textbook_crop(std::span<const ScanRecord> scan, const CropRegion& region,
                   std::span<std::uint8_t> out);

/// Sorts a cloud into a grid. At each pose, it takes the points of the cells under the footprint's
/// box into the footprint's frame, for the same test. A byte says whether any is inside, and an
/// integer how many.
template <class Answer>
void textbook_footprints(std::span<const double> x, std::span<const double> y,
                         const Shape& footprint, const PoseColumns& poses, std::span<Answer> out);

struct TextbookBox {
  float center[3], half_extents[3], rotation[4];
};

/// Lists the boxes in a grid on the ground. It takes each point into the frames of its cell's
/// boxes, and writes the first that holds it, or -1.
void textbook_boxes(std::span<const TextbookBox> boxes, std::span<const float> x,
                    std::span<const float> y, std::span<const float> z,
                    std::span<std::int32_t> out);

/// Signs of cross products in float, with no branches, so that the compiler can vectorise them.
/// They tell only `inside` from `outside`, and `crossing` from `none`.
Predicates textbook_predicates();

}  // namespace sameside::bench
