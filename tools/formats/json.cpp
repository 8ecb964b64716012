#include "formats/json.hpp"

#include <algorithm>
#include <new>
#include <optional>

#include "formats/encoding.hpp"
#include "formats/number.hpp"
#include "formats/read_error.hpp"

namespace sameside::formats {
namespace {

/// The closing quote of the string that opens at `quote`, or the character that breaks it off.
const char* string_end(const char* quote, const char* end) {
  const char* next = quote + 1;
  while (next < end && *next != '"' && static_cast<unsigned char>(*next) >= ' ') {
    next += *next == '\\' ? 2 : 1;
  }
  return std::min(next, end);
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

/// The UTF-16 unit of the \uXXXX that `text` begins with. NUL becomes U+FFFD.
std::optional<unsigned> leading_unit(std::string_view text) {
  if (!text.starts_with("\\u") || text.size() < 6) return std::nullopt;
  const std::optional<unsigned> unit = parse_integer<unsigned>(text.substr(2, 4), 16);
  return unit == 0U ? 0xFFFDU : unit;
}

}  // namespace

std::string_view string_at(const char* quote) {
  const char* next = quote + 1;
  while (*next != '"') next += *next == '\\' ? 2 : 1;
  return {quote + 1, next};
}

// simdjson's own unescaping refuses half a character, and the lone backslashes of a Windows path.
std::string unescaped(std::string_view string) {
  if (string.find('\\') == string.npos) return std::string(string);
  constexpr std::string_view letters = "\"\\/bfnrt";
  constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
  std::string text;
  while (!string.empty()) {
    std::string units;
    for (; const std::optional<unsigned> unit = leading_unit(string); string.remove_prefix(6)) {
      units += {static_cast<char>(*unit >> 8), static_cast<char>(*unit)};
    }
    if (!units.empty()) {
      thread_local Converter from_utf16("UTF-16BE");
      text += from_utf16.convert_all(units);
      continue;
    }
    const std::size_t letter = string.front() == '\\' ? letters.find(string[1]) : letters.npos;
    text += letter == letters.npos ? string.front() : meanings[letter];
    string.remove_prefix(letter == letters.npos ? 1 : 2);
  }
  return text;
}

std::string text_of(JsonValue value) {
  const std::string_view token = token_of(value);
  if (token.starts_with('"')) return unescaped(string_at(token.data()));
  if (token != "{" && token != "[") return std::string(token == "null" ? "" : token);
  const std::string_view json = simdjson::to_json_string(value);
  std::string text(json.size() + simdjson::SIMDJSON_PADDING, '\0');
  std::size_t size = 0;
  if (const auto error = simdjson::minify(json.data(), json.size(), text.data(), size)) {
    throw simdjson::simdjson_error(error);
  }
  return text.substr(0, size);
}

Property property_of(std::string name, JsonValue value) {
  const bool is_number = parse_number(token_of(value)).has_value();
  return {std::move(name), text_of(value), is_number};
}

std::vector<Property> properties_of(JsonValue value) {
  std::vector<Property> properties;
  if (token_of(value) != "{") return properties;
  JsonObject object = value;
  for_each_member(object, [&](std::string_view key, JsonValue member) {
    properties.push_back(property_of(unescaped(key), member));
  });
  return properties;
}

JsonDocument::JsonDocument(Source source)
    : copy_(source.text), source_{{copy_.data(), copy_.size()}, source.name, source.first_line} {
  if (copy_.data() == nullptr) throw std::bad_alloc();
  // simdjson's first pass demands UTF-8, but a name in Latin-1 is no reason to refuse a shape. That
  // pass only finds the tokens, so the bytes past ASCII are hidden from it and then put back.
  std::transform(source.text.begin(), source.text.end(), copy_.data(),
                 [](char c) { return (c & 0x80) != 0 ? '?' : c; });
  if (const auto error = parser_.iterate(copy_).get(document_)) fail_scan(error);
  source.text.copy(copy_.data(), copy_.size());

  const std::string_view text = trimmed(source_.text);
  if (!text.ends_with('}')) {
    source_.fail(&text.back(), "the JSON does not end with '}'; is the file cut short?");
  }
  try {
    check(root(), 0);
  } catch (const simdjson::simdjson_error&) {
    fail_syntax();
  }
  if (const char* rest = nullptr; document_.current_location().get(rest) == simdjson::SUCCESS) {
    source_.fail(rest, "text follows the JSON object");
  }
  document_.rewind();
}

// simdjson checks only what is visited.
void JsonDocument::check(JsonValue value, std::size_t depth) const {
  const std::string_view token = token_of(value);
  if (token.starts_with('"')) {
    value.get_raw_json_string().value();
  } else if (token != "{" && token != "[") {
    if (token == "null" || token == "true" || token == "false" || parse_number(token)) return;
    source_.fail(token.data(), "invalid JSON: expected a value, found " + excerpt(token));
  } else if (depth == max_nesting) {
    source_.fail(token.data(), "the JSON is nested more than " + std::to_string(depth) + " deep");
  } else if (token == "{") {
    for (simdjson::ondemand::field field : value.get_object()) check(field.value(), depth + 1);
  } else {
    for (const JsonValue element : value.get_array()) check(element, depth + 1);
  }
}

// simdjson's first pass gives no place for its errors, which are all about strings.
void JsonDocument::fail_scan(simdjson::error_code error) const {
  const char* const end = copy_.data() + copy_.size();
  for (const char* quote = copy_.data(); (quote = std::find(quote, end, '"')) != end;) {
    const char* const last = string_end(quote, end);
    if (last == end || *last != '"') {
      source_.fail(quote, "a JSON string is not closed, or holds a tab or control character");
    }
    quote = last + 1;
  }
  throw ReadError(source_.name, simdjson::error_message(error));
}

void JsonDocument::fail_syntax() {
  const char* const end = copy_.data() + copy_.size();
  const char* place = nullptr;
  if (document_.current_location().get(place) != simdjson::SUCCESS || place >= end) {
    source_.fail(&trimmed(source_.text).back(),
                 "invalid JSON at the end of the file; is it cut short?");
  }
  source_.fail(place,
               "invalid JSON: a comma, colon, quote or bracket is missing or out of place near " +
                   excerpt({place, end}));
}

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
    source = source.from(first);
    rest = {object_end(first, end), end};
    objects.push_back({{first, rest.data()}, source.name, source.first_line});
  }
  if (objects.empty() && !is_array) source.fail(end, "expected a JSON object");
  return objects;
}

}  // namespace sameside::formats
