#include "formats/text_file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <string_view>
#include <system_error>

#include "formats/read_error.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

using namespace std::string_view_literals;

struct Signature {
  std::string_view first_bytes;
  const char* cause;
};

constexpr const char* wide_text = "the file is UTF-16 or UTF-32 text; save it as UTF-8";
constexpr std::array signatures{
    Signature{"\xFF\xFE", wide_text},
    Signature{"\xFE\xFF", wide_text},
    Signature{"\x1F\x8B", "the file is compressed with gzip; unpack it first"},
    Signature{"PK\x03\x04", "the file is a zip archive or a spreadsheet; unpack or export it"},
    Signature{"\0\0\x27\x0A"sv, "the file is a Shapefile; convert it to GeoJSON or WKT"},
};

void require_text(std::string_view start, const std::string& name) {
  for (const Signature& signature : signatures) {
    if (start.starts_with(signature.first_bytes)) throw ReadError(name, 1, signature.cause);
  }
  if (const std::size_t nul = start.find('\0'); nul != std::string_view::npos) {
    Source{start, name}.fail(
        &start[nul],
        "the file holds NUL bytes, as binary and UTF-16 files do; save it as UTF-8 text");
  }
}

[[noreturn]] void fail_with_errno(const std::string& name) {
  throw ReadError(name, "cannot read: " + std::generic_category().message(errno));
}

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

}  // namespace

std::string read_text_file(const std::filesystem::path& path) {
  const std::string name = path.string();
  const std::unique_ptr<std::FILE, CloseFile> file(std::fopen(name.c_str(), "rb"));
  if (!file) fail_with_errno(name);

  std::string text;
  std::array<char, std::size_t{1} << 16> block;
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    if (text.empty()) {
      require_text({block.data(), size}, name);
      std::error_code has_no_size;
      const auto file_size = std::filesystem::file_size(path, has_no_size);
      if (!has_no_size) text.reserve(file_size);
    }
    text.append(block.data(), size);
  }
  if (std::ferror(file.get()) != 0) fail_with_errno(name);
  return text;
}

}  // namespace sameside::formats
