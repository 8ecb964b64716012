// JSON through simdjson's On Demand interface, whose values know their place in the text. A value
// can be read once, and only while it is the current one of its array or object.
#pragma once

#include <simdjson.h>

#include <string>
#include <string_view>
#include <vector>

#include "formats/shapes.hpp"
#include "formats/text.hpp"

namespace sameside::formats {

using JsonObject = simdjson::ondemand::object;
using JsonValue = simdjson::ondemand::value;

/// A scalar as it is written, or the opening bracket. Its `data()` is the value's place.
inline std::string_view token_of(JsonValue value) {
  std::string_view token = value.raw_json_token();
  while (!token.empty() && is_space(token.back())) token.remove_suffix(1);
  return token;
}

/// What stands between the quotes of the string that opens at `quote`, escapes and all.
std::string_view string_at(const char* quote);

/// An escape becomes UTF-8, or U+FFFD if it is NUL or half a character; one that JSON lacks stays.
std::string unescaped(std::string_view string);

/// A string's characters, nothing for null, or any other value as JSON without white space.
std::string text_of(JsonValue value);

Property property_of(std::string name, JsonValue value);
/// The members of an object. Any other value has none.
std::vector<Property> properties_of(JsonValue value);

/// Calls `visit(key, value)` for each member, with the key as it is written. It starts from the
/// first member each time, so members can be looked up in any order.
template <class Visit>
void for_each_member(JsonObject& object, const Visit& visit) {
  object.reset().value();
  for (simdjson::ondemand::field field : object) {
    visit(string_at(field.key().raw() - 1), field.value());
  }
}

/// The same for the members of one name, or in another letter case if none has that very name.
/// `visit` takes the value.
template <class Visit>
void for_members_named(JsonObject& object, std::string_view name, const Visit& visit) {
  bool is_found = false;
  for (const bool is_exact : {true, false}) {
    for_each_member(object, [&](std::string_view key, JsonValue value) {
      if (is_exact ? key != name : !equal_ignoring_case(key, name)) return;
      is_found = true;
      visit(value);
    });
    if (is_found) return;
  }
}

/// A text that begins with '{'. Its syntax is checked in full at once. Beyond strict JSON it may
/// hold NaN and Infinity, which Python writes, and strings in any encoding that extends ASCII.
class JsonDocument {
 public:
  explicit JsonDocument(Source source);

  /// The text that places point into.
  [[nodiscard]] Source source() const { return source_; }
  JsonValue root() { return document_.get_value(); }

 private:
  void check(JsonValue value, std::size_t depth) const;
  [[noreturn]] void fail_scan(simdjson::error_code error) const;
  [[noreturn]] void fail_syntax();

  simdjson::padded_string copy_;
  Source source_;
  simdjson::ondemand::parser parser_;
  simdjson::ondemand::document document_;
};

/// The objects of a text that has one, or several: a line each, after record separators as in
/// RFC 8142, or in an array. Only a JsonDocument checks what is within each.
std::vector<Source> split_json_objects(Source source);

}  // namespace sameside::formats
