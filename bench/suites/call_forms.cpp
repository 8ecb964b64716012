// Uniform points in a Polygon, asked in other ways than as one long batch of separate doubles.
#include <algorithm>
#include <array>
#include <utility>

#include "peers/peers.hpp"
#include "sameside/locate.hpp"
#include "suites/suites.hpp"
#include "workloads/points.hpp"

namespace sameside::bench {
namespace {

constexpr std::string_view separate_name = "sameside, separate arrays";
constexpr std::string_view unprepared_name = "geos, unprepared";

/// Null if GEOS is not built or not chosen.
Locator* geos_for(Row& row, const Shape& shape) {
  const Peer& geos = *std::ranges::find(known_peers(), "geos", &Peer::name);
  if (!geos.is_built() || !row.settings.wants(geos.name)) return nullptr;
  return row.keep(geos.make_locator(shape)).get();
}

PointBatch describe_points(Row& row, const Shape& shape, std::size_t size, const std::string& how) {
  Settings settings = row.settings;
  settings.count = size;
  row.describe(grouped(shape.x.size()) + " vertices, " + grouped(size) + " " + how, size, "point");
  return points_from("uniform", shape, settings);
}

void fill_float_row(Row& row, const Shape& shape) {
  const PointBatch batch = describe_points(row, shape, row.settings.batch_size(), "float points");
  const auto x = row.input(as_floats(batch.x));
  const auto y = row.input(as_floats(batch.y));
  const auto out = row.output<Location>();
  row.add_sameside("sameside", [=, &polygon = row.keep(build(shape))](Threads threads) {
    return locate(points(x, y), polygon, out, threads);
  });
}

/// The point is the first field and the last.
template <class T, std::size_t Fields>
struct Record {
  std::array<T, Fields> fields;

  [[nodiscard]] std::string text() const {
    return shortest(fields.front()) + ", " + shortest(fields.back());
  }
};

template <class T, std::size_t Fields>
void fill_layout_row(Row& row, const Shape& shape) {
  const std::size_t size = row.settings.batch_size();
  constexpr std::size_t stride = sizeof(Record<T, Fields>);
  const PointBatch batch =
      describe_points(row, shape, size, "records of " + grouped(stride) + " bytes");
  const Column<T>& x = row.keep(Column<T>(batch.x.begin(), batch.x.end()));
  const Column<T>& y = row.keep(Column<T>(batch.y.begin(), batch.y.end()));
  Column<Record<T, Fields>> records(size);
  for (std::size_t i = 0; i < size; ++i) {
    records[i].fields.front() = x[i];
    records[i].fields.back() = y[i];
  }
  const Records kept{row.input(std::move(records)).data(), size, stride};
  const auto out = row.output<Location>();
  const Polygon& polygon = row.keep(build(shape));
  row.add_sameside("sameside, records", [=, &polygon](Threads threads) {
    return locate(points<T>(kept, 0, stride - sizeof(T)), polygon, out, threads);
  });
  row.add_sameside(std::string(separate_name), [=, &x, &y, &polygon](Threads threads) {
    return locate(points(x, y), polygon, out, threads);
  });
}

std::optional<double> over_separate_or_floor(const RowResult& row, const Measurement& own) {
  const std::optional<double> over_floor = row.times_floor(own);
  const Measurement* separate = row.find(separate_name, own.label.isa, own.label.threads);
  if (!over_floor || separate == nullptr) return std::nullopt;
  return std::min(*over_floor, own.timing.median() / separate->timing.median());
}

void fill_small_calls_row(Row& row, const Shape& shape, std::size_t each) {
  PointBatch batch = describe_points(row, shape, row.settings.batch_size(),
                                     "double points, " + grouped(each) + " a call");
  const auto x = row.input(std::move(batch.x));
  const auto y = row.input(std::move(batch.y));
  const auto out = row.output<Location>();
  row.add_sameside("sameside", [=, &polygon = row.keep(build(shape))](Threads threads) {
    Result<void> done;
    for (std::size_t first = 0; first < out.size() && done; first += each) {
      const std::size_t size = std::min(each, out.size() - first);
      done = locate(points(x.subspan(first, size), y.subspan(first, size)), polygon,
                    out.subspan(first, size), threads);
    }
    return done;
  });
  if (Locator* geos = geos_for(row, shape)) {
    geos->build_index();
    row.add_peer("geos", [=] { geos->locate(x, y, out); });
  }
}

/// Every pass builds, answers, and frees.
void fill_one_off_row(Row& row, const Shape& shape, std::size_t size) {
  if (size > row.settings.count.value_or(size)) throw RowSkipped("--count is smaller");
  const PointBatch& batch =
      row.keep(describe_points(row, shape, size, "double points, built anew"));
  const auto out = row.output<Location>();
  row.add_sameside("sameside", [=, &shape, &batch](Threads threads) {
    const Polygon polygon = build(shape, {.expected_points = size});
    return locate(points(batch.x, batch.y), polygon, out, threads);
  });
  Locator* geos = geos_for(row, shape);
  if (geos == nullptr) return;
  row.add_peer("geos", [=, &batch] {
    geos->build_index();
    geos->locate(batch.x, batch.y, out);
    geos->drop_index();
  });
  constexpr std::size_t most_edge_tests = 30'000'000;
  const std::size_t prefix = std::min(size, most_edge_tests / shape.x.size());
  row.add({Label{.name = std::string(unprepared_name), .prefix = prefix},
           [=, &batch] { geos->locate_unprepared(batch.x, batch.y, out.first(prefix)); }});
}

std::optional<double> speedup_over_better_way(const RowResult& row, const Measurement& own) {
  return std::min(row.speedup(own, "geos"), row.speedup(own, unprepared_name));
}

}  // namespace

void plan_call_forms(Plans& plans) {
  const auto add = [&plans](const std::string& family, const std::string& shape,
                            const std::string& form, const Target& target,
                            const std::function<void(Row&, const Shape&)>& fill) {
    const auto fill_row = [=](Row& row) {
      fill(row, row.keep(shape == "triangle" ? regular_ring(3) : outline(shape)));
    };
    plans.push_back({family + "/" + shape + "/" + form, fill_row, {target}, {}, true});
  };
  for (const char* shape : {"brazil", "norway", "switzerland"})
    add("layout", shape, "float", at_most_times_floor(1.6), fill_float_row);
  const Target like_separate{"time / separate arrays' or floor", true, 1.3, over_separate_or_floor};
  add("layout", "brazil", "double-xy", like_separate, fill_layout_row<double, 2>);
  add("layout", "brazil", "float-xyz", like_separate, fill_layout_row<float, 3>);

  for (const auto& [each, speedup] : {std::pair{1U, 1.0}, std::pair{16U, 5.0}}) {
    add("call", "brazil", std::to_string(each), at_least_speedup(speedup, "geos"),
        [size = each](Row& row, const Shape& shape) { fill_small_calls_row(row, shape, size); });
  }

  const Target no_slower{"geos's better way / time", false, 1, speedup_over_better_way};
  for (const char* name : {"triangle", "switzerland", "brazil", "canada"}) {
    for (std::size_t size = 100; size <= 10'000'000; size *= 10) {
      add("one-off", name, std::to_string(size), no_slower,
          [size](Row& row, const Shape& shape) { fill_one_off_row(row, shape, size); });
    }
  }
}

}  // namespace sameside::bench
