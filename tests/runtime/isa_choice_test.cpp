// Naming, listing and choosing instruction sets.
#include <algorithm>
#include <array>
#include <cstdlib>
#include <string_view>
#include <utility>

#include "support/fails_with.hpp"
#include "support/isa_test.hpp"
#include "support/region_queries.hpp"

namespace sameside::test {
namespace {

constexpr std::array<std::pair<Isa, const char*>, 5> named_isas{{{Isa::scalar, "scalar"},
                                                                 {Isa::sse2, "sse2"},
                                                                 {Isa::avx2, "avx2"},
                                                                 {Isa::avx512, "avx512"},
                                                                 {Isa::neon, "neon"}}};

bool is_available(Isa isa) { return std::ranges::count(available_isas(), isa) == 1; }

TEST(IsaChoice, NamesGoBothWays) {
  for (const auto& [isa, name] : named_isas) {
    EXPECT_STREQ(isa_name(isa), name);
    ASSERT_TRUE(parse_isa(name).ok());
    EXPECT_EQ(*parse_isa(name), isa);
  }
  for (const char* name : {"", "avx", "avx2 ", "AVX2", "avx5120"}) {
    EXPECT_TRUE(fails_with(parse_isa(name), ErrorCode::unknown_isa)) << name;
  }
}

// Otherwise a path could drop out of the build, and out of every test, unnoticed.
TEST(IsaChoice, EverySetThatTheCpuHasIsAvailable) {
  EXPECT_EQ(available_isas().front(), Isa::scalar);
  EXPECT_TRUE(std::ranges::is_sorted(available_isas()));
#if defined(SAMESIDE_LEAVES_SETS_OUT)
  GTEST_SKIP() << "SAMESIDE_INSTRUCTION_SETS is not all";
#elif defined(__x86_64__)
  EXPECT_TRUE(is_available(Isa::sse2));
  EXPECT_EQ(is_available(Isa::avx2),
            __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma"));
  EXPECT_EQ(is_available(Isa::avx512),
            __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw"));
#elif defined(__aarch64__)
  EXPECT_TRUE(is_available(Isa::neon));
#endif
}

TEST(IsaChoice, TheWidestIsTheDefault) {
  if (std::getenv("SAMESIDE_ISA") != nullptr) GTEST_SKIP() << "SAMESIDE_ISA is set";
  ASSERT_TRUE(active_isa().ok());
  EXPECT_EQ(*active_isa(), available_isas().back());
}

TEST(IsaChoice, ARefusedSetLeavesTheActiveOne) {
  const ScopedIsa scalar(Isa::scalar);
  for (const auto& [isa, name] : named_isas) {
    if (is_available(isa)) continue;
    EXPECT_TRUE(fails_with(force_isa(isa), ErrorCode::unavailable_isa)) << name;
  }
  EXPECT_FALSE(force_isa(static_cast<Isa>(200)).ok());
  EXPECT_EQ(*active_isa(), Isa::scalar);
}

TEST(IsaEnvironment, NamesTheSetOrFailsEveryQueryUntilOneIsForced) {
  const char* name = std::getenv("SAMESIDE_ISA");
  if (name == nullptr) GTEST_SKIP() << "SAMESIDE_ISA is not set";
  const Result<Isa> named = parse_isa(name);
  const Outline triangle = outline_of({{0, 0, 4, 0, 0, 4}});
  const Region region(triangle, bare_rings);

  if (named && is_available(*named)) {
    ASSERT_TRUE(active_isa().ok());
    EXPECT_EQ(*active_isa(), *named);
  } else {
    const ErrorCode code = named ? ErrorCode::unavailable_isa : ErrorCode::unknown_isa;
    EXPECT_TRUE(fails_with(active_isa(), code));
    for (const Query& query : each_form()) {
      GuardedBytes out(output_bytes(query.form, 1));
      EXPECT_TRUE(fails_with(region.run(query, point(1.0, 1.0), out.bytes()), code));
      EXPECT_TRUE(out.untouched());
    }
    ASSERT_TRUE(force_isa(Isa::scalar).ok());
  }
  EXPECT_TRUE(answers_all(region, each_form(), point(1.0, 1.0), Truths{{Location::inside, true}}));
}

}  // namespace
}  // namespace sameside::test
