// The batch kernels: each against its floor, and a few in cache against other predicates.
#include <algorithm>
#include <memory>
#include <type_traits>

#include "baselines/textbook.hpp"
#include "peers/peers.hpp"
#include "suites/kernel_list.hpp"
#include "suites/suites.hpp"

namespace sameside::bench {
namespace {

// The scalar path takes too long for a whole batch.
constexpr std::size_t sample_size = 65'536;
// The pool holds about fifty columns.
constexpr std::size_t most_elements = 20'000'000;
constexpr std::size_t cached_input_bytes = 384 * 1024;

template <class T>
constexpr const char* type_name = std::is_same_v<T, float> ? "float" : "double";

template <class T>
struct KernelJob {
  Kernel<T> kernel;
  std::shared_ptr<ColumnPool<T>> pool;
  bool is_pairwise;
  bool is_cached;
};

std::size_t bytes_each(const std::vector<Stream>& streams) {
  std::size_t bytes = 0;
  for (const Stream& stream : streams) bytes += stream.element_bytes;
  return bytes;
}

void describe_traffic(Row& row, const Streams& streams, const std::string& unit) {
  row.describe(grouped(streams.size) + " " + unit + "s, each " +
                   grouped(bytes_each(streams.inputs)) + " bytes in and " +
                   grouped(bytes_each(streams.outputs)) + " out",
               streams.size, unit);
  row.streams = streams;
}

void count_hits(Row& row, const Streams& sample) {
  const Stream& codes = sample.outputs.front();
  if (codes.is_rounded) return;
  const auto hits = std::count_if(codes.data, codes.at(sample.size), [](std::byte code) {
    return static_cast<std::int8_t>(code) > 0;
  });
  row.result.hit_share = static_cast<double>(hits) / static_cast<double>(sample.size);
}

/// Gives each pass another shift, the first 0. A branch predictor can learn the answers of as many
/// pairs as fit in cache, unless the pairs keep changing.
struct Shifts {
  std::size_t passes = 0;

  std::size_t next() { return passes++ * cache_line_bytes / sizeof(float) % shift_limit; }
};

void add_peers(Row& row, PredicateLoop Predicates::*loop, const PredicateJob<float>& job) {
  const auto add = [&](std::string_view name, const Predicates& predicates) {
    row.add_peer(name, [pass = (predicates.*loop)(job), shifts = Shifts{}]() mutable {
      pass(shifts.next());
    });
  };
  for (const Peer& peer : known_peers()) {
    if (peer.predicates != nullptr) add(peer.name, peer.predicates());
  }
  add(textbook_name, textbook_predicates());
}

template <class T>
void fill_row(Row& row, const KernelJob<T>& job) {
  const bool has_rings = job.kernel.use == Use::rings;
  std::size_t size = row.settings.batch_size();
  if (job.pool->size() > most_elements)
    throw RowSkipped("--count is over " + grouped(most_elements));
  if (has_rings && size < ring_vertices) throw RowSkipped("--count is less than one ring");
  Arguments<T>& in = row.keep(Arguments<T>(*job.pool, job.is_pairwise, has_rings));
  const auto run = [&in, call = job.kernel.call](std::size_t count, Threads threads,
                                                 std::size_t shift = 0) {
    in.size = count;
    in.shift = shift;
    in.threads = threads;
    return call(in);
  };

  // A first call shows which columns the kernel takes.
  std::size_t sample = std::min(size, sample_size);
  checked(run(sample, {}));
  if (job.is_cached) {
    in.size = sample = size = std::min(size, cached_input_bytes / bytes_each(in.streams().inputs));
  }
  Streams compared = in.streams();
  if (compared.outputs.empty()) {
    // One box for the whole batch has no part to compare.
    compared = in.kept_box();
    sample = size;
  }
  count_hits(row, compared);
  row.reference = {compared, [=] { return run(sample, {}); }};

  in.size = size;
  describe_traffic(row, in.streams(), has_rings ? "ring" : "element");
  row.add_sameside("sameside",
                   [=, shifts = Shifts{}, is_cached = job.is_cached](Threads threads) mutable {
                     return run(size, threads, is_cached ? shifts.next() : 0);
                   });
  if constexpr (std::is_same_v<T, float>) {
    if (job.is_cached) add_peers(row, job.kernel.peer_loop, in.predicate_job());
  }
}

std::vector<std::string> modes_of(Use use) {
  if (use == Use::one_and_pairwise) return {"one", "pairwise"};
  if (use == Use::one) return {"one"};
  return {use == Use::rings ? "rings" : "batch"};
}

template <class T>
void plan_type(Plans& plans, std::size_t size, std::uint64_t seed, bool is_cached) {
  const auto pool = std::make_shared<ColumnPool<T>>(size, seed);
  const std::string family = is_cached ? "cache/" : "kernel/";
  const std::vector<Target> targets =
      is_cached ? std::vector{at_least_speedup(8, "cgal"), at_least_speedup(0.9, textbook_name)}
                : std::vector{at_most_times_floor(1.5)};
  for (const Kernel<T>& kernel : kernel_list<T>) {
    if (is_cached && kernel.peer_loop == nullptr) continue;
    for (const std::string& mode : modes_of(kernel.use)) {
      const KernelJob<T> job{kernel, pool, mode == "pairwise", is_cached};
      std::string name = family + kernel.name;
      name.append("/").append(type_name<T>).append("/").append(mode);
      plans.push_back({name, [job](Row& row) { fill_row(row, job); }, targets,
                       is_cached ? "Predicates in cache" : "Kernels against their floors"});
    }
  }
}

}  // namespace

void plan_kernels(Plans& plans, const Settings& settings) {
  const std::size_t size = settings.batch_size();
  const auto is_chosen = [&](const char* type) {
    return std::count(settings.types.begin(), settings.types.end(), type) > 0;
  };
  if (is_chosen(type_name<double>)) plan_type<double>(plans, size, settings.seed, false);
  if (is_chosen(type_name<float>)) plan_type<float>(plans, size, settings.seed, false);
  plan_type<float>(plans, sample_size + shift_limit, settings.seed, true);
}

}  // namespace sameside::bench
