// The queries of shapes on `lonlat` and `sphere` against the reference, and their rules.
#include "reference/surface.hpp"

#include <vector>

#include "api/shapes.hpp"
#include "sameside/sameside.hpp"
#include "support/fails_with.hpp"
#include "support/globe_layers.hpp"
#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"
#include "support/stack_use.hpp"

namespace sameside::test {
namespace {

/// It takes the edges from the build, and nothing of the chart or the trees. tests/reference checks
/// those edges.
reference::GlobeShape plain_of(const PolygonSet& set) {
  const SurfaceView& view = detail::data_of(set).surface;
  reference::GlobeShape shape{view.is_sphere, set.fill_rule(), {}};
  for (std::uint32_t k = 0; k < view.polygon_count; ++k)
    shape.polygons.push_back({view.polygons[k].base, {}, {}});
  for (const SurfaceEdge& edge : std::span(view.edges, view.edge_count())) {
    if (edge.counts != 0) shape.polygons[edge.polygon].edges.push_back(edge.way());
    if (edge.is_border != 0)
      shape.polygons[edge.polygon].borders.push_back({edge.way(), edge.number});
  }
  return shape;
}

struct Sample {
  Sample(const Layer& layer, std::size_t count, Precision type, Random& random)
      : precision(type), cloud(type) {
    for (std::size_t i = 0; i < count; ++i) {
      const V2 p = list.emplace_back(globe_point(layer, type, random));
      cloud.add_unrounded(p.x, p.y);
    }
  }
  Precision precision;
  std::vector<V2> list;
  Cloud cloud;
};

using Pairs = std::pair<std::vector<std::uint32_t>, std::vector<std::int32_t>>;

template <class Holds>
void expect_matches(const Sample& sample, const PolygonSet& set, const FindOptions& options,
                    Holds holds) {
  Pairs pairs;
  std::vector<std::int32_t> lowest(sample.list.size(), -1);
  for (std::uint32_t i = 0; i < lowest.size(); ++i) {
    for (std::int32_t polygon = 0; polygon < static_cast<std::int32_t>(set.polygon_count());
         ++polygon) {
      if (!holds(sample.list[i], polygon)) continue;
      pairs.first.push_back(i);
      pairs.second.push_back(polygon);
      if (lowest[i] < 0) lowest[i] = polygon;
    }
  }
  EXPECT_TRUE(on_every_isa([&] {
    Pairs ours(std::vector<std::uint32_t>(pairs.first.size()),
               std::vector<std::int32_t>(pairs.first.size()));
    std::vector<std::int32_t> first(lowest.size());
    const std::size_t total = std::visit(
        [&](const auto& batch) {
          return find(batch, set, first, options)
                     ? *find_all(batch, set, {ours.first, ours.second}, options)
                     : SIZE_MAX;
        },
        sample.cloud.view());
    return testing::AssertionResult(total == pairs.first.size() && ours == pairs && first == lowest)
           << "margin " << options.within;
  }));
}

void expect_regions(const Layer& layer, const BuildOptions& options, const Sample& sample) {
  const PolygonSet set = *layer.set(options);
  const reference::GlobeShape plain = plain_of(set),
                              merged = plain_of(*layer.as_one_polygon().set(options));
  for (const BoundaryRule rule : boundary_rules) {
    expect_matches(sample, set, {rule}, [&](V2 p, std::size_t polygon) {
      return reference::membership(p, plain, polygon).is_contained(rule);
    });
  }
  const Polygon polygon = *layer.merged(options);
  Truths truths;
  for (const V2 p : sample.list) {
    const reference::Membership found = reference::membership(p, merged, 0);
    truths.push_back({found.location(), found.is_filled, reference::is_on_globe(p)});
  }
  EXPECT_TRUE(on_every_isa([&] {
    std::vector<Location> where(truths.size());
    std::vector<std::uint8_t> is_out(truths.size());
    std::visit(
        [&](const auto& batch) {
          EXPECT_TRUE(locate(batch, polygon, where) &&
                      contains(batch, polygon, is_out, {BoundaryRule::half_open, true}));
        },
        sample.cloud.view());
    for (std::size_t i = 0; i < truths.size(); ++i) {
      if (where[i] != truths[i].location ||
          (is_out[i] != 0) != (truths[i].finite && !truths[i].half_open))
        return testing::AssertionFailure() << describe(Row{sample.cloud[i]});
    }
    return testing::AssertionSuccess();
  }));
}

template <class T>
void expect_metres(const Layer& layer, const BuildOptions& options, const Sample& sample,
                   Random& random) {
  const Target target{*layer.set(options)};
  const auto& set = std::get<PolygonSet>(target.shape);
  const reference::GlobeShape plain = plain_of(set);
  const auto stored = [](double number) { return static_cast<T>(number) + 0.0; };
  Rows at, with_margin, closest, distances, within, nearest;
  double margin = 1000;
  for (const V2 p : sample.list) {
    const auto [point, metres, edge, polygon] =
        reference::closest_point<T>(p, plain, 0, layer.size());
    double holder = -1, distance = metres;
    for (std::size_t k = layer.size(); k-- > 0;) {
      const reference::Membership found = reference::membership(p, plain, k);
      if (found.is_contained(BoundaryRule::closed)) holder = static_cast<double>(k);
      if (found.is_filled) distance = -metres + 0.0;
    }
    if (is_finite(distance) && distance != 0) margin = distance;
    const double reach = step(margin, random.integer(-1, 1), sample.precision);
    at.push_back({{p.x, p.y}});
    with_margin.push_back({{p.x, p.y}, {reach}});
    closest.push_back(
        {{stored(point.x), stored(point.y)}, {metres}, {1.0 * edge}, {1.0 * polygon}});
    distances.push_back({{distance}});
    within.push_back({{distance <= reach ? 1.0 : 0.0}});
    nearest.push_back({{-1}, {not_a_number}, {not_a_number, not_a_number}});
    if (metres <= reach) nearest.back() = {{1.0 * polygon}, {metres}, closest.back()[0]};
    if (holder >= 0 && reach >= 0)
      nearest.back() = {{holder}, {0}, {reference::wrapped(p).x, p.y + 0.0}};
  }
  EXPECT_TRUE(
      gives_on_every_isa(Question(Ask::closest_point, target, sample.precision, at), closest));
  EXPECT_TRUE(
      gives_on_every_isa(Question(Ask::signed_distance, target, sample.precision, at), distances));
  EXPECT_TRUE(gives_on_every_isa(
      Question(Ask::within_distance, target, sample.precision, with_margin), within));
  EXPECT_TRUE(gives_on_every_isa(
      Question(Ask::nearest_polygon, target, sample.precision, with_margin), nearest));
  expect_matches(sample, set, {.within = margin}, [&](V2 p, std::size_t k) {
    const double metres = reference::closest_point<T>(p, plain, k, k + 1).distance;
    return (reference::membership(p, plain, k).is_filled ? -metres : metres) <= margin;
  });
}

void expect_crossings(const Layer& layer, const BuildOptions& options, const Sample& starts,
                      const Sample& ends) {
  const PolygonSet set = *layer.set(options);
  const reference::GlobeShape plain = plain_of(set);
  for (std::size_t i = 0; i < starts.list.size(); ++i) {
    const V2 start = starts.list[i], end = ends.list[i];
    SCOPED_TRACE(describe(Row{starts.cloud[i], ends.cloud[i]}));
    const std::vector<reference::Passage> passages = reference::crossings(start, end, plain);
    std::vector<std::int32_t> polygons(passages.size());
    std::vector<double> times(passages.size());
    std::vector<std::uint8_t> enters(passages.size());
    ASSERT_EQ(*crossings(point(start.x, start.y), point(end.x, end.y), set,
                         {{}, polygons, times, enters}),
              passages.size());
    std::vector<int> depths(layer.size());
    for (std::size_t k = 0; k < passages.size(); ++k) {
      ASSERT_EQ(std::tuple(polygons[k], times[k], enters[k] != 0),
                std::tie(passages[k].polygon, passages[k].t, passages[k].enters));
      depths[polygons[k]] += enters[k] != 0 ? 1 : -1;
    }
    if (!reference::is_on_globe(start) || !reference::is_on_globe(end) ||
        math::are_antipodes(math::unit_vector(reference::wrapped(start)),
                            math::unit_vector(reference::wrapped(end))))
      continue;
    for (std::size_t k = 0; k < layer.size(); ++k)
      ASSERT_EQ(reference::membership(start, plain, k).is_filled + depths[k],
                reference::membership(end, plain, k).is_filled)
          << k;
  }
}

class OnSurface : public testing::TestWithParam<Surface> {
 protected:
  template <class Check>
  void for_each_layer(Check check) {
    for (const Layer& layer : globe_layers(random_)) {
      SCOPED_TRACE(layer.name);
      for (const IndexKind index : {IndexKind::fine, IndexKind::none})
        check(layer, BuildOptions{.fill_rule = random_.pick(fill_rules),
                                  .index = index,
                                  .edge_tree = index != IndexKind::none,
                                  .surface = GetParam()});
    }
  }
  Random random_ = seeded_random();
};
INSTANTIATE_TEST_SUITE_P(, OnSurface, testing::ValuesIn(globe_surfaces), [](const auto& run) {
  return run.param == Surface::sphere ? "sphere" : "lonlat";
});

TEST_P(OnSurface, RegionsAnswerAsTheReference) {
  for_each_layer([&](const Layer& layer, const BuildOptions& options) {
    for (const Precision precision : precisions)
      expect_regions(layer, options, {layer, options.edge_tree ? 700U : 70U, precision, random_});
  });
}

TEST_P(OnSurface, MetresAnswerAsTheReference) {
  for_each_layer([&](const Layer& layer, const BuildOptions& options) {
    expect_metres<double>(layer, options,
                          {layer, options.edge_tree ? 40U : 3U, Precision::binary64, random_},
                          random_);
    expect_metres<float>(layer, options,
                         {layer, options.edge_tree ? 10U : 1U, Precision::binary32, random_},
                         random_);
  });
}

TEST_P(OnSurface, CrossingsAnswerAsTheReferenceAndPairUp) {
  for_each_layer([&](const Layer& layer, const BuildOptions& options) {
    expect_crossings(layer, options, {layer, 150, Precision::binary64, random_},
                     {layer, 150, Precision::binary64, random_});
  });
}

TEST_P(OnSurface, ATilingGivesEachPointOneOwner) {
  for (const Layer& layer : {globe_tiling(-180), globe_tiling(0), globe_tiling(25)}) {
    const PolygonSet set = *layer.set({.surface = GetParam()});
    for (const V2 p : Sample(layer, 2000, Precision::binary64, random_).list)
      ASSERT_EQ(*find_all(point(p.x, p.y), set, {}, {BoundaryRule::half_open}),
                reference::is_on_globe(p))
          << p.x << " " << p.y;
  }
}

TEST_P(OnSurface, ACutIsNoBorder) {
  const auto build = [&](const Outline& outline) {
    return *Layer("", Precision::binary64, {outline}).merged({.surface = GetParam()});
  };
  const Polygon pairs[][2] = {
      {build(outline_of({{170, 0, 180, 0, -170, 0, -170, 9, 180, 9, 170, 9}})),
       build(outline_of(
           {{170, 0, 180, 0, 180, 4, 180, 9, 170, 9}, {-180, 0, -170, 0, -170, 9, -180, 9}}))},
      {build(outline_of({{0, -70, 120, -70, 240, -70}})),
       build(outline_of({{0, -70, 120, -70, 240, -70, 360, -70, 360, -90, 0, -90}}))}};
  const std::vector<double> x{180, -180, 180, 179.5, 0, 0, 33, 0},
      y{4, 5, 9, 5, -80, -90, -90, -70};
  for (const auto& [whole, cut] : pairs) {
    std::vector<double> expected(x.size()), found(x.size());
    ASSERT_TRUE(signed_distance(points(x, y), whole, expected) &&
                signed_distance(points(x, y), cut, found));
    EXPECT_LT(std::min(expected[0], expected[5]), -4e5);
    for (std::size_t i = 0; i < x.size(); ++i)
      EXPECT_NEAR(found[i], expected[i], 1e-9 * std::abs(expected[i])) << i;
  }
}

TEST_P(OnSurface, QueriesNeedNoHeapAndFitAFibersStack) {
  const Layer layer = globe_tiling(25);
  const Target targets[] = {{*layer.merged({.surface = GetParam()})},
                            {*layer.set({.surface = GetParam()})}};
  const Sample sample(layer, 60, Precision::binary64, random_);
  for (const Ask ask : {Ask::signed_distance, Ask::within_distance, Ask::closest_point, Ask::find,
                        Ask::find_within, Ask::nearest_polygon}) {
    SCOPED_TRACE(kernel_for(ask).name);
    Question question(ask, targets[ask == Ask::signed_distance ? 0 : 1], Precision::binary64);
    for (const V2 p : sample.list)
      question.rows.emplace_back(Row{{p.x, p.y}, {1.0}}).resize(question.kernel->inputs.size());
    const KernelCall call(question, {.gap = 8});
    expect_no_heap_and_little_stack(fiber_stack_bytes - 4096, [&] { EXPECT_TRUE(call.run()); });
  }
  const Points2<double> all = points(sample.cloud.x(), sample.cloud.y());
  const auto& set = std::get<PolygonSet>(targets[1].shape);
  std::vector<std::uint64_t> counts(layer.size());
  expect_no_heap_and_little_stack(fiber_stack_bytes - 4096, [&] {
    EXPECT_TRUE(count(all, set, counts) && crossings(all.slice(0, 30), all.slice(30, 30), set, {}));
  });
}

TEST_P(OnSurface, ErrorsNameTheCause) {
  const std::vector<double> x{0, 180, 90}, y{10, -10, 0}, high{0, 0, 91};
  EXPECT_TRUE(fails_with(Polygon::build(points(x, high), {.surface = Surface::lonlat}),
                         ErrorCode::invalid_argument, 2));
  EXPECT_TRUE(fails_with(Polygon::build(points(x, y), {.surface = Surface::sphere}),
                         ErrorCode::invalid_argument, 0));
  EXPECT_TRUE(fails_with(Polygon::build(points(x, y), {.surface = Surface{3}}),
                         ErrorCode::invalid_argument));
  const Target target{*globe_tiling(0).merged({.surface = GetParam()})};
  for (const Ask ask : edge_asks) {
    Question question(ask, target, Precision::binary64, Rows(1));
    for (const Input& input : question.kernel->inputs)
      question.rows[0].emplace_back(input.axes, 1.0);
    EXPECT_EQ(KernelCall(question).run().ok(), ask <= Ask::within_distance);
  }
  EXPECT_TRUE(fails_with(count(point(0.0, 0.0, 0.0), std::get<Polygon>(target.shape), {}),
                         ErrorCode::invalid_argument));
}

}  // namespace
}  // namespace sameside::test
