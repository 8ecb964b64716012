#include "formats/npy_header.hpp"

#include <charconv>
#include <optional>
#include <string_view>

#include "formats/bytes.hpp"
#include "formats/code_page.hpp"
#include "formats/number.hpp"
#include "formats/point_formats.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

/// Reads the Python literal: {'descr': '<f8', 'fortran_order': False, 'shape': (3, 2), }
class HeaderParser {
 public:
  HeaderParser(std::string_view text, const std::string& name) : rest_(text), name_(name) {}

  NpyHeader parse() && {
    std::optional<std::vector<std::uint64_t>> shape;
    expect("{");
    read_items("}", [&] {
      const std::string key = read_string();
      expect(":");
      if (key == "descr" && header_.row_bytes == 0) {
        read_description();
      } else if (key == "fortran_order") {
        header_.is_by_column = take("True");
        if (!header_.is_by_column) expect("False");
      } else if (key == "shape") {
        shape = read_shape();
      } else {
        fail("the .npy header has the unexpected key " + excerpt(key));
      }
    });
    if (!shape || header_.columns.empty()) fail("the .npy header lacks a type or a shape");
    apply_shape(*shape);
    return std::move(header_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const { throw ReadError(name_, cause); }
  [[noreturn]] void fail_syntax() const {
    fail("the .npy header is malformed near " + excerpt(rest_));
  }

  bool take(std::string_view token) {
    rest_ = trimmed(rest_);
    if (!rest_.starts_with(token)) return false;
    rest_.remove_prefix(token.size());
    return true;
  }
  void expect(std::string_view token) {
    if (!take(token)) fail_syntax();
  }

  template <class ReadItem>
  void read_items(std::string_view closing, const ReadItem& read_item) {
    while (!take(closing)) {
      read_item();
      if (!take(",")) return expect(closing);
    }
  }

  std::string read_string() {
    const char quote = take("\"") ? '"' : '\'';
    if (quote == '\'') expect("'");
    std::string text;
    while (!rest_.starts_with(quote)) {
      if (rest_.size() < 2) fail_syntax();
      text += rest_.starts_with('\\') ? read_escape() : std::string(1, rest_.front());
      rest_.remove_prefix(1);
    }
    rest_.remove_prefix(1);
    return text;
  }

  /// Leaves its last character unread.
  std::string read_escape() {
    rest_.remove_prefix(1);
    if (const std::size_t k = std::string_view("ntr").find(rest_.front()); k != rest_.npos)
      return {"\n\t\r"[k]};
    const std::size_t kind = std::string_view("xuU").find(rest_.front());
    if (kind == rest_.npos) return {rest_.front()};
    const std::size_t digits = std::size_t{2} << kind;
    const auto code = parse_integer<std::uint32_t>(rest_.substr(1, digits), 16);
    if (!code || rest_.size() <= digits) fail_syntax();
    rest_.remove_prefix(digits);
    return Converter("UTF-32LE")
        .convert_all({reinterpret_cast<const char*>(&*code), sizeof(*code)});
  }

  /// A field with a title has the pair (title, name).
  std::string read_field_name() {
    if (!take("(")) return read_string();
    read_string();
    expect(",");
    std::string name = read_string();
    expect(")");
    return name;
  }

  std::vector<std::uint64_t> read_shape() {
    std::vector<std::uint64_t> shape;
    expect("(");
    read_items(")", [&] {
      const auto [stop, error] =
          std::from_chars(rest_.data(), rest_.data() + rest_.size(), shape.emplace_back());
      if (error != std::errc()) fail_syntax();
      rest_.remove_prefix(static_cast<std::size_t>(stop - rest_.data()));
      take("L");  // Python 2 wrote 3L.
    });
    return shape;
  }

  void read_description() {
    header_.is_structured = take("[");
    if (!header_.is_structured) return add_column("", read_string());
    read_items("]", [&] {
      expect("(");
      const std::string name = read_field_name();
      expect(",");
      const bool is_nested = take("[");
      if (!is_nested) add_column(name, read_string());
      if (is_nested || !take(")")) {
        fail("the field " + excerpt(name) + " has several values; save one field for each");
      }
    });
  }

  void add_column(const std::string& name, std::string_view type) {
    NpyColumn column{
        .name = name, .is_big_endian = type.starts_with('>'), .offset = header_.row_bytes};
    std::uint32_t size = 0;
    column.kind = type.size() > 2 ? type[1] : '?';
    if (column.kind != '?') std::from_chars(type.data() + 2, type.data() + type.size(), size);
    if (column.kind == 'M' || column.kind == 'm') column.kind = header_.is_structured ? 'i' : '?';
    column.bytes = std::size_t{size} * (column.kind == 'U' ? 4 : 1);

    const bool is_word = size == 2 || size == 4 || size == 8;
    const bool is_readable = column.is_number()
                                 ? is_word || (size == 1 && column.kind != 'f')
                                 : header_.is_structured && (size > 0 || column.kind == 'V') &&
                                       std::string_view("bSUV").find(column.kind) != type.npos;
    if (!is_readable || (column.kind == 'b' && size != 1)) {
      fail("the array has the type " + excerpt(type) +
           "; save it as floats or integers of up to 64 bits");
    }
    header_.row_bytes += column.bytes;
    if (header_.row_bytes > max_row_bytes) fail("a row of the array is longer than 16 MiB");
    if (column.kind != 'V') header_.columns.push_back(column);
  }

  void apply_shape(const std::vector<std::uint64_t>& shape) {
    if (shape.size() != (header_.is_structured ? 1 : 2) || (shape.size() == 2 && shape[1] < 2)) {
      std::string sizes;
      for (const std::uint64_t size : shape)
        sizes += (sizes.empty() ? "" : ", ") + std::to_string(size);
      fail("the array's shape is " + excerpt("(" + sizes + ")") +
           "; points need (n, 2), more columns, or (n) with named fields");
    }
    header_.rows = shape[0];
    if (header_.is_structured) {
      header_.is_by_column = false;
    } else {
      if (shape[1] > max_npy_columns) {
        fail("the array has " + std::to_string(shape[1]) +
             " columns; with a point in each, save its transpose");
      }
      header_.columns.resize(shape[1], NpyColumn(header_.columns.front()));
      for (std::size_t i = 0; i < shape[1]; ++i) {
        header_.columns[i].name =
            i < 3 ? std::string(1, "xyz"[i]) : "column" + std::to_string(i + 1);
        header_.columns[i].offset = i * header_.row_bytes;
      }
      header_.row_bytes *= shape[1];
    }
    if (header_.rows > INT64_MAX / header_.row_bytes) {
      fail("the .npy header counts " + std::to_string(header_.rows) +
           " rows, more than any file holds");
    }
  }

  std::string_view rest_;
  const std::string& name_;
  NpyHeader header_;
};

}  // namespace

NpyHeader read_npy_header(ByteInput& input) {
  const auto read = [&](std::size_t count) {
    std::string bytes;
    if (count > input.size().value_or(count) || !input.read(count, bytes)) {
      throw ReadError(input.name(), "the file ends within its .npy header; is it cut short?");
    }
    return bytes;
  };
  const int version =
      static_cast<unsigned char>(read(npy_signature.size() + 2)[npy_signature.size()]);
  if (version < 1 || version > 3) {
    throw ReadError(input.name(),
                    "the .npy version is " + std::to_string(version) + "; 1 to 3 are read");
  }
  const std::size_t size = version == 1 ? load<std::uint16_t>(read(2).data(), std::endian::little)
                                        : load<std::uint32_t>(read(4).data(), std::endian::little);
  if (size > max_npy_header_bytes)
    throw ReadError(input.name(), "the .npy header is longer than 1 MiB");
  return HeaderParser(version < 3 ? latin1_as_utf8(read(size)) : read(size), input.name()).parse();
}

}  // namespace sameside::formats
