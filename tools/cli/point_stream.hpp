#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "cli/commands.hpp"
#include "cli/inputs.hpp"
#include "cli/output.hpp"
#include "formats/advice.hpp"
#include "formats/point_table.hpp"

namespace sameside::cli {

/// The points of a query, which pass once, a batch at a time, in constant memory.
class PointStream {
 public:
  /// Reads the header. Without `needs_rows`, the rows of a batch may have no text.
  PointStream(const QueryArguments& arguments, const PolygonsFile& polygons,
              bool needs_rows = false);

  [[nodiscard]] const std::string& name() const { return reader_->input().name(); }
  [[nodiscard]] const formats::TableForm& form() const { return reader_->form(); }
  /// The polygons' options, and what suits containment tests for about as many points as there are.
  [[nodiscard]] BuildOptions build_options() const;

  /// Calls `visit` on several threads at once, in no set order. If anything throws, so does this,
  /// and always with the error that one thread would have met first.
  void for_each_batch(const std::function<void(const formats::PointBatch&)>& visit);

  /// The same, and writes what each call appends to its text, in the input's order. The output
  /// may be null.
  using Format = std::function<void(const formats::PointBatch&, std::string& text)>;
  void write_batches(const Format& format, Output* output);

  /// Once the points have passed. The texts say what becomes of a row with an empty coordinate, and
  /// of one that is not finite.
  void warn_about_rows(const std::string& if_empty,
                       const std::string& if_non_finite = "which is outside") const;

 private:
  /// Looks at the first block, and says on standard error if the points will be transformed.
  void choose_transform(const QueryArguments& arguments, const PolygonsFile& polygons);

  /// A world map's box holds the points either way round, so this asks the polygons themselves.
  [[nodiscard]] bool fits_only_if_swapped() const;

  const PolygonsFile& polygons_;
  /// Some points of the first block.
  formats::PointColumns sample_;
  std::unique_ptr<formats::PointReader> reader_;
  BuildOptions build_options_;
  unsigned threads_;
  formats::PointAdvisor advisor_;
  bool may_advise_surface_;
  formats::RowNotes notes_;
  std::optional<formats::RawBlock> first_block_;
  /// The systems to transform between, or nothing.
  std::string source_crs_, target_crs_;
};

}  // namespace sameside::cli
