#pragma once

#include "sameside/result.hpp"

namespace sameside::runtime {

/// Borrows a callable, so that the driver is compiled once and allocates nothing.
template <class Return, class... Arguments>
class CallableRef {
 public:
  template <class F>
  CallableRef(const F& function) noexcept
      : function_(&function), call_([](const void* erased, Arguments... arguments) -> Return {
          return (*static_cast<const F*>(erased))(arguments...);
        }) {}

  Return operator()(Arguments... arguments) const { return call_(function_, arguments...); }

 private:
  const void* function_;
  Return (*call_)(const void*, Arguments...);
};

template <class... Arguments>
using FunctionRef = CallableRef<void, Arguments...>;
template <class... Arguments>
using FallibleRef = CallableRef<Result<void>, Arguments...>;

}  // namespace sameside::runtime
