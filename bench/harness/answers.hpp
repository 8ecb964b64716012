// Comparing what the contenders of a row write.
#pragma once

#include <cstddef>
#include <vector>

#include "harness/column.hpp"
#include "harness/results.hpp"

namespace sameside::bench {

/// Fills the outputs with a pattern, so that a contender cannot inherit another's answers.
void spoil_outputs(const Streams& streams);

/// A copy of the outputs as they stand.
class Answers {
 public:
  explicit Answers(const Streams& streams);

  /// Compares the outputs as they now stand. Only sameside owes the same bits in rounded values.
  [[nodiscard]] Differences compare(const Label& label) const;

 private:
  [[nodiscard]] const std::byte* expected(std::size_t output, std::size_t index) const;
  [[nodiscard]] std::string describe(std::size_t output, std::size_t index) const;

  const Streams& streams_;
  std::vector<std::vector<std::byte>> copies_;
};

}  // namespace sameside::bench
