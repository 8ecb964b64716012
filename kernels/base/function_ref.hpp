#pragma once

#include "base/inline.hpp"

namespace sameside {

/// Borrows a callable, so that the driver is compiled once and allocates nothing.
template <class... Arguments>
class FunctionRef {
 public:
  template <class F>
  FunctionRef(const F& function) noexcept
      : function_(&function), call_([](const void* erased, Arguments... arguments) {
          (*static_cast<const F*>(erased))(arguments...);
        }) {}

  SAMESIDE_INLINE void operator()(Arguments... arguments) const { call_(function_, arguments...); }

 private:
  const void* function_;
  void (*call_)(const void*, Arguments...);
};

}  // namespace sameside
