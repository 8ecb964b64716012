#include "formats/obj.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "formats/number.hpp"
#include "formats/read_error.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

constexpr std::array read_keywords{"v", "f", "g", "o"};
constexpr std::array ignored_keywords{"vt",     "vn",     "vp",     "s",     "mg",
                                      "mtllib", "usemtl", "usemap", "maplib"};

/// A comment begins where a word does: "Box#2" is a name.
std::string_view without_comment(std::string_view line) {
  std::size_t mark = line.find('#');
  while (mark != 0 && mark != line.npos && !is_space(line[mark - 1]))
    mark = line.find('#', mark + 1);
  return trimmed(line.substr(0, mark));
}

class ObjReader {
 public:
  explicit ObjReader(Source source) : source_(source), rest_(source.text) {}

  Mesh read() && {
    while (!rest_.empty()) read_statement(take_statement());
    if (highest_vertex_ > mesh_.x.size()) {
      source_.fail(highest_vertex_place_, "a face names vertex " + std::to_string(highest_vertex_) +
                                              ", but the file has " +
                                              std::to_string(mesh_.x.size()));
    }
    if (skipped_ > 0) {
      mesh_.warnings.push_back(
          "skipped " +
          counted(skipped_, "statement that is not a face", "statements that are not faces") +
          " (first on line " + std::to_string(source_.line_at(first_skipped_)) + ")");
    }
    return std::move(mesh_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const { source_.fail(place_, cause); }

  /// Joins the lines that end in a backslash.
  std::string_view take_statement() {
    place_ = rest_.data();
    statement_.clear();
    for (bool continues = true; continues;) {
      std::string_view line = without_comment(take_line(rest_));
      continues = line.ends_with('\\');
      if (continues) line.remove_suffix(1);
      if (statement_.size() + line.size() > max_obj_line_bytes) {
        fail("the line is longer than " + std::to_string(max_obj_line_bytes) + " bytes");
      }
      if (line.find('\0') != line.npos) fail("the line holds a NUL byte");
      if (!line.empty()) statement_.append(line).append(1, ' ');
    }
    return statement_;
  }

  void read_statement(std::string_view words) {
    const std::string_view keyword = take_word(words);
    const auto is = [&](std::string_view name) { return equal_ignoring_case(keyword, name); };
    if (is("v")) return add_vertex(words);
    if (is("f")) return add_face(words);
    if (is("g")) return rename(&Mesh::Part::group, trimmed(words));
    if (is("o")) return rename(&Mesh::Part::object, trimmed(words));
    if (is("surf")) fail("curved surfaces are not supported; export faces");
    if (keyword.empty() || is_among(keyword, ignored_keywords)) return;
    if (skipped_++ == 0) first_skipped_ = place_;
  }

  void add_vertex(std::string_view words) {
    for (std::vector<double>* axis : {&mesh_.x, &mesh_.y, &mesh_.z}) {
      const std::string_view word = take_word(words);
      const double value = parse_number(word).value_or(NAN);
      if (!std::isfinite(value)) {
        fail("a vertex needs 3 finite numbers, found " +
             (word.empty() ? "the end of the line" : excerpt(word)));
      }
      axis->push_back(value);
    }
  }

  void add_face(std::string_view words) {
    for (std::string_view word; !(word = take_word(words)).empty();) add_corner(word);
    const std::size_t count = mesh_.indices.size() - mesh_.face_offsets.back();
    if (count < 3) fail("a face needs 3 vertices or more, and this has " + std::to_string(count));
    mesh_.face_offsets.push_back(static_cast<std::uint32_t>(mesh_.indices.size()));
  }

  /// A corner is VERTEX/TEXTURE/NORMAL, of which only the first is needed.
  void add_corner(std::string_view word) {
    const int written = parse_integer<int>(word.substr(0, word.find('/'))).value_or(0);
    if (written == 0 || std::ranges::count(word, '/') > 2) {
      fail("expected the number of a vertex, counted from 1, found " + excerpt(word));
    }
    // A negative number counts back from the latest vertex.
    const std::int64_t number = written < 0 ? std::ssize(mesh_.x) + 1 + written : written;
    if (number < 1) {
      fail("a face names vertex " + std::to_string(written) + ", but only " +
           std::to_string(mesh_.x.size()) + " come before it");
    }
    if (static_cast<std::size_t>(number) > highest_vertex_) {
      highest_vertex_ = static_cast<std::size_t>(number);
      highest_vertex_place_ = place_;
    }
    if (mesh_.indices.size() == max_mesh_indices) {
      fail("the faces have more than " + std::to_string(max_mesh_indices) + " corners");
    }
    mesh_.indices.push_back(static_cast<std::uint32_t>(number - 1));
  }

  void rename(std::string Mesh::Part::*which, std::string_view name) {
    if (name.size() > max_name_bytes) fail(name_too_long());
    if (mesh_.parts.back().first_face < mesh_.face_count()) {
      mesh_.parts.push_back(mesh_.parts.back());
      mesh_.parts.back().first_face = mesh_.face_count();
    }
    mesh_.parts.back().*which = name;
  }

  Source source_;
  std::string_view rest_;
  /// The current statement, and where it begins in the source.
  std::string statement_;
  const char* place_ = nullptr;

  Mesh mesh_;
  /// A face may come before its vertices, so this is checked at the end.
  std::size_t highest_vertex_ = 0;
  const char* highest_vertex_place_ = nullptr;
  std::size_t skipped_ = 0;
  const char* first_skipped_ = nullptr;
};

}  // namespace

const Mesh::Part& Mesh::part_of(std::size_t face) const {
  return *--std::partition_point(parts.begin(), parts.end(),
                                 [&](const Part& part) { return part.first_face <= face; });
}

bool looks_like_obj(std::string_view text) {
  for (bool is_first = true; !text.empty();) {
    std::string_view line = without_comment(take_line(text));
    const std::string_view keyword = take_word(line);
    if (keyword.empty()) continue;
    if (equal_ignoring_case(keyword, "v") &&
        take_word(line).find_first_of("0123456789") != line.npos) {
      return true;
    }
    if (is_first && !is_among(keyword, read_keywords) && !is_among(keyword, ignored_keywords))
      break;
    is_first = false;
  }
  return false;
}

Mesh parse_obj(std::string_view text, std::string_view source_name) {
  return ObjReader({without_byte_order_mark(text), source_name}).read();
}

std::vector<Shape> ground_shapes(const Mesh& mesh, UpAxis up) {
  const std::vector<double>& first = up == UpAxis::x ? mesh.y : mesh.x;
  const std::vector<double>& second = up == UpAxis::z ? mesh.y : mesh.z;
  std::vector<Shape> shapes(mesh.face_count());
  for (std::size_t face = 0; face < shapes.size(); ++face) {
    Shape& shape = shapes[face];
    shape.begin_member();
    for (std::size_t i = mesh.face_offsets[face]; i < mesh.face_offsets[face + 1]; ++i) {
      shape.x.push_back(first[mesh.indices[i]]);
      shape.y.push_back(second[mesh.indices[i]]);
    }
    shape.end_ring();
    const Mesh::Part& part = mesh.part_of(face);
    shape.properties = {{"object", part.object},
                        {"group", part.group.empty() ? "default" : part.group, false, true}};
  }
  return shapes;
}

std::optional<char> other_level_axis(const Mesh& mesh, UpAxis up) {
  const auto is_level = [&](const std::vector<double>& heights) {
    for (std::size_t face = 0; face < mesh.face_count(); ++face) {
      for (std::size_t i = mesh.face_offsets[face] + 1; i < mesh.face_offsets[face + 1]; ++i) {
        if (heights[mesh.indices[i]] != heights[mesh.indices[i - 1]]) return false;
      }
    }
    return mesh.face_count() > 0;
  };
  if (up != UpAxis::z && is_level(mesh.z)) return 'z';
  if (up != UpAxis::y && is_level(mesh.y)) return 'y';
  return std::nullopt;
}

std::size_t count_concave_faces(const Mesh& mesh) {
  using Vector = std::array<double, 3>;
  const auto dot = [](const Vector& a, const Vector& b) {
    return a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
  };
  const auto from_to = [&](std::size_t from, std::size_t to) {
    const std::uint32_t a = mesh.indices[from];
    const std::uint32_t b = mesh.indices[to];
    return Vector{mesh.x[b] - mesh.x[a], mesh.y[b] - mesh.y[a], mesh.z[b] - mesh.z[a]};
  };

  std::size_t count = 0;
  std::vector<Vector> normals;
  for (std::size_t face = 0; face < mesh.face_count(); ++face) {
    normals.clear();
    Vector sum{};
    const std::size_t first = mesh.face_offsets[face];
    for (std::size_t i = first + 2; i < mesh.face_offsets[face + 1]; ++i) {
      const Vector u = from_to(first, i - 1);
      const Vector v = from_to(first, i);
      normals.push_back(
          {u[1] * v[2] - u[2] * v[1], u[2] * v[0] - u[0] * v[2], u[0] * v[1] - u[1] * v[0]});
      for (std::size_t axis = 0; axis < 3; ++axis) sum[axis] += normals.back()[axis];
    }
    // Collinear vertices, printed to a few decimals, turn slivers over; those do no harm.
    constexpr double harmless_share = 1e-4;
    const auto is_turned = [&](const Vector& normal) {
      return dot(normal, sum) < -harmless_share * dot(sum, sum);
    };
    if (std::ranges::any_of(normals, is_turned)) ++count;
  }
  return count;
}

}  // namespace sameside::formats
