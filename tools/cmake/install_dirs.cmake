# GNUInstallDirs, but kept out of a parent project's cache, where it would move the parent's files.
get_property(cached_before DIRECTORY PROPERTY CACHE_VARIABLES)
include(GNUInstallDirs)
if(PROJECT_IS_TOP_LEVEL)
  return()
endif()

get_property(newly_cached DIRECTORY PROPERTY CACHE_VARIABLES)
list(REMOVE_ITEM newly_cached ${cached_before})
foreach(name IN LISTS newly_cached)
  set(${name} "${${name}}")
  unset(${name} CACHE)
endforeach()
