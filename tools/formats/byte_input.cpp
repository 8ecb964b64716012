#include "formats/byte_input.hpp"

#include <sys/stat.h>

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "formats/read_error.hpp"

namespace sameside::formats {
namespace {

int close_file(std::FILE* file) { return std::fclose(file); }
int leave_open(std::FILE* /*file*/) { return 0; }

}  // namespace

ByteInput::ByteInput(File file, std::string name) : file_(std::move(file)), name_(std::move(name)) {
  struct stat status {};
  if (!file_ || fstat(fileno(file_.get()), &status) != 0 || !S_ISREG(status.st_mode)) return;
  const auto origin = ftello(file_.get());
  if (origin < 0 || origin >= status.st_size) return;
  origin_ = static_cast<std::uint64_t>(origin);
  size_ = static_cast<std::uint64_t>(status.st_size) - origin_;
}

ByteInput ByteInput::open(const std::string& path) {
  ByteInput input({std::fopen(path.c_str(), "rb"), close_file}, path);
  if (!input.file_) input.fail("read");
  return input;
}

ByteInput ByteInput::standard_input() { return {{stdin, leave_open}, "standard input"}; }

ByteInput ByteInput::from_bytes(std::string_view bytes, std::string name) {
  ByteInput input({nullptr, leave_open}, std::move(name));
  input.buffer_ = bytes;
  input.size_ = bytes.size();
  return input;
}

ByteInput ByteInput::from_stream(std::function<bool(std::string&)> produce, std::string name) {
  ByteInput input({nullptr, leave_open}, std::move(name));
  input.produce_ = std::move(produce);
  return input;
}

void ByteInput::fail(const char* action) const {
  const std::string cause = std::generic_category().message(errno);
  throw ReadError(name_, std::string("cannot ") + action + ": " + cause);
}

void ByteInput::read_file(std::size_t count, std::string& bytes) {
  if (!file_) {
    while (produced_.size() < count && produce_(produced_)) continue;
    bytes.append(produced_, 0, count);
    produced_.erase(0, count);
    return;
  }
  const std::size_t before = bytes.size();
  bytes.resize(before + count);
  bytes.resize(before + std::fread(bytes.data() + before, 1, count, file_.get()));
  if (std::ferror(file_.get()) != 0) fail("read");
}

bool ByteInput::read(std::size_t count, std::string& bytes) {
  const std::size_t before = bytes.size();
  if (file_ || produce_) {
    const std::size_t ready = std::min(count, peeked_.size());
    bytes.append(peeked_, 0, ready);
    peeked_.erase(0, ready);
    read_file(count - ready, bytes);
  } else {
    bytes += peek(count);
  }
  position_ += bytes.size() - before;
  return bytes.size() - before == count;
}

std::string_view ByteInput::peek(std::size_t count) {
  if (!file_ && !produce_)
    return buffer_.substr(std::min<std::uint64_t>(position_, buffer_.size()), count);
  if (peeked_.size() < count) read_file(count - peeked_.size(), peeked_);
  return std::string_view(peeked_).substr(0, count);
}

void ByteInput::make_seekable() {
  if (size_) return;
  constexpr const char* action = "copy the pipe to a temporary file";
  File copy(std::tmpfile(), close_file);
  if (!copy) fail(action);
  const std::uint64_t start = position_;
  // Zeros stand for what has been read, so that positions keep their meaning.
  std::string piece(start, '\0');
  for (bool has_more = true; has_more; piece.clear()) {
    has_more = read(std::size_t{1} << 16, piece);
    if (std::fwrite(piece.data(), 1, piece.size(), copy.get()) != piece.size()) fail(action);
  }
  if (std::fflush(copy.get()) != 0) fail(action);
  file_ = std::move(copy);
  size_ = position_;
  seek(start);
}

void ByteInput::seek(std::uint64_t position) {
  if (file_ && fseeko(file_.get(), static_cast<off_t>(origin_ + position), SEEK_SET) != 0) {
    fail("read");
  }
  peeked_.clear();
  position_ = position;
}

}  // namespace sameside::formats
