// Lets shapelib read from memory, so that it opens no file and prints nothing.
#pragma once

#include <shapefil.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdio>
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

  explicit ShapelibSession(const Files& files)
      : streams_{{{".shp", files.shp}, {".shx", files.shx}, {".dbf", files.dbf}}} {
    current = this;
    // `auto` takes up the parameters that differ between shapelib 1.5 and 1.6.
    hooks_.FOpen = [](const char* name, auto...) { return open(name); };
    hooks_.FRead = [](void* out, SAOffset size, SAOffset count, SAFile file) -> SAOffset {
      Stream& stream = stream_of(file);
      if (size == 0 || stream.position >= stream.bytes.size()) return 0;
      count = std::min<SAOffset>(count, (stream.bytes.size() - stream.position) / size);
      stream.position += stream.bytes.copy(static_cast<char*>(out), size * count, stream.position);
      return count;
    };
    hooks_.FSeek = [](SAFile file, SAOffset offset, int whence) -> SAOffset {
      Stream& stream = stream_of(file);
      if (whence == SEEK_SET) stream.position = 0;
      if (whence == SEEK_END) stream.position = stream.bytes.size();
      stream.position += offset;
      return 0;
    };
    hooks_.FTell = [](SAFile file) -> SAOffset { return stream_of(file).position; };
    hooks_.FWrite = [](auto...) -> SAOffset { return 0; };
    hooks_.FFlush = [](SAFile) { return 0; };
    hooks_.FClose = [](SAFile) { return 0; };
    hooks_.Error = [](const char* message) {
      std::snprintf(current->error_.data(), current->error_.size(), "%s", message);
    };
  }
  ShapelibSession(const ShapelibSession&) = delete;
  ShapelibSession& operator=(const ShapelibSession&) = delete;
  ~ShapelibSession() { current = nullptr; }

  SAHooks* hooks() { return &hooks_; }
  /// What shapelib last complained of.
  [[nodiscard]] const char* error() const { return error_.data(); }

 private:
  struct Stream {
    std::string_view extension;
    std::string_view bytes;
    std::size_t position = 0;
  };

  static SAFile open(std::string_view name) {
    for (Stream& stream : current->streams_) {
      if (name.ends_with(stream.extension) && !stream.bytes.empty()) {
        return reinterpret_cast<SAFile>(&stream);
      }
    }
    return nullptr;
  }
  static Stream& stream_of(SAFile file) { return *reinterpret_cast<Stream*>(file); }

  static inline thread_local ShapelibSession* current = nullptr;
  std::array<Stream, 3> streams_;
  std::array<char, 256> error_{"no cause is given"};
  SAHooks hooks_{};
};

}  // namespace sameside::formats
