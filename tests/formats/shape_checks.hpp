#pragma once

#include <gtest/gtest.h>

#include <functional>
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

/// Whether `read` throws a ReadError whose message holds `wanted`.
inline testing::AssertionResult refuses(const std::function<void()>& read,
                                        std::string_view wanted) {
  try {
    read();
  } catch (const ReadError& error) {
    if (std::string_view(error.what()).find(wanted) != wanted.npos)
      return testing::AssertionSuccess();
    return testing::AssertionFailure() << "the message is: " << error.what();
  }
  return testing::AssertionFailure() << "accepted";
}

}  // namespace sameside::formats
