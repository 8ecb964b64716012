// The fixture that runs a test once on each instruction set:
//
//   using Side = IsaTest;
//   SAMESIDE_ON_EVERY_ISA(Side);
//   TEST_P(Side, IsExact) { ... }
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <ostream>
#include <string>
#include <vector>

#include "sameside/isa.hpp"

namespace sameside::test {

/// Forces an instruction set for as long as it lives, and fails the test if it cannot.
class ScopedIsa {
 public:
  explicit ScopedIsa(Isa isa);
  ScopedIsa(const ScopedIsa&) = delete;
  ScopedIsa& operator=(const ScopedIsa&) = delete;
  ~ScopedIsa();

 private:
  Result<Isa> previous_;
};

/// Stops at the first instruction set on which the check fails.
testing::AssertionResult on_every_isa(const std::function<testing::AssertionResult()>& check);

struct IsaRun {
  Isa isa;
  std::size_t case_index;
  std::string name;
};
void PrintTo(const IsaRun& run, std::ostream* stream);

/// Every available instruction set, times every named case.
std::vector<IsaRun> isa_runs(const std::vector<std::string>& case_names = {""});

class IsaTest : public testing::TestWithParam<IsaRun> {
 protected:
  void SetUp() override;
  void TearDown() override;

 private:
  std::optional<ScopedIsa> forced_;
};

}  // namespace sameside::test

/// An optional second argument names cases, which the test tells apart by `GetParam().case_index`.
#define SAMESIDE_ON_EVERY_ISA(suite, ...)                                                       \
  INSTANTIATE_TEST_SUITE_P(, suite, testing::ValuesIn(::sameside::test::isa_runs(__VA_ARGS__)), \
                           testing::PrintToStringParamName())
