#include "harness/answers.hpp"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <string>

namespace sameside::bench {
namespace {

constexpr std::size_t examples_kept = 3;
constexpr std::byte no_answer{0x5a};

template <class T>
double read_as(const std::byte* element) {
  T value;
  std::memcpy(&value, element, sizeof(T));
  return value;
}

/// The same bits, except that any NaN counts as NaN, and that a peer has the stream's tolerance.
bool are_alike(const Stream& stream, Role role, const std::byte* one, const std::byte* other) {
  if (std::memcmp(one, other, stream.element_bytes) == 0) return true;
  if (!stream.is_rounded) return false;
  const auto read = stream.element_bytes == sizeof(float) ? read_as<float> : read_as<double>;
  if (std::isnan(read(one)) && std::isnan(read(other))) return true;
  if (role == Role::sameside) return false;
  return !stream.tolerance || std::abs(read(one) - read(other)) <= *stream.tolerance;
}

}  // namespace

void spoil_outputs(const Streams& streams) {
  for (const Stream& output : streams.outputs) {
    std::fill(output.data, output.at(streams.size), no_answer);
  }
}

Answers::Answers(const Streams& streams) : streams_(streams) {
  for (const Stream& output : streams.outputs) {
    copies_.emplace_back(output.data, output.at(streams.size));
  }
}

Differences Answers::compare(const Label& label) const {
  Differences differences;
  for (std::size_t index = 0; index < label.prefix.value_or(streams_.size); ++index) {
    for (std::size_t output = 0; output < copies_.size(); ++output) {
      const Stream& stream = streams_.outputs[output];
      if (are_alike(stream, label.role, stream.at(index), expected(output, index))) continue;
      if (++differences.count <= examples_kept) {
        differences.examples.push_back(describe(output, index));
      }
      break;
    }
  }
  return differences;
}

const std::byte* Answers::expected(std::size_t output, std::size_t index) const {
  return copies_[output].data() + index * streams_.outputs[output].element_bytes;
}

std::string Answers::describe(std::size_t output, std::size_t index) const {
  std::string inputs;
  for (const Stream& input : streams_.inputs) {
    inputs += (inputs.empty() ? "" : ", ") + input.describe(input.at(index));
  }
  const Stream& stream = streams_.outputs[output];
  return "index " + std::to_string(index) + " (" + inputs + ") gives " +
         stream.describe(stream.at(index)) + ", sameside " +
         stream.describe(expected(output, index));
}

}  // namespace sameside::bench
