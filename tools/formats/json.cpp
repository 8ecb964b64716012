#include "formats/json.hpp"

#include <simdjson.h>

#include <algorithm>
#include <charconv>
#include <new>
#include <optional>
#include <string>

#include "formats/encoding.hpp"
#include "formats/number.hpp"
#include "formats/read_error.hpp"

namespace sameside::formats {
namespace {

namespace ondemand = simdjson::ondemand;

/// The closing quote of the string that opens at `quote`, or the character that breaks it off.
const char* string_end(const char* quote, const char* end) {
  const char* next = quote + 1;
  while (next < end && *next != '"' && static_cast<unsigned char>(*next) >= ' ') {
    next += *next == '\\' ? 2 : 1;
  }
  return std::min(next, end);
}

class TreeBuilder {
 public:
  explicit TreeBuilder(Source source)
      : source_(source), end_(source.text.data() + source.text.size()), copy_(source.text) {
    if (copy_.data() == nullptr) throw std::bad_alloc();
    // simdjson demands UTF-8, but a name in Latin-1 is no reason to refuse a shape.
    std::replace_if(
        copy_.data(), copy_.data() + copy_.size(), [](char c) { return (c & 0x80) != 0; }, '?');
  }

  std::vector<JsonValue> build() && {
    if (const auto error = parser_.iterate(copy_).get(document_)) fail_scan(error);
    const std::string_view text = trimmed(source_.text);
    if (!text.starts_with('{')) source_.fail(text.data(), "expected a JSON object");
    if (!text.ends_with('}')) {
      source_.fail(&text.back(), "the JSON does not end with '}'; is the file cut short?");
    }

    values_.push_back({text.data(), 1});
    add_members(checked(document_.get_object()), 1);
    close(0);
    if (const char* rest = nullptr; document_.current_location().get(rest) == simdjson::SUCCESS) {
      source_.fail(original(rest), "text follows the JSON object");
    }
    return std::move(values_);
  }

 private:
  const char* original(const char* place_in_copy) const {
    return source_.text.data() + (place_in_copy - copy_.data());
  }

  /// simdjson's first pass gives no place for its errors, which are all about strings.
  [[noreturn]] void fail_scan(simdjson::error_code error) const {
    const char* quote = std::find(source_.text.data(), end_, '"');
    while (quote != end_) {
      const char* const last = string_end(quote, end_);
      if (last == end_ || *last != '"') {
        source_.fail(quote, "a JSON string is not closed, or holds a tab or control character");
      }
      quote = std::find(last + 1, end_, '"');
    }
    throw ReadError(source_.name, simdjson::error_message(error));
  }

  [[noreturn]] void fail_syntax() {
    const char* place = nullptr;
    if (document_.current_location().get(place) != simdjson::SUCCESS || original(place) >= end_) {
      source_.fail(&trimmed(source_.text).back(),
                   "invalid JSON at the end of the file; is it cut short?");
    }
    source_.fail(original(place),
                 "invalid JSON: a comma, colon, quote or bracket is missing or out of place near " +
                     excerpt({original(place), end_}));
  }

  template <class T>
  T checked(simdjson::simdjson_result<T> result) {
    if (result.error() != simdjson::SUCCESS) fail_syntax();
    return std::move(result).value_unsafe();
  }

  void close(std::size_t index) {
    values_[index].descendants = static_cast<std::uint32_t>(values_.size() - index - 1);
  }

  void add_string(const char* quote) {
    values_.push_back({quote, static_cast<std::uint32_t>(string_end(quote, end_) + 1 - quote)});
  }

  void add_members(ondemand::object object, std::size_t depth) {
    for (auto member : object) {
      auto field = checked(member);
      add_string(original(field.key().raw()) - 1);
      add_value(field.value(), depth);
    }
  }

  void add_value(ondemand::value value, std::size_t depth) {
    const std::string_view raw = trimmed(value.raw_json_token());
    const std::string_view token(original(raw.data()), raw.size());
    if (token.starts_with('"')) {
      checked(value.get_raw_json_string());
      add_string(token.data());
      return;
    }

    const std::size_t index = values_.size();
    values_.push_back({token.data(), static_cast<std::uint32_t>(token.size())});
    if (token != "{" && token != "[") {
      if (token == "null" || token == "true" || token == "false" || parse_number(token)) return;
      source_.fail(token.data(), "invalid JSON: expected a value, found " + excerpt(token));
    }

    if (depth == max_nesting) {
      source_.fail(token.data(), "the JSON is nested more than " + std::to_string(depth) + " deep");
    }
    if (token == "{") {
      add_members(checked(value.get_object()), depth + 1);
    } else {
      for (auto element : checked(value.get_array())) add_value(checked(element), depth + 1);
    }
    close(index);
  }

  Source source_;
  const char* end_;
  simdjson::padded_string copy_;
  ondemand::parser parser_;
  ondemand::document document_;
  std::vector<JsonValue> values_;
};

/// The UTF-16 unit of the \uXXXX that `text` begins with. NUL becomes U+FFFD.
std::optional<unsigned> leading_unit(std::string_view text) {
  if (!text.starts_with("\\u") || text.size() < 6) return std::nullopt;
  unsigned unit = 0;
  const char* const end = text.data() + 6;
  if (std::from_chars(text.data() + 2, end, unit, 16).ptr != end) return std::nullopt;
  return unit == 0 ? 0xFFFD : unit;
}

/// simdjson's own unescaping refuses half a character, and the lone backslashes of a Windows path.
std::string unescaped(std::string_view rest) {
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  std::string text;
  while (!rest.empty()) {
    std::string units;
    for (; const std::optional<unsigned> unit = leading_unit(rest); rest.remove_prefix(6)) {
      units += {static_cast<char>(*unit >> 8), static_cast<char>(*unit)};
    }
    if (!units.empty()) {
      thread_local Converter from_utf16("UTF-16BE");
      text += from_utf16.convert_all(units);
      continue;
    }
    const std::size_t letter = rest.front() == '\\' ? letters.find(rest[1]) : letters.npos;
    text += letter == letters.npos ? rest.front() : meanings[letter];
    rest.remove_prefix(letter == letters.npos ? 1 : 2);
  }
  return text;
}

void append_json(const JsonValue& value, std::string& text) {
  text += value.token();
  if (!value.is_object() && !value.is_array()) return;
  std::size_t count = 0;
  for (const JsonValue& part : value) {
    if (count > 0) text += value.is_object() && count % 2 == 1 ? ':' : ',';
    append_json(part, text);
    ++count;
  }
  text += value.is_object() ? '}' : ']';
}

/// Past the bracket that closes the first one, or the end if none does.
const char* object_end(const char* next, const char* end) {
  for (std::size_t open = 0; next < end; ++next) {
    if (*next == '"') next = string_end(next, end);
    if (next == end) break;
    if (*next == '{') ++open;
    if (*next == '}' && --open == 0) return next + 1;
  }
  return end;
}

}  // namespace

std::vector<Source> split_json_objects(Source source) {
  constexpr std::string_view separators = " \t\r\n,\x1E";
  std::string_view rest = trimmed(source.text);
  const bool is_array = rest.starts_with('[') && rest.ends_with(']');
  if (is_array) rest = rest.substr(1, rest.size() - 2);

  std::vector<Source> objects;
  const char* const end = rest.data() + rest.size();
  for (std::size_t start = 0; (start = rest.find_first_not_of(separators)) != rest.npos;) {
    const char* const first = rest.data() + start;
    if (*first != '{') {
      source.fail(first, "expected a JSON object, found " + excerpt({first, end}));
    }
    // Counting on from the last object keeps the whole linear.
    source = {{first, end}, source.name, source.line_at(first)};
    rest = {object_end(first, end), end};
    objects.push_back({{first, rest.data()}, source.name, source.first_line});
  }
  if (objects.empty() && !is_array) source.fail(end, "expected a JSON object");
  return objects;
}

std::string text_of(const JsonValue& value) {
  if (value.is_string()) return unescaped(value.string());
  std::string text;
  if (!value.is_null()) append_json(value, text);
  return text;
}

std::vector<JsonValue> parse_json(Source source) { return TreeBuilder(source).build(); }

}  // namespace sameside::formats
