// Locates three points in a square, and says whether something made this process flush subnormals.
#include <float.h>
#include <stdio.h>

#include <sameside/sameside.h>

int main(void) {
  const double square_x[] = {0, 2, 2, 0};
  const double square_y[] = {0, 0, 2, 2};
  const double x[] = {1, 2, 3};
  const double y[] = {1, 1, 1};
  const sameside_view vertices = {SAMESIDE_DOUBLE, 2, 4, {square_x, square_y}, {8, 8}};
  const sameside_view points = {SAMESIDE_DOUBLE, 2, 3, {x, y}, {8, 8}};

  sameside_shape* square = NULL;
  sameside_error error;
  int8_t where[3];
  if (sameside_polygon_build(&vertices, NULL, &square, NULL, &error) != SAMESIDE_OK ||
      sameside_locate(&points, square, where, 3, NULL, &error) != SAMESIDE_OK) {
    fprintf(stderr, "%s\n", error.message);
    return 1;
  }
  sameside_shape_destroy(square);

  const volatile double smallest_normal = DBL_MIN;
  const volatile double half = smallest_normal / 2;
  printf("%d %d %d, subnormals %s\n", where[0], where[1], where[2], half > 0 ? "kept" : "flushed");
  return 0;
}
