// The library's cell index, as a picture.
#pragma once

#include <cstdint>

#include "plot/scene.hpp"
#include "plot/view.hpp"

namespace sameside {
struct CellIndex;
}  // namespace sameside

namespace sameside::plot {

/// How the index answers a point. In a strip, it is a smaller cell that says inside or outside.
enum class CellState : std::uint8_t { outside, inside, in_strip, leaf };

Colour colour_of(CellState state);
Image draw_cells(const CellIndex& index, const View& view);

}  // namespace sameside::plot
