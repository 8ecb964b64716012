// The library as a C program meets it: handles, allocators, schedulers, errors and growing structs.
#include <sameside/sameside.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int failures = 0;
static sameside_error error;

static void check(int holds, const char* claim, int line) {
  if (holds) return;
  ++failures;
  printf("line %d: %s\n", line, claim);
}
#define CHECK(claim) check(claim, #claim, __LINE__)
#define SUCCEEDS(call) CHECK((call) == SAMESIDE_OK)
#define FAILS(call, cause, name)                                                    \
  CHECK((call) == SAMESIDE_ERROR_##cause && error.code == SAMESIDE_ERROR_##cause && \
        strcmp(error.argument, name) == 0)
#define GIVEN(type, ...) (&(sameside_##type){.struct_size = sizeof(sameside_##type), __VA_ARGS__})

// A square with a square hole, and points in the hole, in the fill, on an edge and outside.
static const double ring_x[] = {0, 9, 9, 0, 3, 6, 6, 3}, ring_y[] = {0, 0, 9, 9, 3, 3, 6, 6};
static const double zero = 0;
static const sameside_view vertices = {SAMESIDE_DOUBLE, 2, 8, {ring_x, ring_y}, {8, 8}};
static const sameside_view floor_vertices = {
    SAMESIDE_DOUBLE, 3, 8, {ring_x, &zero, ring_y}, {8, 0, 8}};
static const uint32_t cuts[] = {0, 4, 8}, corners[] = {0, 1, 2, 3, 4, 6};
static const sameside_offsets ring_offsets = {SAMESIDE_UINT32, 3, cuts};
static const sameside_offsets one_piece = {SAMESIDE_UINT64, 2, (const uint64_t[]){0, 2}};
static const float xyz[4][3] = {{4, 7, 5}, {1, 7, 2}, {9, 7, 4}, {-1, 7, 4}};
static const sameside_view points = {SAMESIDE_FLOAT, 2, 4, {xyz[0], xyz[0] + 2}, {12, 12}};
static sameside_shape *polygon, *set, *mesh;

static sameside_shape_info described(const sameside_shape* shape) {
  sameside_shape_info info;
  SUCCEEDS(sameside_init_struct(&info, sizeof info, NULL));
  SUCCEEDS(sameside_shape_describe(shape, &info, NULL));
  return info;
}

static int32_t build(int kind, const sameside_allocator* allocator, sameside_shape** out) {
  const sameside_build_options options = {.struct_size = sizeof options,
                                          .allocator = allocator,
                                          .metadata = "mine",
                                          .metadata_size = 4};
  if (kind == SAMESIDE_SHAPE_POLYGON)
    return sameside_polygon_build(&vertices, &ring_offsets, out, &options, &error);
  if (kind == SAMESIDE_SHAPE_POLYGON_SET)
    return sameside_polygon_set_build(&vertices, &ring_offsets, &one_piece, out, &options, &error);
  return sameside_navmesh_build(
      &floor_vertices, corners, 6, NULL, out,
      GIVEN(navmesh_options, .allocator = allocator, .metadata = "mine", .metadata_size = 4),
      &error);
}

static void test_answers(void) {
  int8_t where[4];
  SUCCEEDS(sameside_locate(&points, polygon, where, 4, NULL, NULL));
  CHECK(where[0] == SAMESIDE_OUTSIDE && where[1] == SAMESIDE_INSIDE &&
        where[2] == SAMESIDE_BOUNDARY && where[3] == SAMESIDE_OUTSIDE);
  const sameside_view backwards = {SAMESIDE_FLOAT, 2, 4, {xyz[3], xyz[3] + 2}, {-12, -12}};
  SUCCEEDS(sameside_locate(&backwards, polygon, where, 4, NULL, NULL));
  CHECK(where[1] == SAMESIDE_BOUNDARY && where[2] == SAMESIDE_INSIDE);

  int64_t total = -1;
  SUCCEEDS(sameside_select(&points, polygon, NULL, 0, &total, NULL, NULL));
  CHECK(total == 2);
  SUCCEEDS(sameside_count(&points, polygon, &total,
                          GIVEN(match_options, .threshold = &(int64_t){0}), NULL));
  CHECK(total == 0);
  SUCCEEDS(sameside_locate(&(sameside_view){.type = SAMESIDE_FLOAT, .axes = 2}, polygon, NULL, 0,
                           NULL, NULL));

  float moved[4][3];
  memcpy(moved, xyz, sizeof moved);
  const sameside_mutable_view in_place = {SAMESIDE_FLOAT, 2, 4, {moved[0], moved[0] + 2}, {12, 12}};
  SUCCEEDS(sameside_clamp_inside((const sameside_view*)&in_place, polygon, &in_place, NULL, NULL));
  CHECK(moved[3][0] == 0 && moved[3][1] == 7 && moved[3][2] == 4 && moved[1][0] == 1);

  CHECK(sameside_orientation(0, 0, 1, 0, 0, 5e-324) == SAMESIDE_SIDE_LEFT);
  CHECK(sameside_orientation_float(0, 0, 1, 0, 2, -1) == SAMESIDE_SIDE_RIGHT);
  CHECK(sameside_orientation(0, 0, 1, 0, NAN, 0) == SAMESIDE_INVALID);
}

static void test_descriptions(void) {
  sameside_shape_info info = described(polygon);
  CHECK(info.kind == SAMESIDE_SHAPE_POLYGON && info.vertex_count == 8 && info.ring_count == 2);
  const int64_t with_tree = info.memory_bytes;
  info = described(set);
  CHECK(info.kind == SAMESIDE_SHAPE_POLYGON_SET && info.polygon_count == 1 && info.ring_count == 0);
  info = described(mesh);
  CHECK(info.kind == SAMESIDE_SHAPE_NAVMESH && info.face_count == 2 && info.up == SAMESIDE_UP_Y);

  sameside_shape* other = NULL;
  SUCCEEDS(sameside_polygon_build(
      &vertices, NULL, &other,
      GIVEN(build_options, .fill_rule = SAMESIDE_FILL_NON_ZERO, .index = SAMESIDE_INDEX_FINE),
      NULL));
  info = described(other);
  CHECK(info.ring_count == 1 && info.fill_rule == SAMESIDE_FILL_NON_ZERO &&
        info.index == SAMESIDE_INDEX_FINE);
  sameside_shape_destroy(other);
  SUCCEEDS(sameside_polygon_build(&vertices, &ring_offsets, &other,
                                  GIVEN(build_options, .no_edge_tree = 1), NULL));
  CHECK(described(other).memory_bytes < with_tree);
  sameside_shape_destroy(other);
  SUCCEEDS(sameside_navmesh_build(&floor_vertices, corners, 4,
                                  &(sameside_offsets){SAMESIDE_INT32, 2, cuts}, &other,
                                  GIVEN(navmesh_options, .no_index = 1), NULL));
  CHECK(described(other).face_count == 1 &&
        described(other).memory_bytes < described(mesh).memory_bytes);
  sameside_shape_destroy(other);
  sameside_shape_destroy(NULL);
}

static void test_other_versions_of_structs(void) {
  int64_t total = -1;
  sameside_match_options older = {.struct_size = offsetof(sameside_match_options, invert),
                                  .boundary = SAMESIDE_RULE_OPEN,
                                  .invert = 1};
  SUCCEEDS(sameside_count(&points, polygon, &total, &older, NULL));
  CHECK(total == 1);

  struct {
    sameside_shape_info known;
    int64_t newer;
  } info = {.known.struct_size = sizeof info, .newer = 7};
  SUCCEEDS(sameside_shape_describe(polygon, &info.known, NULL));
  CHECK(info.known.struct_size == sizeof info && info.known.ring_count == 2 && info.newer == 0);
  info.known.struct_size = offsetof(sameside_shape_info, ring_count);
  SUCCEEDS(sameside_shape_describe(mesh, &info.known, NULL));
  CHECK(info.known.kind == SAMESIDE_SHAPE_NAVMESH && info.known.ring_count == 2);
  info.known.struct_size = 0;
  FAILS(sameside_shape_describe(mesh, &info.known, &error), BAD_STRUCT, "out");
  FAILS(sameside_init_struct(&older, 3, &error), BAD_STRUCT, "struct_size");
  FAILS(sameside_init_struct(NULL, 8, &error), NULL_POINTER, "any_struct");
}

static void test_bad_builds(void) {
  sameside_shape* shape = NULL;
  sameside_view bad = vertices;
  bad.data[1] = (const double[]){0, 0, 9, 9, 3, NAN, 6, 6};
  FAILS(sameside_polygon_build(&bad, NULL, &shape, NULL, &error), NON_FINITE, "vertices");
  CHECK(error.index == 5 && strstr(error.message, "NaN") != NULL);
  FAILS(sameside_polygon_build(NULL, NULL, &shape, NULL, &error), NULL_POINTER, "vertices");
  CHECK(error.index == -1);
  FAILS(sameside_polygon_build(&vertices, NULL, NULL, NULL, &error), NULL_POINTER, "out");
  FAILS(sameside_polygon_build(&floor_vertices, NULL, &shape, NULL, &error), WRONG_AXES,
        "vertices");
  FAILS(sameside_polygon_build(&vertices, &one_piece, &shape, NULL, &error), BAD_OFFSETS,
        "ring_offsets");
  FAILS(sameside_polygon_build(&vertices, &(sameside_offsets){SAMESIDE_FLOAT, 3, cuts}, &shape,
                               NULL, &error),
        WRONG_TYPE, "ring_offsets");
  FAILS(sameside_polygon_build(&vertices, &(sameside_offsets){SAMESIDE_INT32, -3, cuts}, &shape,
                               NULL, &error),
        INVALID_ARGUMENT, "ring_offsets");
  FAILS(sameside_polygon_set_build(&vertices, &ring_offsets, NULL, &shape, NULL, &error),
        NULL_POINTER, "polygon_offsets");
  FAILS(sameside_navmesh_build(&floor_vertices, NULL, 6, NULL, &shape, NULL, &error), NULL_POINTER,
        "indices");
  FAILS(sameside_navmesh_build(&floor_vertices, corners, INT64_MAX, NULL, &shape, NULL, &error),
        TOO_LARGE, "indices");
  FAILS(sameside_polygon_build(&vertices, NULL, &shape, GIVEN(build_options, .fill_rule = 256),
                               &error),
        INVALID_ARGUMENT, "fill_rule");
  FAILS(sameside_polygon_build(&vertices, NULL, &shape, GIVEN(build_options, .index = -1), &error),
        INVALID_ARGUMENT, "index");
  FAILS(sameside_polygon_build(&vertices, NULL, &shape, GIVEN(build_options, .expected_points = -1),
                               &error),
        INVALID_ARGUMENT, "expected_points");
  FAILS(sameside_polygon_build(&vertices, NULL, &shape, GIVEN(build_options, .metadata_size = 1),
                               &error),
        NULL_POINTER, "metadata");
  FAILS(sameside_navmesh_build(&floor_vertices, corners, 6, NULL, &shape,
                               GIVEN(navmesh_options, .up = 4), &error),
        INVALID_ARGUMENT, "up");
  CHECK(shape == NULL);
}

static void test_bad_queries(void) {
  int64_t total = -1;
  uint8_t bytes[4] = {7, 7, 7, 7};
  FAILS(sameside_contains(&points, polygon, bytes, 3, NULL, &error), SIZE_MISMATCH, "out");
  CHECK(error.index == 3 &&
        sameside_contains(&points, polygon, bytes, 3, NULL, NULL) == error.code);
  FAILS(sameside_contains(&points, set, bytes, 4, NULL, &error), WRONG_TYPE, "polygon");
  FAILS(sameside_count_by_polygon(&points, polygon, NULL, 0, NULL, &error), WRONG_TYPE, "set");
  FAILS(sameside_line_of_sight(&points, &points, mesh, bytes, 4, NULL, &error), WRONG_TYPE,
        "shape");
  FAILS(
      sameside_locate_ground(&floor_vertices, set, GIVEN(ground_outputs, .size = 0), NULL, &error),
      WRONG_TYPE, "mesh");
  FAILS(sameside_count(&points, polygon, &total, GIVEN(match_options, .boundary = 256), &error),
        INVALID_ARGUMENT, "boundary");
  FAILS(sameside_count(&points, polygon, &total, GIVEN(match_options, .threshold = &total), &error),
        INVALID_ARGUMENT, "threshold");
  FAILS(sameside_count(&points, polygon, &total,
                       GIVEN(match_options, .threads = &(sameside_threads){.workers = -1}), &error),
        INVALID_ARGUMENT, "workers");
  FAILS(sameside_count_rings(&points, &(sameside_rings){NULL, NULL, 0}, &total, NULL, &error),
        NULL_POINTER, "vertices");
  FAILS(sameside_count_rings(&points, &(sameside_rings){&vertices, NULL, 2}, &total, NULL, &error),
        INVALID_ARGUMENT, "fill_rule");

  // Outputs that are given are never skipped: not for a forgotten size, nor for being empty.
  FAILS(sameside_raycast(&points, &points, set, GIVEN(raycast_outputs, .hit = bytes), NULL, &error),
        SIZE_MISMATCH, "out.hit");
  const sameside_mutable_view empty = {.type = SAMESIDE_FLOAT, .axes = 1};
  FAILS(sameside_raycast(&points, &points, set, GIVEN(raycast_outputs, .t = &empty), NULL, &error),
        SIZE_MISMATCH, "out.t");
  FAILS(sameside_raycast(&points, &points, set, GIVEN(raycast_outputs, .point = &empty), NULL,
                         &error),
        WRONG_AXES, "out.point");
  FAILS(sameside_closest_point(&vertices, set, GIVEN(closest_outputs, .distance = &empty), NULL,
                               &error),
        WRONG_TYPE, "out.distance");
  FAILS(sameside_transform(&points, &points, &points, &points, &points, &empty, NULL, &error),
        WRONG_AXES, "maps.z_axis");

  const sameside_zone zones[SAMESIDE_MAX_ZONES + 1] = {
      {.polygon = polygon},
      {.polygon = mesh},
      {.polygon = polygon, .disc = &(sameside_disc){0, 0, 1}}};
  uint64_t counts[SAMESIDE_MAX_ZONES + 1];
  FAILS(sameside_count_cloud(&floor_vertices, &zones[1], NULL, &total, NULL, &error), WRONG_TYPE,
        "polygon");
  FAILS(sameside_count_cloud(&floor_vertices, &zones[2], NULL, &total, NULL, &error),
        INVALID_ARGUMENT, "zone");
  FAILS(sameside_count_cloud(&floor_vertices, &zones[3], NULL, &total, NULL, &error),
        INVALID_ARGUMENT, "zone");
  FAILS(sameside_count_cloud(&floor_vertices, zones, GIVEN(cloud_filter, .map = &floor_vertices),
                             &total, NULL, &error),
        SIZE_MISMATCH, "filter.map");
  FAILS(sameside_count_by_zone(&floor_vertices, zones, 33, NULL, counts, 33, NULL, &error),
        TOO_LARGE, "zones");
  CHECK(total == -1 && bytes[0] == 7 && bytes[2] == 7);
}

/// A bump allocator that fails once it has handed out `allowed` blocks.
struct Arena {
  unsigned char bytes[1 << 20];
  size_t used;
  int64_t held, allowed;
};

static void* allocate(void* context, size_t bytes, size_t alignment) {
  struct Arena* arena = context;
  const size_t start = arena->used + (0 - (uintptr_t)(arena->bytes + arena->used)) % alignment;
  CHECK(bytes > 0 && bytes % alignment == 0 && start + bytes <= sizeof arena->bytes);
  if (arena->allowed-- <= 0) return NULL;
  arena->used = start + bytes;
  arena->held += (int64_t)bytes;
  return arena->bytes + start;
}

static void deallocate(void* context, void* memory, size_t bytes, size_t alignment) {
  CHECK((uintptr_t)memory % alignment == 0);
  ((struct Arena*)context)->held -= (int64_t)bytes;
}

static void test_allocator(int kind) {
  static struct Arena arena;
  sameside_allocator allocator = {allocate, deallocate, &arena};
  sameside_shape* shape = NULL;
  arena.held = 0;
  for (int64_t allowed = 0; allowed < 1000; ++allowed) {
    arena.used = 0;
    arena.allowed = allowed;
    if (build(kind, &allocator, &shape) == SAMESIDE_OK) break;
    CHECK(error.code == SAMESIDE_ERROR_OUT_OF_MEMORY && shape == NULL && arena.held == 0);
  }
  CHECK((uintptr_t)shape - (uintptr_t)arena.bytes < arena.used);
  CHECK(arena.held >= described(shape).memory_bytes);
  sameside_shape_destroy(shape);
  CHECK(arena.held == 0);

  allocator.deallocate = NULL;
  arena.allowed = 1000;
  SUCCEEDS(build(kind, &allocator, &shape));
  sameside_shape_destroy(shape);
  FAILS(build(kind, &(sameside_allocator){NULL, deallocate, &arena}, &shape), NULL_POINTER,
        "allocator");
}

static void test_saving(const sameside_shape* built) {
  const sameside_shape_info saved = described(built);
  const int64_t size = saved.bytes_size;
  unsigned char* const file = malloc((size_t)size + 1);
  memcpy(file, saved.bytes, (size_t)size);
  int32_t kind = 0;
  CHECK(sameside_shape_kind(file, size, &kind, NULL) == SAMESIDE_OK && kind == saved.kind);

  static struct Arena arena;
  const sameside_allocator allocator = {allocate, deallocate, &arena};
  for (int borrow = 0; borrow < 2; ++borrow) {
    sameside_shape* loaded = NULL;
    arena.used = 0;
    arena.allowed = 1000;
    SUCCEEDS(sameside_shape_from_bytes(
        file, size, &loaded, GIVEN(load_options, .allocator = &allocator, .borrow = borrow), NULL));
    const sameside_shape_info info = described(loaded);
    CHECK(info.kind == saved.kind && info.bytes_size == size &&
          memcmp(info.bytes, file, (size_t)size) == 0);
    CHECK(info.metadata_size == 4 && memcmp(info.metadata, "mine", 4) == 0);
    CHECK((info.bytes == file) == borrow && arena.held >= info.memory_bytes);
    int64_t total = 0;
    if (kind == SAMESIDE_SHAPE_POLYGON)
      CHECK(sameside_count(&points, loaded, &total, NULL, NULL) == SAMESIDE_OK && total == 2);
    sameside_shape_destroy(loaded);
    CHECK(arena.held == 0);
  }

  sameside_shape* shape = NULL;
  FAILS(sameside_shape_from_bytes(file, size - 1, &shape, NULL, &error), BAD_BYTES, "bytes");
  CHECK(error.index == size - 1);
  FAILS(sameside_shape_from_bytes(NULL, size, &shape, NULL, &error), NULL_POINTER, "bytes");
  FAILS(sameside_shape_from_bytes(file, -1, &shape, NULL, &error), INVALID_ARGUMENT, "bytes");
  FAILS(sameside_shape_from_bytes(file, size, NULL, NULL, &error), NULL_POINTER, "out");
  FAILS(sameside_shape_kind("POLYGON", 7, &kind, &error), BAD_BYTES, "bytes");
  FAILS(sameside_shape_kind(file, size, NULL, &error), NULL_POINTER, "kind");
  // The format's version follows the eight bytes of its signature.
  file[8] = 99;
  FAILS(sameside_shape_from_bytes(file, size, &shape, NULL, &error), NEWER_FORMAT, "bytes");
  CHECK(error.index == 99);
  memcpy(file + 1, saved.bytes, (size_t)size);
  FAILS(sameside_shape_from_bytes(file + 1, size, &shape, GIVEN(load_options, .borrow = 1), &error),
        INVALID_ARGUMENT, "bytes");
  CHECK(shape == NULL);
  free(file);
}

static void run_backwards(void* context, size_t count, sameside_task task, void* job) {
  *(size_t*)context += count;
  while (count > 0) task(job, --count);
}

static void test_threads(void) {
  enum { n = 70000 };
  static uint8_t bytes[n];
  static int32_t found[n];
  const double one = 1;
  const sameside_view flat = {SAMESIDE_DOUBLE, 2, n, {&one, &one}, {0}};
  const sameside_view deep = {SAMESIDE_DOUBLE, 3, n, {&one, &one, &one}, {0}};
  const sameside_view radius = {SAMESIDE_DOUBLE, 1, 1, {&one}, {0}};
  int8_t* const codes = (int8_t*)bytes;
  size_t tasks = 0;
  int64_t total = 0;
  const sameside_threads mine = {run_backwards, &tasks, 2};
#define USES_MINE(call) (tasks = 0, CHECK((call) == SAMESIDE_OK && tasks == 2))
#define MINE(type) GIVEN(type, .threads = &mine), NULL
  USES_MINE(sameside_locate(&flat, polygon, codes, n, MINE(options)));
  USES_MINE(sameside_count(&flat, polygon, &total, MINE(match_options)));
  USES_MINE(sameside_find(&flat, set, found, n, MINE(find_options)));
  USES_MINE(sameside_on_line(&flat, &flat, &flat, bytes, n, MINE(proximity_options)));
  for (const sameside_view* p = &flat; p != NULL; p = p == &flat ? &deep : NULL) {
    const sameside_tangent_outputs kinds = {sizeof kinds, n, codes, NULL, NULL};
    USES_MINE(sameside_tangent_points(p, p, &radius, &kinds, MINE(tangent_options)));
    USES_MINE(sameside_in_triangle(p, p, p, p, codes, n, MINE(triangle_options)));
  }
  USES_MINE(sameside_locate_ground(&deep, mesh, GIVEN(ground_outputs, .size = n, .face = found),
                                   MINE(ground_options)));
  USES_MINE(sameside_nearest(&deep, mesh, &radius, GIVEN(nearest_outputs, .size = n, .face = found),
                             MINE(nearest_options)));
  CHECK(total == n);

  total = 0;
  SUCCEEDS(sameside_count(&flat, polygon, &total,
                          GIVEN(match_options, .threads = &(sameside_threads){.workers = 0}),
                          NULL));
  CHECK(total == n && sameside_available_threads() >= 1);
}

static void test_threads_of_builds(void) {
  enum { n = 60000 };
  static double x[n], y[n];
  static uint32_t indices[n];
  for (uint32_t i = 0; i < n; ++i) {
    x[i] = i;
    y[i] = i % 2;
    indices[i] = i;
  }
  const sameside_view flat = {SAMESIDE_DOUBLE, 2, n, {x, y}, {8, 8}};
  const sameside_view deep = {SAMESIDE_DOUBLE, 3, n, {x, &zero, y}, {8, 0, 8}};
  size_t tasks = 0;
  const sameside_threads mine = {run_backwards, &tasks, 2};
  sameside_shape *saw = NULL, *strip = NULL, *loaded = NULL;
#define SHARES_OUT(call) (tasks = 0, CHECK((call) == SAMESIDE_OK && tasks > 0))
  SHARES_OUT(sameside_polygon_build(&flat, NULL, &saw, MINE(build_options)));
  SHARES_OUT(sameside_navmesh_build(&deep, indices, n, NULL, &strip, MINE(navmesh_options)));
  const sameside_shape_info saved = described(strip);
  SHARES_OUT(sameside_shape_from_bytes(saved.bytes, saved.bytes_size, &loaded, MINE(load_options)));
  sameside_shape_destroy(saw);
  sameside_shape_destroy(strip);
  sameside_shape_destroy(loaded);
}

static void test_library(void) {
  CHECK(strcmp(sameside_version(), SAMESIDE_VERSION) == 0);
  const char* unknown = sameside_status_message(-1);
  for (int32_t code = 0; code < 200; ++code) {
    const int exists = code <= SAMESIDE_ERROR_OPEN_MESH ||
                       (code >= SAMESIDE_ERROR_WRONG_TYPE && code <= SAMESIDE_ERROR_BAD_STRUCT);
    CHECK((strcmp(sameside_status_message(code), unknown) != 0) == exists);
  }

  CHECK((sameside_available_isas() & 1U << SAMESIDE_ISA_SCALAR) != 0);
  int32_t found = -1;
  for (int32_t isa = SAMESIDE_ISA_SCALAR; isa <= SAMESIDE_ISA_NEON; ++isa) {
    CHECK(sameside_parse_isa(sameside_isa_name(isa), &found, NULL) == SAMESIDE_OK && found == isa);
    if ((sameside_available_isas() >> isa & 1) == 0) {
      FAILS(sameside_force_isa(isa, &error), UNAVAILABLE_ISA, "isa");
      continue;
    }
    SUCCEEDS(sameside_force_isa(isa, NULL));
    found = -1;
    CHECK(sameside_active_isa(&found, NULL) == SAMESIDE_OK && found == isa);
    test_answers();
  }
  FAILS(sameside_force_isa(256, &error), UNKNOWN_ISA, "isa");
  FAILS(sameside_parse_isa("mmx", &found, &error), UNKNOWN_ISA, "name");
  FAILS(sameside_parse_isa(NULL, &found, &error), NULL_POINTER, "name");
  FAILS(sameside_active_isa(NULL, &error), NULL_POINTER, "isa");
  CHECK(strcmp(sameside_isa_name(-256), "unknown") == 0);
}

int main(void) {
  sameside_shape** const shapes[] = {&polygon, &set, &mesh};
  for (int i = 0; i < 3; ++i) {
    SUCCEEDS(build(SAMESIDE_SHAPE_POLYGON + i, NULL, shapes[i]));
    test_allocator(SAMESIDE_SHAPE_POLYGON + i);
    test_saving(*shapes[i]);
  }
  test_library();
  test_descriptions();
  test_other_versions_of_structs();
  test_bad_builds();
  test_bad_queries();
  test_threads();
  test_threads_of_builds();
  for (int i = 0; i < 3; ++i) sameside_shape_destroy(*shapes[i]);
  return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
