// A picture as a list of marks, which the SVG and PNG writers both draw.
// Positions are in pixels, from the top left corner.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace sameside::plot {

struct Xy {
  double x = 0, y = 0;

  friend bool operator==(const Xy&, const Xy&) = default;
};

struct Rect {
  Xy low, high;

  [[nodiscard]] double width() const { return high.x - low.x; }
  [[nodiscard]] double height() const { return high.y - low.y; }
  [[nodiscard]] bool holds(Xy p) const {
    return p.x >= low.x && p.x <= high.x && p.y >= low.y && p.y <= high.y;
  }
  [[nodiscard]] Rect grown(double margin) const {
    return {{low.x - margin, low.y - margin}, {high.x + margin, high.y + margin}};
  }
  [[nodiscard]] std::vector<Xy> corners() const {
    return {low, {high.x, low.y}, high, {low.x, high.y}};
  }
};

struct Colour {
  /// 0xRRGGBB.
  std::uint32_t rgb = 0;
  double opacity = 1;

  /// Red, green or blue for 0, 1 or 2, from 0 to 255.
  [[nodiscard]] double channel(int index) const { return rgb >> (16 - 8 * index) & 0xFF; }
};
inline constexpr Colour no_colour{0, 0};

/// Closed rings, filled as one.
struct Path {
  std::vector<std::vector<Xy>> rings;
  Colour fill = no_colour;
  Colour stroke = no_colour;
  double stroke_width = 1;
  bool non_zero = false;
};

struct Dots {
  std::vector<Xy> centres;
  double radius;
  Colour colour;
};

/// One element a pixel, by rows: 0xAARRGGBB, with the colours multiplied by the opacity.
struct Image {
  Rect place;
  std::vector<std::uint32_t> pixels;
};

struct Text {
  enum class Align : std::uint8_t { start, middle };

  /// Must have passed through `printable`, if it came from a user.
  std::string characters;
  /// On the baseline.
  Xy at;
  double size;
  Colour colour;
  Align align = Align::start;
  bool reads_upward = false;
};

using Mark = std::variant<Path, Dots, Image, Text>;

struct Scene {
  int width = 0, height = 0;
  std::string title;
  /// Whole pixels.
  Rect frame;
  /// Drawn first, in order, and cut off at the frame.
  std::vector<Mark> map{};
  std::vector<Mark> surround{};
};

/// Each returns the bytes of a file.
std::string to_svg(const Scene& scene);
std::string to_png(const Scene& scene);
std::string to_png(const Image& image);

}  // namespace sameside::plot
