#pragma once

#include <gtest/gtest.h>

#include <initializer_list>
#include <string>
#include <string_view>

#include "formats/read_error.hpp"

namespace sameside::formats {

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
    try {
      read(refusal.text, "file");
      ADD_FAILURE() << "accepted";
    } catch (const ReadError& error) {
      const std::string message = error.what();
      EXPECT_TRUE(message.starts_with("file:" + std::to_string(refusal.line) + ": ")) << message;
      EXPECT_NE(message.find(refusal.cause), std::string::npos) << message;
    }
  }
}

inline std::string repeated(std::string_view text, int count) {
  std::string result;
  for (int i = 0; i < count; ++i) result += text;
  return result;
}

}  // namespace sameside::formats
