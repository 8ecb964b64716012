#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "formats/point_table.hpp"
#include "formats/text.hpp"
#include "formats/text_decoder.hpp"

namespace sameside::formats {

/// Cuts GeoJSON of any size into blocks of whole features, by its brackets alone. It takes feature
/// collections, features and geometries, one after another or in an array.
class FeatureSplitter {
 public:
  FeatureSplitter(ByteInput& input, std::size_t block_bytes)
      : name_(&input.name()), decoder_(input), block_bytes_(block_bytes) {
    has_byte(2);
    next_ = text_.size() - without_byte_order_mark(text_).size();
  }

  /// A block is `{"":[FEATURE,...]}`, with each feature on the line that it has in the file.
  bool next_block(RawBlock& block) {
    if (feature_size_ == 0 && !find_feature()) return false;
    block.first = line_;
    block.bytes = R"({"":[)";
    for (std::size_t row_bytes = 0;;) {
      block.bytes.append(text_, next_, feature_size_);
      // Each position of a MultiPoint becomes a row with all of the feature's properties.
      row_bytes += feature_size_ *
                   std::ranges::count(std::string_view(text_).substr(next_, feature_size_), '[');
      advance(feature_size_);
      feature_size_ = 0;
      const std::uint64_t last_line = line_;
      if (!find_feature() || block.bytes.size() + (line_ - last_line) >= block_bytes_ ||
          row_bytes >= 8 * block_bytes_)
        break;
      block.bytes.append(1, ',').append(line_ - last_line, '\n');
    }
    block.bytes += "]}";
    return true;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const { throw ReadError(*name_, line_, cause); }

  bool has_byte(std::size_t offset) {
    while (next_ + offset >= text_.size()) {
      if (!has_more_) return false;
      if (offset > max_row_bytes) {
        fail("the feature is longer than " + std::to_string(max_row_bytes >> 20) +
             " MiB; is a quote or a bracket never closed?");
      }
      text_.erase(0, next_);
      next_ = 0;
      has_more_ = decoder_.read(block_bytes_, text_);
    }
    return true;
  }

  void advance(std::size_t count) {
    line_ += count_line_ends(std::string_view(text_).substr(next_, count));
    next_ += count;
  }

  /// The next character that is not white space, which stays unread, or 0 at the end.
  char peek_token() {
    while (has_byte(0)) {
      const char c = text_[next_];
      // The record separator begins each text of a JSON sequence.
      if (!is_space(c) && c != '\x1E') return c == '\0' ? '?' : c;
      advance(c == '\r' && has_byte(1) && text_[next_ + 1] == '\n' ? 2 : 1);
    }
    return '\0';
  }

  /// Scans from within `depth` brackets to the last closing one, and returns the size. With
  /// `is_collection` given, it stops instead at the opening of a member "features", if any.
  std::size_t scan(std::size_t depth, bool* is_collection) {
    const auto at = [&](std::size_t offset) {
      if (next_ + offset >= text_.size() && !has_byte(offset)) {
        fail("the JSON that begins here is never closed; is the file cut short?");
      }
      return text_[next_ + offset];
    };
    bool follows_features_key = false;
    std::size_t size = 0;
    do {
      const char c = at(size++);
      if (c == '"') {
        const std::size_t first = size;
        while (at(size) != '"') size += at(size) == '\\' ? 2 : 1;
        follows_features_key =
            is_collection != nullptr && depth == 1 &&
            equal_ignoring_case({&text_[next_ + first], size - first}, "features");
        ++size;
      } else if (c == '[' && follows_features_key) {
        *is_collection = true;
        return size;
      } else if (c == '[' || c == '{') {
        follows_features_key = false;
        ++depth;
      } else if (c == ']' || c == '}') {
        --depth;
      }
    } while (depth > 0);
    return size;
  }

  bool find_feature() {
    while (true) {
      const char c = peek_token();
      if (c == '{') {
        bool is_collection = false;
        feature_size_ = scan(0, is_in_collection_ ? nullptr : &is_collection);
        if (!is_collection) return true;
        is_in_collection_ = true;
        advance(feature_size_);
      } else if (c == ']' && is_in_collection_) {
        advance(scan(2, nullptr));
        is_in_collection_ = false;
      } else if (c == ',' || (!is_in_collection_ && c == (is_in_array_ ? ']' : '['))) {
        is_in_array_ = c == ',' ? is_in_array_ : c == '[';
        advance(1);
      } else if (c != '\0') {
        fail("expected a GeoJSON feature, found " + excerpt(std::string_view(text_).substr(next_)));
      } else if (is_in_collection_ || is_in_array_) {
        fail("the features end without their closing bracket; is the file cut short?");
      } else {
        return false;
      }
    }
  }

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
