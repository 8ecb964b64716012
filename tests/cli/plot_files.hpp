// Reads back the pictures that `sameside plot` wrote.
#pragma once

#include <cairo.h>
#include <gtest/gtest.h>

#include <cmath>
#include <cstdint>
#include <cstring>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace sameside::cli {

struct Spot {
  double x, y;
};

class Png {
 public:
  explicit Png(std::string_view bytes) {
    const auto take = [](void* from, unsigned char* to, unsigned size) {
      auto& rest = *static_cast<std::string_view*>(from);
      if (rest.size() < size) return CAIRO_STATUS_READ_ERROR;
      std::memcpy(to, rest.data(), size);
      rest.remove_prefix(size);
      return CAIRO_STATUS_SUCCESS;
    };
    cairo_surface_t* const surface = cairo_image_surface_create_from_png_stream(take, &bytes);
    EXPECT_EQ(cairo_surface_status(surface), CAIRO_STATUS_SUCCESS);
    width = cairo_image_surface_get_width(surface);
    height = cairo_image_surface_get_height(surface);
    const auto* const first =
        reinterpret_cast<const std::uint32_t*>(cairo_image_surface_get_data(surface));
    pixels_.assign(first, first + width * height);
    cairo_surface_destroy(surface);
  }

  /// 0xRRGGBB.
  [[nodiscard]] std::uint32_t at(Spot pixel) const {
    return pixels_.at(static_cast<int>(pixel.y) * width + static_cast<int>(pixel.x)) & 0xFFFFFF;
  }

  /// In grey print, from 0 to 255.
  [[nodiscard]] double lightness(Spot pixel) const {
    const std::uint32_t rgb = at(pixel);
    return 0.299 * (rgb >> 16) + 0.587 * (rgb >> 8 & 0xFF) + 0.114 * (rgb & 0xFF);
  }

  /// Of the pixels from one corner up to another.
  [[nodiscard]] int count_dark(Spot from, Spot to) const {
    int dark = 0;
    for (int y = 0; y < to.y - from.y; ++y) {
      for (int x = 0; x < to.x - from.x; ++x) dark += lightness({from.x + x, from.y + y}) < 170;
    }
    return dark;
  }

  int width = 0, height = 0;

 private:
  std::vector<std::uint32_t> pixels_;
};

class Svg {
 public:
  explicit Svg(const std::string& text) : bytes(text.size()) {
    const pugi::xml_parse_result parsed = document_.load_string(text.c_str());
    EXPECT_TRUE(parsed) << parsed.description();
    const pugi::xml_node frame = first("//clipPath/rect");
    top_left = {frame.attribute("x").as_double(), frame.attribute("y").as_double()};
    bottom_right = {top_left.x + frame.attribute("width").as_double(),
                    top_left.y + frame.attribute("height").as_double()};
  }

  [[nodiscard]] pugi::xml_node first(const std::string& query) const {
    return document_.select_node(query.c_str()).node();
  }

  /// The title and the legend, with a bar after each piece.
  [[nodiscard]] std::string words() const {
    std::string all;
    for (const pugi::xpath_node& text : document_.select_nodes("//g[not(@text-anchor)]/text"))
      all.append(text.node().child_value()).append("|");
    return all;
  }

  /// Where a reader of the axes' labels would look for a point.
  [[nodiscard]] Spot pixel_of(Spot point) const {
    return {along("x", "not(@transform)", point.x), along("y", "@transform", point.y)};
  }

  [[nodiscard]] Spot centre() const {
    return {(top_left.x + bottom_right.x) / 2, (top_left.y + bottom_right.y) / 2};
  }

  /// Where the dots of one colour are.
  [[nodiscard]] std::vector<Spot> dots(const std::string& colour) const {
    std::vector<Spot> all;
    Spot at{0, 0};
    const pugi::xml_node path = first("//g[@clip-path]/g[@stroke='" + colour + "']/path");
    for (const char* rest = path.attribute("d").value(); *rest == 'm';) {
      char* end = nullptr;
      at.x += std::strtod(rest + 1, &end);
      at.y += std::strtod(end, &end);
      all.push_back(at);
      rest = end + std::strlen("h0");
    }
    return all;
  }

  std::size_t bytes;
  Spot top_left{}, bottom_right{};

 private:
  [[nodiscard]] double along(const char* axis, const std::string& test, double coordinate) const {
    const std::string labels = "(//g[@text-anchor]/text[" + test + "])";
    const pugi::xml_node low = first(labels + "[1]");
    const pugi::xml_node high = first(labels + "[last()]");
    const double from = low.text().as_double() / 2;
    return std::lerp(low.attribute(axis).as_double(), high.attribute(axis).as_double(),
                     (coordinate / 2 - from) / (high.text().as_double() / 2 - from));
  }

  pugi::xml_document document_;
};

}  // namespace sameside::cli
