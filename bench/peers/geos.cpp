// GEOS: the locator behind its prepared geometries, called directly, with no geometry per point.
#include <geos/algorithm/locate/IndexedPointInAreaLocator.h>
#include <geos/algorithm/locate/SimplePointInAreaLocator.h>
#include <geos/geom/Coordinate.h>
#include <geos/geom/Envelope.h>
#include <geos/geom/Geometry.h>
#include <geos/geom/GeometryFactory.h>
#include <geos/geom/Location.h>
#include <geos/geom/Point.h>
#include <geos/geom/prep/PreparedGeometry.h>
#include <geos/geom/prep/PreparedGeometryFactory.h>
#include <geos/index/strtree/TemplateSTRtree.h>
#include <geos/io/WKTReader.h>
#include <geos/operation/distance/IndexedFacetDistance.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <string>
#include <vector>

#include "harness/text.hpp"
#include "peers/locator.hpp"

namespace sameside::bench {
namespace {

// The locator counts crossings over all rings, so a hole can be given as one more part. Text is the
// one way to make a geometry that is the same in every version of GEOS.
std::string as_multipolygon(const Shape& shape) {
  constexpr std::size_t fewest_ring_vertices = 4;
  const auto vertex = [&](std::size_t i) {
    return shortest(shape.x[i]) + " " + shortest(shape.y[i]);
  };
  std::string text = "MULTIPOLYGON(";
  for (std::size_t ring = 0; ring + 1 < shape.ring_offsets.size(); ++ring) {
    const std::size_t first = shape.ring_offsets[ring];
    std::size_t end = shape.ring_offsets[ring + 1];
    if (shape.x[first] == shape.x[end - 1] && shape.y[first] == shape.y[end - 1]) --end;
    text += ring == 0 ? "((" : ",((";
    for (std::size_t i = first; i < std::max(end, first + fewest_ring_vertices - 1); ++i) {
      text += vertex(i < end ? i : first) + ",";
    }
    text += vertex(first) + "))";
  }
  return text + ")";
}

Location as_location(geos::geom::Location where) {
  if (where == geos::geom::Location::BOUNDARY) return Location::boundary;
  return where == geos::geom::Location::INTERIOR ? Location::inside : Location::outside;
}

class GeosLocator final : public Locator {
 public:
  explicit GeosLocator(const Shape& shape)
      : box_(bounds(shape)), geometry_(geos::io::WKTReader().read(as_multipolygon(shape))) {}

  void build_index() override {
    index_.emplace(*geometry_);
    // The first query is what builds it.
    locate_one(box_.min_x, box_.min_y);
  }
  void drop_index() override { index_.reset(); }
  void locate(std::span<const double> x, std::span<const double> y,
              std::span<Location> out) override {
    locate_each(box_, x, y, out, [this](double px, double py) { return locate_one(px, py); });
  }
  void locate_unprepared(std::span<const double> x, std::span<const double> y,
                         std::span<Location> out) override {
    using geos::algorithm::locate::SimplePointInAreaLocator;
    locate_each(box_, x, y, out, [this](double px, double py) {
      return as_location(SimplePointInAreaLocator::locate({px, py}, geometry_.get()));
    });
  }

  [[nodiscard]] const geos::geom::Geometry& geometry() const { return *geometry_; }

  Location locate_one(double x, double y) {
    const geos::geom::Coordinate point(x, y);
    return as_location(index_->locate(&point));
  }

 private:
  Box box_;
  std::unique_ptr<geos::geom::Geometry> geometry_;
  std::optional<geos::algorithm::locate::IndexedPointInAreaLocator> index_;
};

class GeosSetLocator final : public SetLocator {
 public:
  explicit GeosSetLocator(const Features& features) {
    for (const Shape& shape : features) {
      locators_.push_back(shape.x.empty() ? nullptr : std::make_unique<GeosLocator>(shape));
    }
  }

  void build_index() override {
    tree_.emplace(node_capacity, locators_.size());
    for (std::size_t i = 0; i < locators_.size(); ++i) {
      if (!locators_[i]) continue;
      locators_[i]->build_index();
      tree_->insert(*locators_[i]->geometry().getEnvelopeInternal(), i);
    }
    tree_->build();
  }
  void drop_index() override {
    tree_.reset();
    for (const auto& locator : locators_) {
      if (locator) locator->drop_index();
    }
  }
  void find(std::span<const double> x, std::span<const double> y,
            std::span<std::int32_t> out) override {
    for (std::size_t i = 0; i < out.size(); ++i) {
      std::size_t lowest = locators_.size();
      tree_->query(geos::geom::Envelope(x[i], x[i], y[i], y[i]), [&](std::size_t candidate) {
        if (candidate < lowest &&
            locators_[candidate]->locate_one(x[i], y[i]) != Location::outside) {
          lowest = candidate;
        }
      });
      out[i] = lowest < locators_.size() ? static_cast<std::int32_t>(lowest) : -1;
    }
  }
  void find_all(std::span<const double> x, std::span<const double> y, FindOutputs out) override {
    std::size_t matches = 0;
    for (std::size_t i = 0; i < x.size(); ++i) {
      tree_->query(geos::geom::Envelope(x[i], x[i], y[i], y[i]), [&](std::size_t candidate) {
        if (matches < out.point.size() &&
            locators_[candidate]->locate_one(x[i], y[i]) != Location::outside) {
          out.point[matches] = static_cast<std::uint32_t>(i);
          out.polygon[matches++] = static_cast<std::int32_t>(candidate);
        }
      });
    }
  }

 private:
  static constexpr std::size_t node_capacity = 10;  // GEOS's default

  std::vector<std::unique_ptr<GeosLocator>> locators_;
  std::optional<geos::index::strtree::TemplateSTRtree<std::size_t>> tree_;
};

/// GEOS's distance takes a geometry and has no sign. Both are made here, off the clock.
class GeosDistances {
 public:
  GeosDistances(const Shape& shape, std::span<const double> x, std::span<const double> y)
      : locator_(shape), facets_(&locator_.geometry()) {
    locator_.build_index();
    const geos::geom::GeometryFactory& factory = *locator_.geometry().getFactory();
    for (std::size_t i = 0; i < x.size(); ++i) {
      points_.emplace_back(factory.createPoint(geos::geom::Coordinate(x[i], y[i])));
      signs_.push_back(locator_.locate_one(x[i], y[i]) == Location::inside ? -1 : 1);
    }
  }

  void measure(std::span<double> out) const {
    for (std::size_t i = 0; i < out.size(); ++i) {
      out[i] = signs_[i] * facets_.distance(points_[i].get());
    }
  }

 private:
  GeosLocator locator_;
  geos::operation::distance::IndexedFacetDistance facets_;
  std::vector<std::unique_ptr<geos::geom::Point>> points_;
  std::vector<double> signs_;
};

}  // namespace

std::function<void()> prepare_geos_distances(const Shape& shape, std::span<const double> x,
                                             std::span<const double> y, std::span<double> out) {
  const auto distances =
      std::make_shared<GeosDistances>(shape, x.first(out.size()), y.first(out.size()));
  return [distances, out] { distances->measure(out); };
}

/// The placed footprints are made here, off the clock.
std::function<void()> prepare_geos_overlaps(const Shape& shape, const Shape& footprint,
                                            const PoseColumns& poses, std::span<std::uint8_t> out) {
  using Geometries = std::vector<std::shared_ptr<geos::geom::Geometry>>;
  const geos::io::WKTReader reader;
  const std::shared_ptr<geos::geom::Geometry> level = reader.read(as_multipolygon(shape));
  const std::shared_ptr prepared = geos::geom::prep::PreparedGeometryFactory::prepare(level.get());
  const auto placed = std::make_shared<Geometries>();
  for (std::size_t i = 0; i < out.size(); ++i) {
    Shape ring = footprint;
    const double cos = std::cos(poses.heading[i]), sin = std::sin(poses.heading[i]);
    for (std::size_t k = 0; k < ring.x.size(); ++k) {
      ring.x[k] = poses.x[i] + cos * footprint.x[k] - sin * footprint.y[k];
      ring.y[k] = poses.y[i] + sin * footprint.x[k] + cos * footprint.y[k];
    }
    placed->push_back(reader.read(as_multipolygon(ring))->getGeometryN(0)->clone());
  }
  return [level, prepared, placed, out] {
    for (std::size_t i = 0; i < out.size(); ++i)
      out[i] = prepared->intersects((*placed)[i].get()) ? 1 : 0;
  };
}

std::unique_ptr<SetLocator> make_geos_set_locator(const Features& features) {
  return std::make_unique<GeosSetLocator>(features);
}

std::unique_ptr<Locator> make_geos_locator(const Shape& shape) {
  return std::make_unique<GeosLocator>(shape);
}

}  // namespace sameside::bench
