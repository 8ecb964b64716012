using System;
using System.Runtime.InteropServices;
using static Sameside.Native;

namespace Sameside
{
    public enum FillRule { EvenOdd = SAMESIDE_FILL_EVEN_ODD, NonZero = SAMESIDE_FILL_NON_ZERO }

    public enum BoundaryRule
    {
        Closed = SAMESIDE_RULE_CLOSED, Open = SAMESIDE_RULE_OPEN, HalfOpen = SAMESIDE_RULE_HALF_OPEN
    }

    public enum UpAxis { X = SAMESIDE_UP_X, Y = SAMESIDE_UP_Y, Z = SAMESIDE_UP_Z }

    public enum Location : sbyte
    {
        Outside = SAMESIDE_OUTSIDE, Boundary = SAMESIDE_BOUNDARY, Inside = SAMESIDE_INSIDE
    }

    /// <summary>
    /// Immutable, so any number of threads may query it. Disposing of it frees its memory, once the
    /// queries under way have ended. When building or loading, 0 threads are all cores.
    /// </summary>
    public abstract unsafe class Shape : SafeHandle
    {
        internal Shape() : base(IntPtr.Zero, true) { }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            sameside_shape_destroy((sameside_shape*)handle);
            return true;
        }

        /// <summary>The whole shape, ready to be saved.</summary>
        public byte[] ToBytes() => Copy(metadata: false);

        /// <summary>The bytes of your own that it was built with.</summary>
        public byte[] GetMetadata() => Copy(metadata: true);

        /// <summary>The Polygon, PolygonSet or GroundMesh in these bytes, which it copies.</summary>
        public static Shape FromBytes(byte[] bytes, int threads = 1)
        {
            if (bytes == null) throw new ArgumentNullException(nameof(bytes));
            fixed (byte* first = bytes)
                return Load(first, bytes.LongLength, threads, borrow: false);
        }

        /// <summary>
        /// The same with no copy, as for a mapped file. The bytes must start at a multiple of 8,
        /// and stay as they are until the shape is disposed of and its queries have ended.
        /// </summary>
        public static Shape Borrow(IntPtr bytes, long size, int threads = 1) =>
            Load((byte*)bytes, size, threads, borrow: true);

        static Shape Load(byte* bytes, long size, int threads, bool borrow)
        {
            var workers = new sameside_threads { workers = threads };
            var options = new sameside_load_options
            {
                struct_size = (ulong)sizeof(sameside_load_options), threads = &workers,
                borrow = borrow ? 1 : 0
            };
            using (Call call = Call.Begin())
            {
                int kind;
                sameside_shape* loaded;
                call.Check(sameside_shape_kind(bytes, size, &kind, call.Error));
                call.Check(sameside_shape_from_bytes(bytes, size, &loaded, &options, call.Error));
                Shape shape = kind == SAMESIDE_SHAPE_POLYGON ? new Polygon()
                    : kind == SAMESIDE_SHAPE_POLYGON_SET ? new PolygonSet()
                    : (Shape)new GroundMesh();
                shape.SetHandle((IntPtr)loaded);
                return shape;
            }
        }

        byte[] Copy(bool metadata)
        {
            var info = new sameside_shape_info { struct_size = (ulong)sizeof(sameside_shape_info) };
            using (Call call = Call.Begin())
            {
                call.Check(sameside_shape_describe(call.Hold(this), &info, call.Error));
                var copy = new byte[metadata ? info.metadata_size : info.bytes_size];
                fixed (byte* first = copy)
                    Buffer.MemoryCopy(metadata ? info.metadata : info.bytes, first,
                        copy.LongLength, copy.LongLength);
                return copy;
            }
        }

        internal static sameside_offsets Offsets(int* data, int[] offsets) => new sameside_offsets
        {
            type = SAMESIDE_INT32, size = offsets?.Length ?? 0, data = data
        };
    }

    /// <summary>What a Polygon and a PolygonSet share: queries on their edges, in 2D.</summary>
    public abstract unsafe class Region : Shape
    {
        internal Region() { }

        internal static sameside_build_options Options(FillRule fill, sameside_threads* threads,
            byte* data, byte[] metadata) => new sameside_build_options
        {
            struct_size = (ulong)sizeof(sameside_build_options), fill_rule = (long)fill,
            threads = threads, metadata = data, metadata_size = metadata?.LongLength ?? 0
        };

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
            int[] polygon = null)
        {
            using (Call call = Call.Begin())
            fixed (bool* hits = hit)
            fixed (int* edges = edge, polygons = polygon)
            {
                sameside_view* origins = call.In(origin), directions = call.In(direction);
                var outputs = new sameside_raycast_outputs
                {
                    struct_size = (ulong)sizeof(sameside_raycast_outputs),
                    size = call.Size(hit, edge, polygon), hit = (byte*)hits, t = call.Out(t),
                    point = call.Out(point), edge = edges, polygon = polygons
                };
                call.Check(sameside_raycast(origins, directions, call.Hold(this), &outputs, null,
                    call.Error));
            }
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
            int threads = 1, byte[] metadata = null)
        {
            var workers = new sameside_threads { workers = threads };
            using (Call call = Call.Begin())
            fixed (int* cuts = ringOffsets)
            fixed (byte* own = metadata)
            {
                sameside_offsets rings = Offsets(cuts, ringOffsets);
                sameside_build_options options = Options(fill, &workers, own, metadata);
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
            sameside_match_options options = Options(boundary);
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
            sameside_match_options options = Options(boundary);
            long total;
            using (Call call = Call.Begin())
            fixed (int* output = indices)
                call.Check(sameside_select(call.In(points), call.Hold(this), (uint*)output,
                    indices?.Length ?? 0, &total, &options, call.Error));
            return (int)total;
        }

        static sameside_match_options Options(BoundaryRule boundary) => new sameside_match_options
        {
            struct_size = (ulong)sizeof(sameside_match_options), boundary = (long)boundary
        };
    }

    public sealed unsafe class PolygonSet : Region
    {
        internal PolygonSet() { }

        /// <summary>The offsets cut the vertices into rings, and the rings into polygons.</summary>
        public PolygonSet(Batch vertices, int[] ringOffsets, int[] polygonOffsets,
            FillRule fill = FillRule.EvenOdd, int threads = 1, byte[] metadata = null)
        {
            var workers = new sameside_threads { workers = threads };
            using (Call call = Call.Begin())
            fixed (int* ringCuts = ringOffsets, polygonCuts = polygonOffsets)
            fixed (byte* own = metadata)
            {
                sameside_offsets rings = Offsets(ringCuts, ringOffsets);
                sameside_offsets polygons = Offsets(polygonCuts, polygonOffsets);
                sameside_build_options options = Options(fill, &workers, own, metadata);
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
    }

    /// <summary>Walkable ground. Not called NavMesh, which would clash with Unity's.</summary>
    public sealed unsafe class GroundMesh : Shape
    {
        internal GroundMesh() { }

        /// <summary>3D vertices, and three indices a triangle, as Unity's meshes have.</summary>
        public GroundMesh(Batch vertices, int[] triangles, UpAxis up = UpAxis.Y, int threads = 1,
            byte[] metadata = null)
        {
            var workers = new sameside_threads { workers = threads };
            if (triangles == null) throw new ArgumentNullException(nameof(triangles));
            using (Call call = Call.Begin())
            fixed (int* indices = triangles)
            fixed (byte* own = metadata)
            {
                var options = new sameside_navmesh_options
                {
                    struct_size = (ulong)sizeof(sameside_navmesh_options), up = (long)up,
                    threads = &workers, metadata = own, metadata_size = metadata?.LongLength ?? 0
                };
                sameside_shape* built;
                call.Check(sameside_navmesh_build(call.In(vertices), (uint*)indices,
                    triangles.Length, null, &built, &options, call.Error));
                SetHandle((IntPtr)built);
            }
        }

        /// <summary>The nearest face under or over each agent, or -1 and NaN.</summary>
        public void Locate(Batch agents, int[] face = null, Batch height = default(Batch),
            double maxBelow = double.PositiveInfinity, double maxAbove = double.PositiveInfinity)
        {
            using (Call call = Call.Begin())
            fixed (int* faces = face)
            {
                sameside_view* points = call.In(agents);
                var outputs = new sameside_ground_outputs
                {
                    struct_size = (ulong)sizeof(sameside_ground_outputs),
                    size = call.Size(face), face = faces, height = call.Out(height)
                };
                var options = new sameside_ground_options
                {
                    struct_size = (ulong)sizeof(sameside_ground_options),
                    max_below = &maxBelow, max_above = &maxAbove
                };
                call.Check(sameside_locate_ground(points, call.Hold(this), &outputs, &options,
                    call.Error));
            }
        }

        /// <summary>The closest point of the mesh within the radius, or -1 and NaN.</summary>
        public void Nearest(Batch agents, Batch radius, int[] face = null,
            Batch point = default(Batch))
        {
            using (Call call = Call.Begin())
            fixed (int* faces = face)
            {
                sameside_view* points = call.In(agents), radii = call.In(radius);
                var outputs = new sameside_nearest_outputs
                {
                    struct_size = (ulong)sizeof(sameside_nearest_outputs),
                    size = call.Size(face), face = faces, point = call.Out(point)
                };
                call.Check(sameside_nearest(points, call.Hold(this), radii, &outputs, null,
                    call.Error));
            }
        }
    }
}
