// A JSON tree whose values know their place in the text, which simdjson's own tree forgets.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/text.hpp"

namespace sameside::formats {

/// Values are stored in document order, each followed by all that it holds. So one is only ever
/// used by reference, inside the vector that `parse_json` returns.
struct JsonValue {
  const char* place = nullptr;
  std::uint32_t token_size = 0;
  std::uint32_t descendants = 0;

  struct Iterator {
    const JsonValue* value;

    const JsonValue& operator*() const { return *value; }
    Iterator& operator++() {
      value += 1 + value->descendants;
      return *this;
    }
    bool operator==(const Iterator&) const = default;
  };

  /// An array's elements, or an object's keys and values in turn.
  [[nodiscard]] Iterator begin() const { return {this + 1}; }
  [[nodiscard]] Iterator end() const { return {this + 1 + descendants}; }

  /// A scalar as it is written, or the opening bracket.
  [[nodiscard]] std::string_view token() const { return {place, token_size}; }
  /// What stands between a string's quotes, with escapes as they are written.
  [[nodiscard]] std::string_view string() const { return token().substr(1, token_size - 2); }

  [[nodiscard]] bool is_object() const { return *place == '{'; }
  [[nodiscard]] bool is_array() const { return *place == '['; }
  [[nodiscard]] bool is_string() const { return *place == '"'; }
  [[nodiscard]] bool is_null() const { return token() == "null"; }
};

/// Calls `visit(key, value)` for each member, in order.
template <class Visit>
void for_each_member(const JsonValue& object, const Visit& visit) {
  for (auto next = object.begin(); next != object.end(); ++next) {
    const JsonValue& key = *next;
    visit(key, *++next);
  }
}

/// A string's characters, nothing for null, or any other value as JSON without white space. An
/// escape becomes UTF-8, or U+FFFD if it is NUL or half a character; one that JSON lacks stays.
std::string text_of(const JsonValue& value);

/// Parses one object, which is the first value returned. Beyond strict JSON it takes NaN and
/// Infinity, which Python writes, and strings in any encoding that extends ASCII.
std::vector<JsonValue> parse_json(Source source);

/// The objects of a text that has one, or several: a line each, after record separators as in
/// RFC 8142, or in an array. Only `parse_json` checks what is within each.
std::vector<Source> split_json_objects(Source source);

}  // namespace sameside::formats
