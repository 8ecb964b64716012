#include "plot/lettering.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <cstdlib>
#include <utility>

#include "formats/text.hpp"
#include "plot/cells.hpp"
#include "plot/palette.hpp"

namespace sameside::plot {
namespace {

constexpr double title_size = 17, legend_size = 13, small_size = 11;
constexpr double axis_band = 30, legend_line = 22;

using formats::continues_character;

/// In units of the size, on the wide side. An SVG's font is the viewer's, so it cannot be measured.
double estimated_width(std::string_view text) {
  double width = 0;
  for (const char c : text) {
    const auto is_among = [c](std::string_view set) { return set.find(c) != set.npos; };
    if (continues_character(c)) continue;
    if (is_among(" ,.:;'-fijlrtI")) {
      width += 0.36;
    } else if (is_among("mwMW@%") || (c & 0xFF) >= 0xE0) {
      width += 1;
    } else {
      width += (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') ? 0.64 : 0.78;
    }
  }
  return width;
}

std::string with_commas(std::uint64_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t end = digits.size(); end > 3; end -= 3) digits.insert(end - 3, 1, ',');
  return digits;
}

/// `units` times a power of ten. Ticks are kept so, since 3 * 0.1 is not the double nearest 0.3.
struct Decimal {
  long long units;
  int exponent;

  /// Without a decimal point, the locale does not matter.
  [[nodiscard]] double value() const {
    return std::strtod((std::to_string(units) + "e" + std::to_string(exponent)).c_str(), nullptr);
  }
};

std::string label_of(double value) {
  const double size = std::abs(value);
  const bool is_plain = size == 0 || (size >= 1e-5 && size < 1e10);
  std::array<char, 40> text{};
  std::to_chars(text.data(), text.data() + text.size() - 1, value,
                is_plain ? std::chars_format::fixed : std::chars_format::scientific);
  return text.data();
}

/// The least of 1, 2 and 5 times a power of ten that is at least `pixels` long.
Decimal tick_step(const View& view, double pixels) {
  const double power =
      std::min(std::log10(view.anchor.radius()) + std::log10(pixels / view.scale), 308.0);
  const int exponent = static_cast<int>(std::floor(power));
  const double units = std::pow(10, power - exponent);
  return {units <= 1 ? 1 : units <= 2 ? 2 : units <= 5 ? 5 : 10, exponent};
}

struct Tick {
  double pixel;
  std::string label;
};

/// Includes some that lie beyond the frame.
std::vector<Tick> ticks(const View& view, double Xy::*axis, double pen) {
  constexpr int most = 150;
  const double centre = view.anchor.centre().*axis;
  Decimal step = tick_step(view, 70 * pen);
  std::vector<Tick> all;
  if (std::abs(centre) / step.value() < 1e10) {
    const double longest = estimated_width(label_of(
        Decimal{(std::llround(centre / step.value()) | 1) * step.units, step.exponent}.value()));
    step = tick_step(view, std::max(70.0, (longest + 3) * small_size) * pen);
    const long long middle = std::llround(centre / step.value());
    for (long long i = middle - most; i <= middle + most; ++i) {
      const double value = Decimal{i * step.units, step.exponent}.value();
      all.push_back({view.pixel({value, value}).*axis, label_of(value)});
    }
    return all;
  }
  // Round numbers this close together may not be doubles, so count from the centre.
  step = tick_step(view, 130 * pen);
  for (int i = -most; i <= most; ++i) {
    const double offset = Decimal{i * step.units, step.exponent}.value();
    const double local = offset / view.anchor.radius();
    all.push_back({view.pixel_of_local({local, local}).*axis,
                   std::string(i > 0 ? "+" : "").append(label_of(i == 0 ? centre : offset))});
  }
  return all;
}

/// Writes the legend from left to right, a line at a time.
class LegendWriter {
 public:
  LegendWriter(Scene& scene, double pen)
      : marks_(scene.surround),
        pen_(pen),
        left_(scene.frame.low.x),
        at_{left_, scene.frame.high.y + (axis_band + legend_line / 2) * pen} {}

  void marker(Location location) {
    draw_markers({{at_.x + 6 * pen_, at_.y}}, location, 4.5 * pen_, marks_);
    at_.x += 12 * pen_;
  }
  void swatch(Colour colour, double width, Colour rim = no_colour) {
    const Rect box{{std::round(at_.x), std::round(at_.y - 6 * pen_)},
                   {std::round(at_.x + width * pen_), std::round(at_.y + 6 * pen_)}};
    marks_.emplace_back(Path{{box.corners()}, colour, rim, 0.5 * pen_});
    at_.x += width * pen_;
  }
  void ramp(const palette::Ramp& ramp) {
    for (int i = 0; i <= 4; ++i) swatch(mix(ramp.sparse, ramp.dense, i / 4.0), 6);
  }
  void label(std::string text) {
    at_.x += 6 * pen_;
    write(std::move(text), legend_size, palette::ink);
  }
  void entry(const std::string& name, std::uint64_t count) {
    label(with_commas(count) + " " + name);
  }
  void note(std::string text) { write(std::move(text), small_size, palette::faint_ink); }
  void end_line() { at_ = {left_, at_.y + legend_line * pen_}; }

 private:
  void write(std::string text, double size, Colour colour) {
    const Xy baseline{at_.x, at_.y + 0.36 * size * pen_};
    at_.x += (estimated_width(text) * size + 20) * pen_;
    marks_.emplace_back(Text{std::move(text), baseline, size * pen_, colour});
  }

  std::vector<Mark>& marks_;
  double pen_, left_;
  Xy at_;
};

void write_points(LegendWriter& writer, const PointCounts& counts, const PointDrawing& drawing) {
  const bool is_dense = drawing.densest > 0;
  is_dense ? writer.ramp(palette::inside_ramp) : writer.marker(Location::inside);
  writer.entry("inside", counts.inside);
  is_dense ? writer.ramp(palette::outside_ramp) : writer.marker(Location::outside);
  writer.entry("outside", counts.outside);
  writer.marker(Location::boundary);
  writer.entry("on the boundary", counts.boundary);
  writer.end_line();
  if (drawing.out_of_view > 0) writer.note(with_commas(drawing.out_of_view) + " out of view");
  if (counts.no_position > 0) writer.note(with_commas(counts.no_position) + " with no position");
  if (is_dense) writer.note("darkest shade: " + with_commas(drawing.densest) + " points a pixel");
}

}  // namespace

std::size_t character_count(std::string_view printable_text) {
  return printable_text.size() - std::ranges::count_if(printable_text, continues_character);
}

Margins margins(bool has_title, bool has_points, bool has_cells) {
  const double lines = (has_points ? 2 : 0) + (has_cells ? 1 : 0);
  return {34, has_title ? 44.0 : 20.0, 20, axis_band + lines * legend_line + (has_points ? 2 : 8)};
}

void draw_title(Scene& scene, double pen) {
  if (scene.title.empty()) return;
  const double room = scene.frame.width() / pen;
  const double size = std::clamp(room / estimated_width(scene.title), legend_size, title_size);
  std::string text = scene.title;
  if (estimated_width(text) > room / legend_size) {
    while (estimated_width(text) + 1 > room / size) {
      while (continues_character(text.back())) text.pop_back();
      text.pop_back();
    }
    text += "\u2026";
  }
  scene.surround.emplace_back(
      Text{text, {scene.frame.low.x, scene.frame.low.y - 14 * pen}, size * pen, palette::ink});
}

void draw_axes(Scene& scene, const View& view, double pen) {
  const Rect& frame = scene.frame;
  const double line = std::max(1.0, std::round(pen));
  Path lines{{frame.grown(line / 2).corners()}, no_colour, palette::frame, line};
  for (const auto axis : {&Xy::x, &Xy::y}) {
    const bool is_y = axis == &Xy::y;
    for (Tick& tick : ticks(view, axis, pen)) {
      if (tick.pixel < frame.low.*axis || tick.pixel > frame.high.*axis) continue;
      const double along = std::floor(tick.pixel) + std::fmod(line / 2, 1);
      const auto beside = [&](double gap) {
        return is_y ? Xy{frame.low.x - gap, along} : Xy{along, frame.high.y + gap};
      };
      lines.rings.push_back({beside(line / 2), beside(5 * pen)});
      const double half = estimated_width(tick.label) * small_size * pen / 2;
      if (along < half || along + half > (is_y ? scene.height : scene.width)) continue;
      scene.surround.emplace_back(Text{std::move(tick.label), beside((is_y ? 10 : 18) * pen),
                                       small_size * pen, palette::faint_ink, Text::Align::middle,
                                       is_y});
    }
  }
  scene.surround.emplace_back(std::move(lines));
}

void draw_legend(Scene& scene, const Legend& legend, double pen) {
  LegendWriter writer(scene, pen);
  if (legend.has_cells) {
    for (const auto& [state, name] :
         {std::pair{CellState::inside, "inside cells"},
          std::pair{CellState::outside, "outside cells"},
          std::pair{CellState::in_strip, "split strips"}, std::pair{CellState::leaf, "leaves"}}) {
      writer.swatch(colour_of(state), 12, palette::frame);
      writer.label(name);
    }
    writer.end_line();
  }
  if (legend.greatest_count) {
    writer.ramp(palette::count_ramp);
    writer.label("from 0 to " + with_commas(*legend.greatest_count) + " points in a polygon");
    return;
  }
  if (legend.points) write_points(writer, *legend.points, legend.drawing);
}

}  // namespace sameside::plot
