// Holds one element's answer against what the kernel reference promises for it.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "oracle/exact_vector.hpp"
#include "support/kernel_call.hpp"

namespace sameside::test {

/// The u and e of the reference's error bounds.
inline const Exact unit_roundoff = power_of_two(-53), guaranteed_error = power_of_two(-40);

inline Vector exactly(const Tuple& tuple) { return Vector(tuple.begin(), tuple.end()); }

/// Outputs are numbered as in the catalogue.
class Verdict {
 public:
  Verdict(const Row& answer, Precision precision, double distance = 0)
      : answer_(answer), precision_(precision), distance_(distance) {}

  [[nodiscard]] const Tuple& given(std::size_t output) const { return answer_[output]; }
  [[nodiscard]] Precision precision() const { return precision_; }
  [[nodiscard]] Exact least_normal() const {
    return power_of_two(exponent_range(precision_).lowest_normal);
  }
  /// Whether the call's greatest distance reaches that far.
  [[nodiscard]] bool reaches(const Exact& distance_squared) const;

  template <class Code>
  void code_is(Code code) {
    require(answer_[0][0] == static_cast<int>(code),
            "the code is " + std::to_string(static_cast<int>(code)));
  }
  /// All outputs from this one on.
  void is_nan_from(std::size_t output);
  void is_exactly(std::size_t output, const Vector& truth);
  void axis_is_exactly(std::size_t output, std::size_t axis, const Exact& truth);
  /// Within the bound and the final rounding, on each axis.
  void is_near(std::size_t output, const Vector& truth, const Exact& bound);
  void axis_is_near(std::size_t output, std::size_t axis, const Exact& truth, const Exact& bound);
  void is_in_box(std::size_t output, const std::vector<Vector>& corners);
  void require(bool holds, const std::string& promise);

  /// The promises broken, one a line.
  std::string faults;
  /// For each output, the worst error beyond the final rounding, as a fraction of its bound.
  std::map<std::size_t, double> bound_used;

 private:
  const Row& answer_;
  Precision precision_;
  double distance_;
};

using Judge = std::function<void(const Row& inputs, Verdict&)>;
/// Judges the answers, which may be fewer than the rows, and stops at the first fault.
testing::AssertionResult keeps_promises(const Batch& batch, const Rows& answers,
                                        const Judge& judge);

}  // namespace sameside::test
