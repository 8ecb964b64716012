#include "gis/systems.hpp"

#include <proj.h>

#include <memory>

#include "formats/encoding.hpp"
#include "formats/number.hpp"
#include "formats/text.hpp"
#include "gis/library.hpp"

#define SAMESIDE_PROJ(name) SAMESIDE_FUNCTION_IN(proj, name)

namespace sameside::gis {
namespace {

const Library& proj() {
  static const Library library(SAMESIDE_PROJ_PATH, "libproj-dev");
  return library;
}

using Object = std::shared_ptr<PJ>;

class Context {
 public:
  Context() : handle_(SAMESIDE_PROJ(proj_context_create)(), SAMESIDE_PROJ(proj_context_destroy)) {
    SAMESIDE_PROJ(proj_context_set_enable_network)(get(), 0);
    SAMESIDE_PROJ(proj_log_func)
    (get(), nullptr, [](void* /*data*/, int /*level*/, const char* /*text*/) {});
  }

  [[nodiscard]] PJ_CONTEXT* get() const { return handle_.get(); }
  /// The object keeps the context alive.
  [[nodiscard]] Object own(PJ* object) const {
    return {object, [context = handle_](PJ* owned) { SAMESIDE_PROJ(proj_destroy)(owned); }};
  }

  [[nodiscard]] Object system(std::string crs) const {
    if (formats::parse_integer<int>(crs)) crs.insert(0, "EPSG:");
    if (crs.starts_with('+')) crs += " +type=crs";
    Object made = own(SAMESIDE_PROJ(proj_create)(get(), crs.c_str()));
    if (!made || SAMESIDE_PROJ(proj_is_crs)(made.get()) == 0)
      throw SystemError("PROJ does not know the coordinate system " + formats::excerpt(crs));
    return made;
  }

 private:
  std::shared_ptr<PJ_CONTEXT> handle_;
};

}  // namespace

System describe(const std::string& crs) {
  const Context context;
  Object system = context.system(crs);
  const auto type = [&] { return SAMESIDE_PROJ(proj_get_type)(system.get()); };
  const char* const name = SAMESIDE_PROJ(proj_get_name)(system.get());
  System described{formats::printable(name == nullptr ? crs : name), false, {}};
  if (type() == PJ_TYPE_COMPOUND_CRS)
    system = context.own(SAMESIDE_PROJ(proj_crs_get_sub_crs)(context.get(), system.get(), 0));
  if (type() == PJ_TYPE_BOUND_CRS)
    system = context.own(SAMESIDE_PROJ(proj_get_source_crs)(context.get(), system.get()));
  described.is_geographic =
      type() == PJ_TYPE_GEOGRAPHIC_2D_CRS || type() == PJ_TYPE_GEOGRAPHIC_3D_CRS;
  if (type() != PJ_TYPE_PROJECTED_CRS) return described;
  const Object axes =
      context.own(SAMESIDE_PROJ(proj_crs_get_coordinate_system)(context.get(), system.get()));
  SAMESIDE_PROJ(proj_cs_get_axis_info)
  (context.get(), axes.get(), 0, nullptr, nullptr, nullptr, &described.metres_per_unit.emplace(1),
   nullptr, nullptr, nullptr);
  return described;
}

Transform transform_between(const std::string& source, const std::string& target) {
  const Context context;
  const Object from = context.system(source), to = context.system(target);
  if (SAMESIDE_PROJ(proj_is_equivalent_to_with_ctx)(
          context.get(), from.get(), to.get(), PJ_COMP_EQUIVALENT_EXCEPT_AXIS_ORDER_GEOGCRS) != 0)
    return {};
  Object way = context.own(SAMESIDE_PROJ(proj_create_crs_to_crs_from_pj)(
      context.get(), from.get(), to.get(), nullptr, nullptr));
  if (way)
    way = context.own(SAMESIDE_PROJ(proj_normalize_for_visualization)(context.get(), way.get()));
  if (!way)
    throw SystemError("PROJ has no way from " + describe(source).name + " to " +
                      describe(target).name);
  return [way](std::span<double> x, std::span<double> y) {
    SAMESIDE_PROJ(proj_trans_generic)
    (way.get(), PJ_FWD, x.data(), sizeof(double), x.size(), y.data(), sizeof(double), y.size(),
     nullptr, 0, 0, nullptr, 0, 0);
  };
}

}  // namespace sameside::gis
