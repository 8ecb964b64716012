// The text of a .dbf, turned into UTF-8 by iconv.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace sameside::formats {

class CodePage {
 public:
  /// By the text of a .cpg, or else by the .dbf's language driver. Where neither settles it, text
  /// is UTF-8 if it can be, and otherwise Windows-1252.
  CodePage(std::string_view cpg, int language_driver);

  /// A byte that is no character becomes U+FFFD.
  std::string to_utf8(std::string_view text);
  /// Tells of the guesses and the losses so far.
  void add_warnings(std::vector<std::string>& warnings) const;

 private:
  struct Close {
    void operator()(void* converter) const;
  };
  using Converter = std::unique_ptr<void, Close>;

  static Converter open(const std::string& encoding);

  std::string encoding_;
  Converter stated_;
  Converter utf8_ = open("UTF-8");
  Converter western_ = open("CP1252");
  std::size_t guessed_ = 0;
  std::size_t damaged_ = 0;
};

}  // namespace sameside::formats
