// The header of NumPy's .npy format, versions 1 to 3.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "formats/byte_input.hpp"

namespace sameside::formats {

inline constexpr std::size_t max_npy_header_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_npy_columns = std::size_t{1} << 16;

struct NpyColumn {
  std::string name{};
  /// NumPy's letter: f, i, u, b, S or U. Times count as i.
  char kind = 'f';
  bool is_big_endian = false;
  std::size_t bytes = 0;
  /// Within a row.
  std::size_t offset = 0;

  [[nodiscard]] bool is_number() const { return kind == 'f' || kind == 'i' || kind == 'u'; }
};

struct NpyHeader {
  std::vector<NpyColumn> columns;
  bool is_structured = false;
  /// The file holds one whole column after another.
  bool is_by_column = false;
  std::uint64_t rows = 0;
  /// Times `rows`, it does not overflow.
  std::size_t row_bytes = 0;
};

/// Leaves the input at the first value. Throws a ReadError unless the array is a table.
NpyHeader read_npy_header(ByteInput& input);

}  // namespace sameside::formats
