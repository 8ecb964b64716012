#include "cli/output.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <optional>
#include <system_error>
#include <tuple>

#include "cli/commands.hpp"

namespace sameside::cli {
namespace {

using Status = struct stat;

constexpr std::size_t steady_flush_size = std::size_t{1} << 16;
constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGXCPU};

/// Static, so that a signal handler may read it.
std::array<char, PATH_MAX> temporary_path{};

void remove_and_die(int signal_number) {
  unlink(temporary_path.data());
  std::signal(signal_number, SIG_DFL);
  std::raise(signal_number);
}

/// Returns its descriptor, or -1. No signal can fall between making it and guarding it.
int make_temporary_file(const std::string& folder) {
  const std::string pattern = folder + ".sameside-XXXXXX";
  errno = ENAMETOOLONG;
  if (pattern.size() >= temporary_path.size()) return -1;
  temporary_path[pattern.copy(temporary_path.data(), pattern.size())] = '\0';

  sigset_t ending;
  sigset_t before;
  sigemptyset(&ending);
  for (const int number : ending_signals) sigaddset(&ending, number);
  pthread_sigmask(SIG_BLOCK, &ending, &before);
  for (const int number : ending_signals) {
    // What nohup has told to be ignored stays so.
    if (std::signal(number, remove_and_die) == SIG_IGN) std::signal(number, SIG_IGN);
  }
  const int descriptor = mkstemp(temporary_path.data());
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return descriptor;
}

/// With its slash. Empty for a bare name.
std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

/// Unlike realpath, this follows a link to a file that is yet to be made.
std::string link_target(std::string path) {
  constexpr int most_links = 40;
  std::array<char, PATH_MAX> target{};
  for (int i = 0; i < most_links; ++i) {
    const ssize_t size = readlink(path.c_str(), target.data(), target.size());
    if (size <= 0) break;
    path = (target[0] == '/' ? "" : folder_of(path)).append(target.data(), size);
  }
  return path;
}

/// The path "-" stands for the descriptor.
std::optional<Status> status_of(const std::string& path, int descriptor) {
  Status status{};
  if ((path == "-" ? fstat(descriptor, &status) : stat(path.c_str(), &status)) != 0) return {};
  return status;
}

bool are_same(const std::optional<Status>& a, const std::optional<Status>& b) {
  return a && b && a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

mode_t new_file_mode() {
  const mode_t mask = umask(0);
  umask(mask);
  return 0666 & ~mask;
}

}  // namespace

// Without these signals, a closed pipe and a file size limit come back from write as errors.
Output::Output() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

// It delegates, so the destructor cleans up after a failure here too.
Output::Output(const std::string& path, std::span<const std::string> inputs) : Output() {
  const bool is_standard = path.empty() || path == "-";
  const std::optional<Status> status = status_of(is_standard ? "-" : path, STDOUT_FILENO);
  for (const std::string& input : inputs) {
    if (!are_same(status, status_of(input, STDIN_FILENO)) || !S_ISREG(status->st_mode)) continue;
    throw UsageError((is_standard ? name_ : path) + " is also an input, as " +
                     (input == "-" ? "standard input" : input) + "; write to another file");
  }
  // /dev/stdout must not replace the file that the shell has opened.
  const bool is_alias =
      path.starts_with("/dev/") && are_same(status, status_of("-", STDOUT_FILENO));
  if (!is_standard && !is_alias) open_file(path);
}

Output::~Output() {
  if (owns_descriptor_) close(descriptor_);
  if (!destination_.empty()) unlink(temporary_path.data());
}

void Output::open_file(const std::string& path) {
  name_ = path;
  const std::optional<Status> old = status_of(path, -1);
  if (old ? access(path.c_str(), W_OK) != 0 : errno != ENOENT) fail();
  const bool is_direct = old && !S_ISREG(old->st_mode);
  const std::string destination = link_target(path);
  descriptor_ = is_direct ? open(path.c_str(), O_WRONLY | O_NOCTTY)
                          : make_temporary_file(folder_of(destination));
  if (descriptor_ < 0) fail();
  owns_descriptor_ = true;
  if (is_direct) return;

  destination_ = destination;
  flush_size_ = steady_flush_size;
  // Not every user may give a file away, and not every file system has owners and modes.
  if (old && fchown(descriptor_, old->st_uid, old->st_gid) != 0) {
    std::ignore = fchown(descriptor_, static_cast<uid_t>(-1), old->st_gid);
  }
  fchmod(descriptor_, old ? old->st_mode & 0777 : new_file_mode());
}

void Output::fail() const {
  const int error = errno;
  throw std::system_error(error, std::generic_category(), "cannot write to " + name_);
}

void Output::write(std::string_view text) const {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor_, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(static_cast<std::size_t>(written));
    } else if (errno == EPIPE) {
      throw OutputClosed();
    } else if (errno == EAGAIN) {
      pollfd room{descriptor_, POLLOUT, 0};
      poll(&room, 1, -1);
    } else if (errno != EINTR) {
      fail();
    }
  }
}

Output& Output::operator<<(std::string_view text) {
  if (buffer_.size() + text.size() < flush_size_) {
    buffer_ += text;
  } else {
    write(buffer_);
    write(text);
    buffer_ = std::string();
    flush_size_ = steady_flush_size;
    if (!destination_.empty()) start_saving();
  }
  return *this;
}

void Output::start_saving() {
#ifdef __linux__
  constexpr off_t stretch = off_t{8} << 20;
  if (lseek(descriptor_, 0, SEEK_CUR) - saving_from_ <= stretch) return;
  sync_file_range(descriptor_, saving_from_, stretch, SYNC_FILE_RANGE_WRITE);
  saving_from_ += stretch;
#endif
}

void Output::commit() {
  write(buffer_);
  buffer_.clear();
  if (destination_.empty()) return;
  if (fsync(descriptor_) != 0 && errno != EINVAL) fail();
  owns_descriptor_ = false;
  if (close(descriptor_) != 0 || rename(temporary_path.data(), destination_.c_str()) != 0) fail();
  destination_.clear();
}

bool Output::is_terminal() const { return isatty(descriptor_) != 0; }

void report(std::string_view message) {
  const std::string line = "sameside: " + std::string(message) + "\n";
  std::fwrite(line.data(), 1, line.size(), stderr);
}

void warn_once_about_surface(const std::string& place, const std::string& message) {
  static bool has_warned = false;
  if (message.find("--surface") == message.npos || !std::exchange(has_warned, true))
    warn(place, message);
}

void warn(const std::string& place, const std::string& message) {
  report("warning: " + place + ": " + message);
}

std::string path_for(std::string path, std::string_view own_ending) {
  for (const std::string_view ending :
       {".csv", ".geojson", ".gpkg", ".gz", ".json", ".kml", ".npy", ".npz", ".ods", ".parquet",
        ".png", ".shp", ".ssi", ".svg", ".xls", ".xlsx", ".zip"}) {
    const std::size_t start = path.size() - std::min(path.size(), ending.size());
    if (ending == own_ending || !formats::equal_ignoring_case(path.substr(start), ending)) continue;
    throw UsageError("the output is " +
                     std::string(own_ending == ".csv" ? "CSV" : "a saved shape") +
                     ", so -o may not end in " + std::string(ending));
  }
  return path;
}

}  // namespace sameside::cli
