// One stored hash must come out of every build, on every CPU, however it is called.
#include <bit>
#include <cmath>
#include <cstring>
#include <functional>
#include <stdexcept>

#include "contract/portable_inputs.hpp"
#include "sameside/sameside.hpp"
#include "support/float_modes.hpp"
#include "support/hard_solids.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"
#include "support/shape_queries.hpp"
#include "support/test_scheduler.hpp"

namespace sameside::test {
namespace {

/// The inputs are this many rows, repeated. A prime, so that each row meets many places in a block.
constexpr std::size_t digest_rows = 509;

/// What must not change the hash.
struct DigestSetting {
  std::size_t repeats = 1;
  Threads threads{};
  /// Runs each call into the library, and no arithmetic of the test's own.
  std::function<void(const std::function<void()>&)> around = [](const auto& call) { call(); };
};

template <class T>
class Digest {
 public:
  Digest(const DigestSetting& setting, std::uint64_t& hash) : setting_(setting), hash_(hash) {}

  void add_everything() {
    add_kernels();
    add_edge_queries();
    add_mesh_queries();
    add_regions();
    add_matches();
    add_crossings();
    add_crops();
    add_measures();
  }

 private:
  static constexpr Precision precision = precision_of<T>;

  /// FNV-1a. All NaNs are one.
  void add(double number) {
    const auto bits = std::isnan(number) ? 1 : std::bit_cast<std::uint64_t>(number);
    for (int shift = 0; shift < 64; shift += 8)
      hash_ = (hash_ ^ (bits >> shift & 0xff)) * 0x100000001b3;
  }

  void add_answers(const Batch& batch) {
    KernelCall call(batch, {}, {}, size_);
    call.arguments.threads = threads_;
    (void)run([&] { return call.run(); });
    for (const Row& row : call.written()) {
      for (const Tuple& tuple : row) {
        for (const double number : tuple) add(number);
      }
    }
  }

  /// Each repeat holds an equal share, and is `growth` more than the one before.
  template <class Element>
  void add_column(const std::vector<Element>& column, double growth = 0) {
    ASSERT_EQ(column.size() % setting_.repeats, 0U);
    const std::size_t period = column.size() / setting_.repeats;
    const auto at = [&](std::size_t i) { return static_cast<double>(column[i]); };
    for (std::size_t i = 0; i < period; ++i) add(at(i));
    for (std::size_t i = period; i < column.size(); ++i) {
      if (!std::isnan(at(i)) || !std::isnan(at(i - period))) {
        ASSERT_EQ(at(i), at(i - period) + growth) << "element " << i;
      }
    }
  }

  void add_total(std::uint64_t total) {
    add(static_cast<double>(total) / static_cast<double>(setting_.repeats));
  }

  template <class Call>
  auto run(Call call) {
    std::optional<decltype(call())> result;
    setting_.around([&] { result.emplace(call()); });
    if (!result->ok()) throw std::runtime_error(result->error().message());
    return std::move(*result);
  }

  /// One axis of the first input, repeated.
  [[nodiscard]] std::vector<T> axis(const Rows& rows, std::size_t which) const {
    std::vector<T> column(size_);
    for (std::size_t i = 0; i < size_; ++i)
      column[i] = static_cast<T>(rows[i % digest_rows][0][which]);
    return column;
  }

  Rows rows_near_edges(const std::vector<Input>& inputs) {
    Rows rows = portable_rows(inputs, digest_rows, precision, random_);
    move_to_edges(rows, layer_.outline, random_);
    return rows;
  }

  void add_kernels() {
    for (const Kernel& kernel : kernel_catalogue()) {
      const Rows rows = portable_rows(kernel.inputs, digest_rows, precision, random_);
      add_answers({&kernel, precision, rows, 0, precision == Precision::binary32 ? 0.0 : 1.0});
    }
  }

  void ask(Ask what, const Target& target) {
    add_answers(Question(what, target, precision, rows_near_edges(kernel_for(what).inputs)));
  }

  void add_edge_queries() {
    const Target polygon{*run([&] { return layer_.merged(); })};
    const Target set{*run([&] { return layer_.set(); })};
    for (const Target* target : {&polygon, &set}) {
      for (const Ask what : edge_asks) ask(what, *target);
    }
    for (const Ask what : set_asks) ask(what, set);
    for (const Surface surface : {Surface::lonlat, Surface::sphere}) {
      const Target globe{*run([&] { return layer_.set({.surface = surface}); })};
      for (const Ask what : {Ask::find, Ask::closest_point}) ask(what, globe);
    }
    const Target cloud{*run([&] { return PointSet::build(points(x_, y_).slice(0, digest_rows)); })};
    for (const Ask what : cloud_asks) ask(what, cloud);
  }

  void add_mesh_queries() {
    const Mesh mesh = portable_mesh(layer_, random_);
    const Target target{*run([&] { return mesh.build(); }), {.max_below = 4, .max_above = 2}};
    for (const Ask what : mesh_asks) ask(what, target);
    for (const Ask what : walk_asks) ask(what, target);
    Random own(1);
    const Mesh closed = transformed(lattice_tetrahedra(6, 4, precision, own), 2, -4);
    const Target solid{*run([&] { return closed.solid(); })};
    for (const Ask what : solid_asks) {
      add_answers(Question(what, solid, precision,
                           portable_rows(kernel_for(what).inputs, digest_rows, precision, own)));
    }
  }

  void add_regions() {
    for (const FillRule fill_rule : fill_rules) {
      for (const Path path : {bare_rings, Path(IndexKind::fine)}) {
        std::optional<Region> region;
        setting_.around([&] { region.emplace(layer_.outline, path, fill_rule); });
        for (const Query& query : each_form(threads_)) add_region_query(*region, query);
      }
    }
    const std::vector<T> x{-3, 3, 3, 0, -3}, y{-3, -2, 1, 3, 1};
    std::vector<Location> where(size_);
    (void)run([&] { return in_convex(points(x_, y_), points(x, y), where, threads_); });
    add_column(where);
  }

  void add_region_query(const Region& region, const Query& query) {
    std::vector<std::uint8_t> out(output_bytes(query.form, size_));
    const std::size_t total = *run([&] { return region.run(query, points(x_, y_), out); });
    add_total(total);
    std::vector<std::uint32_t> numbers(query.form == Form::select ? total : size_);
    for (std::size_t i = 0; i < numbers.size() && query.form != Form::count; ++i) {
      if (query.form == Form::select) {
        std::memcpy(&numbers[i], &out[i * sizeof(numbers[i])], sizeof(numbers[i]));
      } else {
        numbers[i] = query.form == Form::bits ? out[i / 8] >> i % 8 & 1 : out[i];
      }
    }
    add_column(numbers, query.form == Form::select ? digest_rows : 0);
  }

  void add_matches() {
    const PolygonSet set = *run([&] { return layer_.set(); });
    const std::size_t total = *run([&] { return find_all(points(x_, y_), set, {}, threads_); });
    std::vector<std::uint32_t> point(total);
    std::vector<std::int32_t> polygon(total);
    std::vector<std::uint64_t> counts(layer_.size());
    (void)run([&] { return find_all(points(x_, y_), set, {point, polygon}, threads_); });
    (void)run([&] { return count(points(x_, y_), set, counts, threads_); });
    add_column(point, digest_rows);
    add_column(polygon);
    for (const std::uint64_t each : counts) add_total(each);
  }

  void add_crossings() {
    const PolygonSet set = *run([&] { return layer_.set(); });
    const std::size_t total =
        *run([&] { return crossings(points(x_, y_), points(y_, z_), set, {}, threads_); });
    std::vector<std::uint32_t> segment(total);
    std::vector<std::int32_t> polygon(total);
    std::vector<T> t(total);
    std::vector<std::uint8_t> enters(total);
    (void)run([&] {
      return crossings(points(x_, y_), points(y_, z_), set, {segment, polygon, t, enters},
                       threads_);
    });
    add_column(segment, digest_rows);
    add_column(polygon);
    add_column(t);
    add_column(enters);
  }

  void add_crops() {
    const std::vector<T> turn{0.125, -0.0625, 0.75, 3}, shift{0.5, -0.25, 1};
    const Affines3<T> map = *run([&] {
      return rigid(quaternion(turn[0], turn[1], turn[2], turn[3]),
                   point(shift[0], shift[1], shift[2]));
    });
    const Polygon polygon = *run([&] { return layer_.merged(); });
    const std::array<Zone, 2> zones{polygon, Disc{1, 0, 2}};
    for (const CloudFilter<T>& filter : {CloudFilter<T>{map, -2, 3}, CloudFilter<T>{{}, -1, 2}}) {
      std::array<std::uint64_t, zones.size()> counts{};
      (void)run([&] { return count(points(x_, y_, z_), zones, filter, counts, threads_); });
      for (std::size_t i = 0; i < zones.size(); ++i) {
        std::vector<std::uint8_t> kept(size_);
        (void)run([&] { return contains(points(x_, y_, z_), zones[i], filter, kept, threads_); });
        add_column(kept);
        add_total(counts[i]);
      }
    }
  }

  void add_measures() {
    std::vector<std::uint32_t> offsets;
    for (std::uint32_t first = 0; first < size_; first += digest_rows) {
      for (std::uint32_t start = 0, ring = 0; start < digest_rows; start += 3 + ring++ % 19)
        offsets.push_back(first + start);
    }
    offsets.push_back(static_cast<std::uint32_t>(size_));
    const std::size_t rings = offsets.size() - 1;
    std::vector<std::uint8_t> convex(rings);
    std::vector<Winding> winding(rings);
    std::vector<T> area(rings), left(rings), bottom(rings), right(rings), top(rings);
    const Points2<T> vertices = points(x_, y_);
    (void)run([&] { return is_convex(vertices, offsets, {convex, winding}, threads_); });
    (void)run([&] { return signed_area(vertices, offsets, area, threads_); });
    (void)run([&] {
      return bounds(vertices, offsets, {mutable_points(left, bottom), mutable_points(right, top)},
                    threads_);
    });
    add_column(convex);
    add_column(winding);
    for (const std::vector<T>* column : {&area, &left, &bottom, &right, &top}) add_column(*column);

    const Bounds2<T> flat = *run([&] { return bounds(vertices, threads_); });
    const Bounds3<T> solid = *run([&] { return bounds(points(x_, y_, z_), threads_); });
    for (const T number :
         {flat.low[0], flat.low[1], flat.high[0], flat.high[1], solid.low[2], solid.high[2]})
      add(number);
  }

  const DigestSetting& setting_;
  std::uint64_t& hash_;
  const Threads threads_ = setting_.threads;
  const std::size_t size_ = digest_rows * setting_.repeats;
  Random random_{sizeof(T)};
  const Layer layer_ = portable_layer(12, precision, random_);
  const Rows cloud_ = rows_near_edges({parameters::p3});
  const std::vector<T> x_ = axis(cloud_, 0), y_ = axis(cloud_, 1), z_ = axis(cloud_, 2);
};

/// One hash over the output of every kernel and query, in both precisions. Fails the test if a call
/// fails, or if a repeat gets other answers.
std::uint64_t digest_of_everything(const DigestSetting& setting) {
  std::uint64_t hash = 0xcbf29ce484222325;
  Digest<float>(setting, hash).add_everything();
  Digest<double>(setting, hash).add_everything();
  return hash;
}

/// Enough that each thread has a chunk of its own.
DigestSetting on_threads(Threads threads, std::size_t count) {
  constexpr std::size_t chunk = 32'768;
  return {(count - 1) * chunk / digest_rows + 2, threads};
}

using SameBits = IsaTest;
SAMESIDE_ON_EVERY_ISA(SameBits);

TEST_P(SameBits, OnOneThread) { EXPECT_EQ(digest_of_everything({.repeats = 3}), stored_hash); }

TEST_P(SameBits, InAnyFloatModeWhichIsRestored) {
  for (const std::uint64_t change : mode_changes) {
    const auto in_changed_mode = [change](const auto& call) { in_mode(change, call); };
    EXPECT_EQ(digest_of_everything({.around = in_changed_mode}), stored_hash) << change;
  }
}

TEST(SameBitsOnThreads, Two) {
  EXPECT_EQ(digest_of_everything(on_threads(Threads{2}, 2)), stored_hash);
}

TEST(SlowSameBitsOnThreads, ThreeToEight) {
  for (unsigned count = 3; count <= 8; ++count)
    EXPECT_EQ(digest_of_everything(on_threads(Threads{count}, count)), stored_hash) << count;
}

TEST(SlowSameBitsOnThreads, OfAScheduler) {
  TestScheduler scheduler;
  EXPECT_EQ(digest_of_everything(on_threads(scheduler.threads(3), 3)), stored_hash);
}

}  // namespace
}  // namespace sameside::test
