#pragma once

#include <gtest/gtest.h>
#include <sys/wait.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>

namespace sameside::cli {

/// Runs the built command through the shell, in a folder of its own that holds `square.wkt`.
class Command : public testing::Test {
 protected:
  struct Outcome {
    int status;
    std::string out, err;
  };

  void SetUp() override {
    std::string pattern = testing::TempDir() + "sameside-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder_ = pattern;
    write("square.wkt", "POLYGON ((0 0, 4 0, 4 4, 0 4, 0 0))");
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  void write(const std::string& name, const std::string& content) const {
    std::ofstream(folder_ / name, std::ios::binary) << content;
  }

  [[nodiscard]] Outcome run(const std::string& script) const {
    const std::string line = "PATH='" SAMESIDE_COMMAND_DIR "':$PATH; cd '" + folder_.string() +
                             "' && { " + script + "; } >stdout 2>stderr";
    const int status = std::system(line.c_str());
    return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read("stdout"), read("stderr")};
  }

  /// The script must write nothing but one message, which holds `cause`.
  void expect_failure(const std::string& script, int status, const std::string& cause) const {
    SCOPED_TRACE(script);
    const Outcome outcome = run(script);
    EXPECT_EQ(outcome.status, status);
    EXPECT_EQ(outcome.out.size(), 0U);
    EXPECT_TRUE(outcome.err.starts_with("sameside: ")) << outcome.err;
    EXPECT_NE(outcome.err.find(cause), std::string::npos) << outcome.err;
  }

 private:
  [[nodiscard]] std::string read(const std::string& name) const {
    std::ostringstream content;
    content << std::ifstream(folder_ / name, std::ios::binary).rdbuf();
    return content.str();
  }

  std::filesystem::path folder_;
};

}  // namespace sameside::cli
