// A saved Polygon or PolygonSet, queried in place in its mapped file.
#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "formats/advice.hpp"
#include "formats/shapes.hpp"
#include "sameside/polygon_set.hpp"

namespace sameside::build {
struct Shape;
}  // namespace sameside::build

namespace sameside::cli {

class SavedFile {
 public:
  /// Whether this is a regular file that begins as a saved shape does. A pipe is left unread.
  static bool is_at(const std::string& path);

  /// Throws a ReadError unless the whole file is sound.
  SavedFile(const std::string& path, Threads threads);

  [[nodiscard]] std::size_t polygon_count() const;
  [[nodiscard]] FillRule fill_rule() const;
  [[nodiscard]] Surface surface() const;
  [[nodiscard]] formats::Extent extent() const;
  [[nodiscard]] std::string_view metadata() const;
  /// Appends one polygon as it was given, but not its feature.
  void copy_polygon(std::size_t index, formats::PolygonColumns& columns) const;

  /// Null unless the file has that class, and it does all that these options ask for.
  [[nodiscard]] const Polygon* polygon_for(const BuildOptions& options) const;
  [[nodiscard]] const PolygonSet* set_for(const BuildOptions& options) const;

 private:
  [[nodiscard]] const build::Shape& shape() const;
  [[nodiscard]] bool serves(const BuildOptions& options) const;

  std::shared_ptr<void> mapping_;
  bool is_polygon_ = false;
  Polygon polygon_;
  PolygonSet set_;
};

}  // namespace sameside::cli
