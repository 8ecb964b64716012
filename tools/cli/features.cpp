#include "cli/features.hpp"

#include <algorithm>
#include <numeric>
#include <optional>

#include "formats/encoding.hpp"
#include "formats/json.hpp"
#include "formats/read_error.hpp"

namespace sameside::cli {
namespace {

using Numbers = std::vector<std::int32_t>;

/// It maps each byte to a character, so text in any encoding comes back as it was.
constexpr const char* latin1 = "ISO-8859-1";

void append_string(std::string_view text, std::string& json) {
  constexpr std::string_view hex = "0123456789abcdef";
  json += '"';
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < ' ') {
      json += {'\\', 'u', '0', '0', hex[c >> 4], hex[c & 15]};
      continue;
    }
    if (c == '"' || c == '\\') json += '\\';
    json += c;
  }
  json += '"';
}

void append_numbers(std::string_view key, const Numbers& numbers, std::string& json) {
  json.append(",\"").append(key).append("\":[");
  for (const std::int32_t number : numbers)
    json.append(json.back() == '[' ? "" : ",").append(std::to_string(number));
  json += ']';
}

class PropertyWriter {
 public:
  /// Returns whether the text is UTF-8. If not, it is written as if it were Latin-1.
  bool append(const std::vector<formats::Property>& properties, std::string& json) {
    std::string object = "{";
    for (const auto& [name, text, is_number, is_list] : properties) {
      if (object.size() > 1) object += ',';
      append_string(name, object);
      object += ':';
      // Files also hold numbers that JSON does not allow, such as NaN and 007.
      if (is_number && parser_.parse(text).is_number()) {
        object += text;
      } else {
        append_string(text, object);
      }
    }
    const bool is_utf8 = simdjson::validate_utf8(object);
    json.append(is_utf8 ? object : from_latin1_.convert_all(object)) += '}';
    return is_utf8;
  }

 private:
  simdjson::dom::parser parser_;
  formats::Converter from_latin1_{latin1};
};

[[noreturn]] void give_up() { throw formats::ReadError("metadata", "not a list of features"); }

std::int32_t read_number(formats::JsonValue value) {
  const std::int64_t number = value.get_int64();
  if (number < 0 || number > INT32_MAX) give_up();
  return static_cast<std::int32_t>(number);
}

Numbers read_ascending(formats::JsonValue value) {
  Numbers numbers;
  for (const formats::JsonValue element : value.get_array())
    numbers.push_back(read_number(element));
  if (!std::ranges::is_sorted(numbers)) give_up();
  return numbers;
}

std::vector<formats::Shape> read_properties(formats::JsonValue value) {
  std::vector<formats::Shape> shapes;
  for (const formats::JsonValue element : value.get_array())
    shapes.emplace_back().properties = formats::properties_of(element);
  return shapes;
}

void restore_bytes(const Numbers& recoded, std::vector<formats::Shape>& shapes) {
  formats::Converter to_bytes("UTF-8", latin1);
  for (const std::int32_t feature : recoded) {
    for (formats::Property& property : shapes[feature].properties) {
      property.name = to_bytes.convert_all(property.name);
      property.text = to_bytes.convert_all(property.text);
    }
  }
}

Features one_a_polygon(std::size_t polygon_count) {
  Features features{Numbers(polygon_count), std::vector<bool>(polygon_count, true), {}};
  std::iota(features.of_polygon.begin(), features.of_polygon.end(), 0);
  return features;
}

Features read_features(std::string_view json, std::size_t polygon_count, bool with_properties) {
  if (!formats::trimmed(json).starts_with('{')) give_up();
  formats::JsonDocument document({json, "metadata"});
  formats::JsonObject root = document.root();
  Features features = one_a_polygon(polygon_count);
  std::size_t count = polygon_count;
  std::optional<Numbers> picked;
  Numbers recoded;
  formats::for_each_member(root, [&](std::string_view key, formats::JsonValue value) {
    if (key == "feature_count") count = read_number(value);
    if (key == "feature") features.of_polygon = read_ascending(value);
    if (key == "crs") features.crs = formats::text_of(value);
    if (key == "picked") picked = read_ascending(value);
    if (key == "latin1") recoded = read_ascending(value);
    if (key == "properties" && with_properties) features.shapes = read_properties(value);
  });
  const auto fits = [count](const Numbers& numbers) {
    return numbers.empty() || static_cast<std::size_t>(numbers.back()) < count;
  };
  if (features.of_polygon.size() != polygon_count || !fits(features.of_polygon) || !fits(recoded) ||
      (picked && !fits(*picked)))
    give_up();
  features.picked.assign(count, !picked);
  for (const std::int32_t feature : picked.value_or(Numbers())) features.picked[feature] = true;
  if (features.shapes.size() == count) {
    restore_bytes(recoded, features.shapes);
  } else {
    features.shapes.clear();
  }
  return features;
}

}  // namespace

std::string to_metadata(const Features& features) {
  std::string json = R"({"feature_count":)" + std::to_string(features.count());
  if (features.of_polygon != one_a_polygon(features.count()).of_polygon)
    append_numbers("feature", features.of_polygon, json);

  if (!features.crs.empty()) append_string(formats::printable(features.crs), json += R"(,"crs":)");

  Numbers picked, recoded;
  PropertyWriter writer;
  json += R"(,"properties":[)";
  for (std::size_t i = 0; i < features.count(); ++i) {
    if (i > 0) json += ',';
    if (!features.picked[i]) {
      json += "{}";
      continue;
    }
    picked.push_back(static_cast<std::int32_t>(i));
    if (!writer.append(features.shapes[i].properties, json)) recoded.push_back(picked.back());
  }
  json += ']';
  if (picked.size() < features.count()) append_numbers("picked", picked, json);
  if (!recoded.empty()) append_numbers("latin1", recoded, json);
  return json + '}';
}

Features from_metadata(std::string_view metadata, std::size_t polygon_count, bool with_properties) {
  Features features;
  try {
    features = read_features(metadata, polygon_count, with_properties);
  } catch (const formats::ReadError&) {
    features = one_a_polygon(polygon_count);
  } catch (const simdjson::simdjson_error&) {
    features = one_a_polygon(polygon_count);
  }
  if (with_properties) features.shapes.resize(features.count());
  return features;
}

}  // namespace sameside::cli
