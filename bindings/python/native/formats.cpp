// WKB, WKT and the warnings, from the code that the command uses.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "call.hpp"
#include "formats/advice.hpp"
#include "formats/point_columns.hpp"
#include "formats/read_error.hpp"
#include "formats/wkb.hpp"
#include "interrupts.hpp"

namespace sameside::python {
namespace {

using namespace nb::literals;

using Index = std::optional<std::size_t>;

Index after(Index first, std::size_t count) { return first ? Index(*first + count) : first; }

/// Runs `parse(source_name)`. An item's name is spelled out only when it fails. `index` is left out
/// for an argument that is a single item.
template <class Parse>
auto parse_item(const std::string& name, Index index, const Parse& parse) {
  try {
    return parse("");
  } catch (const formats::ReadError& error) {
    throw std::invalid_argument(name + (index ? "[" + std::to_string(*index) + "]" : "") +
                                error.what());
  }
}

struct Encoded {
  std::string_view bytes;
  bool is_text = false;
};

formats::Shape parse_shape(const Encoded& item, std::string_view source) {
  if (!item.is_text) return formats::parse_wkb(item.bytes, source);
  std::vector<formats::Shape> shapes = formats::parse_wkt(item.bytes, source);
  if (shapes.size() != 1) throw formats::ReadError(source, "expected one geometry in WKT");
  return std::move(shapes[0]);
}

/// Vertices, and how many vertices each ring has, rings each member, and members each feature.
struct Outlines {
  std::vector<double> x, y;
  std::vector<std::int64_t> ring_sizes, member_sizes, feature_sizes;
  std::size_t skipped = 0;

  void add(const formats::Shape& shape) {
    x.insert(x.end(), shape.x.begin(), shape.x.end());
    y.insert(y.end(), shape.y.begin(), shape.y.end());
    for (std::size_t ring = 0; ring < shape.ring_count(); ++ring)
      ring_sizes.push_back(shape.ring_offsets[ring + 1] - shape.ring_offsets[ring]);
    const std::vector<std::uint32_t>& starts = shape.member_starts;
    for (std::size_t member = 0; member < starts.size(); ++member) {
      const std::size_t end = member + 1 < starts.size() ? starts[member + 1] : shape.ring_count();
      member_sizes.push_back(static_cast<std::int64_t>(end - starts[member]));
    }
    feature_sizes.push_back(static_cast<std::int64_t>(starts.size()));
    skipped += shape.skipped_geometries;
  }
};

template <class T>
nb::bytes bytes_of(const std::vector<T>& values) {
  return nb::bytes(values.data(), values.size() * sizeof(T));
}

/// Each item is WKB as bytes, WKT as a str, or None. The first is called `name[first_index]`.
nb::tuple read_outlines(const nb::tuple& items, const std::string& name, Index first_index) {
  std::vector<std::optional<Encoded>> encoded;
  for (const nb::handle item : items) {
    if (item.is_none()) {
      encoded.emplace_back();
    } else if (nb::isinstance<nb::str>(item)) {
      Py_ssize_t size = 0;
      const char* text = PyUnicode_AsUTF8AndSize(item.ptr(), &size);
      if (text == nullptr) throw nb::python_error();
      encoded.emplace_back(Encoded{{text, static_cast<std::size_t>(size)}, true});
    } else {
      const auto bytes = nb::cast<nb::bytes>(item);
      encoded.emplace_back(Encoded{{bytes.c_str(), bytes.size()}});
    }
  }
  Outlines all;
  {
    const nb::gil_scoped_release released;
    InterruptTimer timer;
    for (std::size_t i = 0; i < encoded.size(); ++i) {
      timer.check();
      all.add(parse_item(name, after(first_index, i), [&](std::string_view source) {
        return encoded[i] ? parse_shape(*encoded[i], source) : formats::Shape();
      }));
    }
  }
  return nb::make_tuple(bytes_of(all.x), bytes_of(all.y), bytes_of(all.ring_sizes),
                        bytes_of(all.member_sizes), bytes_of(all.feature_sizes), all.skipped);
}

/// `inputs` are bytes, the offsets that cut them into WKB points, and which of those are present.
/// The others' places in `outputs` are left as they are.
void read_points(const nb::list& inputs, const nb::list& outputs, const std::string& name,
                 Index first_index) {
  const Arguments in(inputs, Array::Access::read);
  const Arguments out(outputs, Array::Access::write);
  const auto bytes = in.span<char>(0);
  const auto offsets = in.span<std::int64_t>(1);
  const auto present = in.span<std::uint8_t>(2);
  const auto x = out.span<double>(0), y = out.span<double>(1);
  if (offsets.size() != present.size() + 1 || x.size() != present.size() || y.size() != x.size())
    throw nb::value_error("the columns differ in size");

  const nb::gil_scoped_release released;
  InterruptTimer timer;
  for (std::size_t i = 0; i < present.size(); ++i) {
    timer.check_sometimes(i);
    if (present[i] == 0) continue;
    const std::string_view item = std::string_view(bytes.data(), bytes.size())
                                      .substr(offsets[i], offsets[i + 1] - offsets[i]);
    const formats::WkbPoint point =
        parse_item(name, after(first_index, i),
                   [&](std::string_view source) { return formats::parse_wkb_point(item, source); });
    x[i] = point.x;
    y[i] = point.y;
  }
}

template <class T>
double read(const Array& column, std::size_t index) {
  return Values<T>(column.values<T>())[index];
}

/// The places of x and y among a table's names, as the command finds them.
nb::list coordinate_pairs(const nb::list& given) {
  std::vector<std::string> names;
  names.reserve(given.size());
  for (const nb::handle name : given) names.push_back(nb::cast<std::string>(name));
  const std::optional<formats::ColumnPair> plain = formats::plain_pair(names);
  nb::list pairs;
  for (const formats::ColumnPair pair :
       plain ? std::vector{*plain} : formats::coordinate_pairs(names, {}))
    pairs.append(nb::make_tuple(pair.x, pair.y));
  return pairs;
}

constexpr const char* surface_option = R"(surface="lonlat")";

/// A sample decides, so that points far from the shapes cost nothing more. Only a warning is
/// checked against them all.
std::optional<std::string> advise_on_points(nb::handle x, nb::handle y, double min_x, double min_y,
                                            double max_x, double max_y, std::uint8_t surface) {
  constexpr std::size_t sample_size = 1024;
  const Array columns[] = {{x, Array::Access::read}, {y, Array::Access::read}};
  const std::size_t size = std::min(columns[0].size(), columns[1].size());
  const auto at = [](const Array& column, std::size_t i) {
    return column.holds_floats() ? read<float>(column, i) : read<double>(column, i);
  };
  const auto observe = [&](std::size_t step) {
    formats::PointAdvisor advisor({min_x, min_y, max_x, max_y}, Surface{surface}, surface_option);
    InterruptTimer timer;
    advisor.observe((size + step - 1) / step, [&](std::size_t i) {
      timer.check_sometimes(i);
      return std::pair(at(columns[0], i * step), at(columns[1], i * step));
    });
    return advisor.warning();
  };
  if (!observe(size / sample_size + 1)) return std::nullopt;
  const nb::gil_scoped_release released;
  return observe(1);
}

/// `parts` are the vertices, and ring offsets that have been checked and begin with 0.
std::optional<std::string> advise_on_outlines(const nb::list& parts) {
  const Arguments in(parts, Array::Access::read);
  return formats::long_edge_warning(in.column(0, 0).span<double>(), in.column(0, 1).span<double>(),
                                    in.span<std::uint64_t>(1), surface_option);
}

}  // namespace

void bind_formats(nb::module_& module) {
  module.def("read_outlines", read_outlines, "items"_a, "name"_a, "first_index"_a.none());
  module.def("read_points", read_points, "inputs"_a, "outputs"_a, "name"_a, "first_index"_a.none());
  module.def("coordinate_pairs", coordinate_pairs, "names"_a);
  module.def("advise_on_points", advise_on_points, "x"_a, "y"_a, "min_x"_a, "min_y"_a, "max_x"_a,
             "max_y"_a, "surface"_a);
  module.def("advise_on_outlines", advise_on_outlines, "parts"_a);
}

}  // namespace sameside::python
