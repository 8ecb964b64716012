using System;
using static Sameside.Native;

namespace Sameside
{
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

        /// <summary>
        /// Walks each agent over connected faces toward `end`. `face` is read, as where it stood or
        /// -1, and then written. `point` may be `start`. An agent on no ground gets NaN and -1.
        /// </summary>
        public void Move(Batch start, Batch end, Batch point, int[] face = null,
            bool[] blocked = null, bool[] faceFilter = null, double maxGap = 0)
        {
            using (Call call = Call.Begin())
            fixed (int* faces = face)
            fixed (bool* stopped = blocked, filter = faceFilter)
            {
                sameside_view* starts = call.In(start), ends = call.In(end);
                var outputs = new sameside_move_outputs
                {
                    struct_size = (ulong)sizeof(sameside_move_outputs),
                    size = call.Size(face, blocked), point = call.Out(point), face = faces,
                    blocked = (byte*)stopped
                };
                sameside_walk_options options = Options(filter, faceFilter, maxGap);
                call.Check(sameside_move(starts, ends, faces, faces == null ? 0 : outputs.size,
                    call.Hold(this), &outputs, &options, call.Error));
            }
        }

        /// <summary>Whether the straight way stays on connected ground.</summary>
        public void LineOfSight(Batch start, Batch end, bool[] clear, bool[] faceFilter = null,
            double maxGap = 0)
        {
            using (Call call = Call.Begin())
            fixed (bool* output = clear, filter = faceFilter)
            {
                sameside_walk_options options = Options(filter, faceFilter, maxGap);
                call.Check(sameside_line_of_sight_on_ground(call.In(start), call.In(end),
                    call.Hold(this), (byte*)output, call.Size(clear), &options, call.Error));
            }
        }

        static sameside_walk_options Options(bool* data, bool[] faceFilter, double maxGap)
        {
            // `fixed` turns an empty array into null, which would mean no filter.
            if (faceFilter?.Length == 0)
                throw new ArgumentException("A filter needs a flag for each face", nameof(faceFilter));
            return new sameside_walk_options
            {
                struct_size = (ulong)sizeof(sameside_walk_options), max_gap = maxGap,
                face_filter = (byte*)data, face_filter_size = faceFilter?.Length ?? 0
            };
        }
    }
}
