// What a PointSet owns.
#pragma once

#include "api/shapes.hpp"
#include "build/point_cloud.hpp"
#include "sameside/point_set.hpp"

namespace sameside::detail {

struct PointSetAccess {
  static build::PointCloud* owned_by(const PointSet& set) noexcept {
    return reinterpret_cast<build::PointCloud*>(set.data_);
  }
  static PointSet own(build::PointCloud* cloud) noexcept {
    PointSet set;
    set.data_ = reinterpret_cast<PointSetData*>(cloud);
    return set;
  }
};

inline const build::PointCloud& data_of(const PointSet& set) noexcept {
  return or_empty(PointSetAccess::owned_by(set));
}

}  // namespace sameside::detail
