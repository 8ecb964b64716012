// Things that must be told apart differ in lightness too, for grey print and colour-blind readers.
#pragma once

#include <cmath>
#include <cstdint>

#include "plot/scene.hpp"

namespace sameside::plot {

namespace palette {

inline constexpr Colour ink{0x1F2933};
inline constexpr Colour faint_ink{0x616E7C};
inline constexpr Colour frame{0x9AA5B1};
inline constexpr Colour outline{0x24303B};
/// Translucent, so that it hides neither a neighbour's outline nor the images below.
inline constexpr Colour fill{0x5B87A8, 0.14};

inline constexpr Colour inside{0x0F7B45};
inline constexpr Colour outside{0xF56C62};
inline constexpr Colour boundary{0xFFDD1F};

/// From few points in a pixel to many. The lightest green is darker than the darkest red.
struct Ramp {
  Colour sparse, dense;
};
inline constexpr Ramp inside_ramp{{0x2A9A5F}, {0x054526}};
inline constexpr Ramp outside_ramp{{0xFCBFB5}, {0xF56C62}};

/// For polygons: pale, so that markers show on them.
inline constexpr std::uint32_t zones[] = {0x8DD3C7, 0xFFFFB3, 0xBEBADA, 0xFDB462, 0x80B1D3,
                                          0xFCCDE5, 0xB3DE69, 0xD9D9D9, 0xBC80BD};
inline constexpr Ramp count_ramp{{0xEEF3FB}, {0x0B3C82}};

inline constexpr Colour inside_cell{0xB4DDC1};
inline constexpr Colour outside_cell{0xFDF1EF};
inline constexpr Colour strip{0xF7DF94};
inline constexpr Colour leaf_cell{0x8FA8E0};

}  // namespace palette

/// `a` at 0, and `b` at 1.
inline Colour mix(Colour a, Colour b, double share) {
  std::uint32_t rgb = 0;
  for (int i = 0; i < 3; ++i)
    rgb = rgb << 8 | std::lround(std::lerp(a.channel(i), b.channel(i), share));
  return {rgb, std::lerp(a.opacity, b.opacity, share)};
}

/// As an Image holds it.
inline std::uint32_t to_pixel(Colour colour) {
  return static_cast<std::uint32_t>(std::lround(colour.opacity * 255)) << 24 |
         mix({}, colour, colour.opacity).rgb;
}

}  // namespace sameside::plot
