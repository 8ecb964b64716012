// The outputs of a call that writes a list of unknown length.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

#include "api/checks.hpp"
#include "base/block.hpp"

namespace sameside::api {

struct ListOutput {
  Column column;
  bool is_left_out;

  template <class Element>
  [[nodiscard]] OutputArray<Element> as() const {
    return {column.size == 0 ? nullptr : reinterpret_cast<Element*>(column.data), column.stride};
  }
};

template <class View>
ListOutput list_into(const char* name, const View& view) {
  return {runtime::column(name, view), view.left_out()};
}

/// Returns how many items they have room for.
template <std::size_t Count>
Result<std::size_t> check_list(const std::array<ListOutput, Count>& outputs,
                               std::span<const Column> inputs, std::size_t elements) {
  SAMESIDE_TRY(check_fits_32_bit_indices(elements));
  std::array<Column, Count> given{};
  std::size_t given_count = 0, capacity = 0;
  for (const ListOutput& output : outputs) {
    if (output.is_left_out) continue;
    SAMESIDE_TRY(runtime::check_apart(output.column, inputs));
    given[given_count++] = output.column;
    capacity = std::max(capacity, output.column.size);
  }
  SAMESIDE_TRY(check_output({given.data(), given_count}, capacity));
  return capacity;
}

}  // namespace sameside::api
