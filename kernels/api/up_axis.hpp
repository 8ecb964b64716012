#pragma once

#include "sameside/result.hpp"
#include "sameside/up_axis.hpp"

namespace sameside::api {

inline Result<void> check_up(UpAxis up) {
  if (up > UpAxis::z) return Error(ErrorCode::invalid_argument, "up", "not an axis");
  return {};
}

/// The ground plane's two axes, and then the height.
template <class View>
View with_z_up(const View& view, UpAxis up) {
  if (up == UpAxis::x) return {view.y, view.z, view.x};
  if (up == UpAxis::y) return {view.x, view.z, view.y};
  return view;
}

}  // namespace sameside::api
