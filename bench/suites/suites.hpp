// A suite is the rows of one family of kernels. A new one is a file here and a line in this one.
#pragma once

#include <string>
#include <vector>

#include "harness/run_row.hpp"
#include "harness/settings.hpp"

namespace sameside::bench {

using Plans = std::vector<RowPlan>;

void plan_locate(Plans& plans);
void plan_call_forms(Plans& plans);
void plan_polygon_set(Plans& plans);
void plan_find_all(Plans& plans);
void plan_cliffs(Plans& plans);
void plan_distance(Plans& plans);
void plan_moving(Plans& plans);
void plan_navmesh(Plans& plans);
void plan_solids(Plans& plans);
void plan_surfaces(Plans& plans);
void plan_crop(Plans& plans);
void plan_kernels(Plans& plans, const Settings& settings);
void plan_locate_own_data(Plans& plans, const Settings& settings);

std::vector<JointTarget> joint_targets();

/// The values of `--index`.
std::vector<std::string> index_names();

inline Plans plan_rows(const Settings& settings) {
  Plans plans;
  if (settings.polygons.empty()) {
    plan_locate(plans);
    plan_call_forms(plans);
    plan_polygon_set(plans);
    plan_find_all(plans);
    plan_cliffs(plans);
    plan_distance(plans);
    plan_moving(plans);
    plan_navmesh(plans);
    plan_solids(plans);
    plan_surfaces(plans);
    plan_crop(plans);
    plan_kernels(plans, settings);
  } else {
    plan_locate_own_data(plans, settings);
  }
  return plans;
}

}  // namespace sameside::bench
