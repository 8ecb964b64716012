// The reader of each format, for `open_points` to choose from.
#pragma once

#include <memory>
#include <string_view>

#include "formats/point_table.hpp"

namespace sameside::formats {

inline constexpr std::string_view npy_signature = "\x93NUMPY";

std::unique_ptr<PointReader> open_csv_points(ByteInput input, const PointOptions& options);
std::unique_ptr<PointReader> open_geojson_points(ByteInput input, const PointOptions& options);
std::unique_ptr<PointReader> open_npy_points(ByteInput input, const PointOptions& options);

}  // namespace sameside::formats
