#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "formats/point_table.hpp"
#include "formats/text_decoder.hpp"

namespace sameside::formats {

/// Cuts GeoJSON of any size into blocks of whole features, by its brackets alone. It takes feature
/// collections, features and geometries, one after another or in an array.
class FeatureSplitter {
 public:
  FeatureSplitter(ByteInput& input, std::size_t block_bytes);

  /// A block is `{"":[FEATURE,...]}`, with each feature on the line that it has in the file.
  bool next_block(RawBlock& block);

 private:
  /// The next character that is not white space, which stays unread, or 0 at the end.
  char peek_token();
  bool has_byte(std::size_t offset);
  void advance(std::size_t count);
  bool find_feature();
  /// Scans from within `depth` brackets to the last closing one, and returns the size. With
  /// `is_collection` given, it stops instead at the opening of a member "features", if there is
  /// one.
  std::size_t scan(std::size_t depth, bool* is_collection);
  [[noreturn]] void fail(const std::string& cause) const;

  const std::string* name_;
  TextDecoder decoder_;
  std::size_t block_bytes_;
  std::string text_;
  std::size_t next_ = 0;
  std::uint64_t line_ = 1;
  bool has_more_ = true;
  bool is_in_collection_ = false;
  bool is_in_array_ = false;
  /// Of the feature at `next_`.
  std::size_t feature_size_ = 0;
};

}  // namespace sameside::formats
