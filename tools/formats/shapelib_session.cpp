#include "formats/shapelib_session.hpp"

#include <algorithm>
#include <cstdio>

namespace sameside::formats {
namespace {

thread_local ShapelibSession* current = nullptr;

}  // namespace

ShapelibSession::ShapelibSession(const Files& files)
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

ShapelibSession::~ShapelibSession() { current = nullptr; }

SAFile ShapelibSession::open(std::string_view name) {
  for (Stream& stream : current->streams_) {
    if (name.ends_with(stream.extension) && !stream.bytes.empty()) {
      return reinterpret_cast<SAFile>(&stream);
    }
  }
  return nullptr;
}

}  // namespace sameside::formats
