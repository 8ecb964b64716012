// Errors, views, threads and instruction sets. sameside.h has the rules that all functions share.
#ifndef SAMESIDE_C_BASE_H
#define SAMESIDE_C_BASE_H

#include <stddef.h>
#include <stdint.h>

// Visible even in a static build, so that a plug-in that embeds the library can be called by name.
#if !defined(_WIN32)
#define SAMESIDE_C_API __attribute__((visibility("default")))
#elif !defined(SAMESIDE_SHARED_LIBRARY)
#define SAMESIDE_C_API
#elif defined(SAMESIDE_BUILDING)
#define SAMESIDE_C_API __declspec(dllexport)
#else
#define SAMESIDE_C_API __declspec(dllimport)
#endif

#ifdef __cplusplus
extern "C" {
#endif
// NOLINTBEGIN(modernize-use-using, readability-identifier-naming)

enum {
  SAMESIDE_OK = 0,
  SAMESIDE_ERROR_SIZE_MISMATCH = 1,  ///< Sizes differ. The index is the size found.
  SAMESIDE_ERROR_NULL_POINTER = 2,
  SAMESIDE_ERROR_OVERLAPPING_VIEWS = 3,  ///< An output partly overlaps an input or an output.
  SAMESIDE_ERROR_NON_FINITE = 4,         ///< A shape's vertex is NaN or infinite. The index is it.
  SAMESIDE_ERROR_BAD_OFFSETS = 5,        ///< The index is the offset at fault.
  SAMESIDE_ERROR_INVALID_ARGUMENT = 6,   ///< A value is out of range, or a size is negative.
  SAMESIDE_ERROR_TOO_LARGE = 7,          ///< The index is the limit, if that is a number of items.
  SAMESIDE_ERROR_OUT_OF_MEMORY = 8,
  SAMESIDE_ERROR_UNKNOWN_ISA = 9,
  SAMESIDE_ERROR_UNAVAILABLE_ISA = 10,
  SAMESIDE_ERROR_BAD_BYTES = 11,     ///< Not a whole saved shape. Any index is where it ends.
  SAMESIDE_ERROR_NEWER_FORMAT = 12,  ///< A later release saved it. The index is its format version.
  SAMESIDE_ERROR_OPEN_MESH =
      13,  ///< The mesh is not closed. The index is a face with an open edge.
  SAMESIDE_ERROR_WRONG_TYPE = 101,  ///< Of a view's numbers, of offsets, or of a shape.
  SAMESIDE_ERROR_WRONG_AXES = 102,  ///< A view has too many or too few.
  SAMESIDE_ERROR_BAD_STRUCT = 103   ///< A bad `struct_size`, or an unknown member that is set.
};

/// Filled in by a call that fails, and otherwise untouched. The strings are static.
typedef struct sameside_error {
  /// The cause, in English.
  const char* message;
  /// What is at fault, as the C++ API calls it: "points", "lines.a", "out.kind". Never NULL.
  const char* argument;
  /// Where, as each code describes, or -1.
  int64_t index;
  int32_t code;
} sameside_error;

/// What a code means, as a static string. Never NULL.
SAMESIDE_C_API const char* sameside_status_message(int32_t status);

/// The linked library's version, as "major.minor.patch".
SAMESIDE_C_API const char* sameside_version(void);

/// Gives any struct that begins with `struct_size` that size and its defaults.
SAMESIDE_C_API int32_t sameside_init_struct(void* any_struct, uint64_t struct_size,
                                            sameside_error* error);

enum {
  SAMESIDE_FLOAT = 1,
  SAMESIDE_DOUBLE = 2,
  SAMESIDE_INT32 = 3,
  SAMESIDE_UINT32 = 4,
  SAMESIDE_INT64 = 5,
  SAMESIDE_UINT64 = 6
};

/// A batch to read in place: numbers (1 axis), points (2 or 3), or quaternions (4: x, y, z, w).
/// Axis k of element i is at byte `i * stride[k]` from `data[k]`, at any alignment. A stride may be
/// negative or zero. A view of size 1 broadcasts against the others of its call.
///
///   sameside_view apart = {SAMESIDE_DOUBLE, 2, n, {xs, ys}, {8, 8}};
///   sameside_view ground = {SAMESIDE_FLOAT, 2, n, {&v[0].x, &v[0].z}, {sizeof *v, sizeof *v}};
typedef struct sameside_view {
  /// SAMESIDE_FLOAT or SAMESIDE_DOUBLE.
  int32_t type;
  int32_t axes;
  int64_t size;
  const void* data[4];
  int64_t stride[4];
} sameside_view;

/// A batch to write. It may be the very numbers of an input, but may not partly overlap one.
/// It has the layout of a sameside_view, and a pointer to it may be cast to one.
typedef struct sameside_mutable_view {
  int32_t type;
  int32_t axes;
  int64_t size;
  void* data[4];
  int64_t stride[4];
} sameside_mutable_view;

/// n + 1 ascending offsets that cut a whole list into n pieces, as in GeoArrow. Piece i runs from
/// offset i up to offset i + 1. They count from the first, which need not be 0.
typedef struct sameside_offsets {
  /// SAMESIDE_INT32, SAMESIDE_UINT32, SAMESIDE_INT64 or SAMESIDE_UINT64.
  int32_t type;
  int64_t size;
  const void* data;
} sameside_offsets;

/// Which axis is the height. The ground plane is then (y, z), (x, z) or (x, y).
enum { SAMESIDE_UP_DEFAULT = 0, SAMESIDE_UP_X = 1, SAMESIDE_UP_Y = 2, SAMESIDE_UP_Z = 3 };

/// Where a point is in a region, as an int8_t.
enum { SAMESIDE_OUTSIDE = -1, SAMESIDE_BOUNDARY = 0, SAMESIDE_INSIDE = 1 };

/// The class of an element with a NaN or infinite input, in any int8_t output but a location.
enum { SAMESIDE_INVALID = -128 };

typedef void (*sameside_task)(void* job, size_t index);

/// Where a call runs. Without one it runs on the calling thread, as do batches that should take
/// less than some tens of microseconds. Answers never depend on it.
typedef struct sameside_threads {
  /// Your job system, or NULL for OpenMP. It calls `task(job, i)` once for each i below `count`, in
  /// any order, on any threads, and returns when all have returned.
  void (*run)(void* context, size_t count, sameside_task task, void* job);
  void* context;
  /// The most threads or tasks; 0 means one for each core.
  int32_t workers;
} sameside_threads;

/// The options of calls that have none of their own.
typedef struct sameside_options {
  uint64_t struct_size;
  const sameside_threads* threads;
} sameside_options;

/// How many OpenMP threads 0 workers are: 1 in a build without OpenMP.
SAMESIDE_C_API int32_t sameside_available_threads(void);

/// All give the same answers. The widest is chosen, unless the environment variable SAMESIDE_ISA
/// names one. If it names a bad one, every query fails until `sameside_force_isa` succeeds.
enum {
  SAMESIDE_ISA_SCALAR = 0,
  SAMESIDE_ISA_SSE2 = 1,
  SAMESIDE_ISA_AVX2 = 2,
  SAMESIDE_ISA_AVX512 = 3,
  SAMESIDE_ISA_NEON = 4
};

/// "scalar", "sse2", "avx2", "avx512", "neon" or "unknown".
SAMESIDE_C_API const char* sameside_isa_name(int32_t isa);
SAMESIDE_C_API int32_t sameside_parse_isa(const char* name, int32_t* isa, sameside_error* error);

/// Bit `1 << isa` is set for each that this build can run on this CPU.
SAMESIDE_C_API uint32_t sameside_available_isas(void);
SAMESIDE_C_API int32_t sameside_active_isa(int32_t* isa, sameside_error* error);

/// Switches the whole process. Calls under way finish on the set they began with.
SAMESIDE_C_API int32_t sameside_force_isa(int32_t isa, sameside_error* error);

// NOLINTEND(modernize-use-using, readability-identifier-naming)
#ifdef __cplusplus
}
#endif

#endif
