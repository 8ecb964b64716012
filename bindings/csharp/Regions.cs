using System;
using static Sameside.Native;

namespace Sameside
{
    /// <summary>What a Polygon and a PolygonSet share: queries on their edges, in 2D.</summary>
    public abstract unsafe class Region : Shape
    {
        internal Region() { }

        internal static sameside_build_options Options(FillRule fill, sameside_threads* threads,
            byte* data, byte[] metadata, Surface surface) => new sameside_build_options
        {
            struct_size = (ulong)sizeof(sameside_build_options), fill_rule = (long)fill,
            threads = threads, metadata = data, metadata_size = metadata?.LongLength ?? 0,
            surface = (long)surface
        };

        public Surface Surface => (Surface)Describe().surface;

        /// <summary>Whether the segment between the two points touches no edge.</summary>
        public void LineOfSight(Batch from, Batch to, bool[] clear)
        {
            using (Call call = Call.Begin())
            fixed (bool* output = clear)
                call.Check(sameside_line_of_sight(call.In(from), call.In(to), call.Hold(this),
                    (byte*)output, call.Size(clear), null, call.Error));
        }

        /// <summary>The first edge on origin + t * direction. A miss gives NaN and -1.</summary>
        public void Raycast(Batch origin, Batch direction, bool[] hit = null,
            Batch t = default(Batch), Batch point = default(Batch), int[] edge = null,
            int[] polygon = null) =>
            RaycastRange(origin, direction, 0, float.PositiveInfinity, hit, t, point, edge, polygon);

        /// <summary>The same for the part of each ray from tMin to tMax.</summary>
        public void RaycastRange(Batch origin, Batch direction, Batch tMin, Batch tMax,
            bool[] hit = null, Batch t = default(Batch), Batch point = default(Batch),
            int[] edge = null, int[] polygon = null)
        {
            using (Call call = Call.Begin())
            fixed (bool* hits = hit)
            fixed (int* edges = edge, polygons = polygon)
            {
                sameside_view* origins = call.In(origin), directions = call.In(direction);
                sameside_view* least = call.In(tMin), most = call.In(tMax);
                var outputs = new sameside_raycast_outputs
                {
                    struct_size = (ulong)sizeof(sameside_raycast_outputs),
                    size = call.Size(hit, edge, polygon), hit = (byte*)hits, t = call.Out(t),
                    point = call.Out(point), edge = edges, polygon = polygons
                };
                call.Check(sameside_raycast_range(origins, directions, least, most, call.Hold(this),
                    &outputs, null, call.Error));
            }
        }

        /// <summary>A moving disc's first contact with any edge. A miss gives NaN and -1.</summary>
        public void Sweep(Batch start, Batch end, Batch radius, bool[] hit = null,
            Batch t = default(Batch), Batch point = default(Batch), Batch normal = default(Batch),
            int[] edge = null, int[] polygon = null)
        {
            using (Call call = Call.Begin())
            fixed (bool* hits = hit)
            fixed (int* edges = edge, polygons = polygon)
            {
                sameside_view* starts = call.In(start), ends = call.In(end), radii = call.In(radius);
                var outputs = new sameside_sweep_outputs
                {
                    struct_size = (ulong)sizeof(sameside_sweep_outputs),
                    size = call.Size(hit, edge, polygon), hit = (byte*)hits, t = call.Out(t),
                    point = call.Out(point), normal = call.Out(normal), edge = edges,
                    polygon = polygons
                };
                call.Check(sameside_sweep(starts, ends, radii, call.Hold(this), &outputs, null,
                    call.Error));
            }
        }

        /// <summary>Where each disc ends up, sliding along walls. It passes through none.</summary>
        public void Slide(Batch start, Batch end, Batch radius, Batch reached)
        {
            using (Call call = Call.Begin())
                call.Check(sameside_slide(call.In(start), call.In(end), call.In(radius),
                    call.Hold(this), call.Out(reached), null, call.Error));
        }

        /// <summary>Whether the ring, placed at each pose, meets the shape. In radians.</summary>
        public void Overlaps(Batch position, Batch heading, Batch footprint, bool[] overlaps) =>
            TestFootprint(position, heading, footprint, overlaps);

        /// <summary>
        /// Returns how many entries and exits the segments have, and writes as many as fit.
        /// </summary>
        public int Crossings(Batch start, Batch end, int[] segment = null, int[] polygon = null,
            float[] t = null, bool[] enters = null)
        {
            int room = Call.Room(segment, polygon, t, enters);
            long total;
            using (Call call = Call.Begin())
            fixed (int* segments = segment, polygons = polygon)
            fixed (bool* entries = enters)
            {
                var outputs = new sameside_crossing_outputs
                {
                    struct_size = (ulong)sizeof(sameside_crossing_outputs), size = room,
                    segment = (uint*)segments, polygon = polygons, enters = (byte*)entries,
                    t = (sameside_mutable_view*)call.View(t, room)
                };
                call.Check(sameside_crossings(call.In(start), call.In(end), call.Hold(this),
                    &outputs, &total, null, call.Error));
            }
            return checked((int)total);
        }

        /// <summary>The distance to the closest edge: negative inside.</summary>
        public void SignedDistance(Batch points, Batch distance)
        {
            using (Call call = Call.Begin())
                call.Check(sameside_signed_distance(call.In(points), call.Hold(this),
                    call.Out(distance), null, call.Error));
        }

        /// <summary>Moves the points that are outside to the closest edge.</summary>
        public void ClampInside(Batch points, Batch moved)
        {
            using (Call call = Call.Begin())
                call.Check(sameside_clamp_inside(call.In(points), call.Hold(this), call.Out(moved),
                    null, call.Error));
        }
    }

    public sealed unsafe class Polygon : Region
    {
        internal Polygon() { }

        /// <summary>n + 1 offsets cut the vertices into n rings. Null means one ring.</summary>
        public Polygon(Batch vertices, int[] ringOffsets = null, FillRule fill = FillRule.EvenOdd,
            int threads = 1, byte[] metadata = null,
            Surface surface = Surface.Plane)
        {
            var workers = new sameside_threads { workers = threads };
            using (Call call = Call.Begin())
            fixed (int* cuts = ringOffsets)
            fixed (byte* own = metadata)
            {
                sameside_offsets rings = Offsets(cuts, ringOffsets);
                sameside_build_options options = Options(fill, &workers, own, metadata, surface);
                sameside_shape* built;
                call.Check(sameside_polygon_build(call.In(vertices),
                    ringOffsets == null ? null : &rings, &built, &options, call.Error));
                SetHandle((IntPtr)built);
            }
        }

        public void Locate(Batch points, Location[] where)
        {
            using (Call call = Call.Begin())
            fixed (Location* output = where)
                call.Check(sameside_locate(call.In(points), call.Hold(this), (sbyte*)output,
                    call.Size(where), null, call.Error));
        }

        public void Contains(Batch points, bool[] contained,
            BoundaryRule boundary = BoundaryRule.Closed)
        {
            sameside_match_options options = MatchOptions(boundary);
            using (Call call = Call.Begin())
            fixed (bool* output = contained)
                call.Check(sameside_contains(call.In(points), call.Hold(this), (byte*)output,
                    call.Size(contained), &options, call.Error));
        }

        /// <summary>
        /// Returns how many points are contained, and writes as many of their indices as fit.
        /// </summary>
        public int Select(Batch points, int[] indices, BoundaryRule boundary = BoundaryRule.Closed)
        {
            sameside_match_options options = MatchOptions(boundary);
            long total;
            using (Call call = Call.Begin())
            fixed (int* output = indices)
                call.Check(sameside_select(call.In(points), call.Hold(this), (uint*)output,
                    indices?.Length ?? 0, &total, &options, call.Error));
            return (int)total;
        }
    }

    public sealed unsafe class PolygonSet : Region
    {
        internal PolygonSet() { }

        /// <summary>The offsets cut the vertices into rings, and the rings into polygons.</summary>
        public PolygonSet(Batch vertices, int[] ringOffsets, int[] polygonOffsets,
            FillRule fill = FillRule.EvenOdd, int threads = 1, byte[] metadata = null,
            Surface surface = Surface.Plane)
        {
            var workers = new sameside_threads { workers = threads };
            using (Call call = Call.Begin())
            fixed (int* ringCuts = ringOffsets, polygonCuts = polygonOffsets)
            fixed (byte* own = metadata)
            {
                sameside_offsets rings = Offsets(ringCuts, ringOffsets);
                sameside_offsets polygons = Offsets(polygonCuts, polygonOffsets);
                sameside_build_options options = Options(fill, &workers, own, metadata, surface);
                sameside_shape* built;
                call.Check(sameside_polygon_set_build(call.In(vertices), &rings, &polygons, &built,
                    &options, call.Error));
                SetHandle((IntPtr)built);
            }
        }

        /// <summary>The lowest index of a polygon that contains the point, or -1.</summary>
        public void Find(Batch points, int[] polygon, BoundaryRule boundary = BoundaryRule.Closed)
        {
            var options = new sameside_find_options
            {
                struct_size = (ulong)sizeof(sameside_find_options), boundary = (long)boundary
            };
            using (Call call = Call.Begin())
            fixed (int* output = polygon)
                call.Check(sameside_find(call.In(points), call.Hold(this), output,
                    call.Size(polygon), &options, call.Error));
        }

        /// <summary>
        /// Returns how many pairs of a point and a polygon match, and writes as many as fit. Unless
        /// `within` is 0, they match if their signed distance is at most that.
        /// </summary>
        public int FindAll(Batch points, int[] point, int[] polygon, double within = 0,
            BoundaryRule boundary = BoundaryRule.Closed)
        {
            var options = new sameside_find_options
            {
                struct_size = (ulong)sizeof(sameside_find_options), boundary = (long)boundary,
                within = within
            };
            long total;
            using (Call call = Call.Begin())
            fixed (int* rows = point, polygons = polygon)
            {
                var outputs = new sameside_find_outputs
                {
                    struct_size = (ulong)sizeof(sameside_find_outputs),
                    size = Call.Room(point, polygon), point = (uint*)rows, polygon = polygons
                };
                call.Check(sameside_find_all(call.In(points), call.Hold(this), &outputs, &total,
                    &options, call.Error));
            }
            return checked((int)total);
        }

        /// <summary>The nearest polygon within maxDistance, or -1 and NaN. Inside, it is 0 away.</summary>
        public void Nearest(Batch points, Batch maxDistance, int[] polygon = null,
            Batch distance = default(Batch), Batch point = default(Batch))
        {
            using (Call call = Call.Begin())
            fixed (int* polygons = polygon)
            {
                sameside_view* from = call.In(points), reach = call.In(maxDistance);
                var outputs = new sameside_nearest_polygon_outputs
                {
                    struct_size = (ulong)sizeof(sameside_nearest_polygon_outputs),
                    size = call.Size(polygon), polygon = polygons, distance = call.Out(distance),
                    point = call.Out(point)
                };
                call.Check(sameside_nearest_polygon(from, call.Hold(this), reach, &outputs, null,
                    call.Error));
            }
        }
    }
}
