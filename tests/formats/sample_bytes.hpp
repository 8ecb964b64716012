// Binary files, written byte by byte so that no reader is tested against its own library.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace sameside::formats {

template <class T>
std::string bytes_of(T value, std::endian order = std::endian::little) {
  auto bytes = std::bit_cast<std::array<char, sizeof(T)>>(value);
  if (order != std::endian::native) std::reverse(bytes.begin(), bytes.end());
  return {bytes.begin(), bytes.end()};
}

inline std::string doubles(const std::vector<double>& values,
                           std::endian order = std::endian::little) {
  std::string bytes;
  for (const double value : values) bytes += bytes_of(value, order);
  return bytes;
}

/// A byte order, then a type and any further 32-bit words.
inline std::string wkb(const std::vector<std::uint32_t>& words,
                       std::endian order = std::endian::little) {
  std::string bytes(1, order == std::endian::little ? '\1' : '\0');
  for (const std::uint32_t word : words) bytes += bytes_of(word, order);
  return bytes;
}

inline std::string wkb_triangle() { return wkb({3, 1, 3}) + doubles({1, 2, 3, 4, 5, -6}); }

inline std::string hex(std::string_view bytes, std::string_view digits = "0123456789ABCDEF") {
  std::string text;
  for (const char c : bytes) text += {digits[c >> 4 & 15], digits[c & 15]};
  return text;
}

/// `bytes` with a part overwritten.
inline std::string patched(std::string bytes, std::size_t offset, std::string_view patch) {
  return bytes.replace(offset, patch.size(), patch);
}

inline std::string shp_polygon(std::int32_t type, const std::vector<std::int32_t>& ring_starts,
                               const std::vector<double>& xy) {
  std::string record = bytes_of(type) + doubles({0, 0, 0, 0}) +
                       bytes_of(static_cast<std::int32_t>(ring_starts.size())) +
                       bytes_of(static_cast<std::int32_t>(xy.size() / 2));
  for (const std::int32_t start : ring_starts) record += bytes_of(start);
  record += doubles(xy);
  // Types 15 and 25 add a range, and a Z or an M for each point.
  return type == 5 ? record : record + doubles(std::vector<double>(2 + xy.size() / 2, 9));
}

inline std::string shp_words(std::size_t bytes) {
  return bytes_of(static_cast<std::uint32_t>(bytes / 2), std::endian::big);
}

struct ShpAndShx {
  std::string shp, shx;
};

inline ShpAndShx shp_files(const std::vector<std::string>& records) {
  std::string shp;
  std::string shx;
  for (const std::string& record : records) {
    shx += shp_words(100 + shp.size()) + shp_words(record.size());
    shp += shp_words(shx.size() / 4) + shp_words(record.size()) + record;
  }
  const auto with_header = [](const std::string& body) {
    return bytes_of(9994, std::endian::big) + std::string(20, '\0') + shp_words(100 + body.size()) +
           bytes_of(1000) + bytes_of(5) + std::string(64, '\0') + body;
  };
  return {with_header(shp), with_header(shx)};
}

struct DbfField {
  std::string name;
  char type;
  std::uint8_t width;
};

/// A record is its mark of deletion and then its fields. It is padded at the end.
inline std::string dbf_file(const std::vector<DbfField>& fields, std::vector<std::string> records,
                            char language_driver = 0) {
  std::string descriptors;
  std::uint16_t width = 1;
  for (const DbfField& field : fields) {
    descriptors += patched(patched(std::string(32, '\0'), 0, field.name), 11,
                           field.type + std::string(4, '\0') + bytes_of(field.width));
    width += field.width;
  }
  std::string bytes = "\3\1\1\1" + bytes_of(static_cast<std::uint32_t>(records.size())) +
                      bytes_of(static_cast<std::uint16_t>(33 + descriptors.size())) +
                      bytes_of(width) + std::string(17, '\0') + language_driver +
                      std::string(2, '\0') + descriptors + '\r';
  for (std::string& record : records) bytes += record.append(width - record.size(), ' ');
  return bytes;
}

}  // namespace sameside::formats
