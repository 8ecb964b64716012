// Every way to ask where points are in a polygon, chosen at run time, and checks of the answers.
#pragma once

#include <gtest/gtest.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sameside/locate.hpp"
#include "support/guarded_memory.hpp"
#include "support/scenes.hpp"

namespace sameside::test {

inline constexpr std::array fill_rules{FillRule::even_odd, FillRule::non_zero};
inline constexpr std::array boundary_rules{BoundaryRule::closed, BoundaryRule::open,
                                           BoundaryRule::half_open};

/// A Polygon with that index, or else bare Rings.
using Path = std::optional<IndexKind>;
inline constexpr Path bare_rings{};
inline constexpr std::array<Path, 4> paths{bare_rings, IndexKind::none, IndexKind::coarse,
                                           IndexKind::fine};

enum class Form : std::uint8_t { locate, bytes, bits, count, select };

struct Query {
  Form form = Form::locate;
  MatchOptions options{};
  /// The indices that `select` has room for, if not one for each point.
  std::optional<std::size_t> room{};
  /// For the output.
  Fence fence = Fence::none;
};

/// These show all that a kernel decides.
inline const std::array deciding_queries{Query{Form::locate},
                                         Query{Form::bytes, {BoundaryRule::half_open}}};

/// `locate`, then every other form under every boundary rule, inverted and not.
const std::vector<Query>& every_query();
/// One query of each form, on the given threads.
std::vector<Query> each_form(Threads threads = {});
/// The size of a query's whole output.
std::size_t output_bytes(Form form, std::size_t point_count);

/// Calls the overload that the arguments select, for any form but `locate`. Gives the total of
/// `count` and `select`, else 0.
template <class... Arguments>
Result<std::size_t> run_match(const Query& query, std::span<std::uint8_t> out,
                              const Arguments&... arguments) {
  const MatchOptions& options = query.options;
  if (query.form == Form::count) return count(arguments..., options);
  if (query.form == Form::select)
    return select(arguments..., elements<std::uint32_t>(out), options);
  const Result<void> done = query.form == Form::bytes ? contains(arguments..., out, options)
                                                      : contains(arguments..., Bits(out), options);
  return done ? Result<std::size_t>(0) : done.error();
}

/// Builds the Polygon that has those rings.
Result<Polygon> build_polygon(const Rings& rings, IndexKind index = IndexKind::automatic);

/// An outline, which must outlive it, made ready for queries along one path.
class Region {
 public:
  Region(const Outline& outline, Path path, FillRule fill_rule = FillRule::even_odd)
      : Region(outline.rings(fill_rule), path) {}
  Region(const Rings& rings, Path path);

  /// Calls the overload that the types select. Gives the total of `count` and `select`, else 0.
  Result<std::size_t> run(const Query& query, const AnyPoints& batch,
                          std::span<std::uint8_t> out) const;
  [[nodiscard]] std::string description() const;
  [[nodiscard]] const Polygon& polygon() const { return *polygon_; }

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
std::size_t count_matches(std::span<const Truth> truths, const MatchOptions& options = {});

/// Runs the query between guard bytes, at an address `misalignment` elements off a cache line.
testing::AssertionResult answers(
    const std::function<Result<std::size_t>(std::span<std::uint8_t> out)>& run,
    const std::function<std::string(std::size_t)>& describe_point, const Query& query,
    std::span<const Truth> truths, std::size_t misalignment);
testing::AssertionResult answers(const Region& region, const Query& query, const AnyPoints& batch,
                                 std::span<const Truth> truths, std::size_t misalignment = 0);
testing::AssertionResult answers_all(const Region& region, std::span<const Query> queries,
                                     const AnyPoints& batch, std::span<const Truth> truths,
                                     std::size_t misalignment = 0);

}  // namespace sameside::test
