#include "api/region_forms.hpp"

namespace sameside::api {

Result<void> RegionForms::locations(std::span<Location> out, const Threads& threads) const {
  return run({runtime::column("out", out), size, {}},
             [&](const RegionQuery& query) { write_locations(query, threads, out.data()); });
}

Result<void> RegionForms::bytes(std::span<std::uint8_t> out, const MatchOptions& options) const {
  return run({runtime::column("out", out), size, options},
             [&](const RegionQuery& query) { write_bytes(query, options, out.data()); });
}

Result<void> RegionForms::bits(Bits out, const MatchOptions& options) const {
  return run({runtime::column("out", out.bytes), size / 8 + (size % 8 > 0 ? 1 : 0), options},
             [&](const RegionQuery& query) { write_bits(query, options, out.bytes.data()); });
}

Result<std::size_t> RegionForms::count(const MatchOptions& options) const {
  std::size_t total = 0;
  SAMESIDE_TRY(run({Column{}, 0, options},
                   [&](const RegionQuery& query) { total = count_matches(query, options); }));
  return total;
}

Result<std::size_t> RegionForms::select(std::span<std::uint32_t> out,
                                        const MatchOptions& options) const {
  SAMESIDE_TRY(check_numbered(size));
  std::size_t total = 0;
  SAMESIDE_TRY(run({runtime::column("out", out), out.size(), options},
                   [&](const RegionQuery& query) { total = select_matches(query, options, out); }));
  return total;
}

}  // namespace sameside::api
