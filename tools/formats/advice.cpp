#include "formats/advice.hpp"

#include <cmath>
#include <utility>

#include "formats/number.hpp"

namespace sameside::formats {
namespace {

/// Longitudes run from -180 or from 0, and rounding takes real outlines a little past the ends.
constexpr Extent degrees{-181, -91, 361, 91};

/// A world map in metres has every pair of degrees in its box, so the box alone proves nothing.
constexpr double world_map_width = 1e6;

bool is_in_wrapped(const Extent& shapes, double x, double y) {
  return std::abs(x) <= 360 && (shapes.holds(x - 360, y) || shapes.holds(x + 360, y));
}

std::string point_text(double x, double y) {
  std::string text = "(";
  append_number(x, text);
  text += ", ";
  append_number(y, text);
  return text + ")";
}

}  // namespace

bool is_like_degrees(const Extent& extent) {
  return degrees.holds(extent.min_x, extent.min_y) && degrees.holds(extent.max_x, extent.max_y);
}

Extent extent_of(std::span<const double> x, std::span<const double> y) {
  Extent extent;
  for (std::size_t i = 0; i < x.size(); ++i) extent.add(x[i], y[i]);
  return extent;
}

std::optional<std::string> long_edge_warning(std::span<const double> x, std::span<const double> y,
                                             std::span<const std::uint64_t> ring_offsets,
                                             const std::string& surface_option) {
  if (!is_like_degrees(extent_of(x, y))) return std::nullopt;
  // Antarctica is closed by an edge along the pole, which is meant just as it is drawn.
  const auto is_at_pole = [&](std::size_t i) { return std::abs(y[i]) > 89.99; };
  for (std::size_t ring = 1; ring < ring_offsets.size(); ++ring) {
    const std::size_t first = ring_offsets[ring - 1];
    const std::size_t end = ring_offsets[ring];
    for (std::size_t tail = first; tail < end; ++tail) {
      const std::size_t head = tail + 1 < end ? tail + 1 : first;
      if (std::abs(x[head] - x[tail]) <= 180 || (is_at_pole(tail) && is_at_pole(head))) continue;
      return "the edge from " + point_text(x[tail], y[tail]) + " to " +
             point_text(x[head], y[head]) +
             " spans more than 180 degrees of longitude; if it crosses the antimeridian or goes "
             "round a pole, give " +
             surface_option;
    }
  }
  return std::nullopt;
}

void PointAdvisor::observe(std::span<const double> x, std::span<const double> y) {
  observe(x.size(), [&](std::size_t i) { return std::pair(x[i], y[i]); });
}

PointAdvisor::Evidence PointAdvisor::evidence() const {
  const std::lock_guard lock(mutex_);
  return seen_;
}

bool PointAdvisor::rules_out_warning(const Evidence& seen) const {
  if (shapes_.empty()) return true;
  return seen.in_box && (seen.unlike_degrees || shapes_.max_x - shapes_.min_x < world_map_width);
}

void PointAdvisor::note(double x, double y, Evidence& seen) const {
  if (!std::isfinite(x) || !std::isfinite(y)) return;
  seen.in_box |=
      shapes_.holds(x, y) || (surface_ != Surface::plane && is_in_wrapped(shapes_, x, y));
  seen.in_box_if_swapped |= shapes_.holds(y, x);
  const bool is_in_degrees = degrees.holds(x, y) || degrees.holds(y, x);
  seen.unlike_degrees |= !is_in_degrees;
  seen.lead_of_degrees += is_in_degrees ? 1 : -1;
}

void PointAdvisor::note_sampled(double x, double y, Sample& sample) const {
  if (!std::isfinite(x) || !std::isfinite(y)) return;
  ++sample.finite;
  sample.in_box_if_wrapped += !shapes_.holds(x, y) && is_in_wrapped(shapes_, x, y) ? 1 : 0;
  sample.past_pole += std::abs(y) > 90 && degrees.holds(y, x) ? 1 : 0;
  sample.past_90_east_or_west += std::abs(x) > 90 && degrees.holds(x, y) ? 1 : 0;
  sample.unlike_degrees += degrees.holds(x, y) ? 0 : 1;
}

void PointAdvisor::merge(const Evidence& seen) {
  const std::lock_guard lock(mutex_);
  seen_.in_box |= seen.in_box;
  seen_.in_box_if_swapped |= seen.in_box_if_swapped;
  seen_.lead_of_degrees += seen.lead_of_degrees;
  seen_.unlike_degrees |= seen.unlike_degrees;
  for (const auto count : {&Sample::finite, &Sample::in_box_if_wrapped, &Sample::past_pole,
                           &Sample::past_90_east_or_west, &Sample::unlike_degrees})
    seen_.sample.*count += seen.sample.*count;
}

std::optional<std::string> PointAdvisor::warning() const {
  const Evidence seen = evidence();
  const Sample& sample = seen.sample;
  // Among small planar shapes, such numbers need not be degrees at all.
  const bool is_globe = surface_ != Surface::plane || shapes_.max_x - shapes_.min_x > 90;
  if (is_globe && 20 * sample.past_pole > sample.finite && sample.past_90_east_or_west == 0)
    return "many points have a y past 90 degrees, so x and y may be swapped; x is the longitude";
  if (surface_ == Surface::plane && sample.in_box_if_wrapped > 0 &&
      50 * sample.unlike_degrees <= sample.finite) {
    return std::string(
               "some points would be among the shapes if their longitudes wrapped at 180 degrees; "
               "give ") +
           surface_option_;
  }
  if (rules_out_warning(seen)) return std::nullopt;
  if (!seen.in_box && seen.in_box_if_swapped) {
    return "no point falls in the shapes' bounding box, but some would with x and y swapped; x is "
           "the longitude or easting";
  }
  const std::string remedy =
      "; both need the same coordinate system, or the system of each must be named";
  if (!is_like_degrees(shapes_) && seen.lead_of_degrees > 0) {
    return "the points look like degrees, but the shapes look projected" + remedy;
  }
  if (is_like_degrees(shapes_) && seen.lead_of_degrees < 0) {
    return "the points look projected, but the shapes look like degrees" + remedy;
  }
  return std::nullopt;
}

}  // namespace sameside::formats
