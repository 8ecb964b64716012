// Every way to ask where points are in a polygon, chosen at run time, and checks of the answers.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sameside/locate.hpp"
#include "support/scenes.hpp"

namespace sameside::test {

inline constexpr std::array fill_rules{FillRule::even_odd, FillRule::non_zero};

/// A Polygon with that index, or else bare Rings.
using Path = std::optional<IndexKind>;
inline constexpr Path bare_rings{};
inline constexpr std::array<Path, 4> paths{bare_rings, IndexKind::none, IndexKind::coarse,
                                           IndexKind::fine};

enum class Form : std::uint8_t { locate, bytes, bits, count, select };

struct Query {
  Form form = Form::locate;
  MatchOptions options{};
};

/// `locate`, then every other form under every boundary rule, inverted and not.
const std::vector<Query>& every_query();
/// One query of each form, on the given threads.
std::vector<Query> each_form(Threads threads = {});
/// The size of a query's whole output.
std::size_t output_bytes(Form form, std::size_t point_count);

/// Builds the Polygon that has those rings.
Result<Polygon> build_polygon(const Rings& rings, IndexKind index = IndexKind::automatic);

/// An outline, which must outlive it, made ready for queries along one path.
class Region {
 public:
  Region(const Outline& outline, Path path, FillRule fill_rule = FillRule::even_odd);
  Region(const Rings& rings, Path path);

  /// Calls the overload that the types select. Gives the total of `count` and `select`, else 0.
  Result<std::size_t> run(const Query& query, const AnyPoints& batch,
                          std::span<std::uint8_t> out) const;
  [[nodiscard]] std::string description() const;

 private:
  Rings rings_;
  std::optional<Polygon> polygon_;
};

/// What is true of one point. The answer to every query follows from it.
struct Truth {
  Location location = Location::outside;
  bool half_open = false;
  bool finite = true;

  bool operator==(const Truth&) const = default;
};
using Truths = std::vector<Truth>;

/// From reference/crossing_number.hpp.
Truths reference_truths(const Scene& scene, FillRule fill_rule = FillRule::even_odd);
bool matches(const Truth& truth, const MatchOptions& options);

/// Runs the query between guard bytes, at an address `misalignment` elements off a cache line.
testing::AssertionResult answers(const Region& region, const Query& query, const AnyPoints& batch,
                                 std::span<const Truth> truths, std::size_t misalignment = 0);
testing::AssertionResult answers_all(const Region& region, std::span<const Query> queries,
                                     const AnyPoints& batch, std::span<const Truth> truths,
                                     std::size_t misalignment = 0);

}  // namespace sameside::test
