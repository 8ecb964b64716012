// Runs a C function, first with each argument spoiled in turn and then as given, and compares the
// bytes that it writes with those that its C++ twin writes.
#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <deque>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "sameside/sameside.h"
#include "sameside/sameside.hpp"
#include "support/allocation_watch.hpp"

namespace sameside::test {

/// An argument of a C function, with its type erased.
struct Argument {
  enum class Role { size, view, output_view, pointer, outputs, options, error };

  Role role;
  const void* pointer = nullptr;
  std::int64_t size = 0;

  static Argument of(std::int64_t size) { return {Role::size, nullptr, size}; }
  static Argument of(const sameside_view* view) { return {Role::view, view}; }
  static Argument of(const sameside_mutable_view* view) { return {Role::output_view, view}; }
  static Argument of(sameside_error* error) { return {Role::error, error}; }
  template <class Pointee>
  static Argument of(Pointee* pointer) {
    if constexpr (
        requires { pointer->threads; } || requires { pointer->map; }) {
      return {Role::options, pointer};
    } else if constexpr (requires { pointer->struct_size; }) {
      return {Role::outputs, pointer};
    } else {
      return {Role::pointer, pointer};
    }
  }

  template <class Parameter>
  [[nodiscard]] Parameter as() const {
    if constexpr (std::is_pointer_v<Parameter>) {
      return static_cast<Parameter>(const_cast<void*>(pointer));
    } else {
      return size;
    }
  }
};

class Twins {
 public:
  static constexpr std::size_t batch = 61;

  /// All that any call writes.
  struct Memory {
    std::array<double, 10 * batch> numbers[8];
    std::array<std::uint64_t, 3> counts;
    std::int64_t total;
    std::array<std::uint32_t, batch> indices;
    std::array<std::int32_t, batch> edges, polygons;
    std::array<std::uint8_t, batch> bytes;
    std::array<std::int8_t, batch> codes;
  };

  /// Returns what takes the function's arguments.
  template <class... Parameters>
  auto call_c(const char* name, std::int32_t (*function)(Parameters...)) {
    name_ = name;
    function_ = reinterpret_cast<Erased>(function);
    invoke_ = [](Erased erased, const Argument* arguments) {
      return invoke(reinterpret_cast<decltype(function)>(erased), arguments,
                    std::index_sequence_for<Parameters...>());
    };
    return [this](std::type_identity_t<Parameters>... all) { run_c({Argument::of(all)...}); };
  }

  void expect_same(const Result<void>& twin) {
    ASSERT_TRUE(twin) << name_ << ": " << twin.error().message();
    EXPECT_TRUE(written() == from_c_) << name_ << " differs from its twin";
  }

  /// The C form of a C++ view.
  template <class T>
  const sameside_view* view(std::initializer_list<Values<T>> axes) {
    sameside_view& made = views_.emplace_back();
    made.type = std::is_same_v<T, float> ? SAMESIDE_FLOAT : SAMESIDE_DOUBLE;
    for (const Values<T>& axis : axes) {
      made.size = static_cast<std::int64_t>(axis.size());
      made.data[made.axes] = axis.address();
      made.stride[made.axes++] = axis.stride();
    }
    return &made;
  }

  Memory out{};
  sameside_error error{};

 private:
  using Erased = void (*)();
  using Bytes = std::array<unsigned char, sizeof(Memory)>;
  using Role = Argument::Role;

  template <class... Parameters, std::size_t... Index>
  static std::int32_t invoke(std::int32_t (*function)(Parameters...), const Argument* arguments,
                             std::index_sequence<Index...> /*all*/) {
    return function(arguments[Index].as<Parameters>()...);
  }

  [[nodiscard]] Bytes written() const {
    Bytes bytes;
    std::memcpy(bytes.data(), &out, sizeof(out));
    return bytes;
  }
  Bytes wipe() {
    std::memset(&out, 0x5A, sizeof(out));
    return written();
  }

  void run_c(std::initializer_list<Argument> arguments) {
    arguments_ = arguments;
    const Bytes blank = wipe();
    {
      const AllocationWatch watch;
      const std::int32_t status = invoke_(function_, arguments_.data());
      EXPECT_EQ(watch.attempts(), 0U) << name_;
      ASSERT_EQ(status, SAMESIDE_OK) << name_ << ": " << error.argument << ": " << error.message;
    }
    from_c_ = written();
    EXPECT_FALSE(from_c_ == blank) << name_ << " wrote nothing";
    for (std::size_t i = 0; i < arguments_.size(); ++i) spoil(i);
    wipe();
  }

  void expect_status(std::int32_t wanted, std::size_t index, const void* pointer, const char* fault,
                     std::int64_t size = 0) {
    std::vector<Argument> changed = arguments_;
    changed[index] = {changed[index].role, pointer, size};
    const Bytes blank = wipe();
    error = {};
    const std::string place = name_ + ", argument " + std::to_string(index) + ", " + fault;
    ASSERT_EQ(invoke_(function_, changed.data()), wanted) << place;
    EXPECT_EQ(error.code, wanted) << place;
    EXPECT_TRUE(written() == (wanted == SAMESIDE_OK ? from_c_ : blank)) << place;
    EXPECT_EQ(error.argument != nullptr && *error.argument != 0, wanted != SAMESIDE_OK) << place;
  }

  void spoil(std::size_t index) {
    const auto [role, pointer, size] = arguments_[index];
    if (role == Role::size) {
      expect_status(SAMESIDE_ERROR_INVALID_ARGUMENT, index, nullptr, "negative", -1);
      return expect_status(SAMESIDE_ERROR_INVALID_ARGUMENT, index, nullptr, "least", INT64_MIN);
    }
    if (pointer == nullptr) return;
    if (role == Role::error) return expect_status(SAMESIDE_OK, index, nullptr, "null");
    static const std::set<std::pair<std::string, std::size_t>> nullable{
        {"sameside_within_radius", 1},
        {"sameside_rotate_quaternion", 1},
        {"sameside_is_convex", 1},
        {"sameside_is_convex", 2}};
    if (role != Role::options && !nullable.contains({name_, index}))
      expect_status(SAMESIDE_ERROR_NULL_POINTER, index, nullptr, "null");
    if (role == Role::view || role == Role::output_view) spoil_view(index);
    if (role == Role::options || role == Role::outputs) spoil_struct(index);
  }

  void spoil_view(std::size_t index) {
    sameside_view good;
    std::memcpy(&good, arguments_[index].pointer, sizeof(good));
    sameside_view bad = good;
    const auto expect = [&](std::int32_t wanted, const char* fault) {
      expect_status(wanted, index, &bad, fault);
      bad = good;
    };
    bad.type = SAMESIDE_INT32;
    expect(SAMESIDE_ERROR_WRONG_TYPE, "integers");
    for (const std::int32_t axes : {-1, 0, 5, good.axes == 1 ? 2 : 1}) {
      bad.axes = axes;
      expect(SAMESIDE_ERROR_WRONG_AXES, "axes");
    }
    bad.size = -1;
    expect(SAMESIDE_ERROR_INVALID_ARGUMENT, "negative size");
    bad.size = INT64_MAX;
    expect(SAMESIDE_ERROR_TOO_LARGE, "huge size");
    bad.data[good.axes - 1] = nullptr;
    expect(SAMESIDE_ERROR_NULL_POINTER, "null axis");
    if (arguments_[index].role == Role::output_view) {
      --bad.size;
      expect(SAMESIDE_ERROR_SIZE_MISMATCH, "short");
    }
    if (std::ranges::count_if(arguments_, [](const Argument& argument) {
          return argument.pointer != nullptr &&
                 (argument.role == Role::view || argument.role == Role::output_view);
        }) > 1) {
      bad.type = good.type == SAMESIDE_FLOAT ? SAMESIDE_DOUBLE : SAMESIDE_FLOAT;
      expect(SAMESIDE_ERROR_WRONG_TYPE, "mixed types");
    }
  }

  void spoil_struct(std::size_t index) {
    std::array<std::uint64_t, 16> words{};
    const void* good = arguments_[index].pointer;
    std::memcpy(words.data(), good, *static_cast<const std::uint64_t*>(good));
    for (const std::uint64_t size : {std::uint64_t{0}, words[0] - 1, UINT64_MAX - 7}) {
      words[0] = size;
      expect_status(SAMESIDE_ERROR_BAD_STRUCT, index, words.data(), "struct_size");
    }
    words[0] = sizeof(words);
    expect_status(SAMESIDE_OK, index, words.data(), "newer");
    words.back() = 1;
    expect_status(SAMESIDE_ERROR_BAD_STRUCT, index, words.data(), "newer, and set");
  }

  std::string name_;
  Erased function_ = nullptr;
  std::int32_t (*invoke_)(Erased, const Argument*) = nullptr;
  std::vector<Argument> arguments_;
  Bytes from_c_{};
  std::deque<sameside_view> views_;
};

}  // namespace sameside::test
