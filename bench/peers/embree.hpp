// Embree, on one thread, in its robust mode and at medium quality.
#pragma once

#include <embree3/rtcore.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>

#include "formats/obj.hpp"

namespace sameside::bench {

class EmbreeMesh {
 public:
  explicit EmbreeMesh(const formats::Mesh& mesh) {
    auto* vertices = static_cast<float*>(
        rtcSetNewGeometryBuffer(geometry_.get(), RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                3 * sizeof(float), mesh.x.size()));
    for (std::size_t i = 0; i < mesh.x.size(); ++i) {
      for (const double coordinate : {mesh.x[i], mesh.y[i], mesh.z[i]})
        *vertices++ = static_cast<float>(coordinate);
    }
    std::ranges::copy(mesh.indices, static_cast<unsigned*>(rtcSetNewGeometryBuffer(
                                        geometry_.get(), RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                        3 * sizeof(unsigned), mesh.indices.size() / 3)));
    rtcCommitGeometry(geometry_.get());
  }

  void build() {
    scene_.reset(rtcNewScene(device_.get()));
    rtcSetSceneFlags(scene_.get(), RTC_SCENE_FLAG_ROBUST);
    rtcSetSceneBuildQuality(scene_.get(), RTC_BUILD_QUALITY_MEDIUM);
    rtcAttachGeometry(scene_.get(), geometry_.get());
    rtcCommitScene(scene_.get());
  }
  void drop() { scene_.reset(); }

  [[nodiscard]] RTCRayHit cast(std::array<float, 3> origin, std::array<float, 3> direction) const {
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    RTCRayHit cast;
    cast.ray = {origin[0], origin[1], origin[2], 0, direction[0], direction[1], direction[2], 0,
                INFINITY,  ~0U,       0,         0};
    cast.hit.geomID = cast.hit.primID = RTC_INVALID_GEOMETRY_ID;
    rtcIntersect1(scene_.get(), &context, &cast);
    return cast;
  }

 private:
  template <class Handle>
  using Owner = std::unique_ptr<Handle, void (*)(Handle*)>;

  Owner<RTCDeviceTy> device_{rtcNewDevice("threads=1"), rtcReleaseDevice};
  Owner<RTCGeometryTy> geometry_{rtcNewGeometry(device_.get(), RTC_GEOMETRY_TYPE_TRIANGLE),
                                 rtcReleaseGeometry};
  Owner<RTCSceneTy> scene_{nullptr, rtcReleaseScene};
};

}  // namespace sameside::bench
