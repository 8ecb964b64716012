#include "support/saved_shapes.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <cstring>

#include "build/checksum.hpp"
#include "layout/shape_block.hpp"
#include "sameside/casts.hpp"
#include "sameside/crop.hpp"
#include "sameside/crossings.hpp"
#include "sameside/distance.hpp"
#include "support/guarded_memory.hpp"
#include "support/hard_numbers.hpp"

namespace sameside::test {
namespace {

constexpr std::array small_metadata{std::byte{'v'}, std::byte{0}, std::byte{0xff}};

/// Rings within 0 to 16: two that overlap, a hole, an empty one and a point.
struct Drawing {
  Drawing() {
    add({0, 0, 12, 1, 11, 12, 6, 9.5, 1, 11});
    add({3, 3, 3, 6, 6.1, 5});
    add({});
    add({5, 4, 16, 5, 15, 16, 7, 15});
    add({14, 1});
  }
  void add(const std::vector<double>& corners) {
    for (std::size_t i = 0; i < corners.size(); ++i) (i % 2 == 0 ? x : y).push_back(corners[i]);
    rings.push_back(static_cast<std::uint32_t>(x.size()));
  }
  /// A saw and a crowd of specks give an index splits and inner grids, and a tree more levels.
  Drawing& with_detail() {
    std::vector<double> saw{2, 16};
    for (int i = 0; i < 120; ++i)
      saw.insert(saw.end(), {2 + i / 64.0, 13 + i / 256.0 + i % 2 / 32.0});
    add(saw);
    for (int i = 0; i < 49; ++i) {
      const int row = i / 7;
      const double left = 14 + i % 7 / 1024.0, bottom = 2 + row / 1024.0;
      add({left, bottom, left + 0x1p-11, bottom, left, bottom + 0x1p-11});
    }
    return *this;
  }

  [[nodiscard]] Polygon polygon(const BuildOptions& options) const {
    return *Polygon::build(points(x, y), rings, options);
  }
  /// The first polygon has two rings, the second none, and each other one.
  [[nodiscard]] PolygonSet set(const BuildOptions& options) const {
    std::vector<std::uint32_t> polygons{0, 2};
    for (std::uint32_t ring = 2; ring < rings.size(); ++ring) polygons.push_back(ring);
    return *PolygonSet::build(points(x, y), rings, polygons, options);
  }
  /// Each ring is a face.
  [[nodiscard]] NavMesh mesh(const NavMeshOptions& options) const {
    std::vector<double> z;
    std::vector<std::uint32_t> indices;
    for (std::uint32_t i = 0; i < x.size(); ++i) {
      z.push_back(i % 4);
      indices.push_back(i);
    }
    return *NavMesh::build(points(x, y, z), indices, rings, options);
  }
  /// Two pyramids on each ring, and a face with no triangle.
  [[nodiscard]] TriangleMesh solid(const TriangleMeshOptions& options) const {
    std::vector<double> all_x = x, all_y = y, z(x.size(), 1);
    all_x.insert(all_x.end(), {7, 8});
    all_y.insert(all_y.end(), {8, 7});
    z.insert(z.end(), {-2, 5});
    std::vector<std::uint32_t> indices, faces{0, 0};
    for (std::size_t ring = 1; ring < rings.size(); ++ring) {
      for (std::uint32_t i = rings[ring - 1]; i < rings[ring]; ++i) {
        const auto apex = static_cast<std::uint32_t>(x.size());
        indices.insert(indices.end(),
                       {i, apex, i + 1 < rings[ring] ? i + 1 : rings[ring - 1], apex + 1});
        faces.push_back(static_cast<std::uint32_t>(indices.size()));
      }
    }
    return *TriangleMesh::build(points(all_x, all_y, z), indices, faces, options);
  }

  std::vector<double> x, y;
  std::vector<std::uint32_t> rings{0};
};

/// Asks one shape about fixed points, and keeps all the outputs.
template <class T>
class Asker {
 public:
  explicit Asker(Bytes& answers) : answers_(answers) {
    Random random(1);
    const auto add = [&](double x, double y) {
      x_.push_back(static_cast<T>(x));
      y_.push_back(static_cast<T>(y));
      z_.push_back(static_cast<T>(random.below(4)));
      const T scale = x_.size() % 4 == 0 ? std::numeric_limits<T>::denorm_min() : 1;
      dx_.push_back(scale * static_cast<T>(random.integer(-3, 3)));
      dy_.push_back(scale * static_cast<T>(random.integer(-3, 3)));
    };
    const Drawing drawing;
    for (std::size_t i = 0; i < drawing.x.size(); ++i) add(drawing.x[i], drawing.y[i]);
    for (const double odd : {not_a_number, infinity, -infinity, 1e38}) add(odd, 5);
    for (int i = 0; i < 16; ++i) {
      add(random.between(-1, 17), random.between(-1, 17));
      add(random.integer(0, 16), random.integer(0, 16));
      add(2 + i / 9.0, 13 + i / 36.0 + random.between(0, 0.03));
      add(random.between(14, 14.007), random.between(2, 2.007));
    }
    flags_.resize(size());
    for (auto* column : {&first_, &second_}) column->resize(size());
    for (auto* column : {&a_, &b_, &c_, &d_}) column->resize(size());
  }

  void ask(const Polygon& polygon) {
    std::vector<Location> where(size());
    keep(locate(flat(), polygon, where), where);
    keep(contains(flat(), polygon, flags_, {.boundary = BoundaryRule::half_open}), flags_);
    if (polygon.surface() == Surface::plane)
      keep(contains(points(x_, y_, z_), polygon, CloudFilter<T>{.high = 2}, flags_), flags_);
    ask_about_edges(polygon);
  }

  void ask(const PolygonSet& set) {
    keep(find(flat(), set, first_), first_);
    std::vector<std::uint32_t> rows(size());
    keep(find_all(flat(), set, {rows, first_}), rows, first_);
    std::vector<std::uint64_t> counts(set.polygon_count());
    keep(count(flat(), set, counts), counts);
    ask_about_edges(set);
  }

  void ask(const NavMesh& mesh) {
    // Damage may claim millions of faces.
    const std::vector<std::uint8_t> filter(mesh.face_count() < 1000 ? mesh.face_count() : 0, 1);
    const Points3<T> agents = points(x_, y_, z_);
    keep(locate(agents, mesh, {first_, a_}, {.max_below = 2, .face_filter = filter}), first_, a_);
    keep(nearest(agents, mesh, T{3}, {first_, mutable_points(a_, b_, c_), d_, flags_}), first_, a_,
         b_, c_, d_, flags_);
  }

  void ask(const TriangleMesh& mesh) {
    const Points3<T> all = points(x_, y_, z_);
    const MutablePoints3<T> found = mutable_points(a_, b_, c_);
    keep(closest_point(all, mesh, {found, d_, first_}), a_, b_, c_, d_, first_);
    keep(raycast(rays(all, points(dx_, dy_, dx_)), mesh, {flags_, d_, {}, first_, found}), flags_,
         a_, b_, c_, d_, first_);
    keep(line_of_sight(all, points(y_, x_, z_), mesh, flags_), flags_);
    if (!mesh.is_closed()) return;
    keep(contains(all, mesh, flags_, {.boundary = BoundaryRule::half_open}), flags_);
    keep(within_distance(all, mesh, dx_, flags_), flags_);
  }

 private:
  template <class Shape>
  void ask_about_edges(const Shape& shape) {
    const MutablePoints2<T> found = mutable_points(a_, b_);
    keep(closest_point(flat(), shape, {found, c_, first_, second_}), a_, b_, c_, first_, second_);
    keep(signed_distance(flat(), shape, a_), a_);
    keep(within_distance(flat(), shape, dx_, flags_), flags_);
    keep(crossings(flat(), points(y_, x_), shape, {.polygon = first_}), first_);
    if (shape.surface() != Surface::plane) return;
    keep(clamp_inside(flat(), shape, found), a_, b_);
    keep(raycast(rays(flat(), points(dx_, dy_)), shape, {flags_, c_, found, first_, second_}),
         flags_, a_, b_, c_, first_, second_);
    keep(line_of_sight(flat(), points(y_, x_), shape, flags_), flags_);
  }

  template <class Value, class... Outputs>
  void keep(const Result<Value>& result, const Outputs&... outputs) {
    // No query can fail on a shape that loaded.
    if (!result) std::abort();
    for (const std::span<const std::byte> bytes :
         {std::span<const std::byte>(std::as_bytes(std::span(outputs)))...})
      answers_.insert(answers_.end(), bytes.begin(), bytes.end());
  }

  [[nodiscard]] std::size_t size() const { return x_.size(); }
  [[nodiscard]] Points2<T> flat() const { return points(x_, y_); }

  Bytes& answers_;
  std::vector<T> x_, y_, z_, dx_, dy_, a_, b_, c_, d_;
  std::vector<std::int32_t> first_, second_;
  std::vector<std::uint8_t> flags_;
};

template <class Shape>
Bytes answers_of(const Shape& shape) {
  Bytes answers;
  Asker<float>(answers).ask(shape);
  Asker<double>(answers).ask(shape);
  return answers;
}

template <class Shape>
bool load_and_ask(std::span<const std::byte> block) {
  const Result<Shape> shape = Shape::from_bytes(block, {.borrow = true});
  return shape && !all_answers(*shape).empty();
}

std::vector<Bytes> saved_samples() {
  std::vector<Bytes> all;
  const Drawing drawing = Drawing().with_detail();
  for (const IndexKind index : {IndexKind::none, IndexKind::coarse, IndexKind::fine}) {
    const bool is_indexed = index != IndexKind::none;
    const Drawing& chosen = index == IndexKind::fine ? drawing : Drawing();
    all.push_back(copy_of(chosen.polygon({.index = index, .edge_tree = is_indexed}).bytes()));
    all.push_back(copy_of(chosen.set({.index = index, .edge_tree = is_indexed}).bytes()));
    const Surface surface = index == IndexKind::coarse ? Surface::lonlat : Surface::sphere;
    all.push_back(copy_of(
        Drawing().set({.index = index, .edge_tree = is_indexed, .surface = surface}).bytes()));
    all.push_back(copy_of(Drawing().polygon({.index = index, .surface = surface}).bytes()));
    all.push_back(copy_of(chosen.mesh({.up = UpAxis::z, .indexed = is_indexed}).bytes()));
    all.push_back(copy_of(chosen.solid({.indexed = is_indexed}).bytes()));
  }
  return all;
}

/// The headers and each section with elements, so that short ones are altered as often as long.
std::vector<std::span<std::byte>> parts_of(std::span<std::byte> block) {
  const auto headers = load_unaligned<BlockHeaders>(block.data());
  std::vector parts{block.first(sizeof(BlockHeader)).subspan(BlockHeader::checked_from),
                    block.subspan(sizeof(BlockHeader), sizeof(IndexHeader))};
  const auto add = [&]<class T>(const Section<T>& section) {
    if (section.count * sizeof(T) >= 8)
      parts.push_back(block.subspan(section.offset, section.count * sizeof(T)));
  };
  BlockHeader::for_each_section(headers.block, add);
  IndexHeader::for_each_section(headers.index, add);
  return parts;
}

struct Edit {
  std::uint8_t part, way;
  std::uint16_t place;
  std::uint32_t value;

  void apply(std::span<std::byte> bytes) const {
    const auto element = [&](std::size_t number, std::size_t size) {
      return &bytes[number % (bytes.size() / size) * size];
    };
    const auto put = [&](auto number) {
      std::memcpy(element(place, sizeof(number)), &number, sizeof(number));
    };
    const auto word = load_unaligned<std::uint32_t>(element(place, 4));
    constexpr std::array odd{not_a_number, infinity, -infinity, 1.7e308, -1e200, 1e60, 5e-324, 0.0};
    switch (way % 8) {
      case 0:
        return put(static_cast<std::uint8_t>(value));
      case 1:
        return put(value);
      case 2:
        return put(word + value % 9 - 4);
      case 3:
        return put(word ^ 1U << value % 32);
      case 4:
        return put(load_unaligned<std::uint32_t>(element(value, 4)));
      case 5:
        return put(load_unaligned<std::uint64_t>(element(value, 8)));
      case 6:
        return put(value % 256 / 16.0);
      default:
        return put(odd[value % odd.size()]);
    }
  }
};

}  // namespace

template <>
Polygon small_shape() {
  return Drawing().polygon({.fill_rule = FillRule::non_zero,
                            .expected_points = 1000,
                            .index = IndexKind::coarse,
                            .metadata = small_metadata});
}
template <>
PolygonSet small_shape() {
  return Drawing().set({.expected_points = 100, .metadata = small_metadata});
}
template <>
NavMesh small_shape() {
  return Drawing().mesh({.up = UpAxis::z, .metadata = small_metadata});
}
template <>
TriangleMesh small_shape() {
  return Drawing().solid({.metadata = small_metadata});
}

Bytes all_answers(const TriangleMesh& mesh) { return answers_of(mesh); }
Bytes all_answers(const Polygon& polygon) { return answers_of(polygon); }
Bytes all_answers(const PolygonSet& set) { return answers_of(set); }
Bytes all_answers(const NavMesh& mesh) { return answers_of(mesh); }

void seal(std::span<std::byte> block) {
  auto header = load_unaligned<BlockHeader>(block.data());
  header.size = block.size();
  header.checksum = build::checksum_of(block, [](std::size_t, FunctionRef<> work) { work(); });
  std::memcpy(block.data(), &header, sizeof(header));
}

bool load_and_ask_after(std::span<const std::uint8_t> edits) {
  if (edits.empty()) return false;
  static const std::vector<Bytes> samples = saved_samples();
  const Bytes& sample = samples[edits[0] % samples.size()];
  GuardedBytes memory(sample.size(), 0, fences[edits[0] / 32 % 2]);
  const std::span block = std::as_writable_bytes(memory.bytes());
  std::ranges::copy(sample, block.begin());
  const std::vector parts = parts_of(block);
  // Another index version makes the load a rebuild.
  if (edits[0] >= 192) block[offsetof(BlockHeader, index_version)] = std::byte{0};
  for (std::size_t at = 1; at + sizeof(Edit) <= edits.size(); at += sizeof(Edit)) {
    const auto edit = load_unaligned<Edit>(std::as_bytes(edits.subspan(at)).data());
    edit.apply(parts[edit.part % parts.size()]);
  }
  seal(block);
  const Result<ShapeKind> kind = shape_kind(block);
  if (!kind) return false;
  if (*kind == ShapeKind::polygon) return load_and_ask<Polygon>(block);
  if (*kind == ShapeKind::triangle_mesh) return load_and_ask<TriangleMesh>(block);
  return *kind == ShapeKind::navmesh ? load_and_ask<NavMesh>(block)
                                     : load_and_ask<PolygonSet>(block);
}

}  // namespace sameside::test
