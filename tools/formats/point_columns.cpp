#include "formats/point_columns.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "formats/decimal.hpp"
#include "formats/number.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

// Each list has a space around every word.
constexpr std::array<std::array<std::string_view, 2>, 3> axis_words{{
    {" x xcoord xcoordinate xpos ", " y ycoord ycoordinate ypos "},
    {" lon lng long longitude longitud longitudine l\u00E4ngengrad laengengrad ",
     " lat latitude latitud latitudine breitengrad "},
    {" easting eastings east rechtswert ", " northing northings north hochwert "},
}};
constexpr std::size_t degrees_family = 1;
/// Words that leave a name meaning the same.
constexpr std::string_view filler_words =
    " point pt coord coords coordinate coordinates pos position location loc geometry geom geo gps"
    " decimal dec dd deg degree degrees in m km ft feet meter meters metre metres n e s w utm wgs"
    " wgs84 84 epsg 4326 ";
/// Words that make it the name of something else, as in lat_error.
constexpr std::string_view other_quantities =
    " err error sd std stddev sigma accuracy precision uncertainty ref dir direction min max ";

bool has_word(std::string_view list, const std::string& word) {
  return list.find(" " + word + " ") != list.npos;
}

constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }

struct Word {
  std::string text;
  bool is_in_brackets;
};

/// In lower case. Delimiters do not part words, so a header cut at the wrong one matches nothing.
std::vector<Word> words_of(std::string_view name) {
  std::vector<Word> words;
  bool is_in_brackets = false;
  char previous = ' ';
  const auto parts_words = [](char c) {
    return std::string_view(" _-./:#*@()[]\r\n\xC2\xA0\xB0").find(c) != std::string_view::npos;
  };
  for (const char c : name) {
    is_in_brackets = c == '(' || c == '[' || (is_in_brackets && c != ')' && c != ']');
    if (!parts_words(c)) {
      const bool starts_word = parts_words(previous) || (is_lower(previous) && is_upper(c)) ||
                               ((is_lower(previous) || is_upper(previous)) && is_digit(c));
      if (starts_word) words.push_back({"", is_in_brackets});
      words.back().text += is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c;
    }
    previous = c;
  }
  return words;
}

struct Meaning {
  std::size_t column = 0;
  std::size_t family = 0;
  std::size_t axis = 0;
  /// The "pickup" of pickup_longitude.
  std::string subject{};
};

std::optional<Meaning> meaning_of_word(const std::string& word) {
  for (std::size_t family = 0; family < axis_words.size(); ++family) {
    for (const std::size_t axis : {0U, 1U}) {
      if (has_word(axis_words[family][axis], word)) return Meaning{0, family, axis};
    }
  }
  return std::nullopt;
}

std::optional<Meaning> meaning_of(std::string_view name, std::size_t column) {
  std::optional<Meaning> found;
  std::string subject;
  for (const Word& word : words_of(name)) {
    if (has_word(other_quantities, word.text)) return std::nullopt;
    if (const std::optional<Meaning> meaning = meaning_of_word(word.text)) {
      // Surveyors write "X (northing)", and only the user can say which half is meant.
      if (found && found->axis != meaning->axis) return std::nullopt;
      if (!found) found = meaning;
    } else if (!word.is_in_brackets && !has_word(filler_words, word.text)) {
      subject += word.text + " ";
    }
  }
  // Unlike pickup_lon, size_x and wind_east need not be places.
  if (!found || (found->family != degrees_family && !subject.empty())) return std::nullopt;
  return Meaning{column, found->family, found->axis, subject};
}

std::optional<std::size_t> column_number(const std::optional<std::string>& text,
                                         std::size_t width) {
  const std::size_t number = text ? parse_integer<std::size_t>(*text).value_or(0) : 0;
  if (number < 1 || number > width) return std::nullopt;
  return number - 1;
}

/// Those of that very name, or else those like it but for case.
std::vector<std::size_t> columns_named(std::span<const std::string> names,
                                       std::string_view wanted) {
  std::vector<std::size_t> same;
  std::vector<std::size_t> alike;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (equal_ignoring_case(names[i], wanted)) (names[i] == wanted ? same : alike).push_back(i);
  }
  return same.empty() ? alike : same;
}

std::vector<Meaning> candidates(std::span<const std::string> names, std::size_t axis,
                                const std::optional<std::string>& given) {
  std::vector<Meaning> found;
  if (const std::optional<std::size_t> column = column_number(given, names.size())) {
    found.push_back({*column});
  } else if (given) {
    for (const std::size_t named : columns_named(names, trimmed(*given))) found.push_back({named});
  } else {
    for (std::size_t i = 0; i < names.size(); ++i) {
      const std::optional<Meaning> meaning = meaning_of(names[i], i);
      if (meaning && meaning->axis == axis) found.push_back(*meaning);
    }
  }
  // Enough to show an ambiguity, without pairing every two of a hostile header.
  constexpr std::size_t most = 64;
  found.resize(std::min(found.size(), most));
  return found;
}

std::string described(std::span<const std::string> names, ColumnPair pair) {
  return excerpt(names[pair.x]) + " and " + excerpt(names[pair.y]) + " (--x " +
         std::to_string(pair.x + 1) + " --y " + std::to_string(pair.y + 1) + ")";
}

/// "Longitude (W)" may count westwards, or may only remark on its minus signs. "Lon (E/W)" does
/// not.
void warn_about_hemispheres(std::span<const std::string> names, ColumnPair pair,
                            std::vector<std::string>& warnings) {
  const auto check = [&](const std::string& name, const char* negative, const char* positive) {
    const std::vector<Word> words = words_of(name);
    const auto has_any = [&](std::string_view list) {
      return std::ranges::any_of(words,
                                 [&](const Word& word) { return has_word(list, word.text); });
    };
    if (!has_any(negative) || has_any(positive)) return;
    warnings.push_back("the numbers under " + excerpt(name) +
                       " are taken as they stand; west and south need a minus sign");
  };
  check(names[pair.x], " w west ", " e east ");
  check(names[pair.y], " s south ", " n north ");
}

[[noreturn]] void fail_without_pair(std::span<const std::string> names, const PointOptions& options,
                                    const std::string& place) {
  constexpr std::size_t most_listed = 20;
  const std::vector<std::string_view> views(names.begin(), names.end());
  const std::string among = " among " + listed(views, most_listed);
  for (const auto& [flag, given] : {std::pair("--x ", options.x), std::pair("--y ", options.y)}) {
    if (given && candidates(names, 0, given).empty()) {
      throw UnsuitableOption(place, flag + excerpt(*given) + " is no column" + among +
                                        "; give a name, or a number from 1");
    }
  }
  if (options.x && options.y) throw UnsuitableOption(place, "--x and --y are the same column");
  if (options.x.has_value() != options.y.has_value()) {
    throw UnsuitableOption(
        place, std::string(options.x ? "--x" : "--y") + " is given, but no other column" + among +
                   " has a name that fits; give " + (options.x ? "--y" : "--x") + " too");
  }
  const bool has_x = !candidates(names, 0, options.x).empty();
  throw ReadError(place, std::string("no column is named ") +
                             (has_x ? "y, lat or northing" : "x, lon or easting") + among +
                             "; choose the columns with --x and --y, by name or by number");
}

}  // namespace

std::vector<ColumnPair> coordinate_pairs(std::span<const std::string> names,
                                         const PointOptions& options) {
  std::vector<ColumnPair> pairs;
  const std::vector<Meaning> ys = candidates(names, 1, options.y);
  for (const Meaning& x : candidates(names, 0, options.x)) {
    for (const Meaning& y : ys) {
      const bool belong =
          options.x || options.y || (x.family == y.family && x.subject == y.subject);
      if (belong && x.column != y.column) pairs.push_back({x.column, y.column});
    }
  }
  return pairs;
}

bool names_degrees(std::string_view name) {
  const std::optional<Meaning> meaning = meaning_of(name, 0);
  return meaning && meaning->family == degrees_family;
}

std::optional<ColumnPair> plain_pair(std::span<const std::string> names) {
  const auto only = [&](std::string_view wanted) -> std::optional<std::size_t> {
    const auto is_wanted = [&](const std::string& name) {
      return equal_ignoring_case(name, wanted);
    };
    if (std::ranges::count_if(names, is_wanted) != 1) return std::nullopt;
    return std::ranges::find_if(names, is_wanted) - names.begin();
  };
  const std::optional<std::size_t> x = only("x");
  const std::optional<std::size_t> y = only("y");
  if (!x || !y) return std::nullopt;
  return ColumnPair{*x, *y};
}

std::optional<ColumnPair> numbered_pair(const PointOptions& options, std::size_t width) {
  const std::optional<std::size_t> x = column_number(options.x, width);
  const std::optional<std::size_t> y = column_number(options.y, width);
  if (!x || !y || x == y) return std::nullopt;
  return ColumnPair{*x, *y};
}

ColumnPair choose_pair(std::span<const std::string> names, const PointOptions& options,
                       const std::string& place, std::vector<std::string>& warnings) {
  const std::vector<ColumnPair> pairs = coordinate_pairs(names, options);
  const std::optional<ColumnPair> plain = options.x || options.y ? std::nullopt : plain_pair(names);
  if (plain) {
    const auto other = std::ranges::find_if(
        pairs, [&](ColumnPair pair) { return pair.x != plain->x && pair.y != plain->y; });
    if (other != pairs.end()) {
      warnings.push_back("the coordinates are taken from " + described(names, *plain) +
                         ", not from " + described(names, *other));
    }
    return *plain;
  }
  if (pairs.empty()) fail_without_pair(names, options, place);
  if (pairs.size() == 1) {
    warn_about_hemispheres(names, pairs.front(), warnings);
    return pairs.front();
  }
  throw ReadError(place, "more than one pair of columns could be the coordinates; choose " +
                             described(names, pairs[0]) + " or " + described(names, pairs[1]));
}

ColumnPair with_third_axis(ColumnPair pair, std::span<const std::string> names,
                           const PointOptions& options, const std::string& place) {
  const bool is_required = options.third_axis == ThirdAxis::required;
  if (options.third_axis == ThirdAxis::ignored ||
      (!is_required && !options.z && (options.x || options.y)))
    return pair;
  std::vector<std::size_t> found;
  if (options.z) {
    for (const Meaning& meaning : candidates(names, 0, options.z)) found.push_back(meaning.column);
  }
  for (const std::string_view wanted :
       {" z zcoord zcoordinate zpos ", " height elevation elev altitude alt "}) {
    if (options.z || !found.empty() || (!is_required && wanted[1] != 'z')) break;
    for (std::size_t i = 0; i < names.size(); ++i) {
      std::vector<Word> words = words_of(names[i]);
      std::erase_if(words, [](const Word& word) {
        return word.is_in_brackets || has_word(filler_words, word.text);
      });
      if (words.size() == 1 && has_word(wanted, words[0].text)) found.push_back(i);
    }
  }
  if (found.empty() && !is_required && !options.z) return pair;
  if (found.size() != 1 || found[0] == pair.x || found[0] == pair.y) {
    const std::vector<std::string_view> views(names.begin(), names.end());
    throw UnsuitableOption(place, "cannot tell which column is z among " + listed(views, 20) +
                                      "; choose it with --z, by name or by number");
  }
  if (is_required) return {pair.x, pair.y, found[0]};
  return {options.third_axis == ThirdAxis::replaces_y ? pair.x : pair.y, found[0]};
}

}  // namespace sameside::formats
