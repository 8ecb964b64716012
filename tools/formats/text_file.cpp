#include "formats/text_file.hpp"

#include <array>

#include "formats/byte_input.hpp"
#include "formats/read_error.hpp"
#include "formats/text.hpp"
#include "formats/text_decoder.hpp"

namespace sameside::formats {
namespace {

using namespace std::string_view_literals;

constexpr std::size_t block_bytes = std::size_t{1} << 16;

struct Signature {
  std::string_view first_bytes;
  const char* cause;
};

constexpr std::array signatures{
    Signature{"\x1F\x8B", "the file is compressed with gzip; unpack it first"},
    Signature{"PK\x03\x04",
              "the file is a zip archive or a spreadsheet; unpack it and name the .shp within, or "
              "export it as CSV"},
    Signature{"\xD0\xCF\x11\xE0", "the file is a spreadsheet; export it as CSV"},
    Signature{"\0\0\x27\x0A"sv, "the file is a Shapefile, which is not read here"},
    Signature{saved_shape_start,
              "the file is a saved shape, which the command reads only as POLYGONS, and not "
              "through a pipe"},
    Signature{"SQLite format 3", "the file is a GeoPackage or a database; export it as GeoJSON"},
    Signature{"PAR1\x15", "the file is Parquet; export it as GeoJSON or CSV"},
    Signature{"fgb\x03", "the file is FlatGeobuf; export it as GeoJSON"},
    Signature{"<?xml", "the file is XML, such as KML or GML; export it as GeoJSON"},
};

}  // namespace

void require_text(std::string_view start, std::string_view source_name) {
  start = without_byte_order_mark(start.substr(0, block_bytes));
  for (const Signature& signature : signatures) {
    if (start.starts_with(signature.first_bytes)) throw ReadError(source_name, 1, signature.cause);
  }
  const std::size_t nul = start.find('\0');
  if (nul == start.npos || !wide_encoding(start).empty()) return;
  // Fixed-width exports pad their cells with NULs, but not the header, and with nothing else.
  if (nul < start.find_first_of("\r\n") || start.find_first_of("\1\2\3\4\5\6") != start.npos) {
    Source{start, source_name}.fail(
        &start[nul], "the file holds NUL bytes, so it is not text, nor in a known binary format");
  }
}

void require_size_within_limit(std::uint64_t size, std::string_view source_name) {
  if (size >= max_shape_file_bytes) {
    throw ReadError(source_name, "a file of shapes must be smaller than 4 GiB");
  }
}

std::string read_file(const std::string& path, StartCheck check) {
  ByteInput input = ByteInput::open(path);
  require_size_within_limit(input.size().value_or(0), input.name());
  if (check != nullptr) check(input.peek(block_bytes), input.name());
  std::string bytes;
  bytes.reserve(input.size().value_or(0) + block_bytes);
  while (input.read(block_bytes, bytes)) require_size_within_limit(bytes.size(), input.name());
  return bytes;
}

std::string read_text_file(const std::string& path) {
  return decoded_text(read_file(path, require_text), path);
}

}  // namespace sameside::formats
