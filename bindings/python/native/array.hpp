// One column of a NumPy array, read in place. DLPack cannot describe a field of packed records,
// whose stride is no multiple of its size, so this uses the buffer protocol.
#pragma once

#include <nanobind/nanobind.h>

#include <cstddef>
#include <span>

#include "sameside/values.hpp"

namespace sameside::python {

namespace nb = nanobind;

/// The package has chosen each element type. Only what memory safety needs is checked again.
/// Made and destroyed with the GIL held, and usable without it in between.
class Array {
 public:
  enum class Access { read = PyBUF_STRIDES, write = PyBUF_STRIDES | PyBUF_WRITABLE };

  /// A one-dimensional buffer or, for reading, a Python float.
  Array(nb::handle object, Access access) {
    if (access == Access::read && PyFloat_Check(object.ptr())) {
      number_ = PyFloat_AsDouble(object.ptr());
      return;
    }
    if (PyObject_GetBuffer(object.ptr(), &buffer_, static_cast<int>(access)) != 0)
      throw nb::python_error();
    if (buffer_.ndim != 1) {
      PyBuffer_Release(&buffer_);
      throw nb::type_error("a column has one dimension");
    }
    data_ = buffer_.buf;
    size_ = static_cast<std::size_t>(buffer_.shape[0]);
    stride_ = buffer_.strides[0];
    element_bytes_ = static_cast<std::size_t>(buffer_.itemsize);
  }
  Array(const Array&) = delete;
  Array& operator=(const Array&) = delete;
  ~Array() { PyBuffer_Release(&buffer_); }

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool holds_floats() const { return element_bytes_ == sizeof(float); }

  template <class T>
  [[nodiscard]] MutableValues<T> values() const {
    require(element_bytes_ == sizeof(T));
    return {data_, size_, stride_};
  }

  template <class T>
  [[nodiscard]] std::span<T> span() const {
    require(element_bytes_ == sizeof(T) && (size_ <= 1 || stride_ == sizeof(T)));
    return {static_cast<T*>(data_), size_};
  }

 private:
  static void require(bool fits) {
    if (!fits) throw nb::type_error("a column has the wrong element size or stride");
  }

  Py_buffer buffer_{};
  double number_ = 0;
  void* data_ = &number_;
  std::size_t size_ = 1;
  std::ptrdiff_t stride_ = sizeof(double);
  std::size_t element_bytes_ = sizeof(double);
};

}  // namespace sameside::python
