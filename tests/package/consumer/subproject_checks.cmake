#What a parent project may expect of sameside, checked while the parent is configured.

function(list_cache output) get_property(names DIRECTORY PROPERTY CACHE_VARIABLES)
#The library's own options, and the records of the modules that find and fetch things.
    list(FILTER names EXCLUDE REGEX
         "^(SAMESIDE_|sameside_|xsimd_DIR|OpenMP_|FETCHCONTENT_|GIT_EXEC)")
        list(FILTER names EXCLUDE REGEX "^FIND_PACKAGE_MESSAGE_DETAILS_(OpenMP|Git)") set(
            entries
            "") foreach (name IN LISTS names) list(APPEND entries
                                                   "${name}=$CACHE{${name}}") endforeach() set($ {
          output
        } "${entries}" PARENT_SCOPE) endfunction()

            macro(remember_cache) list_cache(cache_before) endmacro()

                function(list_targets folder output) get_property(
                    targets DIRECTORY "${folder}" PROPERTY BUILDSYSTEM_TARGETS)
                    get_property(children DIRECTORY "${folder}" PROPERTY SUBDIRECTORIES) foreach (
                        child IN LISTS
                            children) list_targets("${child}" more) list(APPEND targets ${
                        more}) endforeach() set(${output} ${targets} PARENT_SCOPE) endfunction()

                        function(check_subproject) list_cache(cache_after) if (
                            NOT cache_after STREQUAL cache_before) list(REMOVE_ITEM cache_after ${
                            cache_before}) message(FATAL_ERROR
                                                   "The parent's cache lost entries, or gained "
                                                   "these: ${cache_after}") endif()

                            list_targets("${sameside_SOURCE_DIR}" targets) list(
                                FILTER targets EXCLUDE REGEX "^sameside_(sse2|avx2|avx512|neon)$")
                                list(SORT targets) if (
                                    NOT targets STREQUAL
                                    "sameside;sameside_c_api;sameside_core;sameside_internal")
                                    message(FATAL_ERROR
                                            "A subproject should define only the library, but has: "
                                            "${targets}") endif()

                                        get_property(packages GLOBAL PROPERTY PACKAGES_FOUND)
                                            get_property(
                                                missing_packages GLOBAL PROPERTY PACKAGES_NOT_FOUND)
                                                list(APPEND packages ${missing_packages}) list(
                                                    REMOVE_ITEM packages xsimd OpenMP
                                                        Git) if (packages)
                                                    message(FATAL_ERROR
                                                            "A subproject should need only xsimd, "
                                                            "but looked for: ${packages}") endif()

                                                        if (EXISTS
                                                            "${CMAKE_BINARY_DIR}/CPackConfig.cmake")
                                                            message(FATAL_ERROR
                                                                    "The subproject wrote the "
                                                                    "parent's CPackConfig.cmake.")
                                                                endif() endfunction()
