// Uses the installed package. Its one argument is the version that it expects to have linked.
#include <cstddef>
#include <cstdio>
#include <string_view>
#include <vector>

#include <sameside/sameside.hpp>

namespace ss = sameside;

namespace {

int fail(const char* cause) {
  std::fprintf(stderr, "consumer: %s\n", cause);
  return 1;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc != 2 || std::string_view(argv[1]) != ss::version()) return fail("wrong version");

  const std::vector<double> square_x{0, 2, 2, 0};
  const std::vector<double> square_y{0, 0, 2, 2};
  const ss::Result<ss::Polygon> square = ss::Polygon::build(ss::points(square_x, square_y));
  if (!square) return fail(square.error().message());

  // Enough points to wake the threads, which proves that their runtime is linked.
  constexpr std::size_t size = 300'000;
  std::vector<double> x(size);
  const std::vector<double> y(size, 1.0);
  for (std::size_t i = 0; i < size; ++i) x[i] = static_cast<double>(1 + i % 3);

  std::vector<ss::Location> where(size);
  const ss::Result<void> done = ss::locate(ss::points(x, y), *square, where, ss::Threads{2});
  if (!done) return fail(done.error().message());

  constexpr ss::Location expected[] = {ss::Location::inside, ss::Location::boundary,
                                       ss::Location::outside};
  for (std::size_t i = 0; i < size; ++i) {
    if (where[i] != expected[i % 3]) return fail("wrong location");
  }
  return 0;
}
