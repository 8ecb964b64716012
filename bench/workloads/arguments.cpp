#include "workloads/arguments.hpp"

namespace sameside::bench {

template <class T>
Arguments<T>::Arguments(ColumnPool<T>& pool, bool is_pairwise, bool has_rings)
    : pool_(pool), is_pairwise_(is_pairwise) {
  for (std::size_t number = 0; number < input_columns; ++number) {
    singles_[number] = static_cast<T>(single_value(number));
  }
  for (std::size_t vertex = 0; vertex < ring_vertices; ++vertex) {
    ring_x_[vertex] = static_cast<T>(regular_vertex(vertex, 0));
    ring_y_[vertex] = static_cast<T>(regular_vertex(vertex, 1));
  }
  for (std::size_t offset = 0; has_rings && offset <= pool.size(); offset += ring_vertices) {
    offsets_.push_back(static_cast<std::uint32_t>(offset));
  }
}

template <class T>
bool Arguments<T>::is_single(std::size_t number) const {
  return !is_pairwise_ && number >= column_number(Operand::a, 0) && number < input_columns;
}

template <class T>
T* Arguments<T>::take(std::size_t number) {
  T*& column = taken_.at(number);
  if (column == nullptr) column = is_single(number) ? &singles_[number] : pool_.column(number);
  return column;
}

template <class T>
Values<T> Arguments<T>::values(Operand operand, std::size_t axis) {
  const std::size_t number = column_number(operand, axis);
  if (is_single(number)) return *take(number);
  return {take(number) + (operand < Operand::a ? 0 : shift), size, sizeof(T)};
}

template <class T>
Points2<T> Arguments<T>::xy(Operand operand) {
  return {values(operand, 0), values(operand, 1)};
}

template <class T>
Points3<T> Arguments<T>::xyz(Operand operand) {
  return {values(operand, 0), values(operand, 1), values(operand, 2)};
}

template <class T>
Quaternions<T> Arguments<T>::xyzw(Operand operand, Operand w) {
  return {values(operand, 0), values(operand, 1), values(operand, 2), values(w)};
}

template <class T>
Triangles2<T> Arguments<T>::triangles2() {
  return {xy(Operand::corner_a), xy(Operand::corner_b), xy(Operand::corner_c)};
}

template <class T>
Triangles3<T> Arguments<T>::triangles3() {
  return {xyz(Operand::corner_a), xyz(Operand::corner_b), xyz(Operand::corner_c)};
}

template <class T>
Points2<T> Arguments<T>::convex_ring() const {
  return points(ring_x_, ring_y_);
}

template <class T>
Offsets Arguments<T>::ring_offsets() const {
  return std::span(offsets_.data(), elements() + 1);
}

template <class T>
Points2<T> Arguments<T>::rings() {
  return xy(Operand::ring_vertex).slice(0, size / ring_vertices * ring_vertices);
}

template <class T>
MutableValues<T> Arguments<T>::out(std::size_t column) {
  return {take(first_output + column), elements(), sizeof(T)};
}

template <class T>
MutablePoints2<T> Arguments<T>::out2(std::size_t column) {
  return {out(column), out(column + 1)};
}

template <class T>
MutablePoints3<T> Arguments<T>::out3(std::size_t column) {
  return {out(column), out(column + 1), out(column + 2)};
}

template <class T>
MutableQuaternions<T> Arguments<T>::out4() {
  return {out(0), out(1), out(2), out(3)};
}

template <class T>
Codes Arguments<T>::codes(std::size_t column) {
  return {take(first_codes + column), elements()};
}

template <class T>
Streams Arguments<T>::streams() {
  Streams streams{elements(), {}, {}};
  for (std::size_t number = 0; number < all_columns; ++number) {
    T* const column = taken_[number];
    if (column == nullptr || is_single(number)) continue;
    if (number < first_codes) {
      streams.inputs.push_back(stream_of(column));
      if (has_rings()) streams.inputs.back().element_bytes *= ring_vertices;
    } else if (number < first_output) {
      streams.outputs.push_back(stream_of(reinterpret_cast<std::int8_t*>(column)));
    } else {
      streams.outputs.push_back(stream_of(column));
    }
  }
  if (has_rings()) streams.inputs.push_back(stream_of(offsets_.data()));
  return streams;
}

template <class T>
Streams Arguments<T>::kept_box() {
  return {box_size_, {}, {stream_of(box_.data())}};
}

template <class T>
PredicateJob<T> Arguments<T>::predicate_job() const {
  PredicateJob<T> job{{}, is_pairwise_, reinterpret_cast<std::int8_t*>(taken_[first_codes]), size};
  std::size_t count = 0;
  for (std::size_t number = 0; number < input_columns; ++number) {
    if (taken_[number] != nullptr) job.columns.at(count++) = taken_[number];
  }
  return job;
}

template class Arguments<float>;
template class Arguments<double>;

}  // namespace sameside::bench
