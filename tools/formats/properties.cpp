#include "formats/properties.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "formats/code_page.hpp"
#include "formats/number.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

bool equal_numbers(std::string_view a, std::string_view b) {
  const std::optional<double> number = parse_number(a);
  if (!number || number != parse_number(b)) return false;
  // From here on one double stands for several integers, and ids do grow that long.
  constexpr double first_shared = 0x1p53;
  return std::abs(*number) < first_shared || without_zero_decimals(a) == without_zero_decimals(b);
}

bool is_same(const Property& property, std::string_view value) {
  for (std::string_view words = property.text; property.is_list && !words.empty();) {
    if (take_word(words) == value) return true;
  }
  return property.text == value || (property.is_number && equal_numbers(property.text, value));
}

/// Excel saves in a Windows code page, while a terminal passes UTF-8.
bool is_alike(const Property& property, std::string_view value) {
  const std::string_view text = trimmed(property.text);
  return equal_ignoring_case(text, trimmed(value)) || equal_numbers(text, trimmed(value)) ||
         equal_ignoring_case(latin1_as_utf8(text), trimmed(value));
}

/// Sets `matches` for the features that have the value, and says whether any does. To lack the
/// property is to have it empty.
bool mark_matches(const std::vector<Shape>& shapes, std::string_view name, std::string_view value,
                  std::vector<bool>& matches) {
  for (const auto test : {is_same, is_alike}) {
    bool found = false;
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      const Property* const property = find_property(shapes[i], name);
      if (property != nullptr ? test(*property, value) : value.empty()) matches[i] = found = true;
    }
    if (found) return true;
  }
  return false;
}

/// Lists first the values that begin as the one wanted does.
std::string no_match(const std::vector<Shape>& shapes, std::string_view name,
                     std::string_view value) {
  std::set<std::string_view> seen;
  std::vector<std::string_view> values;
  for (const Shape& shape : shapes) {
    const Property* const property = find_property(shape, name);
    if (property != nullptr && seen.insert(property->text).second) values.push_back(property->text);
  }
  std::stable_partition(values.begin(), values.end(), [&](std::string_view other) {
    const std::size_t shared = std::min<std::size_t>(3, value.size());
    return equal_ignoring_case(other.substr(0, shared), value.substr(0, shared));
  });
  constexpr std::size_t most_listed = 10;
  return "no feature has the value " + excerpt(value) + " for " + excerpt(name) +
         "; the values are " + listed(values, most_listed);
}

void leave_out(Shape& shape) {
  shape = {.x = {},
           .y = {},
           .properties = std::move(shape.properties),
           .srid = shape.srid,
           .picked = false};
}

}  // namespace

std::optional<Condition> parse_condition(std::string_view text) {
  const std::size_t equals = text.find('=');
  const std::string_view name = trimmed(text.substr(0, equals));
  if (equals == std::string_view::npos || name.empty()) return std::nullopt;
  return Condition{std::string(name), std::string(text.substr(equals + 1))};
}

std::string property_name(const std::vector<Shape>& shapes, std::string_view wanted,
                          std::string_view source_name) {
  std::set<std::string_view> names;
  for (const Shape& shape : shapes) {
    for (const Property& property : shape.properties) {
      if (property.name == wanted) return property.name;
      names.insert(property.name);
    }
  }
  if (shapes.empty()) return std::string(wanted);
  const auto is_like = [&](std::string_view name) { return equal_ignoring_case(name, wanted); };
  if (std::ranges::count_if(names, is_like) == 1) {
    return std::string(*std::ranges::find_if(names, is_like));
  }

  const std::vector<std::string_view> sorted(names.begin(), names.end());
  throw UnsuitableOption(source_name, "no feature has the property " + excerpt(wanted) + "; " +
                                          (names.empty() ? "the file has no properties"
                                                         : "the names are " + listed(sorted)));
}

const Property* find_property(const Shape& shape, std::string_view name) {
  const auto found = std::find_if(shape.properties.rbegin(), shape.properties.rend(),
                                  [&](const Property& property) { return property.name == name; });
  return found == shape.properties.rend() ? nullptr : &*found;
}

std::vector<std::string> pick(std::vector<Shape>& shapes, std::span<const Condition> conditions,
                              std::string_view source_name) {
  if (conditions.empty() || shapes.empty()) return {};
  std::vector<std::string> warnings;
  std::map<std::string, std::vector<bool>> matches_by_name;
  for (const Condition& condition : conditions) {
    const std::string name = property_name(shapes, condition.name, source_name);
    std::vector<bool>& matches = matches_by_name.try_emplace(name, shapes.size()).first->second;
    if (!mark_matches(shapes, name, condition.value, matches)) {
      warnings.push_back(no_match(shapes, name, condition.value));
    }
  }

  for (const auto& [name, matches] : matches_by_name) {
    for (std::size_t i = 0; i < shapes.size(); ++i) {
      if (!matches[i]) leave_out(shapes[i]);
    }
  }
  if (std::ranges::none_of(shapes, [](const Shape& shape) { return shape.picked; })) {
    throw NothingPicked(source_name, warnings.empty()
                                         ? "no feature meets all the conditions at once"
                                         : warnings.front());
  }
  return warnings;
}

}  // namespace sameside::formats
