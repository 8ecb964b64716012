// Points whose type is chosen at run time, so that tests loop over types instead of being
// templates.
#pragma once

#include <cstddef>
#include <variant>
#include <vector>

#include "sameside/points.hpp"
#include "support/hard_numbers.hpp"

namespace sameside::test {

using AnyPoints = std::variant<Points2<float>, Points2<double>>;

inline std::size_t size_of(const AnyPoints& batch) {
  return std::visit([](const auto& view) { return view.size(); }, batch);
}

/// Rounds each point to its precision as it is added.
class Cloud {
 public:
  explicit Cloud(Precision precision = Precision::binary64) : precision_(precision) {}
  Cloud(const std::vector<double>& x, const std::vector<double>& y,
        Precision precision = Precision::binary64)
      : precision_(precision) {
    for (std::size_t i = 0; i < x.size(); ++i) add(x[i], y[i]);
  }

  /// Overflow gives the largest finite number.
  void add(double x, double y) {
    add_unrounded(nearest_finite(x, precision_), nearest_finite(y, precision_));
  }
  /// For infinities, and numbers that the precision holds.
  void add_unrounded(double x, double y) {
    x_.push_back(x);
    y_.push_back(y);
    if (precision_ == Precision::binary64) return;
    narrow_x_.push_back(static_cast<float>(x));
    narrow_y_.push_back(static_cast<float>(y));
  }

  [[nodiscard]] Precision precision() const { return precision_; }
  [[nodiscard]] std::size_t size() const { return x_.size(); }
  [[nodiscard]] const std::vector<double>& x() const { return x_; }
  [[nodiscard]] const std::vector<double>& y() const { return y_; }
  std::vector<double> operator[](std::size_t i) const { return {x_[i], y_[i]}; }
  [[nodiscard]] AnyPoints view() const {
    if (precision_ == Precision::binary32) return points(narrow_x_, narrow_y_);
    return points(x_, y_);
  }

 private:
  Precision precision_;
  std::vector<double> x_, y_;
  std::vector<float> narrow_x_, narrow_y_;
};

}  // namespace sameside::test
