// A row is one job on one batch of data, and the contenders that do it. Suites fill rows in; the
// harness adds the floor, compares the answers, times and reports.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "harness/column.hpp"
#include "harness/results.hpp"
#include "harness/settings.hpp"
#include "sameside/threads.hpp"

namespace sameside::bench {

/// Thrown while filling in a row whose data is not at hand.
struct RowSkipped : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// Sets the answers of a row in place of its first contender, and is not timed.
struct Reference {
  /// What is compared, which may be only the start of the batch.
  Streams streams;
  /// Runs on the scalar path.
  std::function<Result<void>()> call;
};

class Row {
 public:
  explicit Row(Settings chosen) : settings(std::move(chosen)) {}

  /// Call first. Times are given per `unit`, of which one pass handles `size`.
  void describe(std::string description, std::size_t size, std::string unit) {
    result.description = std::move(description);
    result.size = streams.size = size;
    result.unit = std::move(unit);
  }

  /// Keeps `value` alive as long as the row.
  template <class T>
  T& keep(T value) {
    const auto owner = std::make_shared<T>(std::move(value));
    kept_.push_back(owner);
    return *owner;
  }

  /// A column that every contender reads. A row with inputs gets a floor.
  template <class T>
  std::span<const T> input(Column<T> column) {
    if (column.size() != streams.size) throw std::logic_error("an input is not the row's size");
    Column<T>& kept = keep(std::move(column));
    streams.inputs.push_back(stream_of(kept.data()));
    return kept;
  }

  /// A column that every contender writes. A row with outputs is checked.
  template <class T>
  std::span<T> output(std::optional<double> tolerance = {}) {
    Column<T>& kept = keep(Column<T>(streams.size));
    streams.outputs.emplace_back(stream_of(kept.data())).tolerance = tolerance;
    return kept;
  }

  /// Runs `call` on each chosen instruction set and thread count. Another job may have its own
  /// number of `units`.
  void add_sameside(const std::string& path, const std::function<Result<void>(Threads)>& call,
                    Job job = Job::same, std::optional<std::size_t> units = {}) {
    for (const unsigned threads : settings.effort.threads) {
      for (const Isa isa : settings.effort.isas) {
        add({Label{Role::sameside, path, isa, threads, {}, units, job},
             [=] { checked(call(Threads{threads})); }});
      }
    }
  }

  /// Another library, or the textbook loop. Left out unless chosen.
  void add_peer(std::string_view name, std::function<void()> run) {
    if (settings.wants(name)) add({Label{Role::peer, std::string(name)}, std::move(run)});
  }

  /// The same for one too slow for the whole batch, which does only its first `prefix` units.
  void add_peer(std::string_view name, std::size_t prefix, std::function<void()> run) {
    if (!settings.wants(name)) return;
    add({Label{.name = std::string(name), .prefix = prefix}, std::move(run)});
    if (prefix == streams.size) return;
    note(std::string(name) + " is timed and compared on the first " + grouped(prefix) +
         "; ratios are " + result.unit + " for " + result.unit);
  }

  void add(Contender contender) { contenders.push_back(std::move(contender)); }
  /// A line for the report, such as why a contender is missing.
  void note(std::string_view text) { result.notes.emplace_back(text); }

  const Settings settings;
  RowResult result;
  /// A suite whose columns outlive the row sets this instead of calling `input` and `output`.
  Streams streams;
  std::optional<Reference> reference;
  std::vector<Contender> contenders;

 private:
  std::vector<std::shared_ptr<void>> kept_;
};

}  // namespace sameside::bench
