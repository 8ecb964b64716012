// Polygons as a table with one row a vertex.
#include <algorithm>
#include <map>
#include <tuple>

#include "formats/csv.hpp"
#include "formats/decimal.hpp"
#include "formats/point_table.hpp"
#include "formats/shape_file.hpp"

namespace sameside::formats {
namespace {

/// The first of these names that a column has, whatever its case and its separators.
std::optional<std::size_t> column_among(std::span<const std::string> names,
                                        std::initializer_list<std::string_view> wanted) {
  for (const std::string_view word : wanted) {
    for (std::size_t column = 0; column < names.size(); ++column) {
      std::string name = names[column];
      std::erase_if(name, [](char c) { return c == '_' || c == ' ' || c == '-'; });
      if (equal_ignoring_case(name, word)) return column;
    }
  }
  return std::nullopt;
}

struct Vertex {
  std::size_t ring;
  double order, x, y;
  const char* place;
};

struct Draft {
  std::vector<Property> properties;
  std::map<std::string, std::size_t> rings;
  std::vector<Vertex> vertices;
};

/// A ring also ends where it closes, if what follows closes too. So closed rings need no column to
/// part them.
const Vertex* last_of_ring(std::span<const Vertex> rest) {
  const auto find_closing = [&](std::size_t first) {
    std::size_t k = first + 1;
    const auto closes = [&] {
      return k > first + 2 && rest[k].x == rest[first].x && rest[k].y == rest[first].y;
    };
    while (k < rest.size() && rest[k].ring == rest[0].ring && !closes()) ++k;
    return k;
  };
  const auto is_in_ring = [&](std::size_t k) {
    return k < rest.size() && rest[k].ring == rest[0].ring;
  };
  std::size_t last = find_closing(0);
  if (is_in_ring(last + 1) && is_in_ring(find_closing(last + 1))) return &rest[last];
  while (is_in_ring(last)) ++last;
  return &rest[last - 1];
}

Shape finish(Draft& draft, bool is_ordered, Source rows) {
  const auto key = [](const Vertex& vertex) { return std::tie(vertex.ring, vertex.order); };
  std::ranges::sort(draft.vertices, {}, [](const Vertex& vertex) {
    return std::tie(vertex.ring, vertex.order, vertex.place);
  });
  Shape shape{.x = {}, .y = {}, .properties = std::move(draft.properties)};
  shape.begin_member();
  const Vertex* last = nullptr;
  for (const Vertex& vertex : draft.vertices) {
    if (shape.x.size() == shape.ring_offsets.back())
      last = last_of_ring({&vertex, &draft.vertices.back() + 1});
    shape.x.push_back(vertex.x);
    shape.y.push_back(vertex.y);
    const Vertex* const next = &vertex == &draft.vertices.back() ? nullptr : &vertex + 1;
    if (is_ordered && next != nullptr && key(*next) == key(vertex))
      rows.fail(
          next->place,
          "two vertices of one ring have the same place in its order; give each ring its own id");
    if (&vertex != last) continue;
    if (shape.x.size() < shape.ring_offsets.back() + 3) {
      rows.fail(vertex.place,
                "a ring has fewer than 3 vertices, so this seems to be a file of points; the "
                "polygons come first on the command line");
    }
    shape.end_ring();
  }
  return shape;
}

}  // namespace

ShapeFile parse_vertex_table(Source source) {
  const auto reader = open_points(ByteInput::from_bytes(source.text, std::string(source.name)));
  const TableForm& form = reader->form();
  const std::vector<std::string>& names = form.column_names;
  const auto id =
      column_among(names, {"polygonid", "polygon", "polyid", "shapeid", "shape", "zoneid", "zone",
                           "featureid", "name", "region", "id", "group"});
  // A multipolygon with holes numbers both its parts and their rings.
  std::vector<std::size_t> ring_columns;
  for (const std::string_view word :
       {"ringid", "ring", "ringindex", "partid", "part", "partindex", "piece", "subpolygonid",
        "group", "subgroup", "hole", "vertexpart", "vertexpartring"}) {
    if (const auto column = column_among(names, {word})) ring_columns.push_back(*column);
  }
  const auto order =
      column_among(names, {"order", "pointorder", "vertexorder", "seq", "sequence", "vertexindex",
                           "vertex", "vertexid", "pointid", "path", "index"});
  if (!id && names.size() >
                 2 + ring_columns.size() + (order ? 1 : 0) + (column_among(names, {"z"}) ? 1 : 0)) {
    throw ReadError(source.name,
                    "no column holds WKT or hex WKB, and a table of vertices needs a column named "
                    "id or name; the polygons come first on the command line");
  }
  RawBlock block;
  PointBatch batch;
  // The whole table is one block, so that its rows stay in view.
  for (RawBlock more; reader->next_block(more); block.bytes += more.bytes)
    block.first = block.bytes.empty() ? more.first : block.first;
  reader->parse(block, batch);
  const Source rows{block.bytes, source.name, block.first};
  std::map<std::string, std::size_t> numbers;
  std::vector<Draft> drafts;
  for (std::size_t i = 0; i < batch.rows.size(); ++i) {
    const char* const place = batch.rows[i].text.data();
    CsvReader row(rows, batch.rows[i].text, form.delimiter);
    row.next_row();
    const auto cell = [&](std::optional<std::size_t> column) {
      return column && *column < row.cells().size() ? cell_text(row.cells()[*column]) : "";
    };
    const std::optional<double> rank =
        order ? DecimalCell(cell(order)).value(form.decimal_mark, false) : 0;
    if (!std::isfinite(batch.points.x[i]) || !std::isfinite(batch.points.y[i]) || !rank ||
        !std::isfinite(*rank))
      rows.fail(place, "a vertex needs finite numbers for its coordinates and its order");
    const auto [entry, is_new] = numbers.try_emplace(cell(id), drafts.size());
    Draft& draft = is_new ? drafts.emplace_back() : drafts[entry->second];
    for (std::size_t column = 0; is_new && column < names.size(); ++column)
      draft.properties.push_back({names[column], cell(column)});
    std::string ring;
    for (const std::size_t column : ring_columns) ring += cell(column) + '\n';
    draft.vertices.push_back({draft.rings.try_emplace(ring, draft.rings.size()).first->second,
                              *rank, batch.points.x[i], batch.points.y[i], place});
  }
  ShapeFile file{.warnings = form.warnings, .implies_degrees = form.implies_degrees};
  for (Draft& draft : drafts) file.shapes.push_back(finish(draft, order.has_value(), rows));
  return file;
}

}  // namespace sameside::formats
