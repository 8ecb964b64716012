// Views of indices and flags: a plain array, or one member of each struct in an array.
#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <span>
#include <type_traits>

#include "sameside/values.hpp"

namespace sameside {

/// One integer member of each struct in an array, from `values` or `mutable_values`.
template <class Element>
class Field {
 public:
  /// `stride` is the distance in bytes from one element to the next.
  constexpr Field(Element* first, std::size_t size, std::ptrdiff_t stride) noexcept
      : first_(first), size_(size), stride_(stride) {}

  [[nodiscard]] constexpr Element* first() const noexcept { return first_; }
  [[nodiscard]] constexpr std::size_t size() const noexcept { return size_; }
  [[nodiscard]] constexpr std::ptrdiff_t stride() const noexcept { return stride_; }

 private:
  Element* first_;
  std::size_t size_;
  std::ptrdiff_t stride_;
};

/// A span that can also be made from a `Field`. As a span it is then empty.
template <class Element>
class Elements : public std::span<Element> {
  using Span = std::span<Element>;

 public:
  /// A default-made one is left out, and so is one made from a default-made span.
  constexpr Elements() noexcept = default;
  template <class Array, class Plain = std::remove_cvref_t<Array>>
  requires(std::is_convertible_v<Array, Span> && !std::is_same_v<Plain, Elements>)
      // NOLINTNEXTLINE(bugprone-forwarding-reference-overload)
      constexpr Elements(Array&& array) noexcept
      : Span(as_span(static_cast<Array&&>(array))),
        is_container_(std::ranges::range<Plain> && !std::ranges::borrowed_range<Plain>) {}
  /// A pointer and a size, or two iterators.
  template <class First, class End>
  requires std::is_constructible_v<Span, First, End>
  constexpr Elements(First first, End end) noexcept : Span(first, end) {}
  template <class Member>
  requires std::is_convertible_v<Member (*)[], Element (*)[]>
  constexpr Elements(const Field<Member>& field) noexcept
      : field_(field.first(), field.size(), field.stride()), is_container_(true) {}

  [[nodiscard]] constexpr bool left_out() const noexcept {
    return !is_container_ && this->data() == nullptr && this->empty();
  }
  /// The elements, whichever it was made from.
  [[nodiscard]] constexpr Field<Element> field() const noexcept {
    if (field_.size() > 0) return field_;
    return {this->data(), this->size(), sizeof(Element)};
  }

 private:
  static constexpr Span as_span(Span span) noexcept { return span; }

  Field<Element> field_{nullptr, 0, 0};
  bool is_container_ = false;
};

/// An index of each struct in an array: `values(agents, &Agent::face)`.
template <Viewable R, class Record>
constexpr Field<const std::int32_t> values(R&& records, std::int32_t Record::*member) noexcept {
  const auto size = static_cast<std::size_t>(std::size(records));
  return {size == 0 ? nullptr : &(std::data(records)->*member), size, sizeof(*std::data(records))};
}

/// An index or a flag of each struct in an array, to write through. A flag may be a `bool`.
template <Viewable R, class Member, class Record>
requires(std::same_as<Member, std::int32_t> || std::same_as<Member, std::uint8_t> ||
         std::same_as<Member, bool>) auto mutable_values(R&& records,
                                                         Member Record::*member) noexcept {
  using Element = std::conditional_t<std::same_as<Member, bool>, std::uint8_t, Member>;
  const auto size = static_cast<std::size_t>(std::size(records));
  Member* const first = size == 0 ? nullptr : &(std::data(records)->*member);
  return Field<Element>(reinterpret_cast<Element*>(first), size, sizeof(*std::data(records)));
}

}  // namespace sameside
