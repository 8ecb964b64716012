// What a reader gave, or why it refused, as text to compare.
#pragma once

#include <gtest/gtest.h>

#include <functional>
#include <initializer_list>
#include <span>
#include <sstream>
#include <string>
#include <string_view>

#include "formats/read_error.hpp"
#include "formats/shapes.hpp"

namespace sameside::formats {

/// All that was read as one line: "(1 2,3 4) name=a | skipped | ...".
inline std::string described(std::span<const Shape> shapes) {
  std::ostringstream text;
  for (const Shape& shape : shapes) {
    if (&shape != shapes.data()) text << " | ";
    if (shape.ring_count() == 0) text << (shape.skipped_geometries > 0 ? "skipped" : "empty");
    for (std::size_t ring = 0; ring < shape.ring_count(); ++ring) {
      for (std::size_t i = shape.ring_offsets[ring]; i < shape.ring_offsets[ring + 1]; ++i) {
        text << (i == shape.ring_offsets[ring] ? '(' : ',') << shape.x.at(i) << ' '
             << shape.y.at(i);
      }
      text << ')';
    }
    for (const Property& property : shape.properties) {
      if (!property.text.empty()) text << ' ' << property.name << '=' << property.text;
    }
  }
  return text.str();
}

/// The message of the ReadError that `read` throws.
inline std::string thrown_by(const std::function<void()>& read) {
  try {
    read();
  } catch (const ReadError& error) {
    return error.what();
  }
  return "accepted";
}

/// `call` must throw a ReadError whose message holds `cause`.
#define EXPECT_REFUSAL(call, cause) \
  EXPECT_PRED_FORMAT2(testing::IsSubstring, cause, thrown_by([&] { (void)(call); }))

struct Refusal {
  std::string text;
  int line;
  std::string_view cause;
};

/// `read(text, name)` must throw for each text, naming its line and its cause.
template <class Read>
void expect_refusals(Read read, std::initializer_list<Refusal> refusals) {
  for (const Refusal& refusal : refusals) {
    SCOPED_TRACE(refusal.text.substr(0, 200));
    const std::string message = thrown_by([&] { read(refusal.text, "file"); });
    EXPECT_TRUE(message.starts_with("file:" + std::to_string(refusal.line) + ": ")) << message;
    EXPECT_NE(message.find(refusal.cause), std::string::npos) << message;
  }
}

/// Returns whether `read` refused. If not, its shapes must be well formed.
inline bool refuses_or_gives_whole_shapes(const std::function<std::vector<Shape>()>& read) {
  std::vector<Shape> shapes;
  const bool is_refused = thrown_by([&] { shapes = read(); }) != "accepted";
  for (const Shape& shape : shapes) {
    EXPECT_EQ(shape.ring_offsets.back(), shape.x.size());
    EXPECT_EQ(shape.y.size(), shape.x.size());
  }
  return is_refused;
}

inline std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

}  // namespace sameside::formats
