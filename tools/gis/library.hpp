// A shared library that is loaded at its first use, since loading GDAL takes longer than most jobs.
#pragma once

#include <dlfcn.h>

#include <stdexcept>
#include <string>

namespace sameside::gis {

class Library {
 public:
  Library(const char* path, const char* package) : handle_(dlopen(path, RTLD_LAZY | RTLD_LOCAL)) {
    if (handle_ == nullptr)
      throw std::runtime_error(std::string("cannot load ") + path + " (" + dlerror() +
                               "); on Debian, install " + package);
  }

  template <class Function>
  Function* find(const char* name) const {
    void* const address = dlsym(handle_, name);
    if (address == nullptr)
      throw std::runtime_error(std::string("the installed library lacks ") + name);
    return reinterpret_cast<Function*>(address);
  }

 private:
  void* handle_;
};

}  // namespace sameside::gis

/// The function of that name in the library that `library()` gives. It is looked up once.
#define SAMESIDE_FUNCTION_IN(library, name)                              \
  ([] {                                                                  \
    static auto* const function = library().find<decltype(name)>(#name); \
    return function;                                                     \
  }())
