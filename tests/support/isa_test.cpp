#include "support/isa_test.hpp"

namespace sameside::test {
namespace {

bool is_active(Isa isa) {
  const Result<Isa> active = active_isa();
  return active && *active == isa;
}

}  // namespace

ScopedIsa::ScopedIsa(Isa isa) : previous_(active_isa()) {
  EXPECT_TRUE(force_isa(isa).ok()) << isa_name(isa);
}

ScopedIsa::~ScopedIsa() {
  if (!previous_) return;
  EXPECT_TRUE(force_isa(*previous_).ok());
}

testing::AssertionResult on_every_isa(const std::function<testing::AssertionResult()>& check) {
  for (const Isa isa : available_isas()) {
    const ScopedIsa forced(isa);
    if (testing::AssertionResult result = check(); !result)
      return result << "\n  on " << isa_name(isa);
  }
  return testing::AssertionSuccess();
}

void PrintTo(const IsaRun& run, std::ostream* stream) { *stream << run.name; }

std::vector<IsaRun> isa_runs(const std::vector<std::string>& case_names) {
  std::vector<IsaRun> runs;
  for (Isa isa : available_isas()) {
    for (std::size_t i = 0; i < case_names.size(); ++i) {
      const std::string suffix = case_names[i].empty() ? "" : "_" + case_names[i];
      runs.push_back({isa, i, isa_name(isa) + suffix});
    }
  }
  return runs;
}

void IsaTest::SetUp() {
  forced_.emplace(GetParam().isa);
  ASSERT_TRUE(is_active(GetParam().isa));
}

void IsaTest::TearDown() {
  EXPECT_TRUE(is_active(GetParam().isa)) << "the test ended on another instruction set";
  forced_.reset();
}

}  // namespace sameside::test
