using System;
using System.Linq;
using System.Runtime.InteropServices;
using System.Threading.Tasks;
using Sameside;
using static Sameside.Native;

struct Vector2 { public float x, y; }
struct Vector3 { public float x, y, z; }
struct Quaternion { public Vector3 axis; public float w; }
struct Cell { public int x, y, z; }
struct Named { public string name; public float x; }

static unsafe class SafeLayer
{
    static Vector3 At(float x, float y, float z) => new Vector3 { x = x, y = y, z = z };
    static sameside_shape* Lent(Shape shape) => (sameside_shape*)shape.DangerousGetHandle();

    // A square of side 4 that rises along x, and a smaller one that overlaps its corner.
    static readonly Vector3[] Corners =
    {
        At(0, 0, 0), At(4, 2, 0), At(4, 2, 4), At(0, 0, 4),
        At(3, 0, 3), At(6, 0, 3), At(6, 0, 6), At(3, 0, 6)
    };
    static readonly Batch Square = Batch.XZ(Corners).Slice(0, 4);
    static readonly Vector3[] Agents = { At(1, 9, 2), At(4, 1, 1), At(5, 0, 4) };
    static readonly Batch Ground = Batch.XZ(Agents);

    static void Regions()
    {
        var where = new Location[3];
        var flags = new bool[3];
        var numbers = new float[3];
        var indices = new int[3];
        using (var square = new Polygon(Square))
        {
            square.Locate(Ground, where);
            Expect.Items(where, Location.Inside, Location.Boundary, Location.Outside);
            square.Locate(Batch.XY(Agents), where);
            Expect.Items(where, Location.Outside, Location.Boundary, Location.Outside);
            square.Locate(Batch.XY(new[] { new Vector2(), new Vector2 { x = 1, y = 1 } }), where);
            Expect.Items(where, Location.Boundary, Location.Inside, Location.Outside);
            square.Contains(Ground, flags, BoundaryRule.Open);
            Expect.Items(flags, true, false, false);
            Expect.That(square.Select(Ground.Slice(1, 2), indices) == 1, "one of the last two");
            Expect.That(square.Select(Ground, indices) == 2 && indices[1] == 1, "two of all");
            Expect.That(square.Select(Batch.XZ(new Vector3[0]), null) == 0, "none of none");
            square.SignedDistance(Ground, numbers);
            Expect.Items(numbers, -1, 0, 1);

            var moved = (Vector3[])Agents.Clone();
            square.ClampInside(Batch.XZ(moved), Batch.XZ(moved));
            Expect.Items(moved, Agents[0], Agents[1], At(4, 0, 4));
            square.Raycast(Ground, Batch.One(2, 0), flags, numbers, Batch.XZ(moved), indices);
            Expect.Items(flags, true, true, false);
            Expect.Items(numbers, 1.5f, 0, float.NaN);
            Expect.Items(indices, 1, 1, -1);
            Expect.Items(moved.Take(1), At(4, 9, 2));

            long total;
            fixed (float* xyz = &Agents[0].x)
            {
                int status = Raw.Count(xyz, 3, Lent(square), &total);
                Expect.That(status == SAMESIDE_OK && total == 2, "the raw call counts two");
            }
        }
        int[] rings = { 0, 4, 8 };
        foreach (FillRule fill in new[] { FillRule.EvenOdd, FillRule.NonZero })
        {
            using (var both = new Polygon(Batch.XZ(Corners), rings, fill))
                both.Contains(Batch.One(3.5f, 3.5f), flags);
            Expect.That(flags[0] == (fill == FillRule.NonZero), "the overlap follows the rule");
        }
        using (var set = new PolygonSet(Batch.XZ(Corners), rings, new[] { 0, 1, 2 }))
        {
            set.Find(Ground, indices, BoundaryRule.Open);
            Expect.Items(indices, 0, -1, 1);
            set.Raycast(Ground, Batch.One(1, 0), polygon: indices);
            Expect.Items(indices, 0, 0, 1);
        }
    }

    static void Meshes()
    {
        var faces = new int[3];
        var heights = new float[3];
        var held = new Vector3[3];
        using (var mesh = new GroundMesh(Batch.XYZ(Corners), new[] { 0, 1, 2, 0, 2, 3 }))
        {
            mesh.Locate(Batch.XYZ(Agents), faces, heights);
            Expect.Items(faces, 1, 0, -1);
            Expect.Items(heights, 0.5f, 2, float.NaN);
            mesh.Locate(Batch.XYZ(Agents), faces, maxBelow: 1);
            Expect.Items(faces, -1, 0, -1);
            mesh.Nearest(Batch.One(7, 2, 1), 3, faces, Batch.XYZ(held));
            Expect.Items(held, At(4, 2, 1), At(0, 0, 0), At(0, 0, 0));
        }
    }

    static void MovingThings()
    {
        var flags = new bool[3];
        var numbers = new float[3];
        var indices = new int[3];
        var others = new int[3];
        var vectors = new Vector3[3];
        using (var set = new PolygonSet(Batch.XZ(Corners), new[] { 0, 4, 8 }, new[] { 0, 1, 2 }))
        {
            set.Sweep(Batch.One(-3, 1), Batch.One(1, 1), 1, flags, numbers,
                normal: Batch.XZ(vectors));
            Expect.That(flags[0] && numbers[0] == 0.5f && vectors[0].x == -1, "the west wall");
            set.Slide(Batch.One(-3, 1), Batch.One(1, 2), 1, Batch.XZ(vectors));
            Expect.That(vectors[0].x < -1 && vectors[0].z > 1.99, "it slid along that wall");
            set.RaycastRange(Batch.One(0, 1), Batch.One(1, 0), 0.5f, 9, t: numbers);
            Expect.That(numbers[0] == 4, "the ray leaves the edge that it starts on");
            set.Overlaps(Batch.One(-1, -1), new[] { 0, (float)Math.PI }, Square, flags);
            Expect.Items(flags.Take(2), true, false);
            Expect.That(set.Crossings(Batch.One(-1, 3.5f), Batch.One(7, 3.5f), polygon: indices,
                t: numbers, enters: flags) == 4, "two entries and two exits");
            Expect.Items(indices, 0, 1, 0);
            Expect.Items(numbers, 0.125f, 0.5f, 0.625f);
            Expect.That(set.FindAll(Ground, indices, others, within: 1) == 4, "four within 1");
            Expect.Items(others, 0, 0, 0);
            set.Nearest(Batch.One(8, 4), 2, indices, numbers);
            Expect.That(indices[0] == 1 && numbers[0] == 2, "the second is nearest");
        }
        using (var scan = new PointSet(Ground))
        {
            scan.Count(Batch.One(0, 0), 0, Square, indices);
            scan.Overlaps(Batch.One(9, 9), 0, Square, flags);
            Expect.That(indices[0] == 2 && !flags[0], "the square holds two agents");
        }
        using (var mesh = new GroundMesh(Batch.XYZ(Corners), new[] { 0, 1, 2, 0, 2, 3 }))
        {
            int[] faces = { -1, -1, -1 };
            mesh.Move(Batch.XYZ(Agents), Batch.One(3, 0, 1), Batch.XYZ(vectors), faces, flags);
            Expect.Items(faces, 0, 0, -1);
            Expect.Items(vectors.Take(1), At(3, 1.5f, 1));
            mesh.LineOfSight(Batch.XYZ(Agents), Batch.One(3, 0, 1), flags, new[] { true, false });
            Expect.Items(flags, false, true, false);
        }
    }

    static void Solids()
    {
        Batch corners = Batch.XYZ(new[] { At(0, 0, 0), At(4, 0, 0), At(0, 4, 0), At(0, 0, 4) });
        Batch points = Batch.XYZ(new[] { At(1, 0.5f, 1), At(1, 0, 1), At(1, -2, 1) });
        var flags = new bool[3];
        var numbers = new float[3];
        int[] first = new int[3], second = new int[3];
        using (var built = new TriangleMesh(corners, new[] { 0, 1, 2, 0, 1, 3, 0, 2, 3, 1, 2, 3 }))
        using (var mesh = (TriangleMesh)Shape.FromBytes(built.ToBytes()))
        {
            var where = new Location[3];
            mesh.Locate(points, where);
            Expect.Items(where, Location.Inside, Location.Boundary, Location.Outside);
            mesh.Contains(points, flags, BoundaryRule.Open);
            Expect.Items(flags, true, false, false);
            Expect.That(mesh.IsClosed && mesh.Select(points, null) == 2, "the solid holds two");
            mesh.SignedDistance(points, numbers);
            Expect.Items(numbers, -0.5f, 0, 2);
            mesh.WithinDistance(points, 1, flags);
            Expect.Items(flags, true, true, false);
            mesh.ClosestPoint(points, face: first);
            Expect.Items(first, 1, 1, 1);
            mesh.Raycast(points, Batch.One(0, 1, 0), flags, numbers);
            Expect.Items(numbers, 1.5f, 0, 2);
            mesh.LineOfSight(points, Batch.One(1, -1, 1), flags);
            Expect.Items(flags, false, false, true);
        }
        Vector3[] seam = { At(170, 0, -5), At(-170, 0, -5), At(180, 0, 5) };
        using (var zone = new Polygon(Batch.XZ(seam), surface: Surface.Sphere))
            Expect.That(zone.Surface == Surface.Sphere && zone.Select(Batch.One(181, 0), null) == 1,
                "a zone across 180 degrees holds a point there");
        using (var boxes = new BoxSet(corners, Batch.One(1, 1, 3), Batch.One(0, 0, 0, 1)))
        {
            boxes.Find(points, first);
            Expect.Items(first, 0, 0, -1);
            Expect.That(boxes.FindAll(points, first, second) == 4, "two boxes hold two points");
            var counts = new long[4];
            boxes.Count(points, counts);
            Expect.Items(counts, 2L, 0L, 0L, 2L);
        }
    }

    static void Saving()
    {
        byte[] own = { 1, 2, 3 };
        Shape[] shapes =
        {
            new Polygon(Square, threads: 0, metadata: own),
            new PolygonSet(Square, new[] { 0, 4 }, new[] { 0, 1 }, threads: 2, metadata: own),
            new GroundMesh(Batch.XYZ(Corners), new[] { 0, 1, 2 }, threads: 2, metadata: own)
        };
        foreach (Shape built in shapes)
        {
            byte[] saved = built.ToBytes();
            built.Dispose();
            fixed (byte* first = saved)
            using (Shape copied = Shape.FromBytes(saved))
            using (Shape borrowed = Shape.Borrow((IntPtr)first, saved.Length))
            {
                Expect.Items(new[] { copied.GetType(), borrowed.GetType() }, built.GetType(),
                    built.GetType());
                Expect.Items(borrowed.ToBytes(), saved);
                Array.Clear(saved, 0, saved.Length);
                Expect.Items(copied.GetMetadata(), own);
                Expect.Items(borrowed.GetMetadata(), new byte[3]);
            }
            Expect.Throws<ObjectDisposedException>(() => built.ToBytes());
        }

        byte[] bytes;
        using (var square = new Polygon(Square)) bytes = square.ToBytes();
        using (var square = (Polygon)Shape.FromBytes(bytes))
            Expect.That(square.Select(Ground, null) == 2 && square.GetMetadata().Length == 0,
                "the loaded square holds two, and no metadata");
        Func<Action, int> code = action => Expect.Throws<SamesideException>(action).Code;
        Expect.Items(new[]
            {
                code(() => Shape.FromBytes(bytes.Take(200).ToArray())),
                code(() => Shape.FromBytes(bytes, threads: -1)),
                code(() => new Polygon(Square, threads: -1))
            },
            SAMESIDE_ERROR_BAD_BYTES, SAMESIDE_ERROR_INVALID_ARGUMENT,
            SAMESIDE_ERROR_INVALID_ARGUMENT);
    }

    static void Kernels()
    {
        var sides = new Side[3];
        Geometry.SideOfLine(Ground, Batch.One(4, 0), Batch.One(4, 1), sides);
        Expect.Items(sides, Side.Left, Side.On, Side.Right);
        var where = new Location[3];
        Geometry.InTriangle(Ground, Batch.One(0, 0), Batch.One(5, 0), Batch.One(0, 5), where);
        Expect.Items(where, Location.Inside, Location.Boundary, Location.Outside);
        var near = new bool[3];
        Geometry.OnSegment(Ground, Batch.One(0, 0), Batch.One(9, 0), 2, near);
        Expect.Items(near, true, true, false);
        Geometry.WithinRadius(Ground, default(Batch), Batch.One(4, 4), new[] { 1f, 3, 1 }, near);
        Expect.Items(near, false, true, true);

        Vector3[] left = new Vector3[1], right = new Vector3[1];
        Geometry.TangentPoints(Batch.One(0, 7, 0), Batch.One(25, 1, 0), 15, Batch.XYZ(left),
            Batch.XYZ(right));
        Expect.Items(left.Concat(right), At(16, 1, 12), At(16, 1, -12));

        var heading = new Quaternion[1];
        Geometry.LookRotation(Batch.One(0, 0, -1), Batch.One(0, 1, 0), Batch.XYZW(heading));
        Geometry.Rotate(Batch.One(1, 2, 3), Batch.XYZW(heading), Batch.XYZ(left));
        Expect.Items(left, At(-1, 2, -3));
        Geometry.Slerp(Batch.XYZW(heading), Batch.One(0, 0, 0, 1), 1, Batch.XYZW(heading));
        Expect.That(heading[0].w == 1, "the turn ends at the identity");
    }

    static void Errors()
    {
        Vector3[] torn = { At(0, 0, 0), At(1, 0, 0), At(1, 0, float.NaN) };
        var refusal = Expect.Throws<SamesideException>(() => new Polygon(Batch.XZ(torn)));
        Expect.That(refusal.Code == SAMESIDE_ERROR_NON_FINITE && refusal.Argument == "vertices" &&
            refusal.Index == 2 && refusal.Message.Contains("NaN"), refusal.Message);

        var square = new Polygon(Square);
        bool[] few = { false, false }, enough = new bool[3];
        Func<Action, int> code = action => Expect.Throws<SamesideException>(action).Code;
        Expect.Items(new[]
            {
                code(() => square.Contains(Ground, few)),
                code(() => square.Raycast(Ground, Ground, enough, edge: new int[2])),
                code(() => square.Raycast(Ground, Ground, new bool[0])),
                code(() => square.SignedDistance(Ground, new float[2])),
                code(() => square.Contains(Ground, null)),
                code(() => square.Contains(default(Batch), enough)),
                code(() => square.Contains(Batch.XYZ(Agents), enough)),
                code(() => square.Contains(Ground, enough, (BoundaryRule)9))
            },
            SAMESIDE_ERROR_SIZE_MISMATCH, SAMESIDE_ERROR_SIZE_MISMATCH,
            SAMESIDE_ERROR_SIZE_MISMATCH, SAMESIDE_ERROR_SIZE_MISMATCH,
            SAMESIDE_ERROR_NULL_POINTER, SAMESIDE_ERROR_NULL_POINTER,
            SAMESIDE_ERROR_WRONG_AXES, SAMESIDE_ERROR_INVALID_ARGUMENT);
        Expect.That(!few.Concat(enough).Any(flag => flag), "a refused call writes nothing");

        Expect.Throws<ArgumentException>(() => square.SignedDistance(Batch.One(1, 1), 0f));
        Expect.Throws<ArgumentException>(() => Batch.XZ(new Vector2[1]));
        Expect.Throws<ArgumentException>(() => Batch.XZ(new Cell[1]));
        Expect.Throws<ArgumentException>(() => Batch.XYZW(new Named[1]));
        Expect.Throws<ArgumentNullException>(() => Batch.XZ<Vector3>(null));
        Expect.Throws<ArgumentOutOfRangeException>(() => Ground.Slice(2, 2));
        Expect.Throws<ArgumentOutOfRangeException>(() => Ground.Slice(-1, 1));
        square.Dispose();
        square.Dispose();
        Expect.Throws<ObjectDisposedException>(() => square.Contains(Ground, enough));
    }

    static void GarbageAndThreads()
    {
        using (var square = new Polygon(Square))
        {
            Parallel.For(0, 4, task =>
            {
                var hit = new bool[3];
                var t = new float[3];
                long before = 0;
                for (int i = 0; i < 2000; ++i)
                {
                    if (i == 1) before = GC.GetAllocatedBytesForCurrentThread();
                    square.Raycast(Batch.XZ(Agents), Batch.One(1 << task, 0), hit, t);
                    Expect.That(t[0] == 3f / (1 << task), "each thread gets its own answer");
                }
                long garbage = GC.GetAllocatedBytesForCurrentThread() - before;
                Expect.That(garbage == 0, garbage + " bytes of garbage are none");
                Expect.That(GC.GetAllocatedBytesForCurrentThread() > before, "a string counts");
            });
        }
    }

    static void Scheduler()
    {
        int tasks = 0;
        sameside_run run = (context, count, task, job) =>
        {
            var body = Marshal.GetDelegateForFunctionPointer<sameside_task>(task);
            for (tasks = 0; tasks < (int)count; ++tasks) body(job, (UIntPtr)tasks);
        };
        var threads = new sameside_threads
        {
            run = Marshal.GetFunctionPointerForDelegate(run), workers = 2
        };
        var options = new sameside_match_options
        {
            struct_size = (ulong)sizeof(sameside_match_options), threads = &threads
        };
        double one = 1;
        var points = new sameside_view
        {
            type = SAMESIDE_DOUBLE, axes = 2, size = 70000, data0 = &one, data1 = &one
        };
        long total = 0;
        using (var square = new Polygon(Square))
            sameside_count(&points, Lent(square), &total, &options, null);
        GC.KeepAlive(run);
        Expect.That(total == 70000 && tasks == 2, "a managed scheduler ran the count");
    }

    static void Main()
    {
        Declarations.Test();
        Regions();
        Meshes();
        MovingThings();
        Solids();
        Saving();
        Kernels();
        Errors();
        GarbageAndThreads();
        Scheduler();
    }
}
