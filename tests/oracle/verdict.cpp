#include "oracle/verdict.hpp"

#include <algorithm>
#include <cmath>

namespace sameside::test {
namespace {

std::string name_of(std::size_t output, std::size_t axis) {
  return "output " + std::to_string(output) + " axis " + std::to_string(axis);
}

}  // namespace

bool Verdict::reaches(const Exact& distance_squared) const {
  return distance_ == infinity || distance_squared <= Exact(distance_) * distance_;
}

void Verdict::is_nan_from(std::size_t output) {
  for (; output < answer_.size(); ++output) {
    for (double value : answer_[output]) require(std::isnan(value), "the result is NaN");
  }
}

void Verdict::is_exactly(std::size_t output, const Vector& truth) {
  for (std::size_t i = 0; i < answer_[output].size(); ++i) axis_is_exactly(output, i, truth.at(i));
}

void Verdict::axis_is_exactly(std::size_t output, std::size_t axis, const Exact& truth) {
  const double value = answer_[output][axis];
  if (std::isfinite(value) && truth == value) return;
  require(false, name_of(output, axis) + " is exactly " + describe({{truth.get_d()}}));
}

void Verdict::is_near(std::size_t output, const Vector& truth, const Exact& bound) {
  for (std::size_t i = 0; i < answer_[output].size(); ++i) {
    axis_is_near(output, i, truth.at(i), bound);
  }
}

void Verdict::axis_is_near(std::size_t output, std::size_t axis, const Exact& truth,
                           const Exact& bound) {
  const double value = answer_[output][axis];
  const ExponentRange range = exponent_range(precision_);
  if (std::isinf(value)) {
    if ((value > 0 ? 1 : -1) * truth + bound >= nearest_finite(infinity, precision_)) return;
  } else if (!std::isnan(value)) {
    Exact excess = abs(truth - value) - std::abs(value) * power_of_two(-range.digits);
    // Among subnormals a rounding is absolute, and a result may take a few.
    if (bound != 0) excess -= 2 * power_of_two(range.lowest);
    if (excess <= 0) return;
    if (excess <= bound) {
      bound_used[output] = std::max(bound_used[output], Exact(excess / bound).get_d());
      return;
    }
  }
  require(false, name_of(output, axis) +
                     " is near {truth, bound} = " + describe({{truth.get_d(), bound.get_d()}}));
}

void Verdict::is_in_box(std::size_t output, const std::vector<Vector>& corners) {
  for (std::size_t axis = 0; axis < answer_[output].size(); ++axis) {
    const double value = answer_[output][axis];
    const auto below = [&](const Vector& corner) { return corner[axis].get_d() <= value; };
    const auto above = [&](const Vector& corner) { return corner[axis].get_d() >= value; };
    require(std::ranges::any_of(corners, below) && std::ranges::any_of(corners, above),
            "the point is in the box");
  }
}

void Verdict::require(bool holds, const std::string& promise) {
  if (!holds) faults += "\n  promised: " + promise;
}

testing::AssertionResult keeps_promises(const Batch& batch, const Rows& answers,
                                        const Judge& judge) {
  for (std::size_t i = 0; i < answers.size(); ++i) {
    Verdict verdict(answers[i], batch.precision, batch.distance);
    judge(batch.rows[i], verdict);
    if (verdict.faults.empty()) continue;
    return testing::AssertionFailure()
           << describe(batch, i) << "\n  gave " << describe(answers[i]) << verdict.faults;
  }
  return testing::AssertionSuccess();
}

}  // namespace sameside::test
