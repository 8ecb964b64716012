#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <optional>

#include "sameside/result.hpp"

namespace sameside::test {

/// Whether the call failed with that code, a message and, if one is given, that index.
template <class T>
testing::AssertionResult fails_with(const Result<T>& result, ErrorCode code,
                                    std::optional<std::size_t> index = std::nullopt) {
  if (result) return testing::AssertionFailure() << "the call succeeded";
  const Error error = result.error();
  if (error.code() == code && index.value_or(error.index()) == error.index() &&
      *error.message() != '\0') {
    return testing::AssertionSuccess();
  }
  return testing::AssertionFailure()
         << "code " << static_cast<int>(error.code()) << ", index " << error.index() << ", "
         << error.argument() << ": " << error.message();
}

}  // namespace sameside::test
