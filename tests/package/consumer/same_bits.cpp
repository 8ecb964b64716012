// Prints a hash of each kernel's output on inputs that punish loose arithmetic. Only integers are
// computed with here, so the hashes differ between two builds only if the library's answers do.
#include <array>
#include <bit>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <span>
#include <vector>

#include <sameside/sameside.hpp>

namespace ss = sameside;

namespace {

using Column = std::vector<double>;
using Points = ss::Points2<double>;

constexpr std::size_t count = 300;
constexpr std::uint64_t sign_bit = std::uint64_t{1} << 63;
constexpr std::uint64_t infinity_bits = std::uint64_t{0x7ff} << 52;
constexpr int subnormal_exponent = -1074;

std::uint64_t bits_of(double value) { return std::bit_cast<std::uint64_t>(value); }

// whole * 2^exponent, exactly.
double scaled(std::int64_t whole, int exponent) {
  const std::uint64_t sign = whole < 0 ? sign_bit : 0;
  const std::int64_t size = std::abs(whole);
  if (size == 0 || exponent == subnormal_exponent) return std::bit_cast<double>(sign | size);
  const std::uint64_t shift = static_cast<std::uint64_t>(exponent) << 52;
  return std::bit_cast<double>(sign | (bits_of(static_cast<double>(size)) + shift));
}

// The ring has the vertices a, each edge runs from a to b, and p is on it or one step beside it.
struct Scene {
  explicit Scene(int exponent) {
    std::uint64_t state = 1;
    const auto random = [&state](int bits) {
      state = state * 6364136223846793005U + 1442695040888963407U;
      return static_cast<std::int64_t>(state) >> (64 - bits);
    };
    for (std::size_t axis = 0; axis < 2; ++axis) {
      std::vector<std::int64_t> ring(count);
      for (std::int64_t& vertex : ring) vertex = random(46) * 64;
      for (std::size_t i = 0; i < count; ++i) {
        const std::int64_t to = ring[(i + 1) % count];
        const std::int64_t on_edge = ring[i] + (to - ring[i]) / 64 * (32 + random(6));
        a[axis].push_back(scaled(ring[i], exponent));
        b[axis].push_back(scaled(to, exponent));
        p[axis].push_back(scaled(on_edge + random(1), exponent));
        q[axis].push_back(scaled(random(52), exponent));
      }
    }
    for (std::size_t i = 0; i < count; ++i) {
      radius.push_back(scaled(std::abs(random(50)), exponent));
      angle.push_back(scaled(random(52), i % 10 == 0 ? 30 : -43));
      fraction.push_back(scaled(std::abs(random(52)), -51));
    }
    p[0][7] = std::bit_cast<double>(infinity_bits | std::uint64_t{1} << 51);
    p[1][11] = std::bit_cast<double>(infinity_bits);
  }

  std::array<Column, 2> a, b, p, q;
  Column radius, angle, fraction;
};

// Owns a call's outputs, and hashes them all once the call has filled some.
class Outputs {
 public:
  template <class Kind>
  std::span<Kind> kinds() {
    return {reinterpret_cast<Kind*>(kinds_.data()), count};
  }
  Column& column(std::size_t index) { return columns_[index]; }
  ss::MutablePoints2<double> points(std::size_t index) {
    return ss::mutable_points(columns_[2 * index], columns_[2 * index + 1]);
  }
  ss::MutableQuaternions<double> quaternions() {
    return ss::mutable_quaternions(columns_[0], columns_[1], columns_[2], columns_[3]);
  }

  void print(const char* name, const ss::Result<void>& done) {
    if (!done) {
      std::fprintf(stderr, "%s: %s\n", name, done.error().message());
      std::exit(1);
    }
    unsigned long long hash = 0;
    const auto mix = [&hash](std::uint64_t bits) {
      hash = std::rotl((hash ^ bits) * 0x9e3779b97f4a7c15U, 29);
    };
    for (const unsigned char kind : kinds_) mix(kind);
    for (const Column& column : columns_) {
      for (const double value : column) {
        const bool is_nan = (bits_of(value) & ~sign_bit) > infinity_bits;
        mix(is_nan ? ~std::uint64_t{0} : bits_of(value));
      }
    }
    std::printf("%s %016llx\n", name, hash);
    *this = Outputs();
  }

 private:
  std::array<unsigned char, count> kinds_{};
  std::vector<Column> columns_ = std::vector<Column>(4, Column(count));
};

Points view(const std::array<Column, 2>& axes) { return ss::points(axes[0], axes[1]); }

void print_kernels(const Scene& scene) {
  const Points a = view(scene.a);
  const Points b = view(scene.b);
  const Points p = view(scene.p);
  const Points q = view(scene.q);
  const ss::Points3<double> p3{p.x, p.y, q.x};
  const ss::Points3<double> a3{a.x, a.y, b.x};
  const ss::Quaternions<double> from{a.x, a.y, b.x, b.y};
  const ss::Quaternions<double> to{p.x, p.y, q.x, q.y};
  Outputs out;
  out.print("side", ss::side(p, ss::lines(a, b), out.kinds<ss::Side>()));
  out.print("cross", ss::cross(p, a, out.column(0)));
  out.print("intersect_segments",
            ss::intersect_segments(ss::segments(a, b), ss::segments(p, q),
                                   {out.kinds<ss::SegmentRelation>(), out.points(0)}));
  out.print("project_on_line",
            ss::project_on_line(q, ss::lines(a, p), {out.points(0), out.column(2), out.column(3)}));
  out.print("tangent_points",
            ss::tangent_points(p, ss::circles(q, scene.radius),
                               {out.kinds<ss::CircleRelation>(), out.points(0), out.points(1)}));
  out.print("rotate", ss::rotate(p, q, ss::degrees(scene.angle), out.points(0)));
  out.print("rotate_cos_sin",
            ss::rotate(p, q, ss::cos_sin(scene.fraction, scene.angle), out.points(0)));
  out.print("look_rotation", ss::look_rotation(p3, a3, out.quaternions()));
  out.print("slerp", ss::slerp(from, to, scene.fraction, out.quaternions()));
  std::printf("signed_area refuses NaN %d\n", ss::signed_area(p) ? 0 : 1);
}

void print_polygon(const Scene& scene) {
  Outputs out;
  const ss::Result<ss::Polygon> polygon = ss::Polygon::build(view(scene.a));
  if (!polygon) return out.print("build", polygon.error());
  const Points p = view(scene.p);
  out.print("locate", ss::locate(p, *polygon, out.kinds<ss::Location>()));
  out.print("closest_point", ss::closest_point(p, *polygon, {out.points(0), out.column(2)}));
  out.print("clamp_inside", ss::clamp_inside(view(scene.q), *polygon, out.points(0)));
}

// Enough points to wake the threads, which start out in the caller's floating-point mode.
void print_threads(const Scene& scene) {
  constexpr std::size_t many = 40'000;
  Outputs out;
  const Points p = view(scene.p);
  const Points repeated = ss::points(scene.q[0].data(), scene.q[1].data(), many, 0);
  std::vector<ss::Side> sides(many);
  const ss::Result<void> done =
      ss::side(repeated, ss::lines(p.slice(0, 1), p.slice(1, 1)), sides, ss::Threads{2});
  for (std::size_t i = 0; i < many; ++i) out.kinds<ss::Side>()[i * count / many] = sides[i];
  out.print("threads", done);
}

}  // namespace

int main() {
  // Shows that -ffast-math took hold. Unoptimised, it also gives the linker a broken std::isnan.
  const volatile double tiny = scaled(1, subnormal_exponent);
  const bool flushes = bits_of(tiny + tiny) == 0 && !std::isnan(tiny);
  std::printf("%s subnormals\nversion %s\n", flushes ? "flushes" : "keeps", ss::version());

  for (const int exponent : {subnormal_exponent, -1000, -560, -40, 470, 960}) {
    std::printf("scale 2^%d\n", exponent);
    const Scene scene(exponent);
    print_kernels(scene);
    print_polygon(scene);
  }
  print_threads(Scene(subnormal_exponent));
  return 0;
}
