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

    public enum Surface
    {
        Plane = SAMESIDE_SURFACE_PLANE, LonLat = SAMESIDE_SURFACE_LONLAT,
        Sphere = SAMESIDE_SURFACE_SPHERE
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

        /// <summary>The shape in these bytes, which it copies.</summary>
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
                    : kind == SAMESIDE_SHAPE_TRIANGLE_MESH ? new TriangleMesh()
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

        internal sameside_shape_info Describe()
        {
            var info = new sameside_shape_info { struct_size = (ulong)sizeof(sameside_shape_info) };
            using (Call call = Call.Begin())
                call.Check(sameside_shape_describe(call.Hold(this), &info, call.Error));
            return info;
        }

        internal static sameside_match_options MatchOptions(BoundaryRule boundary) =>
            new sameside_match_options
            {
                struct_size = (ulong)sizeof(sameside_match_options), boundary = (long)boundary
            };

        internal void TestFootprint(Batch position, Batch heading, Batch footprint, bool[] overlaps)
        {
            using (Call call = Call.Begin())
            fixed (bool* output = overlaps)
                call.Check(sameside_overlaps(call.In(position), call.In(heading),
                    call.View(footprint, footprint.Count), call.Hold(this), (byte*)output,
                    call.Size(overlaps), null, call.Error));
        }

        internal static sameside_offsets Offsets(int* data, int[] offsets) => new sameside_offsets
        {
            type = SAMESIDE_INT32, size = offsets?.Length ?? 0, data = data
        };
    }

    /// <summary>A cloud of 2D points, such as one scan. It has no bytes to save.</summary>
    public sealed unsafe class PointSet : Shape
    {
        /// <summary>NaN and infinite points are dropped.</summary>
        public PointSet(Batch points)
        {
            using (Call call = Call.Begin())
            {
                sameside_shape* built;
                call.Check(sameside_point_set_build(call.In(points), &built, null, call.Error));
                SetHandle((IntPtr)built);
            }
        }

        /// <summary>Whether the ring, placed at each pose, holds any point. In radians.</summary>
        public void Overlaps(Batch position, Batch heading, Batch footprint, bool[] overlaps) =>
            TestFootprint(position, heading, footprint, overlaps);

        /// <summary>How many points the ring holds at each pose.</summary>
        public void Count(Batch position, Batch heading, Batch footprint, int[] count)
        {
            using (Call call = Call.Begin())
            fixed (int* output = count)
                call.Check(sameside_count_in_footprint(call.In(position), call.In(heading),
                    call.View(footprint, footprint.Count), call.Hold(this), output,
                    call.Size(count), null, call.Error));
        }
    }
}
