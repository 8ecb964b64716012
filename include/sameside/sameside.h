// The whole C API: C99, and valid C++. These rules hold for every function.
//
// - It returns SAMESIDE_OK or an error code. A call that fails writes nothing but `*error`.
// - `error` and `options` may be NULL. Any other NULL is an error, unless a comment allows it.
// - The views of one call are all float or all double. Built shapes and rings answer either.
// - A plain array comes with its number of elements. It may be NULL if that is 0.
// - Classifications are exact for all finite input. A NaN or infinite query is no error: it gives
//   INVALID, OUTSIDE, 0, -1 or NaN, and matches nothing, inverted or not.
// - Only the `_build` functions allocate, though OpenMP's runtime may.
// - No function keeps a pointer into your arrays.
//
// Options and outputs are structs that begin with `struct_size`, so that later versions can add
// members. Set that to `sizeof` the struct, and zero the rest: zero always means the default.
//
//   sameside_match_options options = {.struct_size = sizeof options, .invert = 1};
//
// Members that a shorter, older struct lacks take their defaults. A longer, newer one is accepted
// if all that this library does not know is zero. In a struct of outputs, NULL members are skipped,
// and `size` is the number of elements in each plain array.
#ifndef SAMESIDE_SAMESIDE_H
#define SAMESIDE_SAMESIDE_H

#include "sameside/c/base.h"
#include "sameside/c/crop.h"
#include "sameside/c/elementwise.h"
#include "sameside/c/incidence.h"
#include "sameside/c/measures.h"
#include "sameside/c/motion.h"
#include "sameside/c/moving.h"
#include "sameside/c/queries.h"
#include "sameside/c/shapes.h"
#include "sameside/c/solids.h"

#endif
