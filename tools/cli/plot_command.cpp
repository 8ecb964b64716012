#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <string_view>
#include <vector>

#include "api/shapes.hpp"
#include "cli/inputs.hpp"
#include "cli/locator.hpp"
#include "cli/output.hpp"
#include "cli/point_stream.hpp"
#include "formats/encoding.hpp"
#include "formats/number.hpp"
#include "formats/text.hpp"
#include "plot/lettering.hpp"
#include "plot/palette.hpp"
#include "plot/picture.hpp"

namespace sameside::cli {
namespace {

constexpr std::size_t max_title_characters = 200;

[[noreturn]] void refuse(const char* flag, std::string_view text, const std::string& cause) {
  throw UsageError(std::string(flag) + ": " + formats::excerpt(text) + " " + cause);
}

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t from = 0; from <= text.size();) {
    const std::size_t to = std::min(text.find_first_of(separators, from), text.size());
    pieces.push_back(formats::trimmed(text.substr(from, to - from)));
    from = to + 1;
  }
  return pieces;
}

bool names_a_png(std::string_view path) {
  const std::string_view ending = path.substr(std::min(path.rfind('.'), path.size()));
  if (formats::equal_ignoring_case(ending, ".svg")) return false;
  if (formats::equal_ignoring_case(ending, ".png")) return true;
  refuse("--output", path, "does not end in .svg or .png");
}

plot::Rect parse_view(std::string_view text) {
  std::vector<double> numbers;
  for (const std::string_view piece : split(text, ","))
    numbers.push_back(formats::parse_number(piece).value_or(NAN));
  if (numbers.size() != 4 ||
      !std::ranges::all_of(numbers, [](double n) { return std::isfinite(n); }))
    refuse("--view", text, "is not four finite numbers: XMIN,YMIN,XMAX,YMAX");
  if (numbers[0] >= numbers[2] || numbers[1] >= numbers[3])
    refuse("--view", text, "must have XMIN below XMAX, and YMIN below YMAX");
  return {{numbers[0], numbers[1]}, {numbers[2], numbers[3]}};
}

void parse_size(std::string_view text, plot::PictureOptions& options) {
  std::vector<int> sides;
  for (const std::string_view piece : split(text, "xX")) {
    const int side = sides.emplace_back(formats::parse_integer<int>(piece).value_or(0));
    if (side < plot::min_side || side > plot::max_side || sides.size() > 2) {
      refuse("--size", text,
             "is not WIDTH or WIDTHxHEIGHT, each from " + std::to_string(plot::min_side) + " to " +
                 std::to_string(plot::max_side));
    }
  }
  options.width = sides.front();
  if (sides.size() == 2) options.height = sides.back();
}

IndexKind parse_cells(std::string_view text) {
  if (formats::equal_ignoring_case(text, "coarse")) return IndexKind::coarse;
  if (formats::equal_ignoring_case(text, "fine")) return IndexKind::fine;
  refuse("--cells", text, "is not coarse or fine");
}

std::string default_title(const QueryArguments& query) {
  const auto name = [](const std::string& path) { return path.substr(path.rfind('/') + 1); };
  if (query.reads_standard_input()) return name(query.polygons_path);
  return name(query.points_path) + " in " + name(query.polygons_path);
}

plot::PictureOptions picture_options(const PlotArguments& arguments) {
  plot::PictureOptions options;
  if (arguments.size) parse_size(*arguments.size, options);
  if (arguments.view) options.view = parse_view(*arguments.view);
  options.title = arguments.title.value_or(default_title(arguments.query));
  if (arguments.title &&
      plot::character_count(formats::printable(options.title)) > max_title_characters) {
    refuse("--title", options.title,
           "is longer than " + std::to_string(max_title_characters) + " characters");
  }
  options.has_points = !arguments.query.points_path.empty();
  return options;
}

const CellIndex* cells_to_draw(const Locator& locator, const PolygonsFile& polygons) {
  const Polygon* const polygon = locator.only_polygon();
  const CellIndex* const cells = polygon != nullptr ? detail::data_of(*polygon).set.index
                                                    : detail::data_of(locator.set()).set.index;
  if (cells == nullptr) {
    warn(polygons.path(), "shapes that are empty, or wider than the largest number, have no cells");
  }
  return cells;
}

void warn_about_view(const std::string& name, const plot::Picture& drawn) {
  std::string view;
  plot::Rect box = drawn.everything;
  // A view needs an area.
  for (const auto axis : {&plot::Xy::x, &plot::Xy::y}) {
    double& end = box.low.*axis > 0 ? box.low.*axis : box.high.*axis;
    if (box.low.*axis == box.high.*axis) end = end == 0 ? 1 : 0;
  }
  for (const double number : {box.low.x, box.low.y, box.high.x, box.high.y}) {
    if (!view.empty()) view += ',';
    formats::append_number(number, view);
  }
  warn(name, counted(drawn.out_of_view, "point is", "points are") + " out of view; --view=" + view +
                 " shows all");
}

/// A chart's ring gets from one side of the seam to the other by way of a line beyond a pole. This
/// adds each part between two such ways as a ring, so that only a cap is drawn up to its pole.
void add_parts(std::vector<V2> ring, formats::PolygonColumns& columns) {
  const auto add = [&](auto first, auto end) {
    if (end - first < 2) return;
    for (; first != end; ++first) {
      columns.x.push_back(first->x);
      columns.y.push_back(first->y);
    }
    columns.ring_offsets.push_back(columns.x.size());
  };
  const auto is_beyond = [](V2 vertex) { return std::abs(vertex.y) > 90; };
  const auto start = std::ranges::find_if(ring, is_beyond);
  if (start == ring.end() || std::ranges::any_of(ring, [&](V2 v) { return v.y == -start->y; }))
    return add(ring.begin(), ring.end());
  std::rotate(ring.begin(), start, ring.end());
  ring.push_back(ring.front());
  for (auto first = ring.begin(); first + 1 != ring.end();) {
    const auto last = std::find_if(first + 1, ring.end(), is_beyond);
    if (last != first + 1 && first->x != last->x) {
      add(first, last + 1);
    } else {
      add(first + 1, last);
    }
    first = last;
  }
}

/// On a surface, the rings as they lie on the map: cut at the seam, closed round the poles, and
/// with arcs in pieces.
formats::PolygonColumns charted(const PolygonsFile& polygons) {
  BuildOptions options = polygons.build_options();
  options.index = IndexKind::coarse;
  const PolygonSet set = build_set(polygons.columns(), options);
  const SurfaceView& shape = detail::data_of(set).surface;
  formats::PolygonColumns columns;
  for (std::uint32_t polygon = 0; shape.chart != nullptr && polygon < shape.polygon_count;
       ++polygon) {
    const std::uint32_t* const rings = shape.chart->first_rings + shape.band_count + polygon;
    const EdgesView& edges = shape.chart->edges;
    for (std::uint32_t ring = rings[0]; ring < rings[1]; ++ring) {
      std::vector<V2> vertices(edges.offsets[ring + 1] - edges.offsets[ring]);
      for (std::uint32_t k = 0; k < vertices.size(); ++k)
        vertices[k] = edges.vertex(edges.offsets[ring] + k);
      add_parts(std::move(vertices), columns);
    }
    columns.polygon_offsets.push_back(columns.ring_offsets.size() - 1);
  }
  return columns;
}

void add_points(PointStream& stream, const Locator& locator, bool wraps, plot::PointLayer& layer) {
  std::mutex turn;
  stream.for_each_batch([&](const formats::PointBatch& batch) {
    const std::vector<Location> where = locator.locations(batch.points);
    std::vector<double> x = batch.points.x;
    if (wraps) std::ranges::transform(x, x.begin(), math::wrapped_longitude);
    const std::lock_guard lock(turn);
    layer.add(x, batch.points.y, where);
  });
}

/// Returns the most points that a feature holds.
std::uint64_t shade_by_count(PointStream& stream, const PolygonsFile& polygons,
                             std::span<plot::Colour> fills) {
  const FeatureFinder finder(polygons, {}, stream.build_options());
  std::vector<std::atomic<std::uint64_t>> counts(polygons.features().count());
  stream.for_each_batch([&](const formats::PointBatch& batch) {
    finder.all(batch.points, [&](Match match) { ++counts[match.feature]; });
  });
  std::uint64_t most = 0;
  for (const std::uint64_t count : counts) most = std::max(most, count);
  for (std::size_t k = 0; k < fills.size(); ++k) {
    const double share = static_cast<double>(counts[polygons.features().of_polygon[k]]) /
                         std::max(static_cast<double>(most), 1.0);
    fills[k] = mix(plot::palette::count_ramp.sparse, plot::palette::count_ramp.dense, share);
  }
  return most;
}

}  // namespace

void run_plot(const PlotArguments& arguments) {
  const QueryArguments& query = arguments.query;
  const bool is_png = names_a_png(arguments.output_path);
  plot::PictureOptions options = picture_options(arguments);
  const IndexKind index = arguments.cells ? parse_cells(*arguments.cells) : IndexKind::automatic;

  Output output(arguments.output_path, input_paths(query));
  const PolygonsFile polygons(query);
  const bool wraps = polygons.build_options().surface != Surface::plane;
  if (wraps && arguments.cells)
    throw UsageError("--cells draws the index of the plane, so leave out --surface");
  if (arguments.colouring == Colouring::count && !options.has_points)
    throw UsageError("--color count needs POINTS");
  const formats::PolygonColumns columns = wraps ? charted(polygons) : polygons.columns();
  std::vector<plot::Colour> fills;
  for (const std::size_t feature : polygons.features().of_polygon) {
    if (arguments.colouring != Colouring::location)
      fills.push_back({plot::palette::zones[feature % std::size(plot::palette::zones)]});
  }
  if (columns.x.empty() && !options.view) {
    throw std::runtime_error(polygons.path() +
                             ": there is no polygon to draw; give --view to draw points alone");
  }
  BuildOptions build = polygons.build_options();
  const plot::Outlines outlines{columns.x,
                                columns.y,
                                columns.ring_offsets,
                                columns.polygon_offsets,
                                build.fill_rule == FillRule::non_zero,
                                fills};
  if (options.view && !plot::can_zoom_to(*options.view, outlines.box()))
    refuse("--view", *arguments.view, "is over 1e12 times smaller than the shapes");
  polygons.warn_about_shapes();

  std::optional<PointStream> stream;
  build.expected_points = 0;
  if (options.has_points) build = stream.emplace(query, polygons).build_options();
  build.index = index;
  const Locator locator(polygons, {}, build);
  if (arguments.cells) options.cells = cells_to_draw(locator, polygons);

  const plot::Picture drawn = plot::draw_picture(outlines, options, [&](plot::PointLayer& layer) {
    if (!stream) return;
    if (arguments.colouring == Colouring::count) {
      options.greatest_count = shade_by_count(*stream, polygons, fills);
    } else {
      add_points(*stream, locator, wraps, layer);
    }
    stream->warn_about_rows("no position", "and so no position");
  });
  if (drawn.out_of_view > 0 && !arguments.view) warn_about_view(stream->name(), drawn);
  (output << (is_png ? plot::to_png(drawn.scene) : plot::to_svg(drawn.scene))).commit();
}

}  // namespace sameside::cli
