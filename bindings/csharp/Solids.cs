using System;
using static Sameside.Native;

namespace Sameside
{
    /// <summary>Triangles in space. Locate, Contains and signed distances need a closed mesh.</summary>
    public sealed unsafe class TriangleMesh : Shape
    {
        internal TriangleMesh() { }

        /// <summary>3D vertices, and three indices a triangle, as Unity's meshes have.</summary>
        public TriangleMesh(Batch vertices, int[] triangles, int threads = 1, byte[] metadata = null)
        {
            var workers = new sameside_threads { workers = threads };
            if (triangles == null) throw new ArgumentNullException(nameof(triangles));
            using (Call call = Call.Begin())
            fixed (int* indices = triangles)
            fixed (byte* own = metadata)
            {
                var options = new sameside_triangle_mesh_options
                {
                    struct_size = (ulong)sizeof(sameside_triangle_mesh_options),
                    threads = &workers, metadata = own, metadata_size = metadata?.LongLength ?? 0
                };
                sameside_shape* built;
                call.Check(sameside_triangle_mesh_build(call.In(vertices), (uint*)indices,
                    triangles.Length, null, &built, &options, call.Error));
                SetHandle((IntPtr)built);
            }
        }

        /// <summary>Whether every edge is used an even number of times. It hides SafeHandle's.</summary>
        public new bool IsClosed => Describe().is_closed != 0;

        public void Locate(Batch points, Location[] where)
        {
            using (Call call = Call.Begin())
            fixed (Location* output = where)
                call.Check(sameside_locate_mesh(call.In(points), call.Hold(this), (sbyte*)output,
                    call.Size(where), null, call.Error));
        }

        public void Contains(Batch points, bool[] contained,
            BoundaryRule boundary = BoundaryRule.Closed)
        {
            sameside_match_options options = MatchOptions(boundary);
            using (Call call = Call.Begin())
            fixed (bool* output = contained)
                call.Check(sameside_contains_mesh(call.In(points), call.Hold(this), (byte*)output,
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
                call.Check(sameside_select_mesh(call.In(points), call.Hold(this), (uint*)output,
                    indices?.Length ?? 0, &total, &options, call.Error));
            return (int)total;
        }

        /// <summary>The distance to the closest face: negative inside.</summary>
        public void SignedDistance(Batch points, Batch distance)
        {
            using (Call call = Call.Begin())
                call.Check(sameside_signed_distance_mesh(call.In(points), call.Hold(this),
                    call.Out(distance), null, call.Error));
        }

        /// <summary>Whether the exact signed distance is at most the margin.</summary>
        public void WithinDistance(Batch points, Batch margin, bool[] within)
        {
            using (Call call = Call.Begin())
            fixed (bool* output = within)
                call.Check(sameside_within_distance_mesh(call.In(points), call.Hold(this),
                    call.In(margin), (byte*)output, call.Size(within), null, call.Error));
        }

        public void ClosestPoint(Batch points, Batch point = default(Batch),
            Batch distance = default(Batch), int[] face = null)
        {
            using (Call call = Call.Begin())
            fixed (int* faces = face)
            {
                sameside_view* from = call.In(points);
                var outputs = new sameside_mesh_closest_outputs
                {
                    struct_size = (ulong)sizeof(sameside_mesh_closest_outputs),
                    size = call.Size(face), point = call.Out(point), distance = call.Out(distance),
                    face = faces
                };
                call.Check(sameside_closest_point_mesh(from, call.Hold(this), &outputs, null,
                    call.Error));
            }
        }

        /// <summary>The first face on origin + t * direction. A miss gives NaN and -1.</summary>
        public void Raycast(Batch origin, Batch direction, bool[] hit = null,
            Batch t = default(Batch), Batch point = default(Batch), int[] face = null,
            Batch normal = default(Batch)) =>
            RaycastRange(origin, direction, 0, float.PositiveInfinity, hit, t, point, face, normal);

        /// <summary>The same for the part of each ray from tMin to tMax.</summary>
        public void RaycastRange(Batch origin, Batch direction, Batch tMin, Batch tMax,
            bool[] hit = null, Batch t = default(Batch), Batch point = default(Batch),
            int[] face = null, Batch normal = default(Batch))
        {
            using (Call call = Call.Begin())
            fixed (bool* hits = hit)
            fixed (int* faces = face)
            {
                sameside_view* origins = call.In(origin), directions = call.In(direction);
                sameside_view* least = call.In(tMin), most = call.In(tMax);
                var outputs = new sameside_mesh_raycast_outputs
                {
                    struct_size = (ulong)sizeof(sameside_mesh_raycast_outputs),
                    size = call.Size(hit, face), hit = (byte*)hits, t = call.Out(t),
                    point = call.Out(point), face = faces, normal = call.Out(normal)
                };
                call.Check(sameside_raycast_mesh(origins, directions, least, most, call.Hold(this),
                    &outputs, null, call.Error));
            }
        }

        /// <summary>Whether the segment between the two points touches no face.</summary>
        public void LineOfSight(Batch start, Batch end, bool[] clear)
        {
            using (Call call = Call.Begin())
            fixed (bool* output = clear)
                call.Check(sameside_line_of_sight_mesh(call.In(start), call.In(end),
                    call.Hold(this), (byte*)output, call.Size(clear), null, call.Error));
        }
    }

    /// <summary>Numbered boxes, each turned by a quaternion. It has no bytes to save.</summary>
    public sealed unsafe class BoxSet : Shape
    {
        public BoxSet(Batch centers, Batch halfExtents, Batch rotations)
        {
            using (Call call = Call.Begin())
            {
                sameside_shape* built;
                call.Check(sameside_box_set_build(call.In(centers), call.In(halfExtents),
                    call.In(rotations), &built, null, call.Error));
                SetHandle((IntPtr)built);
            }
        }

        /// <summary>The lowest index of a box that holds each point, or -1.</summary>
        public void Find(Batch points, int[] box, BoundaryRule boundary = BoundaryRule.Closed)
        {
            sameside_box_find_options options = Options(boundary);
            using (Call call = Call.Begin())
            fixed (int* output = box)
                call.Check(sameside_find_box(call.In(points), call.Hold(this), output,
                    call.Size(box), &options, call.Error));
        }

        /// <summary>Returns how many pairs match, and writes as many as fit.</summary>
        public int FindAll(Batch points, int[] point, int[] box,
            BoundaryRule boundary = BoundaryRule.Closed)
        {
            sameside_box_find_options options = Options(boundary);
            long total;
            using (Call call = Call.Begin())
            fixed (int* rows = point, boxes = box)
            {
                var outputs = new sameside_box_match_outputs
                {
                    struct_size = (ulong)sizeof(sameside_box_match_outputs),
                    size = Call.Room(point, box), point = (uint*)rows, box = boxes
                };
                call.Check(sameside_find_all_boxes(call.In(points), call.Hold(this), &outputs,
                    &total, &options, call.Error));
            }
            return checked((int)total);
        }

        /// <summary>How many points each box holds. `counts` has one element a box.</summary>
        public void Count(Batch points, long[] counts, BoundaryRule boundary = BoundaryRule.Closed)
        {
            sameside_box_find_options options = Options(boundary);
            using (Call call = Call.Begin())
            fixed (long* output = counts)
                call.Check(sameside_count_by_box(call.In(points), call.Hold(this), (ulong*)output,
                    counts?.Length ?? 0, &options, call.Error));
        }

        static sameside_box_find_options Options(BoundaryRule rule) => new sameside_box_find_options
        {
            struct_size = (ulong)sizeof(sameside_box_find_options), boundary = (long)rule
        };
    }
}
