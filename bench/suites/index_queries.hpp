// The contenders of rows that time `find` on a set, or `locate` on all its rings as one polygon.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "sameside/polygon_set.hpp"
#include "suites/peer_indexes.hpp"
#include "workloads/points.hpp"

namespace sameside::bench {

/// The arrays that PolygonSet::build takes.
struct FlatSet {
  explicit FlatSet(const Features& features) : rings(merge(features)) {
    for (const Shape& feature : features) {
      const auto ring_count = static_cast<std::uint32_t>(feature.ring_offsets.size() - 1);
      polygon_offsets.push_back(polygon_offsets.back() + ring_count);
    }
  }

  [[nodiscard]] PolygonSet build(unsigned threads = 1) const {
    return checked(PolygonSet::build(points(rings.x, rings.y), rings.ring_offsets, polygon_offsets,
                                     {.threads = Threads{threads}}));
  }

  Shape rings;
  std::vector<std::uint32_t> polygon_offsets{0};
};

inline std::string size_in_words(const Features& features) {
  std::size_t vertices = 0;
  for (const Shape& feature : features) vertices += feature.x.size();
  return grouped(vertices) + " vertices in " + grouped(features.size()) +
         (features.size() == 1 ? " polygon" : " polygons");
}

/// A row's points and answers. `Answer` is std::int32_t for `find`, or Location for `locate`.
template <class Answer>
struct Queries {
  std::span<const double> x, y;
  std::span<Answer> out;
};

using FindQueries = Queries<std::int32_t>;
using LocateQueries = Queries<Location>;

inline void add_own(Row& row, const std::string& path, FindQueries queries,
                    const Features& features, Job job = Job::same) {
  const PolygonSet& set = row.keep(FlatSet(features).build());
  const auto call = [=, &set](Threads threads) {
    return find(points(queries.x, queries.y), set, queries.out, {.threads = threads});
  };
  row.add_sameside(path, call, job);
}

inline void add_own(Row& row, const std::string& path, LocateQueries queries,
                    const Features& features) {
  const Polygon& polygon = row.keep(build(merge(features)));
  row.add_sameside(path, [=, &polygon](Threads threads) {
    return locate(points(queries.x, queries.y), polygon, queries.out, threads);
  });
}

inline void add_geos(Row& row, FindQueries queries, const Features& features) {
  with_each_peer(row, &Peer::make_set_locator, features, [&](const Label& label, auto& locator) {
    row.add_peer(label.name, queries.out.size(),
                 [=, &locator] { locator.find(queries.x, queries.y, queries.out); });
  });
}

inline void add_geos(Row& row, LocateQueries queries, const Features& features) {
  const auto add = [&](const Label& label, Locator& locator) {
    row.add_peer(label.name, queries.out.size(),
                 [=, &locator] { locator.locate(queries.x, queries.y, queries.out); });
  };
  with_each_peer(row, &Peer::make_locator, row.keep(merge(features)), add, "geos");
}

/// Describes the row, and adds sameside and GEOS.
template <class Answer>
Queries<Answer> fill_queries(Row& row, const Features& features, PointBatch batch,
                             std::size_t most_peer_points = SIZE_MAX) {
  const std::size_t size = batch.x.size();
  row.describe(size_in_words(features) + ", " + grouped(size) + " double points", size, "point");
  const Queries<Answer> all{row.input(std::move(batch.x)), row.input(std::move(batch.y)),
                            row.output<Answer>()};
  add_own(row, "sameside", all, features);
  const std::span<Answer> first = all.out.first(std::min(size, most_peer_points));
  add_geos(row, Queries<Answer>{all.x, all.y, first}, features);
  return all;
}

}  // namespace sameside::bench
