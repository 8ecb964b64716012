#include "support/region_queries.hpp"

#include <algorithm>
#include <sstream>
#include <stdexcept>

#include "support/validated.hpp"

namespace sameside::test {
namespace {

template <class Batch, class Shape>
Result<std::size_t> run_on(const Query& query, const Batch& batch, const Shape& shape,
                           std::span<std::uint8_t> out) {
  if (query.form != Form::locate) return run_match(query, out, batch, shape);
  const Result<void> done = locate(batch, shape, elements<Location>(out), query.options.threads);
  return done ? Result<std::size_t>(0) : done.error();
}

struct Answer {
  std::vector<std::uint8_t> bytes;
  std::size_t total = 0;
};

Answer expected_answer(const Query& query, std::span<const Truth> truths) {
  Answer answer;
  const std::size_t room = query.room.value_or(truths.size());
  answer.bytes.assign(output_bytes(query.form, room),
                      query.form == Form::select ? GuardedBytes::filler : 0);
  for (std::uint32_t i = 0; i < truths.size(); ++i) {
    if (query.form == Form::locate) {
      answer.bytes[i] = static_cast<std::uint8_t>(truths[i].location);
    } else if (matches(truths[i], query.options)) {
      if (query.form == Form::bytes) answer.bytes[i] = 1;
      if (query.form == Form::bits) answer.bytes[i / 8] |= 1U << (i % 8);
      if (query.form == Form::select && answer.total < room)
        elements<std::uint32_t>(answer.bytes)[answer.total] = i;
      if (query.form == Form::select || query.form == Form::count) ++answer.total;
    }
  }
  if (query.form == Form::count) answer.total = std::min(answer.total, query.options.threshold);
  return answer;
}

std::string describe(const Query& query) {
  constexpr std::array forms{"locate", "contains (bytes)", "contains (bits)", "count", "select"};
  constexpr std::array rules{", closed", ", open", ", half_open"};
  const std::string form = forms.at(static_cast<std::size_t>(query.form));
  if (query.form == Form::locate) return form + ",";
  return form + rules.at(static_cast<std::size_t>(query.options.boundary)) +
         (query.options.invert ? ", inverted," : ",");
}

/// In hexadecimal, so that a failure can be pasted into a test.
std::string describe(const AnyPoints& batch, std::size_t first, std::size_t count) {
  std::ostringstream text;
  text << std::hexfloat << (batch.index() == 0 ? "float" : "double");
  std::visit(
      [&](const auto& view) {
        for (std::size_t i = first; i < std::min(first + count, view.size()); ++i) {
          text << " (" << view.x[i] << ", " << view.y[i] << ")";
        }
      },
      batch);
  return text.str();
}

}  // namespace

const std::vector<Query>& every_query() {
  static const std::vector<Query> queries = [] {
    std::vector<Query> all(1);
    for (Form form : {Form::bytes, Form::bits, Form::count, Form::select}) {
      for (auto rule : boundary_rules) {
        for (bool invert : {false, true}) all.push_back({form, {rule, invert}});
      }
    }
    return all;
  }();
  return queries;
}

std::vector<Query> each_form(Threads threads) {
  return {{Form::locate, threads},
          {Form::bytes, {.boundary = BoundaryRule::half_open, .threads = threads}},
          {Form::bits, {.invert = true, .threads = threads}},
          {Form::count, {.boundary = BoundaryRule::open, .invert = true, .threads = threads}},
          {Form::select, threads}};
}

std::size_t output_bytes(Form form, std::size_t point_count) {
  if (form == Form::count) return 0;
  if (form == Form::bits) return (point_count + 7) / 8;
  return form == Form::select ? point_count * sizeof(std::uint32_t) : point_count;
}

Result<Polygon> build_polygon(const Rings& rings, IndexKind index) {
  const BuildOptions options{.fill_rule = rings.fill_rule, .index = index};
  return validated(std::visit(
      [&](const auto& vertices) {
        return rings.offsets ? Polygon::build(vertices, *rings.offsets, options)
                             : Polygon::build(vertices, options);
      },
      rings.vertices));
}

Region::Region(const Rings& rings, Path path) : rings_(rings) {
  if (!path) return;
  Result<Polygon> built = build_polygon(rings, *path);
  if (!built) throw std::runtime_error(built.error().message());
  polygon_ = std::move(*built);
}

Result<std::size_t> Region::run(const Query& query, const AnyPoints& batch,
                                std::span<std::uint8_t> out) const {
  return std::visit(
      [&](const auto& view) {
        return polygon_ ? run_on(query, view, *polygon_, out) : run_on(query, view, rings_, out);
      },
      batch);
}

std::string Region::description() const {
  constexpr std::array indexes{"automatic index", "no index", "coarse index", "fine index"};
  constexpr std::size_t vertices_shown = 12;
  std::ostringstream text;
  text << (polygon_ ? indexes.at(static_cast<std::size_t>(polygon_->index_kind())) : "bare rings")
       << (rings_.fill_rule == FillRule::even_odd ? ", even_odd, " : ", non_zero, ")
       << size_of(rings_.vertices) << " vertices: " << describe(rings_.vertices, 0, vertices_shown);
  return text.str();
}

bool matches(const Truth& truth, const MatchOptions& options) {
  bool contained = truth.half_open;
  if (options.boundary == BoundaryRule::closed) contained = truth.location != Location::outside;
  if (options.boundary == BoundaryRule::open) contained = truth.location == Location::inside;
  return truth.finite && contained != options.invert;
}

std::size_t count_matches(std::span<const Truth> truths, const MatchOptions& options) {
  return std::ranges::count_if(truths, [&](const Truth& truth) { return matches(truth, options); });
}

testing::AssertionResult answers(
    const std::function<Result<std::size_t>(std::span<std::uint8_t> out)>& run,
    const std::function<std::string(std::size_t)>& describe_point, const Query& query,
    std::span<const Truth> truths, std::size_t misalignment) {
  const Answer expected = expected_answer(query, truths);
  GuardedBytes out(expected.bytes.size(), misalignment * output_bytes(query.form, 1), query.fence);
  const Result<std::size_t> total = run(out.bytes());
  const auto [got, wanted] = std::ranges::mismatch(out.bytes(), expected.bytes);

  std::string fault;
  if (!total) {
    fault = total.error().message();
  } else if (!out.guards_intact()) {
    fault = "wrote outside its output";
  } else if (wanted != expected.bytes.end()) {
    const auto place = static_cast<std::size_t>(wanted - expected.bytes.begin());
    fault = "byte " + std::to_string(place) + " is " + std::to_string(*got) + ", not " +
            std::to_string(*wanted);
    if (query.form <= Form::bytes) fault += ", for " + describe_point(place);
  } else if (*total != expected.total) {
    fault = "returned " + std::to_string(*total) + ", not " + std::to_string(expected.total);
  } else {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << describe(query) << " " << truths.size() << " points: " << fault;
}

testing::AssertionResult answers(const Region& region, const Query& query, const AnyPoints& batch,
                                 std::span<const Truth> truths, std::size_t misalignment) {
  const auto run = [&](std::span<std::uint8_t> out) { return region.run(query, batch, out); };
  const auto describe_point = [&](std::size_t i) { return describe(batch, i, 1); };
  testing::AssertionResult result = answers(run, describe_point, query, truths, misalignment);
  return result ? result : result << "\n  " << region.description();
}

testing::AssertionResult answers_all(const Region& region, std::span<const Query> queries,
                                     const AnyPoints& batch, std::span<const Truth> truths,
                                     std::size_t misalignment) {
  for (const Query& query : queries) {
    testing::AssertionResult result = answers(region, query, batch, truths, misalignment);
    if (!result) return result;
  }
  return testing::AssertionSuccess();
}

}  // namespace sameside::test
