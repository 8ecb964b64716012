// Calls any kernel or query of a shape, in either precision and any memory layout.
#pragma once

#include <gtest/gtest.h>

#include <cstddef>
#include <list>
#include <string>
#include <string_view>
#include <vector>

#include "support/guarded_memory.hpp"
#include "support/hard_numbers.hpp"
#include "support/kernel_catalogue.hpp"

namespace sameside::test {

/// The axes of one argument.
using Tuple = std::vector<double>;
/// The inputs of one element, or its outputs. A code is a number too; an output left out is empty.
using Row = std::vector<Tuple>;
using Rows = std::vector<Row>;

struct Batch {
  const Kernel* kernel;
  Precision precision;
  Rows rows{};
  /// Bit i is set if input i is the same in all rows, and is passed with size 1.
  unsigned broadcast = 0;
  double distance = 0;
  /// The shape that a query asks. It must outlive every call.
  const Target* target = nullptr;
};

struct Placement {
  std::size_t misalignment = 0;
  /// Bytes between one number and the next.
  std::size_t gap = 0;
  bool backward = false;
  Fence fence = Fence::none;
};

/// A batch laid out in guarded memory. A test may alter `arguments` before it runs the call.
class KernelCall {
 public:
  /// With a `size` greater than the batch's, its rows repeat to fill it.
  explicit KernelCall(const Batch& batch, Placement in = {}, Placement out = {},
                      std::size_t size = 0);

  /// Does no arithmetic and no allocation of its own.
  [[nodiscard]] Result<void> run() const;
  /// What the outputs hold now, for the batch's own rows. Each repeat of them must hold the same.
  [[nodiscard]] Rows written() const;
  /// Runs the call, which must succeed and write nowhere but in its outputs.
  [[nodiscard]] Rows answers() const;
  [[nodiscard]] bool outputs_untouched() const;
  void leave_out(std::size_t output);

  RawArguments arguments;

 private:
  [[nodiscard]] bool wrote_only_outputs() const;

  const Kernel& kernel_;
  Precision precision_;
  std::size_t row_count_, size_;
  std::list<GuardedBytes> input_memory_, output_memory_;
};

/// For one element, on the active instruction set.
Row answer_of(std::string_view kernel, const Row& inputs, double distance = 0,
              Precision precision = Precision::binary64);

/// From the kernel's function in kernels/reference/, with no public call and no driver.
Rows reference_answers(const Batch& batch);
/// For an element that has a NaN or an infinity.
Row non_finite_answer(const Kernel& kernel);

/// Bit for bit, except that any NaN equals any other. A -0 fails, and an output left out passes.
bool same_row(const Row& actual, const Row& expected);
testing::AssertionResult same_answers(const Batch& batch, const Rows& actual, const Rows& expected);
/// Runs the call, laid out plainly.
testing::AssertionResult gives(const Batch& batch, const Rows& expected);

/// In digits that read back exactly.
std::string describe(const Row& row);
std::string describe(const Batch& batch, std::size_t row);

}  // namespace sameside::test
