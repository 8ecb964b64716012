#include "api/region_output.hpp"

#include <variant>

namespace sameside::api {

Result<SizedOutput> SizedOutput::of(const runtime::RegionOutput& out, std::size_t points) {
  using runtime::column;
  if (const auto* locations = std::get_if<std::span<Location>>(&out))
    return SizedOutput{column("out", *locations), points};
  if (const auto* bytes = std::get_if<std::span<std::uint8_t>>(&out))
    return SizedOutput{column("out", *bytes), points};
  if (const auto* bits = std::get_if<Bits>(&out))
    return SizedOutput{column("out", bits->bytes), points / 8 + (points % 8 > 0 ? 1 : 0)};
  if (const auto* indices = std::get_if<std::span<std::uint32_t>>(&out)) {
    SAMESIDE_TRY(check_fits_32_bit_indices(points));
    return SizedOutput{column("out", *indices), indices->size()};
  }
  return SizedOutput{};
}

Result<void> SizedOutput::check(std::span<const Column> axes, BoundaryRule rule) const {
  SAMESIDE_TRY(check_axes(axes));
  SAMESIDE_TRY(check_output({&column, 1}, size));
  SAMESIDE_TRY(runtime::check_apart(column, axes));
  return check_rule(rule);
}

}  // namespace sameside::api
