#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <utility>

#include "formats/csv.hpp"
#include "formats/encoding.hpp"
#include "formats/npy_header.hpp"
#include "formats/number.hpp"
#include "formats/point_columns.hpp"
#include "formats/point_formats.hpp"

namespace sameside::formats {
namespace {

std::uint64_t bits_at(const char* place, std::size_t bytes, bool is_big_endian) {
  std::uint64_t bits = 0;
  if (bytes == sizeof bits && is_big_endian == (std::endian::native == std::endian::big)) {
    std::memcpy(&bits, place, sizeof bits);
    return bits;
  }
  for (std::size_t i = 0; i < bytes; ++i) {
    bits = bits << 8 | static_cast<unsigned char>(place[is_big_endian ? i : bytes - 1 - i]);
  }
  return bits;
}

std::int64_t sign_extended(std::uint64_t bits, std::size_t bytes) {
  const std::size_t spare = (64 - 8 * bytes) % 64;
  return static_cast<std::int64_t>(bits << spare) >> spare;
}

double half_value(std::uint64_t bits) {
  using Limits = std::numeric_limits<double>;
  const auto exponent = static_cast<int>(bits >> 10 & 31);
  const auto fraction = static_cast<double>(bits & 1023);
  double size =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(1024 + fraction, exponent - 25);
  if (exponent == 31) size = fraction == 0 ? Limits::infinity() : Limits::quiet_NaN();
  return bits >> 15 != 0 ? -size : size;
}

double number_at(const char* place, const NpyColumn& column) {
  const std::uint64_t bits = bits_at(place, column.bytes, column.is_big_endian);
  if (column.kind == 'u') return static_cast<double>(bits);
  if (column.kind == 'i') return static_cast<double>(sign_extended(bits, column.bytes));
  if (column.bytes == 8) return std::bit_cast<double>(bits);
  return column.bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                           : half_value(bits);
}

std::string string_at(const char* place, const NpyColumn& column) {
  thread_local Converter from_little_endian("UTF-32LE");
  thread_local Converter from_big_endian("UTF-32BE");
  std::string text(place, column.bytes);
  if (column.kind == 'U') {
    text = (column.is_big_endian ? from_big_endian : from_little_endian).convert_all(text);
  }
  text.erase(text.find_last_not_of('\0') + 1);
  return text;
}

void append_cell(const char* place, const NpyColumn& column, std::string& text) {
  if (column.kind == 'f') {
    append_number(number_at(place, column), text);
  } else if (column.is_number()) {
    const std::uint64_t bits = bits_at(place, column.bytes, column.is_big_endian);
    text += column.kind == 'u' ? std::to_string(bits)
                               : std::to_string(sign_extended(bits, column.bytes));
  } else if (column.kind == 'b') {
    text += *place != 0 ? "true" : "false";
  } else {
    text += text_cell(string_at(place, column), ',');
  }
}

class NpyPoints final : public PointReader {
 public:
  NpyPoints(ByteInput input, const PointOptions& options) : PointReader(std::move(input), options) {
    header_ = read_npy_header(input_);
    if (header_.is_by_column) input_.make_seekable();
    data_start_ = input_.position();
    if (input_.size()) require_size(*input_.size() - data_start_);
    choose_columns();
    form_.place = "row";
  }

  [[nodiscard]] double fraction_read() const override {
    return static_cast<double>(next_row_) / static_cast<double>(header_.rows);
  }

  bool next_block(RawBlock& block) override {
    // As text, a byte can grow to several.
    const std::uint64_t most =
        std::max<std::size_t>(options_.block_bytes / 4 / header_.row_bytes, 1);
    const auto rows = static_cast<std::size_t>(std::min(most, header_.rows - next_row_));
    block.bytes.clear();
    block.first = next_row_ + 1;
    if (header_.is_by_column) {
      for (const NpyColumn& column : header_.columns) {
        input_.seek(data_start_ + column.offset * header_.rows + next_row_ * column.bytes);
        read(rows * column.bytes, block);
      }
    } else {
      read(rows * header_.row_bytes, block);
    }
    next_row_ += rows;
    if (rows == 0) require_size(input_.position() - data_start_ + input_.peek(1).size());
    return rows > 0;
  }

  void parse(const RawBlock& block, PointBatch& batch) const override {
    const std::size_t rows = block.bytes.size() / header_.row_bytes;
    std::vector<std::size_t> ends;
    for (std::size_t row = 0; row < rows; ++row) {
      const auto place = [&](const NpyColumn& column) {
        return block.bytes.data() + (header_.is_by_column
                                         ? column.offset * rows + row * column.bytes
                                         : row * header_.row_bytes + column.offset);
      };
      const auto number = [&](std::size_t column) {
        return number_at(place(header_.columns[column]), header_.columns[column]);
      };
      const auto line = [&] { return block.first + row; };
      if (columns_.z) {
        batch.add_point(number(columns_.x), number(columns_.y), number(*columns_.z), line);
      } else {
        batch.add_point(number(columns_.x), number(columns_.y), line);
      }
      batch.rows.push_back({{}, form_.line_end});
      if (!options_.needs_rows) continue;
      for (const NpyColumn& column : header_.columns) {
        append_cell(place(column), column, batch.text);
        batch.text += ',';
      }
      batch.text.pop_back();
      ends.push_back(batch.text.size());
    }
    batch.cut_rows(ends);
  }

 private:
  void read(std::size_t count, RawBlock& block) {
    if (!input_.read(count, block.bytes)) require_size(input_.position() - data_start_);
  }

  void require_size(std::uint64_t data_bytes) const {
    const std::uint64_t wanted = header_.rows * header_.row_bytes;
    if (data_bytes == wanted) return;
    throw ReadError(input_.name(),
                    "the .npy header counts " + std::to_string(header_.rows) + " rows, but " +
                        (data_bytes > wanted
                             ? "more follows them; save one array a file"
                             : "the file holds " + std::to_string(data_bytes / header_.row_bytes) +
                                   "; is it cut short?"));
  }

  void choose_columns() {
    std::vector<std::string> names;
    names.reserve(header_.columns.size());
    for (const NpyColumn& column : header_.columns) names.push_back(column.name);
    const bool may_be_transposed =
        (header_.rows == 2 || header_.rows == 3) && names.size() > header_.rows + 1;
    if (!header_.is_structured && may_be_transposed && !options_.x && !options_.y) {
      throw ReadError(input_.name(), "the array has " + std::to_string(header_.rows) + " rows of " +
                                         std::to_string(names.size()) +
                                         " columns; with a point in each column, save its "
                                         "transpose, or else give --x 1 --y 2");
    }
    const ColumnPair pair = choose_pair(names, options_, input_.name(), form_.warnings);
    columns_ = with_third_axis(pair, names, options_, input_.name());
    for (const std::size_t column : {columns_.x, columns_.y, columns_.z.value_or(columns_.x)}) {
      if (header_.columns[column].is_number()) continue;
      throw ReadError(input_.name(),
                      "the field " + excerpt(names[column]) + " does not hold numbers");
    }
    if (!header_.is_structured && (pair.x != 0 || pair.y != 1)) {
      for (std::size_t i = 0; i < names.size(); ++i) names[i] = "column" + std::to_string(i + 1);
      names[pair.x] = 'x';
      names[pair.y] = 'y';
    }
    form_.implies_degrees = names_degrees(names[columns_.x]);
    set_column_names(std::move(names));
  }

  NpyHeader header_;
  ColumnPair columns_;
  std::uint64_t data_start_ = 0;
  std::uint64_t next_row_ = 0;
};

}  // namespace

std::unique_ptr<PointReader> open_npy_points(ByteInput input, const PointOptions& options) {
  return std::make_unique<NpyPoints>(std::move(input), options);
}

}  // namespace sameside::formats
