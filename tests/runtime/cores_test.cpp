// CPU quotas, read from folders that are laid out as the kernel's are.
#include "runtime/cores.hpp"

#include <gtest/gtest.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>

namespace sameside::runtime {
namespace {

class CpuQuota : public testing::Test {
 protected:
  void SetUp() override {
    std::string pattern = testing::TempDir() + "sameside-XXXXXX";
    ASSERT_NE(mkdtemp(pattern.data()), nullptr);
    folder_ = pattern;
  }
  void TearDown() override { std::filesystem::remove_all(folder_); }

  void write(const std::string& name, const std::string& line) const {
    std::filesystem::create_directories((folder_ / name).parent_path());
    std::ofstream(folder_ / name) << line << '\n';
  }

  [[nodiscard]] std::optional<unsigned> quota(const std::string& membership) const {
    write("membership", membership);
    return cpu_quota((folder_ / "membership").c_str(), folder_.c_str());
  }

 private:
  std::filesystem::path folder_;
};

TEST_F(CpuQuota, Version2IsRoundedUp) {
  write("cpu.max", "150000 100000");
  EXPECT_EQ(quota("0::/"), 2U);
  write("cpu.max", "1000 100000");
  EXPECT_EQ(quota("0::/"), 1U);
  write("cpu.max", "max 100000");
  EXPECT_EQ(quota("0::/"), std::nullopt);
}

TEST_F(CpuQuota, TheTightestGroupOnTheWayUpCounts) {
  write("pods/cpu.max", "800000 100000");
  write("pods/a/cpu.max", "300000 100000");
  write("pods/a/job/cpu.max", "max 100000");
  write("pods/b/cpu.max", "100000 100000");
  EXPECT_EQ(quota("0::/pods/a/job"), 3U);
}

TEST_F(CpuQuota, Version1FollowsTheCpuController) {
  for (const std::string group : {"cpu/", "cpu/job/", "cpu/other/"})
    write(group + "cpu.cfs_period_us", "50000");
  write("cpu/cpu.cfs_quota_us", "-1");
  write("cpu/job/cpu.cfs_quota_us", "200000");
  write("cpu/other/cpu.cfs_quota_us", "50000");
  EXPECT_EQ(quota("3:cpuset:/other\n2:cpuacct,cpu:/job\n0::/other"), 4U);
  EXPECT_EQ(quota("2:cpu:/"), std::nullopt);
}

TEST_F(CpuQuota, AContainerFindsItsGroupAtTheMount) {
  write("cpu/cpu.cfs_quota_us", "200000");
  write("cpu/cpu.cfs_period_us", "100000");
  EXPECT_EQ(quota("4:cpu,cpuacct:/docker/0123abcd"), 2U);
}

TEST_F(CpuQuota, WhatCannotBeReadIsNoLimit) {
  EXPECT_EQ(cpu_quota("", ""), std::nullopt);
  for (const char* content : {"", "100000", "100000 0", "many cores"}) {
    write("cpu.max", content);
    EXPECT_EQ(quota("0::/"), std::nullopt) << content;
  }
}

}  // namespace
}  // namespace sameside::runtime
