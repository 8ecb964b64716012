// Copying strided columns to and from plain arrays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

#include "runtime/column.hpp"

namespace sameside::runtime {

/// Whether two columns are the first and last fields of records of two or three.
bool are_first_and_last_fields(const Column& x, const Column& y);
/// Copies a multiple of four of those to two plain arrays.
void read_record_ends(const Column& x, std::size_t first, std::size_t count, float* const (&to)[2]);
void read_record_ends(const Column& x, std::size_t first, std::size_t count,
                      double* const (&to)[2]);

/// Whether three columns of floats are neighbouring fields of the same records, in this order.
bool are_float_triples(const Column& x, const Column& y, const Column& z);
/// Copies those to three plain arrays, several times as fast as one column at a time.
void read_float_triples(const Column& x, std::size_t first, std::size_t count,
                        float* const (&to)[3]);

/// Copy `count` elements from `first` on, to or from a plain array.
template <class T>
void read_column(const Column& column, std::size_t first, std::size_t count, T* to);
template <class T>
void write_column(const T* from, std::size_t first, std::size_t count, const Column& column);

/// Element i of each column of `to` becomes element `indices[i]` of that column of `from`.
template <class T, class Columns>
void gather_columns(const Columns& from, std::span<const std::uint32_t> indices,
                    const Columns& to) {
  for (std::size_t i = 0; i < indices.size(); ++i) {
    for (std::size_t axis = 0; axis < to.size(); ++axis)
      std::memcpy(to[axis].address(i), from[axis].address(indices[i]), sizeof(T));
  }
}

}  // namespace sameside::runtime
