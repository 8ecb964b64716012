using static Sameside.Native;

namespace Sameside
{
    /// <summary>Left is counter-clockwise, with the first axis right and the second up.</summary>
    public enum Side : sbyte
    {
        Invalid = SAMESIDE_INVALID,
        Right = SAMESIDE_SIDE_RIGHT, On = SAMESIDE_SIDE_ON, Left = SAMESIDE_SIDE_LEFT
    }

    /// <summary>Kernels that need no built shape. Native has the rest.</summary>
    public static unsafe class Geometry
    {
        /// <summary>2D: the side of the line from a to b.</summary>
        public static void SideOfLine(Batch points, Batch a, Batch b, Side[] side)
        {
            using (Call call = Call.Begin())
            fixed (Side* output = side)
                call.Check(sameside_side(call.In(points), call.In(a), call.In(b), (sbyte*)output,
                    call.Size(side), null, call.Error));
        }

        /// <summary>2D, or 3D as seen along the normal.</summary>
        public static void InTriangle(Batch points, Batch a, Batch b, Batch c, Location[] where)
        {
            using (Call call = Call.Begin())
            fixed (Location* output = where)
                call.Check(sameside_in_triangle(call.In(points), call.In(a), call.In(b), call.In(c),
                    (sbyte*)output, call.Size(where), null, call.Error));
        }

        /// <summary>2D or 3D: whether the point is within the distance of the segment ab.</summary>
        public static void OnSegment(Batch points, Batch a, Batch b, double maxDistance, bool[] on)
        {
            var options = new sameside_proximity_options
            {
                struct_size = (ulong)sizeof(sameside_proximity_options), max_distance = maxDistance
            };
            using (Call call = Call.Begin())
            fixed (bool* output = on)
                call.Check(sameside_on_segment(call.In(points), call.In(a), call.In(b),
                    (byte*)output, call.Size(on), &options, call.Error));
        }

        /// <summary>2D or 3D: whether any part of each round target is in range.</summary>
        public static void WithinRadius(Batch targets, Batch targetRadius, Batch center,
            Batch radius, bool[] inRange)
        {
            using (Call call = Call.Begin())
            fixed (bool* output = inRange)
                call.Check(sameside_within_radius(call.In(targets), call.In(targetRadius),
                    call.In(center), call.In(radius), (byte*)output, call.Size(inRange), null,
                    call.Error));
        }

        /// <summary>Where lines from a source touch a circle, or in 3D a capsule.</summary>
        public static void TangentPoints(Batch sources, Batch center, Batch radius, Batch left,
            Batch right, UpAxis up = UpAxis.Y)
        {
            using (Call call = Call.Begin())
            {
                sameside_view* from = call.In(sources), at = call.In(center);
                sameside_view* radii = call.In(radius);
                var outputs = new sameside_tangent_outputs
                {
                    struct_size = (ulong)sizeof(sameside_tangent_outputs),
                    left = call.Out(left), right = call.Out(right)
                };
                var options = new sameside_tangent_options
                {
                    struct_size = (ulong)sizeof(sameside_tangent_options), up = (long)up
                };
                call.Check(sameside_tangent_points(from, at, radii, &outputs, &options,
                    call.Error));
            }
        }

        /// <summary>3D, about the origin, by quaternions.</summary>
        public static void Rotate(Batch points, Batch rotations, Batch rotated)
        {
            using (Call call = Call.Begin())
                call.Check(sameside_rotate_quaternion(call.In(points), null, call.In(rotations),
                    call.Out(rotated), null, call.Error));
        }

        /// <summary>Takes +z to forward, and +y as close to up as it can.</summary>
        public static void LookRotation(Batch forward, Batch up, Batch rotations)
        {
            using (Call call = Call.Begin())
                call.Check(sameside_look_rotation(call.In(forward), call.In(up),
                    call.Out(rotations), null, call.Error));
        }

        /// <summary>The fraction t of the shorter way from one rotation to the other.</summary>
        public static void Slerp(Batch from, Batch to, Batch t, Batch rotations)
        {
            using (Call call = Call.Begin())
                call.Check(sameside_slerp(call.In(from), call.In(to), call.In(t),
                    call.Out(rotations), null, call.Error));
        }
    }
}
