#include "plot/point_layer.hpp"

#include <algorithm>
#include <cmath>
#include <new>
#include <utility>

#include "plot/palette.hpp"
#include "plot/thinned.hpp"

namespace sameside::plot {
namespace {

/// The first slot, and one past the last, once up to `spare` points are dropped from each end.
std::pair<std::size_t, std::size_t> trimmed(const std::vector<std::uint64_t>& counts,
                                            std::uint64_t spare) {
  std::size_t first = 0, end = counts.size();
  for (std::uint64_t dropped = 0; (dropped += counts[first]) <= spare;) ++first;
  for (std::uint64_t dropped = 0; (dropped += counts[end - 1]) <= spare;) --end;
  return {first, end};
}

/// Points in each pixel of a frame.
class Density {
 public:
  explicit Density(const Rect& frame)
      : frame_(frame),
        columns_(static_cast<int>(frame.width())),
        rows_(static_cast<int>(frame.height())),
        pixels_(static_cast<std::size_t>(columns_) * rows_) {}

  /// Shares points out by area, since rounding bins to pixels would paint stripes.
  void spread(const Rect& patch, double inside, double outside) {
    const Xy low{patch.low.x - frame_.low.x, patch.low.y - frame_.low.y};
    const Xy high{low.x + patch.width(), low.y + patch.height()};
    const auto overlap = [](int pixel, double from, double to) {
      return (std::min(pixel + 1.0, to) - std::max<double>(pixel, from)) / (to - from);
    };
    for (int y = std::max(static_cast<int>(low.y), 0); y < rows_ && y < high.y; ++y) {
      for (int x = std::max(static_cast<int>(low.x), 0); x < columns_ && x < high.x; ++x) {
        const double share = overlap(x, low.x, high.x) * overlap(y, low.y, high.y);
        Pixel& pixel = pixels_[static_cast<std::size_t>(y) * columns_ + x];
        pixel.inside += static_cast<float>(inside * share);
        pixel.outside += static_cast<float>(outside * share);
      }
    }
  }

  /// A round number, which a few very crowded pixels may exceed.
  [[nodiscard]] std::uint64_t densest() const {
    std::vector<float> totals;
    for (const Pixel& pixel : pixels_) {
      if (pixel.total() > 0) totals.push_back(pixel.total());
    }
    if (totals.empty()) return 1;
    const auto top = totals.end() - 1 - static_cast<std::ptrdiff_t>(totals.size() / 1000);
    std::nth_element(totals.begin(), top, totals.end());
    std::uint64_t round = 3;  // Then 10, 30, 100 and so on.
    while (static_cast<float>(round) < *top) round = round % 3 == 0 ? round / 3 * 10 : round * 3;
    return round;
  }

  /// `lone` is what one point adds to the pixels that it is spread over.
  [[nodiscard]] Image image(std::uint64_t densest, double lone) const {
    // Few distinct colours make a smaller file.
    const auto stepped = [](double share) { return std::round(std::min(share, 1.0) * 15) / 15; };
    Image image{frame_, std::vector<std::uint32_t>(pixels_.size())};
    for (std::size_t i = 0; i < pixels_.size(); ++i) {
      const double total = pixels_[i].total();
      if (total <= 0) continue;
      const double level =
          std::log(std::max(total / lone, 1.0)) / std::log(static_cast<double>(densest) / lone);
      // Squared, so that an even spread stays light enough to show the outlines.
      const double tone = stepped(level * level);
      const palette::Ramp& ramp =
          pixels_[i].inside >= pixels_[i].outside ? palette::inside_ramp : palette::outside_ramp;
      image.pixels[i] =
          to_pixel({mix(ramp.sparse, ramp.dense, tone).rgb, stepped(1.5 * total / lone)});
    }
    return image;
  }

 private:
  struct Pixel {
    float inside = 0, outside = 0;

    [[nodiscard]] float total() const { return inside + outside; }
  };

  Rect frame_;
  int columns_, rows_;
  std::vector<Pixel> pixels_;
};

bool reads_before(Xy a, Xy b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

}  // namespace

void draw_markers(std::vector<Xy> centres, Location location, double radius,
                  std::vector<Mark>& out) {
  std::sort(centres.begin(), centres.end(), reads_before);
  Colour colour = location == Location::inside ? palette::inside : palette::outside;
  if (location == Location::boundary) {
    // The rim shows on pale ground, and the core on dark.
    out.emplace_back(Dots{centres, radius * 1.35, palette::ink});
    colour = palette::boundary;
    radius *= 0.95;
  }
  out.emplace_back(Dots{std::move(centres), radius, colour});
}

PointLayer::PointLayer(const View& reach)
    : reach_(reach),
      columns_(static_cast<std::size_t>(reach.frame.width())),
      rows_(static_cast<std::size_t>(reach.frame.height())),
      bins_(static_cast<Bin*>(std::calloc(columns_ * rows_, sizeof(Bin)))) {
  if (!bins_) throw std::bad_alloc();
}

void PointLayer::add(std::span<const double> x, std::span<const double> y,
                     std::span<const Location> where) {
  for (std::size_t i = 0; i < where.size(); ++i) {
    const Xy point{x[i], y[i]};
    if (!std::isfinite(point.x) || !std::isfinite(point.y)) {
      ++counts_.no_position;
      continue;
    }
    const bool is_inside = where[i] == Location::inside;
    const bool is_outside = where[i] == Location::outside;
    counts_.inside += is_inside ? 1 : 0;
    counts_.outside += is_outside ? 1 : 0;
    counts_.boundary += where[i] == Location::boundary ? 1 : 0;
    extend(box_, point);

    const Xy pixel = reach_.pixel(point);
    if (!reach_.frame.holds(pixel)) continue;
    if (++within_reach_ <= max_markers) markers_.push_back({point, where[i]});
    const auto column =
        std::min(static_cast<std::size_t>(pixel.x - reach_.frame.low.x), columns_ - 1);
    const auto row = std::min(static_cast<std::size_t>(pixel.y - reach_.frame.low.y), rows_ - 1);
    extend(used_, {static_cast<double>(column), static_cast<double>(row)});
    Bin& bin = bins_.get()[row * columns_ + column];
    std::uint32_t& count = is_inside ? bin.inside : is_outside ? bin.outside : bin.boundary;
    count += count < UINT32_MAX ? 1 : 0;
  }
}

template <class Visit>
void PointLayer::for_each_bin(const Visit& visit) const {
  if (within_reach_ == 0) return;
  const auto whole = [](double number) { return static_cast<std::size_t>(number); };
  for (auto row = whole(used_.low.y); row <= whole(used_.high.y); ++row) {
    for (auto column = whole(used_.low.x); column <= whole(used_.high.x); ++column) {
      const Bin& bin = bins_.get()[row * columns_ + column];
      if (bin.total() > 0) visit(column, row, bin);
    }
  }
}

Xy PointLayer::local_of_corner(std::size_t column, std::size_t row) const {
  const Rect window = reach_.window();
  return {window.low.x + static_cast<double>(column) / reach_.scale,
          window.high.y - static_cast<double>(row) / reach_.scale};
}

Rect PointLayer::bulk() const {
  if (within_reach_ == 0) return empty_box;
  std::vector<std::uint64_t> by_column(columns_), by_row(rows_);
  for_each_bin([&](std::size_t column, std::size_t row, const Bin& bin) {
    by_column[column] += bin.total();
    by_row[row] += bin.total();
  });
  const auto [left, right] = trimmed(by_column, within_reach_ / 1000);
  const auto [top, bottom] = trimmed(by_row, within_reach_ / 1000);
  return {local_of_corner(left, bottom), local_of_corner(right, top)};
}

PointDrawing PointLayer::draw_few(const View& view, double pen, std::vector<Mark>& out) const {
  const double radius =
      pen * std::clamp(13 / std::pow(static_cast<double>(markers_.size() + 1), 0.23), 1.2, 4.5);
  std::uint64_t drawn = 0;
  for (const Location location : {Location::outside, Location::inside, Location::boundary}) {
    std::vector<Xy> centres;
    for (const Marker& marker : markers_) {
      const Xy pixel = view.pixel(marker.at);
      if (marker.location == location && view.frame.holds(pixel)) centres.push_back(pixel);
    }
    drawn += centres.size();
    draw_markers(std::move(centres), location,
                 location == Location::boundary ? std::max(radius, 3.3 * pen) : radius, out);
  }
  return {.out_of_view = counts_.placed() - drawn};
}

PointDrawing PointLayer::draw(const View& view, double pen, std::vector<Mark>& below,
                              std::vector<Mark>& above) const {
  if (within_reach_ <= max_markers) return draw_few(view, pen, above);
  // Sparse points are spread wider, or each would be one faint pixel.
  const double crowding =
      static_cast<double>(within_reach_) / (view.frame.width() * view.frame.height());
  const double side =
      std::max(view.scale / reach_.scale, crowding < 0.5 ? 1.6 * std::max(pen, 1.0) : 1.0);
  Density density(view.frame);
  Thinned boundary(view.frame, 2 * pen);
  std::uint64_t drawn = 0;
  const double half_bin = 0.5 / reach_.scale;
  for_each_bin([&](std::size_t column, std::size_t row, const Bin& bin) {
    const Xy corner = local_of_corner(column, row);
    const Xy centre = view.pixel_of_local({corner.x + half_bin, corner.y - half_bin});
    if (!view.frame.holds(centre)) return;
    drawn += bin.total();
    density.spread(Rect{centre, centre}.grown(side / 2), bin.inside, bin.outside);
    if (bin.boundary > 0) boundary.add(centre);
  });
  const std::uint64_t densest = density.densest();
  below.emplace_back(density.image(densest, 1 / (side * side)));
  const double radius = pen * (boundary.points.size() > 500 ? 1.7 : 3.3);
  draw_markers(std::move(boundary.points), Location::boundary, radius, above);
  return {counts_.placed() - drawn, densest};
}

}  // namespace sameside::plot
