// Alters a saved shape behind its checksum. If it loads, no query may crash, hang or read outside
// it.
#include "support/isa_test.hpp"
#include "support/saved_shapes.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sameside;
  for (const Isa isa : available_isas()) {
    const test::ScopedIsa forced(isa);
    test::load_and_ask_after({data, size});
  }
  return 0;
}
