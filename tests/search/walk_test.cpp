// What `move` and `line_of_sight` do on meshes whose right answers are known.
#include <array>
#include <cmath>
#include <vector>

#include "support/hard_batches.hpp"
#include "support/isa_test.hpp"
#include "support/references.hpp"

namespace sameside::test {
namespace {

void add_box(Mesh& mesh, double left, double bottom, double right, double top, double z = 0) {
  mesh.add_face({left, bottom, z, right, bottom, z, right, top, z, left, top, z});
}

struct Moved {
  std::array<double, 3> point;
  std::int32_t face;
  bool blocked;
};

Moved moved(const Mesh& source, const Tuple& start, const Tuple& end,
            const WalkOptions& options = {}, std::int32_t face = -1) {
  std::array<Moved, 1> out{{{.point = {}, .face = face, .blocked = false}}};
  EXPECT_TRUE(move(point(start[0], start[1], start[2]), point(end[0], end[1], 0.0),
                   values(out, &Moved::face), *source.build({.up = UpAxis::z}),
                   {mutable_points(out, &Moved::point), mutable_values(out, &Moved::face),
                    mutable_values(out, &Moved::blocked)},
                   options));
  return out[0];
}

testing::AssertionResult ends_at(const Moved& moved, const Tuple& point, int face, bool blocked) {
  const auto [x, y, z] = moved.point;
  if (std::hypot(x - point[0], y - point[1], z - point[2]) <= (blocked ? 1e-8 : 0) &&
      moved.face == face && moved.blocked == blocked)
    return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << describe({{x, y, z}}) << " on " << moved.face << ", blocked " << moved.blocked;
}

TEST(Move, SlidesAlongTheBorderAndStopsInACorner) {
  Mesh room("room", Precision::binary64);
  add_box(room, 0, 0, 4, 4);
  add_box(room, 4, 0, 8, 4);
  EXPECT_TRUE(ends_at(moved(room, {1, 1, 0}, {7, 3}), {7, 3, 0}, 1, false));
  EXPECT_TRUE(ends_at(moved(room, {1, 1, 0}, {7, 9}), {7, 4, 0}, 1, true));
  EXPECT_TRUE(ends_at(moved(room, {1, 1, 0}, {20, 9}), {8, 4, 0}, 1, true));
  EXPECT_TRUE(ends_at(moved(room, {0, 4, 0}, {8, 4}), {8, 4, 0}, 1, false));
  EXPECT_TRUE(ends_at(moved(room, {4, 4, 0}, {2, 6}), {2, 4, 0}, 0, true));
  EXPECT_TRUE(ends_at(moved(room, {7, 1, 0}, {4, 2}), {4, 2, 0}, 0, false));
}

TEST(Move, JumpsNoGapNoStepAndNoCorner) {
  Mesh mesh("apart", Precision::binary64);
  add_box(mesh, 0, 0, 1, 1);
  add_box(mesh, std::nextafter(1, 2), 0, 2, 1);
  add_box(mesh, 0, 1, 1, 2, 0.25);
  add_box(mesh, -1, -1, 0, 0);
  EXPECT_TRUE(ends_at(moved(mesh, {0.5, 0.5, 0}, {1.5, 0.5}), {1, 0.5, 0}, 0, true));
  EXPECT_TRUE(ends_at(moved(mesh, {0.5, 0.5, 0}, {0.5, 1.5}), {0.5, 1, 0}, 0, true));
  EXPECT_TRUE(ends_at(moved(mesh, {0.5, 0.5, 0}, {-0.5, -0.5}), {0, 0, 0}, 0, true));
  EXPECT_TRUE(ends_at(moved(mesh, {0.5, 0.5, 0}, {0.5, 1.5}, {.max_gap = 0.25}), {0.5, 1.5, 0.25},
                      2, false));
}

TEST(Move, KeepsToItsStoreyItsFaceAndTheFilter) {
  Mesh mesh("bridge", Precision::binary64);
  add_box(mesh, 0, 0, 4, 1);
  add_box(mesh, 0, 0, 2, 1, 3);
  add_box(mesh, 2, 0, 4, 1, 3);
  EXPECT_TRUE(ends_at(moved(mesh, {1, 0.5, 2.9}, {3, 0.5}), {3, 0.5, 3}, 2, false));
  EXPECT_TRUE(ends_at(moved(mesh, {1, 0.5, 2.9}, {3, 0.5}, {}, 0), {3, 0.5, 0}, 0, false));
  EXPECT_TRUE(ends_at(moved(mesh, {1, 0.25, 3}, {1.5, 0.25}, {.max_below = 1}, 0), {1.5, 0.25, 3},
                      1, false));
  for (const std::int32_t stale : {2, 3, INT32_MAX, INT32_MIN})
    EXPECT_TRUE(ends_at(moved(mesh, {1, 0.5, 2.9}, {3, 0.5}, {}, stale), {3, 0.5, 3}, 2, false));
  const std::vector<std::uint8_t> door_shut{1, 1, 0};
  EXPECT_TRUE(ends_at(moved(mesh, {1, 0.5, 3}, {3, 0.5}, {.face_filter = door_shut}), {2, 0.5, 3},
                      1, true));
  for (const Moved& lost : {moved(mesh, {3, 0.5, 3}, {1, 0.5}, {.face_filter = door_shut}, 2),
                            moved(mesh, {9, 9, 0}, {1, 0.5})}) {
    EXPECT_EQ(lost.face, -1);
    EXPECT_TRUE(lost.blocked && std::isnan(lost.point[0]));
  }
}

TEST(Move, CrossesTJunctionsWhoseVerticesWereRounded) {
  Random random = seeded_random();
  for (int trial = 0; trial < 200; ++trial) {
    const Precision precision = random.pick(precisions);
    const double turn = random.between(0, 7), split = random.between(0.1, 0.9),
                 far = random.between(-100, 100);
    const auto at = [&](double u, double v) {
      return Tuple{far + u * std::cos(turn) - v * std::sin(turn),
                   far + u * std::sin(turn) + v * std::cos(turn), u / 3 + v / 7};
    };
    Mesh mesh("ramp", precision);
    for (const auto [left, bottom, right, top] :
         {std::array{-1.0, 0.0, 0.0, 1.0}, {0.0, 0.0, 1.0, split}, {0.0, split, 1.0, 1.0}}) {
      Tuple face;
      for (const Tuple& corner :
           {at(left, bottom), at(right, bottom), at(right, top), at(left, top)})
        face.insert(face.end(), corner.begin(), corner.end());
      mesh.add_face(face);
    }
    const Tuple a = at(-0.5, random.between(0.01, 0.99)), b = at(0.5, random.between(0.01, 0.99));
    ASSERT_FALSE(moved(mesh, a, b).blocked) << trial;
    ASSERT_FALSE(moved(mesh, b, a).blocked) << trial;
  }
}

/// Square cells of a lattice, some of them floor. It knows nothing of faces.
struct Floor {
  static constexpr int side = 8;
  std::array<std::array<bool, side>, side> cells{};

  [[nodiscard]] bool has(int column, int row) const {
    return column >= 0 && column < side && row >= 0 && row < side && cells[row][column];
  }

  /// Coordinates are in halves. The way is sampled so finely that each piece of it between two
  /// lattice lines has a sample, as has each point on such a line.
  [[nodiscard]] bool lets_pass(int from_x, int from_y, int to_x, int to_y) const {
    const int steps =
                  2 * std::max(std::abs(to_x - from_x), 1) * std::max(std::abs(to_y - from_y), 1),
              unit = 2 * steps;
    std::vector<std::array<int, 2>> reached{{from_x / 2, from_y / 2}};
    for (int step = 0; step <= steps; ++step) {
      const int x = from_x * steps + (to_x - from_x) * step,
                y = from_y * steps + (to_y - from_y) * step;
      const auto holds = [&](std::array<int, 2> cell) {
        return has(cell[0], cell[1]) && std::abs(2 * x - (2 * cell[0] + 1) * unit) <= unit &&
               std::abs(2 * y - (2 * cell[1] + 1) * unit) <= unit;
      };
      std::erase_if(reached, [&](std::array<int, 2> cell) { return !holds(cell); });
      for (std::size_t k = 0; k < reached.size(); ++k) {
        const auto [column, row] = reached[k];
        for (const std::array<int, 2> next : {std::array{column - 1, row},
                                              {column + 1, row},
                                              {column, row - 1},
                                              {column, row + 1}}) {
          if (holds(next) && std::ranges::count(reached, next) == 0) reached.push_back(next);
        }
      }
    }
    return !reached.empty();
  }
};

TEST(MeshSight, IsTrueJustWhereALatticeFloorLetsTheWayPass) {
  Random random = seeded_random();
  int clear = 0;
  for (int trial = 0; trial < 40; ++trial) {
    Floor floor;
    Mesh mesh("strips", Precision::binary32);
    // Strips of several cells make T-junctions.
    for (int row = 0; row < Floor::side; ++row) {
      for (int column = 0, width = 0; column < Floor::side;
           column += width + (random.below(3) == 0 ? 1 : 0)) {
        width = std::min(random.integer(1, 3), Floor::side - column);
        std::fill_n(floor.cells[row].begin() + column, width, true);
        add_box(mesh, column, row, column + width, row + 1);
      }
    }
    const Target target{*mesh.build()};
    Question question{Ask::sight_on_mesh, target, random.pick(precisions)};
    Rows expected;
    while (question.rows.size() < 200) {
      const int x = random.integer(0, 15), y = random.integer(0, 15);
      const int to_x = x + random.integer(-6, 6), to_y = y + random.integer(-6, 6);
      // A start where two cells only touch at their corners could be on either.
      const bool is_pinched = x % 2 == 0 && y % 2 == 0 && floor.has(x / 2 - 1, y / 2 - 1) &&
                              !floor.has(x / 2 - 1, y / 2) && !floor.has(x / 2, y / 2 - 1);
      if (!floor.has(x / 2, y / 2) || is_pinched) continue;
      question.rows.push_back({{x / 2.0, y / 2.0, 0}, {to_x / 2.0, to_y / 2.0, 0}});
      const bool passes = floor.lets_pass(x, y, to_x, to_y);
      expected.push_back({{passes ? 1.0 : 0.0}});
      clear += passes ? 1 : 0;
    }
    ASSERT_TRUE(same_answers(question, reference_answers(question, mesh, {}), expected));
    ASSERT_TRUE(gives_on_every_isa(question, expected));
  }
  EXPECT_GT(clear, 2000);
}

TEST(MeshSight, DoesNotReachAnotherStorey) {
  Mesh mesh("decks", Precision::binary64);
  add_box(mesh, 0, 0, 4, 1);
  add_box(mesh, 0, 0, 4, 1, 3);
  const Target target{*mesh.build()};
  const Question question{Ask::sight_on_mesh,
                          target,
                          Precision::binary64,
                          {{{1, 0.5, 0}, {3, 0.5, 1}}, {{1, 0.5, 0}, {3, 0.5, 2}}}};
  EXPECT_TRUE(gives(question, {{{1}}, {{0}}}));
}

}  // namespace
}  // namespace sameside::test
