// Small shapes to save, every query of them, and damage that the checksum does not show.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sameside/navmesh.hpp"
#include "sameside/polygon_set.hpp"
#include "sameside/triangle_mesh.hpp"

namespace sameside::test {

using Bytes = std::vector<std::byte>;

inline Bytes copy_of(std::span<const std::byte> bytes) { return {bytes.begin(), bytes.end()}; }

/// The files in tests/api/saved hold these shapes, so they must never change.
template <class Shape>
Shape small_shape();
template <>
Polygon small_shape();
template <>
PolygonSet small_shape();
template <>
NavMesh small_shape();
template <>
TriangleMesh small_shape();

/// What every query of the shape answers, for float and double points.
Bytes all_answers(const Polygon& polygon);
Bytes all_answers(const PolygonSet& set);
Bytes all_answers(const NavMesh& mesh);
Bytes all_answers(const TriangleMesh& mesh);

/// Gives altered bytes their right size and checksum.
void seal(std::span<std::byte> block);

/// The first byte of `edits` picks a saved shape, and each eight that follow alter it. Then it is
/// sealed and loaded, and asked everything. Returns whether it loaded.
bool load_and_ask_after(std::span<const std::uint8_t> edits);

}  // namespace sameside::test
