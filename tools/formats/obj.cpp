#include "formats/obj.hpp"

#include <tiny_obj_loader.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <istream>
#include <span>

#include "formats/number.hpp"
#include "formats/read_error.hpp"
#include "formats/text.hpp"

namespace sameside::formats {
namespace {

constexpr std::array read_keywords{"v", "f", "g", "o"};
constexpr std::array ignored_keywords{"vt",     "vn",     "vp",     "s",     "mg",
                                      "mtllib", "usemtl", "usemap", "maplib"};

bool is_among(std::string_view word, std::span<const char* const> keywords) {
  return std::any_of(keywords.begin(), keywords.end(),
                     [&](const char* keyword) { return equal_ignoring_case(word, keyword); });
}

std::string_view take_word(std::string_view& text) {
  const auto* const first = std::find_if_not(text.begin(), text.end(), is_space);
  const auto* const last = std::find_if(first, text.end(), is_space);
  text = {last, text.end()};
  return {first, last};
}

/// A comment begins where a word does: "Box#2" is a name.
std::string_view without_comment(std::string_view line) {
  std::size_t mark = line.find('#');
  while (mark != 0 && mark != line.npos && !is_space(line[mark - 1]))
    mark = line.find('#', mark + 1);
  return trimmed(line.substr(0, mark));
}

/// tinyobjloader names no lines, misrounds numbers, and takes any word for a 0. So it is fed one
/// checked statement at a time, and coordinates are read from that statement's own text.
class ObjReader : std::streambuf {
 public:
  explicit ObjReader(Source source) : source_(source), rest_(source.text) {}

  Mesh read() && {
    tinyobj::callback_t callbacks;
    callbacks.vertex_cb = [](void* self, auto...) { static_cast<ObjReader*>(self)->add_vertex(); };
    callbacks.index_cb = [](void* self, tinyobj::index_t* corners, int count) {
      static_cast<ObjReader*>(self)->add_face({corners, static_cast<std::size_t>(count)});
    };
    callbacks.group_cb = [](void* self, auto...) {
      static_cast<ObjReader*>(self)->rename(&Mesh::Part::group);
    };
    callbacks.object_cb = [](void* self, const char*) {
      static_cast<ObjReader*>(self)->rename(&Mesh::Part::object);
    };
    std::istream stream(this);
    stream.exceptions(std::ios::badbit);
    tinyobj::LoadObjWithCallback(stream, callbacks, this);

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

  int_type underflow() override {
    while (!rest_.empty()) {
      read_statement();
      arguments_ = statement_;
      const std::string_view keyword = take_word(arguments_);
      if (is_among(keyword, read_keywords)) {
        statement_[0] |= 'a' - 'A';
        if (statement_[0] == 'f') check_corners();
        statement_.back() = '\n';
        setg(statement_.data(), statement_.data(), statement_.data() + statement_.size());
        return traits_type::to_int_type(statement_[0]);
      }
      if (equal_ignoring_case(keyword, "surf"))
        fail("curved surfaces are not supported; export faces");
      if (keyword.empty() || is_among(keyword, ignored_keywords)) continue;
      if (skipped_++ == 0) first_skipped_ = place_;
    }
    return traits_type::eof();
  }

  /// Joins the lines that end in a backslash. Two spaces follow: one ends a bare keyword, and one
  /// is room for the line end.
  void read_statement() {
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
    statement_ += ' ';
  }

  void check_corners() const {
    std::string_view rest = arguments_;
    std::size_t count = 0;
    for (std::string_view word; !(word = take_word(rest)).empty(); ++count) {
      const std::string_view vertex = word.substr(0, word.find('/'));
      int index = 0;
      const char* const end = vertex.data() + vertex.size();
      if (std::from_chars(vertex.data(), end, index).ptr != end || index == 0 ||
          std::count(word.begin(), word.end(), '/') > 2) {
        fail("expected the number of a vertex, counted from 1, found " + excerpt(word));
      }
    }
    if (count < 3) fail("a face needs 3 vertices or more, and this has " + std::to_string(count));
    if (count > max_mesh_indices - mesh_.indices.size()) {
      fail("the faces have more than " + std::to_string(max_mesh_indices) + " corners");
    }
  }

  void add_vertex() {
    std::string_view rest = arguments_;
    for (std::vector<double>* axis : {&mesh_.x, &mesh_.y, &mesh_.z}) {
      const std::string_view word = take_word(rest);
      const double value = parse_number(word).value_or(NAN);
      if (!std::isfinite(value)) {
        fail("a vertex needs 3 finite numbers, found " +
             (word.empty() ? "the end of the line" : excerpt(word)));
      }
      axis->push_back(value);
    }
  }

  void add_face(std::span<const tinyobj::index_t> corners) {
    for (const tinyobj::index_t& corner : corners) {
      // A negative number counts back from the latest vertex.
      std::int64_t number = corner.vertex_index;
      if (number < 0) number += static_cast<std::int64_t>(mesh_.x.size()) + 1;
      if (number < 1) {
        fail("a face names vertex " + std::to_string(corner.vertex_index) + ", but only " +
             std::to_string(mesh_.x.size()) + " come before it");
      }
      if (static_cast<std::size_t>(number) > highest_vertex_) {
        highest_vertex_ = static_cast<std::size_t>(number);
        highest_vertex_place_ = place_;
      }
      mesh_.indices.push_back(static_cast<std::uint32_t>(number - 1));
    }
    mesh_.face_offsets.push_back(static_cast<std::uint32_t>(mesh_.indices.size()));
  }

  void rename(std::string Mesh::Part::*which) {
    const std::string_view name = trimmed(arguments_);
    if (name.size() > max_name_bytes) fail(name_too_long());
    if (mesh_.parts.back().first_face < mesh_.face_count()) {
      mesh_.parts.push_back(mesh_.parts.back());
      mesh_.parts.back().first_face = mesh_.face_count();
    }
    mesh_.parts.back().*which = name;
  }

  Source source_;
  std::string_view rest_;
  /// The current statement, where it begins in the source, and what follows its keyword.
  std::string statement_;
  const char* place_ = nullptr;
  std::string_view arguments_;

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
    shape.properties = {{"object", part.object}, {"group", part.group}};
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
    if (std::any_of(normals.begin(), normals.end(), is_turned)) ++count;
  }
  return count;
}

}  // namespace sameside::formats
