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

std::string inputs_at(const Streams& streams, std::size_t index) {
  std::string inputs;
  for (const Stream& input : streams.inputs) {
    inputs += (inputs.empty() ? "" : ", ") + input.describe(input.at(index));
  }
  return "index " + std::to_string(index) + " (" + inputs + ")";
}

}  // namespace

void spoil_outputs(const Streams& streams) {
  for (const Stream& output : streams.outputs) {
    std::fill(output.data, output.at(streams.size), no_answer);
  }
}

Answers copy_outputs(const Streams& streams) {
  Answers copies;
  for (const Stream& output : streams.outputs) {
    copies.emplace_back(output.data, output.at(streams.size));
  }
  return copies;
}

Differences compare(const Streams& streams, const Answers& answers, const Label& label) {
  Differences differences;
  for (std::size_t index = 0; index < label.prefix.value_or(streams.size); ++index) {
    for (std::size_t output = 0; output < answers.size(); ++output) {
      const Stream& stream = streams.outputs[output];
      const std::byte* expected = &answers[output][index * stream.element_bytes];
      if (are_alike(stream, label.role, stream.at(index), expected)) continue;
      if (++differences.count <= examples_kept) {
        differences.examples.push_back(inputs_at(streams, index) + " gives " +
                                       stream.describe(stream.at(index)) + ", sameside " +
                                       stream.describe(expected));
      }
      break;
    }
  }
  return differences;
}

}  // namespace sameside::bench
