// Draws a scene as SVG.
#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <string_view>

#include "plot/scene.hpp"

namespace sameside::plot {
namespace {

/// To a hundredth, in any locale.
std::string number(double value) {
  std::array<char, 32> text{};
  std::to_chars(text.data(), text.data() + text.size() - 1, std::round(value * 100) / 100 + 0.0,
                std::chars_format::fixed);
  return text.data();
}

std::string attribute(const std::string& name, const std::string& value) {
  return " " + name + "=\"" + value + "\"";
}
std::string attribute(const std::string& name, double value) {
  return attribute(name, number(value));
}

std::string paint(const std::string& name, Colour colour) {
  if (colour.opacity == 0) return attribute(name, "none");
  std::array<char, 16> hex{};
  std::snprintf(hex.data(), hex.size(), "#%06x", colour.rgb);
  return attribute(name, hex.data()) +
         (colour.opacity < 1 ? attribute(name + "-opacity", colour.opacity) : "");
}

std::string place(const Rect& box) {
  return attribute("x", box.low.x) + attribute("y", box.low.y) + attribute("width", box.width()) +
         attribute("height", box.height());
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    safe += c == '<' ? "&lt;" : c == '>' ? "&gt;" : c == '&' ? "&amp;" : std::string_view(&c, 1);
  }
  return safe;
}

std::string base64(std::string_view bytes) {
  constexpr std::string_view digits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string text;
  for (std::size_t i = 0; i < bytes.size(); i += 3) {
    const std::string_view group = bytes.substr(i, 3);
    unsigned bits = 0;
    for (std::size_t k = 0; k < 3; ++k) bits = bits << 8 | (k < group.size() ? group[k] & 0xFF : 0);
    for (std::size_t k = 0; k < 4; ++k)
      text += k <= group.size() ? digits[bits >> (18 - 6 * k) & 63] : '=';
  }
  return text;
}

/// Path data in steps, which are shorter than positions. Rounding the positions first keeps the
/// steps' errors from adding up.
class Steps {
 public:
  void step(char command, Xy to) {
    to = {std::round(to.x * 10) / 10, std::round(to.y * 10) / 10};
    const std::string down = number(to.y - at_.y);
    data += command + number(to.x - at_.x) + (down[0] == '-' ? "" : " ") + down;
    at_ = to;
    if (command == 'm') start_ = to;
  }
  void close() {
    data += 'z';
    at_ = start_;
  }

  std::string data;

 private:
  Xy at_, start_;
};

struct Writer {
  void operator()(const Path& path) {
    Steps steps;
    for (const std::vector<Xy>& ring : path.rings) {
      for (std::size_t i = 0; i < ring.size(); ++i) steps.step(i == 0 ? 'm' : 'l', ring[i]);
      steps.close();
    }
    // Thousands of polygons share one style, so it goes on a group.
    set_style(paint("fill", path.fill) +
              attribute("fill-rule", path.non_zero ? "nonzero" : "evenodd") +
              paint("stroke", path.stroke) + attribute("stroke-width", path.stroke_width));
    svg += "<path" + attribute("d", steps.data) + "/>\n";
  }

  /// A dot is a line of no length with round ends, at a third of the bytes of a circle.
  void operator()(const Dots& dots) {
    if (dots.centres.empty()) return;
    Steps steps;
    for (const Xy centre : dots.centres) {
      steps.step('m', centre);
      steps.data += "h0";
    }
    set_style(paint("stroke", dots.colour) + attribute("stroke-width", 2 * dots.radius));
    svg += "<path" + attribute("d", steps.data) + "/>\n";
  }

  void operator()(const Image& image) {
    set_style("");
    svg += "<image" + place(image.place) +
           attribute("xlink:href", "data:image/png;base64," + base64(to_png(image))) + "/>\n";
  }

  void operator()(const Text& text) {
    set_style(paint("fill", text.colour) + attribute("font-size", text.size) +
              (text.align == Text::Align::middle ? attribute("text-anchor", "middle") : ""));
    svg += "<text" + attribute("x", text.at.x) + attribute("y", text.at.y);
    if (text.reads_upward)
      svg +=
          attribute("transform", "rotate(-90 " + number(text.at.x) + " " + number(text.at.y) + ")");
    svg.append(">").append(escaped(text.characters)).append("</text>\n");
  }

  void write(const std::vector<Mark>& marks) {
    for (const Mark& mark : marks) std::visit(*this, mark);
    set_style("");
  }

  void set_style(const std::string& next) {
    if (next == style) return;
    if (!style.empty()) svg += "</g>\n";
    if (!next.empty()) svg += "<g" + next + ">\n";
    style = next;
  }

  std::string svg, style;
};

}  // namespace

std::string to_svg(const Scene& scene) {
  Writer writer;
  std::string& svg = writer.svg;
  const std::string size = attribute("width", scene.width) + attribute("height", scene.height);
  svg = R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink")" +
        size + attribute("viewBox", "0 0 " + number(scene.width) + " " + number(scene.height)) +
        R"( font-family="DejaVu Sans, sans-serif" stroke-linecap="round" stroke-linejoin="round">
)";
  if (!scene.title.empty()) svg += "<title>" + escaped(scene.title) + "</title>\n";
  svg += "<rect" + size + " fill=\"#ffffff\"/>\n<clipPath id=\"frame\"><rect" + place(scene.frame) +
         "/></clipPath>\n<g clip-path=\"url(#frame)\">\n";
  writer.write(scene.map);
  svg += "</g>\n";
  writer.write(scene.surround);
  return svg + "</svg>\n";
}

}  // namespace sameside::plot
