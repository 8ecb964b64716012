// An output file that is known to be writable before a long run, and appears whole or not at all.
#pragma once

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <system_error>
#include <utility>

namespace sameside::bench {

class PendingFile {
 public:
  explicit PendingFile(std::filesystem::path path) : path_(std::move(path)) {
    // Renaming would replace a device or a link instead of writing to it.
    const auto status = std::filesystem::symlink_status(path_);
    if (std::filesystem::exists(status) && !std::filesystem::is_regular_file(status)) {
      throw std::runtime_error(path_.string() + ": not a regular file");
    }
    write_draft("");
    std::filesystem::remove(draft());
  }

  void commit(const std::string& content) const {
    write_draft(content);
    std::filesystem::rename(draft(), path_);
  }

 private:
  [[nodiscard]] std::filesystem::path draft() const { return path_.string() + ".partial"; }

  void write_draft(const std::string& content) const {
    std::ofstream file(draft(), std::ios::binary);
    file << content;
    file.close();
    if (file) return;
    const std::error_code cause(errno, std::generic_category());
    std::error_code ignored;
    std::filesystem::remove(draft(), ignored);
    throw std::runtime_error(path_.string() + ": cannot write: " + cause.message());
  }

  std::filesystem::path path_;
};

}  // namespace sameside::bench
