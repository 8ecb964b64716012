// The library returns its errors. These programs have nothing better to do with one than stop.
#pragma once

#include <cstdio>
#include <exception>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include <sameside/result.hpp>

namespace ss = sameside;

template <class T>
T check(ss::Result<T> result) {
  if (!result) {
    throw std::runtime_error(std::string(result.error().argument()) + ": " +
                             result.error().message());
  }
  if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// The exit status of `run()`, or 2 without running it if the arguments do not fit `usage`.
template <class Run>
int run_example(bool arguments_fit, const char* usage, const Run& run) {
  if (!arguments_fit) {
    std::fprintf(stderr, "usage: %s\n", usage);
    return 2;
  }
  try {
    run();
    return 0;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "error: %s\n", error.what());
    return 1;
  }
}
