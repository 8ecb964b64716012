#include "support/kernel_call.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <sstream>

namespace sameside::test {
namespace {

std::uint8_t* address(const RawView& view, std::size_t index) {
  return static_cast<std::uint8_t*>(view.data) + static_cast<std::ptrdiff_t>(index) * view.stride;
}

template <class T>
double load_as(const RawView& view, std::size_t index) {
  T value;
  std::memcpy(&value, address(view, index), sizeof(T));
  return value;
}

double load(const RawView& view, std::size_t index, const Output& output, Precision precision) {
  if (output.code_bytes == 4) return load_as<std::int32_t>(view, index);
  if (output.non_finite_code) return load_as<std::int8_t>(view, index);
  return precision == Precision::binary32 ? load_as<float>(view, index)
                                          : load_as<double>(view, index);
}

void store(const RawView& view, std::size_t index, double value, Precision precision) {
  if (precision == Precision::binary64) {
    std::memcpy(address(view, index), &value, sizeof(value));
    return;
  }
  const auto narrow = static_cast<float>(value);
  std::memcpy(address(view, index), &narrow, sizeof(narrow));
}

RawView place(std::list<GuardedBytes>& memory, std::size_t size, std::size_t element_bytes,
              Placement placement) {
  const std::size_t stride = element_bytes + placement.gap;
  RawView view{
      memory.emplace_back(size * stride, placement.misalignment, placement.fence).bytes().data(),
      size, static_cast<std::ptrdiff_t>(stride)};
  if (placement.backward && size > 0) view = {address(view, size - 1), size, -view.stride};
  return view;
}

bool gaps_intact(const RawView& view, std::size_t element_bytes) {
  for (std::size_t i = 0; i < view.size; ++i) {
    if (!std::all_of(address(view, i) + element_bytes, address(view, i) + std::abs(view.stride),
                     [](std::uint8_t byte) { return byte == GuardedBytes::filler; })) {
      return false;
    }
  }
  return true;
}

bool same_number(double actual, double expected) {
  if (std::isnan(actual)) return std::isnan(expected);
  return actual == expected && (actual != 0 || !std::signbit(actual));
}

bool same_tuple(const Tuple& actual, const Tuple& expected) {
  return actual.empty() || std::ranges::equal(actual, expected, same_number);
}

Row reference_answer(const Batch& batch, const Row& inputs) {
  const auto rounded = [&](double value) {
    return batch.precision == Precision::binary32 ? static_cast<float>(value) : value;
  };
  Tuple columns;
  for (const Tuple& tuple : inputs)
    std::ranges::transform(tuple, std::back_inserter(columns), rounded);
  if (!std::ranges::all_of(columns, [](double value) { return std::isfinite(value); }))
    return non_finite_answer(*batch.kernel);
  const Tuple numbers = batch.kernel->reference(columns, batch.distance);
  auto next = numbers.begin();
  Row row;
  for (const Output& output : batch.kernel->outputs) {
    for (double& value : row.emplace_back(output.axes)) value = rounded(*next++) + 0.0;
  }
  return row;
}

}  // namespace

Row non_finite_answer(const Kernel& kernel) {
  Row row;
  for (const Output& output : kernel.outputs)
    row.emplace_back(output.axes, output.non_finite_code ? *output.non_finite_code : not_a_number);
  return row;
}

KernelCall::KernelCall(const Batch& batch, Placement in, Placement out, std::size_t size)
    : kernel_(*batch.kernel),
      precision_(batch.precision),
      row_count_(batch.rows.size()),
      size_(std::max(size, row_count_)) {
  arguments.distance = batch.distance;
  arguments.target = batch.target;
  for (std::size_t i = 0; i < kernel_.inputs.size(); ++i) {
    const std::size_t count = (batch.broadcast >> i & 1) != 0 && size_ > 0 ? 1 : size_;
    std::vector<RawView>& views = arguments.inputs.emplace_back();
    for (std::size_t axis = 0; axis < kernel_.inputs[i].axes; ++axis) {
      views.push_back(place(input_memory_, count, number_bytes(precision_), in));
      for (std::size_t row = 0; row < count; ++row) {
        store(views.back(), row, batch.rows[row % row_count_].at(i).at(axis), precision_);
      }
    }
  }
  for (const Output& output : kernel_.outputs) {
    std::vector<RawView>& views = arguments.outputs.emplace_back();
    for (std::size_t axis = 0; axis < output.axes; ++axis) {
      views.push_back(output.non_finite_code
                          ? place(output_memory_, size_, output.code_bytes,
                                  {out.misalignment * output.code_bytes, 0, false, out.fence})
                          : place(output_memory_, size_, number_bytes(precision_), out));
    }
  }
}

Result<void> KernelCall::run() const {
  return (precision_ == Precision::binary32 ? kernel_.for_float : kernel_.for_double)(arguments);
}

Rows KernelCall::written() const {
  Rows rows(row_count_, Row(kernel_.outputs.size()));
  for (std::size_t i = 0; i < kernel_.outputs.size(); ++i) {
    for (const RawView& view : arguments.outputs[i]) {
      for (std::size_t row = 0; row < view.size; ++row) {
        const double value = load(view, row, kernel_.outputs[i], precision_);
        Tuple& first = rows[row % row_count_][i];
        if (row < row_count_) first.push_back(value);
        if (row < row_count_ || same_number(value, first.back())) continue;
        ADD_FAILURE() << kernel_.name << " gave " << value << " in row " << row << ", and "
                      << first.back() << " for the same inputs before";
        return rows;
      }
    }
  }
  return rows;
}

Rows KernelCall::answers() const {
  const Result<void> result = run();
  EXPECT_TRUE(result.ok()) << kernel_.name << ": " << result.error().message();
  EXPECT_TRUE(wrote_only_outputs()) << kernel_.name << " of " << size_;
  return written();
}

bool KernelCall::outputs_untouched() const {
  return std::ranges::all_of(output_memory_, &GuardedBytes::untouched);
}

void KernelCall::leave_out(std::size_t output) {
  std::ranges::fill(arguments.outputs[output], RawView{});
}

bool KernelCall::wrote_only_outputs() const {
  for (const std::vector<RawView>& views : arguments.outputs) {
    for (const RawView& view : views) {
      if (std::abs(view.stride) > static_cast<std::ptrdiff_t>(number_bytes(precision_)) &&
          !gaps_intact(view, number_bytes(precision_)))
        return false;
    }
  }
  return std::ranges::all_of(input_memory_, &GuardedBytes::guards_intact) &&
         std::ranges::all_of(output_memory_, &GuardedBytes::guards_intact);
}

Row answer_of(std::string_view kernel, const Row& inputs, double distance, Precision precision) {
  const auto first_answer = [&](const Rows& rows) {
    return KernelCall({&kernel_named(kernel), precision, rows, 0, distance}).answers()[0];
  };
  // A call on one element may go straight to the reference, so a batch is asked too.
  Row alone = first_answer({inputs});
  EXPECT_TRUE(same_row(first_answer({inputs, inputs}), alone)) << kernel;
  return alone;
}

Rows reference_answers(const Batch& batch) {
  Rows answers;
  for (const Row& row : batch.rows) answers.push_back(reference_answer(batch, row));
  return answers;
}

bool same_row(const Row& actual, const Row& expected) {
  return std::ranges::equal(actual, expected, same_tuple);
}

testing::AssertionResult same_answers(const Batch& batch, const Rows& actual,
                                      const Rows& expected) {
  if (actual.size() != batch.rows.size()) return testing::AssertionFailure() << "rows are missing";
  for (std::size_t i = 0; i < actual.size(); ++i) {
    if (same_row(actual[i], expected.at(i))) continue;
    return testing::AssertionFailure() << describe(batch, i) << "\n  gave " << describe(actual[i])
                                       << "\n  not  " << describe(expected[i]);
  }
  return testing::AssertionSuccess();
}

testing::AssertionResult gives(const Batch& batch, const Rows& expected) {
  return same_answers(batch, KernelCall(batch).answers(), expected);
}

std::string describe(const Row& row) {
  std::ostringstream text;
  text.precision(17);
  for (const Tuple& tuple : row) {
    text << "{";
    for (std::size_t i = 0; i < tuple.size(); ++i) text << (i > 0 ? ", " : "") << tuple[i];
    text << (&tuple == &row.back() ? "}" : "}, ");
  }
  return text.str();
}

std::string describe(const Batch& batch, std::size_t row) {
  std::ostringstream text;
  text.precision(17);
  text << batch.kernel->name << "<" << type_name(batch.precision) << ">, row " << row << " of "
       << batch.rows.size() << ", broadcast " << batch.broadcast;
  if (batch.kernel->takes_distance) text << ", distance " << batch.distance;
  text << ": " << describe(batch.rows[row]);
  return text.str();
}

}  // namespace sameside::test
