// Draws a scene as PNG, with cairo.
#include <cairo.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <new>
#include <numbers>
#include <stdexcept>

#include "plot/palette.hpp"
#include "plot/scene.hpp"

#if defined(__SANITIZE_ADDRESS__)
#define SAMESIDE_CHECKS_LEAKS
#elif defined(__has_feature)
#if __has_feature(address_sanitizer)
#define SAMESIDE_CHECKS_LEAKS
#endif
#endif
#ifdef SAMESIDE_CHECKS_LEAKS
#include <sanitizer/lsan_interface.h>
#endif

namespace sameside::plot {
namespace {

using Surface = std::unique_ptr<cairo_surface_t, decltype(&cairo_surface_destroy)>;
using Context = std::unique_ptr<cairo_t, decltype(&cairo_destroy)>;

void check(cairo_status_t status) {
  if (status != CAIRO_STATUS_SUCCESS)
    throw std::runtime_error(std::string("cannot draw: ") + cairo_status_to_string(status));
}

Surface blank_surface(int width, int height) {
  return {cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height), cairo_surface_destroy};
}

/// Borrows the pixels, which are only read.
Surface surface_of(const Image& image) {
  const int width = static_cast<int>(image.place.width());
  auto* const bytes =
      reinterpret_cast<unsigned char*>(const_cast<std::uint32_t*>(image.pixels.data()));
  return {cairo_image_surface_create_for_data(bytes, CAIRO_FORMAT_ARGB32, width,
                                              static_cast<int>(image.place.height()), 4 * width),
          cairo_surface_destroy};
}

std::string encoded(const Surface& surface) {
  const auto append = [](void* to, const unsigned char* bytes, unsigned size) {
    try {
      static_cast<std::string*>(to)->append(reinterpret_cast<const char*>(bytes), size);
      return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
      return CAIRO_STATUS_NO_MEMORY;
    }
  };
  std::string png;
  check(cairo_surface_write_to_png_stream(surface.get(), append, &png));
  return png;
}

void select_font(cairo_t* cairo, const char* family) {
  cairo_select_font_face(cairo, family, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL);
  // Hinted or coloured letters would differ from machine to machine, and from the SVG's.
  cairo_font_options_t* const options = cairo_font_options_create();
  cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
  cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
  cairo_set_font_options(cairo, options);
  cairo_font_options_destroy(options);
}

/// On a machine without fonts, the plain one that is built into cairo.
const char* usable_font() {
#ifdef SAMESIDE_CHECKS_LEAKS
  // Fontconfig holds its settings by offsets, which the leak checker cannot follow.
  const __lsan::ScopedDisabler while_fontconfig_loads;
#endif
  const char* const wanted = "DejaVu Sans";
  const Context trial(cairo_create(blank_surface(1, 1).get()), cairo_destroy);
  select_font(trial.get(), wanted);
  cairo_text_extents_t extents{};
  cairo_text_extents(trial.get(), "0", &extents);
  return cairo_status(trial.get()) == CAIRO_STATUS_SUCCESS && extents.width > 0 ? wanted
                                                                                : "@cairo:";
}

template <class Visit>
void for_each_edge(const Path& path, const Visit& visit) {
  for (const std::vector<Xy>& ring : path.rings) {
    for (std::size_t i = 0; i < ring.size(); ++i) visit(ring[i], ring[(i + 1) % ring.size()]);
  }
}

/// Cairo keeps each row's edges sorted, which takes minutes when many thousands cross one another.
bool is_tangled(const Path& path, const Rect& frame) {
  constexpr double most_edges_a_row = 300;
  double rows = 0;
  for_each_edge(path, [&](Xy tail, Xy head) { rows += std::abs(head.y - tail.y); });
  return rows > most_edges_a_row * frame.height();
}

/// Sums winding numbers along the rows, with no sorting. The outline hides the jagged rim.
Image filled(const Path& path, const Rect& frame) {
  const auto width = static_cast<std::size_t>(frame.width());
  Image image{frame, std::vector<std::uint32_t>(width * static_cast<std::size_t>(frame.height()))};
  const auto pixels_before = [](double length, double most) {
    return static_cast<std::size_t>(std::clamp(std::ceil(length - 0.5), 0.0, most));
  };
  for_each_edge(path, [&](Xy tail, Xy head) {
    const std::size_t from = pixels_before(tail.y - frame.low.y, frame.height());
    const std::size_t to = pixels_before(head.y - frame.low.y, frame.height());
    for (std::size_t row = std::min(from, to); row < std::max(from, to); ++row) {
      const double share =
          (frame.low.y + static_cast<double>(row) + 0.5 - tail.y) / (head.y - tail.y);
      const std::size_t column =
          pixels_before(tail.x + share * (head.x - tail.x) - frame.low.x, frame.width());
      if (column < width) image.pixels[row * width + column] += from < to ? 1 : -1;
    }
  });
  const std::uint32_t colour = to_pixel(path.fill);
  std::uint32_t winding = 0;
  for (std::size_t i = 0; i < image.pixels.size(); ++i) {
    winding = (i % width == 0 ? 0 : winding) + image.pixels[i];
    image.pixels[i] = (path.non_zero ? winding : winding % 2) != 0 ? colour : 0;
  }
  return image;
}

struct Painter {
  void operator()(const Path& path) const {
    cairo_set_line_width(cairo, path.stroke_width);
    if (is_tangled(path, frame)) {
      (*this)(filled(path, frame));
      set_colour(path.stroke);
      for_each_edge(path, [&](Xy tail, Xy head) {
        cairo_move_to(cairo, tail.x, tail.y);
        cairo_line_to(cairo, head.x, head.y);
        cairo_stroke(cairo);
      });
      return;
    }
    for (const std::vector<Xy>& ring : path.rings) {
      cairo_new_sub_path(cairo);
      for (const Xy p : ring) cairo_line_to(cairo, p.x, p.y);
      cairo_close_path(cairo);
    }
    cairo_set_fill_rule(cairo, path.non_zero ? CAIRO_FILL_RULE_WINDING : CAIRO_FILL_RULE_EVEN_ODD);
    set_colour(path.fill);
    cairo_fill_preserve(cairo);
    set_colour(path.stroke);
    cairo_stroke(cairo);
  }

  void operator()(const Dots& dots) const {
    set_colour(dots.colour);
    for (const Xy centre : dots.centres) {
      cairo_arc(cairo, centre.x, centre.y, dots.radius, 0, 2 * std::numbers::pi);
      cairo_fill(cairo);
    }
  }

  void operator()(const Image& image) const {
    cairo_set_source_surface(cairo, surface_of(image).get(), image.place.low.x, image.place.low.y);
    cairo_paint(cairo);
  }

  void operator()(const Text& text) const {
    cairo_save(cairo);
    set_colour(text.colour);
    cairo_set_font_size(cairo, text.size);
    cairo_translate(cairo, text.at.x, text.at.y);
    if (text.reads_upward) cairo_rotate(cairo, -std::numbers::pi / 2);
    cairo_text_extents_t extents{};
    cairo_text_extents(cairo, text.characters.c_str(), &extents);
    cairo_move_to(cairo, text.align == Text::Align::middle ? -extents.x_advance / 2 : 0, 0);
    // As outlines, since cairo would round each letter's place to a whole pixel.
    cairo_text_path(cairo, text.characters.c_str());
    cairo_set_fill_rule(cairo, CAIRO_FILL_RULE_WINDING);
    cairo_fill(cairo);
    cairo_restore(cairo);
  }

  void set_colour(Colour colour) const {
    cairo_set_source_rgba(cairo, colour.channel(0) / 255, colour.channel(1) / 255,
                          colour.channel(2) / 255, colour.opacity);
  }

  cairo_t* cairo;
  Rect frame;
};

}  // namespace

std::string to_png(const Image& image) { return encoded(surface_of(image)); }

std::string to_png(const Scene& scene) {
  const Surface surface = blank_surface(scene.width, scene.height);
  const Context context(cairo_create(surface.get()), cairo_destroy);
  cairo_t* const cairo = context.get();
  cairo_set_source_rgb(cairo, 1, 1, 1);
  cairo_paint(cairo);
  cairo_set_line_cap(cairo, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cairo, CAIRO_LINE_JOIN_ROUND);
  select_font(cairo, usable_font());

  const Rect& frame = scene.frame;
  cairo_rectangle(cairo, frame.low.x, frame.low.y, frame.width(), frame.height());
  cairo_clip(cairo);
  for (const Mark& mark : scene.map) std::visit(Painter{cairo, frame}, mark);
  cairo_reset_clip(cairo);
  for (const Mark& mark : scene.surround) std::visit(Painter{cairo, frame}, mark);
  check(cairo_status(cairo));
  return encoded(surface);
}

}  // namespace sameside::plot
