// Lets shapelib read from memory, so that it opens no file and prints nothing.
#pragma once

#include <shapefil.h>

#include <array>
#include <cstddef>
#include <string_view>

namespace sameside::formats {

/// Serves the files that shapelib opens by `file_name`. It must outlive their handles, and since
/// shapelib's hooks carry no context, a thread has one at a time.
class ShapelibSession {
 public:
  static constexpr const char* file_name = "memory.shp";

  struct Files {
    std::string_view shp{}, shx{}, dbf{};
  };

  explicit ShapelibSession(const Files& files);
  ShapelibSession(const ShapelibSession&) = delete;
  ShapelibSession& operator=(const ShapelibSession&) = delete;
  ~ShapelibSession();

  SAHooks* hooks() { return &hooks_; }
  /// What shapelib last complained of.
  [[nodiscard]] const char* error() const { return error_.data(); }

 private:
  struct Stream {
    std::string_view extension;
    std::string_view bytes;
    std::size_t position = 0;
  };

  static SAFile open(std::string_view name);
  static Stream& stream_of(SAFile file) { return *reinterpret_cast<Stream*>(file); }

  std::array<Stream, 3> streams_;
  std::array<char, 256> error_{"no cause is given"};
  SAHooks hooks_{};
};

}  // namespace sameside::formats
