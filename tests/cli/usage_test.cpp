#include "command_fixture.hpp"

namespace sameside::cli {
namespace {

TEST_F(Command, PrintsItsVersion) {
  const Outcome outcome = run("sameside --version");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_EQ(outcome.out, "sameside " SAMESIDE_PROJECT_VERSION "\n");
}

TEST_F(Command, TheExamplesInTheHelpPrintWhatTheyShow) {
  for (const auto& [command, ending] : {std::pair("", ",boundary\n"),
                                        {"locate", ",boundary\n"},
                                        {"join", "barn,8,8,\n"},
                                        {"distance", "barn,7,8,5\n"}}) {
    const std::string script = std::string("sameside ") + command + " --help";
    const Outcome help = run(script);
    const Outcome example = run(script + " | sed -n 's/^  \\$ //p' | sh -e | sed 's/^/  /'");
    EXPECT_EQ(help.status, 0);
    EXPECT_EQ(example.err, "");
    EXPECT_TRUE(example.out.ends_with(ending)) << example.out;
    EXPECT_NE(help.out.find(example.out), std::string::npos) << help.out;
  }
}

TEST_F(Command, InfoShowsTheAvailableAndTheForcedInstructionSet) {
  const Outcome outcome = run("SAMESIDE_ISA=scalar sameside info");
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(outcome.out.starts_with("available: scalar")) << outcome.out;
  EXPECT_TRUE(outcome.out.ends_with("\nactive: scalar\n")) << outcome.out;
}

TEST_F(Command, ABadInstructionSetIsAUsageError) {
  expect_failure("SAMESIDE_ISA=mmx sameside info", 2, "SAMESIDE_ISA");
  expect_failure("SAMESIDE_ISA=mmx sameside locate a b", 2, "available: scalar");
  // No CPU has both.
  expect_failure("SAMESIDE_ISA=neon sameside info >log && SAMESIDE_ISA=sse2 sameside info", 2,
                 "lacks");
}

TEST_F(Command, WrongArgumentsAreUsageErrors) {
  expect_failure("sameside", 2, "a command is required");
  expect_failure("sameside lcoate", 2, "lcoate");
  expect_failure("sameside locate square.wkt </dev/null", 2, "POINTS");
  expect_failure("sameside locate a b extra", 2, "extra");
  expect_failure("sameside locate a b --fast", 2, "--fast");
  for (const std::string count : {"-1", "many", "1.5", "1025"}) {
    expect_failure("sameside locate a b --threads=" + count, 2, "--threads");
  }
}

}  // namespace
}  // namespace sameside::cli
