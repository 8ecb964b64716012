// Generated from the headers in include/sameside/c by `tools/dev generate`. Do not edit.
// The whole C API under its C names. The comments of sameside.h are the reference.
// There are only pointers, numbers and blittable structs here, as Burst jobs require.
using System;
using System.Runtime.InteropServices;

namespace Sameside
{
    public static unsafe class Native
    {
        // These platforms link the library statically.
#if !UNITY_EDITOR && (UNITY_IOS || UNITY_TVOS || UNITY_VISIONOS || UNITY_WEBGL || UNITY_SWITCH)
        const string Library = "__Internal";
#elif !UNITY_EDITOR && (UNITY_PS4 || UNITY_PS5 || UNITY_XBOXONE || UNITY_GAMECORE) || IOS || __IOS__
        const string Library = "__Internal";
#else
        const string Library = "sameside";
#endif
        const CallingConvention Cdecl = CallingConvention.Cdecl;

        public const int SAMESIDE_OK = 0;
        public const int SAMESIDE_ERROR_SIZE_MISMATCH = 1;
        public const int SAMESIDE_ERROR_NULL_POINTER = 2;
        public const int SAMESIDE_ERROR_OVERLAPPING_VIEWS = 3;
        public const int SAMESIDE_ERROR_NON_FINITE = 4;
        public const int SAMESIDE_ERROR_BAD_OFFSETS = 5;
        public const int SAMESIDE_ERROR_INVALID_ARGUMENT = 6;
        public const int SAMESIDE_ERROR_TOO_LARGE = 7;
        public const int SAMESIDE_ERROR_OUT_OF_MEMORY = 8;
        public const int SAMESIDE_ERROR_UNKNOWN_ISA = 9;
        public const int SAMESIDE_ERROR_UNAVAILABLE_ISA = 10;
        public const int SAMESIDE_ERROR_BAD_BYTES = 11;
        public const int SAMESIDE_ERROR_NEWER_FORMAT = 12;
        public const int SAMESIDE_ERROR_OPEN_MESH = 13;
        public const int SAMESIDE_ERROR_WRONG_TYPE = 101;
        public const int SAMESIDE_ERROR_WRONG_AXES = 102;
        public const int SAMESIDE_ERROR_BAD_STRUCT = 103;
        public const int SAMESIDE_FLOAT = 1;
        public const int SAMESIDE_DOUBLE = 2;
        public const int SAMESIDE_INT32 = 3;
        public const int SAMESIDE_UINT32 = 4;
        public const int SAMESIDE_INT64 = 5;
        public const int SAMESIDE_UINT64 = 6;
        public const int SAMESIDE_UP_DEFAULT = 0;
        public const int SAMESIDE_UP_X = 1;
        public const int SAMESIDE_UP_Y = 2;
        public const int SAMESIDE_UP_Z = 3;
        public const int SAMESIDE_OUTSIDE = -1;
        public const int SAMESIDE_BOUNDARY = 0;
        public const int SAMESIDE_INSIDE = 1;
        public const int SAMESIDE_INVALID = -128;
        public const int SAMESIDE_ISA_SCALAR = 0;
        public const int SAMESIDE_ISA_SSE2 = 1;
        public const int SAMESIDE_ISA_AVX2 = 2;
        public const int SAMESIDE_ISA_AVX512 = 3;
        public const int SAMESIDE_ISA_NEON = 4;
        public const int SAMESIDE_MAX_ZONES = 32;
        public const int SAMESIDE_SIDE_RIGHT = -1;
        public const int SAMESIDE_SIDE_ON = 0;
        public const int SAMESIDE_SIDE_LEFT = 1;
        public const int SAMESIDE_SIDES_OPPOSITE = -1;
        public const int SAMESIDE_SIDES_ON = 0;
        public const int SAMESIDE_SIDES_SAME = 1;
        public const int SAMESIDE_SEGMENTS_NONE = 0;
        public const int SAMESIDE_SEGMENTS_CROSSING = 1;
        public const int SAMESIDE_SEGMENTS_TOUCHING = 2;
        public const int SAMESIDE_SEGMENTS_OVERLAP = 3;
        public const int SAMESIDE_LINES_PARALLEL = 0;
        public const int SAMESIDE_LINES_POINT = 1;
        public const int SAMESIDE_LINES_COINCIDENT = 2;
        public const int SAMESIDE_WINDING_CLOCKWISE = -1;
        public const int SAMESIDE_WINDING_NONE = 0;
        public const int SAMESIDE_WINDING_COUNTER_CLOCKWISE = 1;
        public const int SAMESIDE_RULE_CLOSED = 0;
        public const int SAMESIDE_RULE_OPEN = 1;
        public const int SAMESIDE_RULE_HALF_OPEN = 2;
        public const int SAMESIDE_SHAPE_POLYGON = 1;
        public const int SAMESIDE_SHAPE_POLYGON_SET = 2;
        public const int SAMESIDE_SHAPE_NAVMESH = 3;
        public const int SAMESIDE_SHAPE_TRIANGLE_MESH = 4;
        public const int SAMESIDE_SHAPE_POINT_SET = 5;
        public const int SAMESIDE_SHAPE_BOX_SET = 6;
        public const int SAMESIDE_FILL_EVEN_ODD = 0;
        public const int SAMESIDE_FILL_NON_ZERO = 1;
        public const int SAMESIDE_INDEX_AUTOMATIC = 0;
        public const int SAMESIDE_INDEX_NONE = 1;
        public const int SAMESIDE_INDEX_COARSE = 2;
        public const int SAMESIDE_INDEX_FINE = 3;
        public const int SAMESIDE_SURFACE_PLANE = 0;
        public const int SAMESIDE_SURFACE_LONLAT = 1;
        public const int SAMESIDE_SURFACE_SPHERE = 2;

        // The signatures of the function pointers that structs hold as IntPtr.
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void sameside_task(void* job, UIntPtr index);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void sameside_run(void* context, UIntPtr count, IntPtr task, void* job);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void* sameside_allocate(void* context, UIntPtr bytes, UIntPtr alignment);
        [UnmanagedFunctionPointer(Cdecl)]
        public delegate void sameside_deallocate(void* context, void* memory, UIntPtr bytes, UIntPtr alignment);

        // Opaque: only pointers to it exist.
        public struct sameside_shape { }

        public struct sameside_error { public byte* message; public byte* argument;
            public long index; public int code; }
        public struct sameside_view { public int type; public int axes; public long size;
            public void* data0, data1, data2, data3;
            public long stride0, stride1, stride2, stride3; }
        public struct sameside_mutable_view { public int type; public int axes; public long size;
            public void* data0, data1, data2, data3;
            public long stride0, stride1, stride2, stride3; }
        public struct sameside_offsets { public int type; public long size; public void* data; }
        public struct sameside_threads { public IntPtr run; public void* context;
            public int workers; }
        public struct sameside_options { public ulong struct_size;
            public sameside_threads* threads; }
        public struct sameside_disc { public double x; public double y; public double radius; }
        public struct sameside_zone { public sameside_shape* polygon; public sameside_rings* rings;
            public sameside_disc* disc; }
        public struct sameside_cloud_filter { public ulong struct_size; public sameside_view* map;
            public double* low; public double* high; public long up; }
        public struct sameside_triangle_options { public ulong struct_size;
            public sameside_threads* threads; public double* max_plane_distance; }
        public struct sameside_proximity_options { public ulong struct_size;
            public sameside_threads* threads; public double max_distance; }
        public struct sameside_tangent_options { public ulong struct_size;
            public sameside_threads* threads; public long up; }
        public struct sameside_projection_outputs { public ulong struct_size;
            public sameside_mutable_view* point; public sameside_mutable_view* t;
            public sameside_mutable_view* distance; }
        public struct sameside_segment_outputs { public ulong struct_size; public long size;
            public sbyte* kind; public sameside_mutable_view* point;
            public sameside_mutable_view* end; }
        public struct sameside_line_outputs { public ulong struct_size; public long size;
            public sbyte* kind; public sameside_mutable_view* point; }
        public struct sameside_ray_outputs { public ulong struct_size; public long size;
            public byte* hit; public sameside_mutable_view* t;
            public sameside_mutable_view* point; }
        public struct sameside_tangent_outputs { public ulong struct_size; public long size;
            public sbyte* kind; public sameside_mutable_view* left;
            public sameside_mutable_view* right; }
        public struct sameside_bounds_outputs { public ulong struct_size;
            public sameside_mutable_view* low; public sameside_mutable_view* high; }
        public struct sameside_convexity_outputs { public ulong struct_size; public long size;
            public byte* convex; public sbyte* winding; }
        public struct sameside_sweep_outputs { public ulong struct_size; public long size;
            public byte* hit; public sameside_mutable_view* t; public sameside_mutable_view* point;
            public sameside_mutable_view* normal; public int* edge; public int* polygon; }
        public struct sameside_crossing_outputs { public ulong struct_size; public long size;
            public uint* segment; public int* polygon; public sameside_mutable_view* t;
            public byte* enters; }
        public struct sameside_walk_options { public ulong struct_size;
            public sameside_threads* threads; public double* max_below; public double* max_above;
            public double max_gap; public byte* face_filter; public long face_filter_size; }
        public struct sameside_move_outputs { public ulong struct_size; public long size;
            public sameside_mutable_view* point; public int* face; public byte* blocked; }
        public struct sameside_match_options { public ulong struct_size;
            public sameside_threads* threads; public long boundary; public long invert;
            public long* threshold; }
        public struct sameside_find_options { public ulong struct_size;
            public sameside_threads* threads; public long boundary; public double within; }
        public struct sameside_find_outputs { public ulong struct_size; public long size;
            public uint* point; public int* polygon; }
        public struct sameside_nearest_polygon_outputs { public ulong struct_size; public long size;
            public int* polygon; public sameside_mutable_view* distance;
            public sameside_mutable_view* point; }
        public struct sameside_closest_outputs { public ulong struct_size; public long size;
            public sameside_mutable_view* point; public sameside_mutable_view* distance;
            public int* edge; public int* polygon; }
        public struct sameside_raycast_outputs { public ulong struct_size; public long size;
            public byte* hit; public sameside_mutable_view* t; public sameside_mutable_view* point;
            public int* edge; public int* polygon; }
        public struct sameside_ground_options { public ulong struct_size;
            public sameside_threads* threads; public double* max_below; public double* max_above;
            public byte* face_filter; public long face_filter_size; }
        public struct sameside_ground_outputs { public ulong struct_size; public long size;
            public int* face; public sameside_mutable_view* height; }
        public struct sameside_nearest_options { public ulong struct_size;
            public sameside_threads* threads; public byte* face_filter;
            public long face_filter_size; }
        public struct sameside_nearest_outputs { public ulong struct_size; public long size;
            public int* face; public sameside_mutable_view* point;
            public sameside_mutable_view* distance; public byte* over; }
        public struct sameside_allocator { public IntPtr allocate; public IntPtr deallocate;
            public void* context; }
        public struct sameside_build_options { public ulong struct_size;
            public sameside_allocator* allocator; public long fill_rule; public long index;
            public long expected_points; public long no_edge_tree; public sameside_threads* threads;
            public void* metadata; public long metadata_size; public long surface; }
        public struct sameside_navmesh_options { public ulong struct_size;
            public sameside_allocator* allocator; public long up; public long no_index;
            public sameside_threads* threads; public void* metadata; public long metadata_size; }
        public struct sameside_point_set_options { public ulong struct_size;
            public sameside_allocator* allocator; public sameside_threads* threads; }
        public struct sameside_load_options { public ulong struct_size;
            public sameside_allocator* allocator; public sameside_threads* threads;
            public long borrow; }
        public struct sameside_shape_info { public ulong struct_size; public long kind;
            public long memory_bytes; public long vertex_count; public long fill_rule;
            public long index; public long ring_count; public long polygon_count;
            public long face_count; public long up; public void* bytes; public long bytes_size;
            public void* metadata; public long metadata_size; public long is_closed;
            public long open_face; public double open_from0, open_from1, open_from2;
            public double open_to0, open_to1, open_to2; public long box_count;
            public long surface; }
        public struct sameside_rings { public sameside_view* vertices;
            public sameside_offsets* ring_offsets; public int fill_rule; }
        public struct sameside_triangle_mesh_options { public ulong struct_size;
            public sameside_allocator* allocator; public long no_index;
            public sameside_threads* threads; public void* metadata; public long metadata_size; }
        public struct sameside_mesh_closest_outputs { public ulong struct_size; public long size;
            public sameside_mutable_view* point; public sameside_mutable_view* distance;
            public int* face; }
        public struct sameside_mesh_raycast_outputs { public ulong struct_size; public long size;
            public byte* hit; public sameside_mutable_view* t; public sameside_mutable_view* point;
            public int* face; public sameside_mutable_view* normal; }
        public struct sameside_box_set_options { public ulong struct_size;
            public sameside_allocator* allocator; public sameside_threads* threads; }
        public struct sameside_box_find_options { public ulong struct_size;
            public sameside_threads* threads; public long boundary; }
        public struct sameside_box_match_outputs { public ulong struct_size; public long size;
            public uint* point; public int* box; }

        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* sameside_status_message(int status);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* sameside_version();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_init_struct(void* any_struct, ulong struct_size, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_available_threads();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern byte* sameside_isa_name(int isa);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_parse_isa(byte* name, int* isa, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern uint sameside_available_isas();
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_active_isa(int* isa, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_force_isa(int isa, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_contains_cloud(sameside_view* cloud, sameside_zone* zone, sameside_cloud_filter* filter, byte* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_contains_bits_cloud(sameside_view* cloud, sameside_zone* zone, sameside_cloud_filter* filter, byte* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_count_cloud(sameside_view* cloud, sameside_zone* zone, sameside_cloud_filter* filter, long* total, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_select_cloud(sameside_view* cloud, sameside_zone* zone, sameside_cloud_filter* filter, uint* @out, long out_size, long* total, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_count_by_zone(sameside_view* cloud, sameside_zone* zones, long zones_size, sameside_cloud_filter* filter, ulong* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_side(sameside_view* points, sameside_view* a, sameside_view* b, sbyte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_side_of_plane(sameside_view* points, sameside_view* point, sameside_view* normal, sbyte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_side_of_triangle(sameside_view* points, sameside_view* a, sameside_view* b, sameside_view* c, sbyte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_same_side(sameside_view* points, sameside_view* references, sameside_view* a, sameside_view* b, sbyte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_in_triangle(sameside_view* points, sameside_view* a, sameside_view* b, sameside_view* c, sbyte* @out, long out_size, sameside_triangle_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_barycentric(sameside_view* points, sameside_view* a, sameside_view* b, sameside_view* c, sameside_mutable_view* weights, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_on_line(sameside_view* points, sameside_view* a, sameside_view* b, byte* @out, long out_size, sameside_proximity_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_on_segment(sameside_view* points, sameside_view* a, sameside_view* b, byte* @out, long out_size, sameside_proximity_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_project_on_line(sameside_view* points, sameside_view* a, sameside_view* b, sameside_projection_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_closest_on_segment(sameside_view* points, sameside_view* a, sameside_view* b, sameside_projection_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_collinear(sameside_view* first_a, sameside_view* first_b, sameside_view* second_a, sameside_view* second_b, byte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_overlap(sameside_view* first_a, sameside_view* first_b, sameside_view* second_a, sameside_view* second_b, byte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_intersect_segments(sameside_view* first_a, sameside_view* first_b, sameside_view* second_a, sameside_view* second_b, sameside_segment_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_intersect_lines(sameside_view* first_a, sameside_view* first_b, sameside_view* second_a, sameside_view* second_b, sameside_line_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_intersect_ray_segment(sameside_view* origin, sameside_view* direction, sameside_view* a, sameside_view* b, sameside_ray_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_intersect_ray_plane(sameside_view* origin, sameside_view* direction, sameside_view* point, sameside_view* normal, sameside_ray_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_intersect_ray_triangle(sameside_view* origin, sameside_view* direction, sameside_view* a, sameside_view* b, sameside_view* c, sameside_ray_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_tangent_points(sameside_view* sources, sameside_view* center, sameside_view* radius, sameside_tangent_outputs* @out, sameside_tangent_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_dot(sameside_view* a, sameside_view* b, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_cross(sameside_view* a, sameside_view* b, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_look_rotation(sameside_view* forward, sameside_view* up, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_slerp(sameside_view* from, sameside_view* to, sameside_view* t, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_orientation(double ax, double ay, double bx, double by, double px, double py);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_orientation_float(float ax, float ay, float bx, float by, float px, float py);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_within_radius(sameside_view* targets, sameside_view* target_radius, sameside_view* center, sameside_view* radius, byte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_bounds(sameside_view* points, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_bounds_rings(sameside_view* vertices, sameside_offsets* ring_offsets, sameside_bounds_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_signed_area(sameside_view* ring, sameside_mutable_view* @out, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_signed_area_rings(sameside_view* vertices, sameside_offsets* ring_offsets, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_is_convex(sameside_view* ring, byte* convex, sbyte* winding, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_is_convex_rings(sameside_view* vertices, sameside_offsets* ring_offsets, sameside_convexity_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_in_convex(sameside_view* points, sameside_view* ring, sbyte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_gather(sameside_view* points, uint* indices, long indices_size, sameside_mutable_view* @out, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_rotate_degrees(sameside_view* points, sameside_view* pivots, sameside_view* angle, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_rotate_radians(sameside_view* points, sameside_view* pivots, sameside_view* angle, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_rotate_cos_sin(sameside_view* points, sameside_view* pivots, sameside_view* cosine, sameside_view* sine, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_rotate_quaternion(sameside_view* points, sameside_view* pivots, sameside_view* rotations, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_transform(sameside_view* points, sameside_view* x_axis, sameside_view* y_axis, sameside_view* z_axis, sameside_view* translation, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_rigid(sameside_view* rotation, sameside_view* translation, sameside_mutable_view* @out, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_sweep(sameside_view* start, sameside_view* end, sameside_view* radius, sameside_shape* shape, sameside_sweep_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_slide(sameside_view* start, sameside_view* end, sameside_view* radius, sameside_shape* shape, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_overlaps(sameside_view* position, sameside_view* heading, sameside_view* footprint, sameside_shape* shape, byte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_count_in_footprint(sameside_view* position, sameside_view* heading, sameside_view* footprint, sameside_shape* cloud, int* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_crossings(sameside_view* start, sameside_view* end, sameside_shape* shape, sameside_crossing_outputs* @out, long* total, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_move(sameside_view* start, sameside_view* end, int* face, long face_size, sameside_shape* mesh, sameside_move_outputs* @out, sameside_walk_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_line_of_sight_on_ground(sameside_view* start, sameside_view* end, sameside_shape* mesh, byte* @out, long out_size, sameside_walk_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_locate(sameside_view* points, sameside_shape* polygon, sbyte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_locate_rings(sameside_view* points, sameside_rings* rings, sbyte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_contains(sameside_view* points, sameside_shape* polygon, byte* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_contains_rings(sameside_view* points, sameside_rings* rings, byte* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_contains_bits(sameside_view* points, sameside_shape* polygon, byte* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_contains_bits_rings(sameside_view* points, sameside_rings* rings, byte* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_count(sameside_view* points, sameside_shape* polygon, long* total, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_count_rings(sameside_view* points, sameside_rings* rings, long* total, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_select(sameside_view* points, sameside_shape* polygon, uint* @out, long out_size, long* total, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_select_rings(sameside_view* points, sameside_rings* rings, uint* @out, long out_size, long* total, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_find(sameside_view* points, sameside_shape* set, int* @out, long out_size, sameside_find_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_find_all(sameside_view* points, sameside_shape* set, sameside_find_outputs* @out, long* total, sameside_find_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_count_by_polygon(sameside_view* points, sameside_shape* set, ulong* @out, long out_size, sameside_find_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_nearest_polygon(sameside_view* points, sameside_shape* set, sameside_view* max_distance, sameside_nearest_polygon_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_closest_point(sameside_view* points, sameside_shape* shape, sameside_closest_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_signed_distance(sameside_view* points, sameside_shape* shape, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_within_distance(sameside_view* points, sameside_shape* shape, sameside_view* margin, byte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_clamp_inside(sameside_view* points, sameside_shape* shape, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_raycast(sameside_view* origin, sameside_view* direction, sameside_shape* shape, sameside_raycast_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_raycast_range(sameside_view* origin, sameside_view* direction, sameside_view* t_min, sameside_view* t_max, sameside_shape* shape, sameside_raycast_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_line_of_sight(sameside_view* from, sameside_view* to, sameside_shape* shape, byte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_locate_ground(sameside_view* agents, sameside_shape* mesh, sameside_ground_outputs* @out, sameside_ground_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_nearest(sameside_view* agents, sameside_shape* mesh, sameside_view* radius, sameside_nearest_outputs* @out, sameside_nearest_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_polygon_build(sameside_view* vertices, sameside_offsets* ring_offsets, sameside_shape** @out, sameside_build_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_polygon_set_build(sameside_view* vertices, sameside_offsets* ring_offsets, sameside_offsets* polygon_offsets, sameside_shape** @out, sameside_build_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_navmesh_build(sameside_view* vertices, uint* indices, long indices_size, sameside_offsets* face_offsets, sameside_shape** @out, sameside_navmesh_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_point_set_build(sameside_view* points, sameside_shape** @out, sameside_point_set_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_shape_from_bytes(void* bytes, long bytes_size, sameside_shape** @out, sameside_load_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_shape_kind(void* bytes, long bytes_size, int* kind, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern void sameside_shape_destroy(sameside_shape* shape);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_shape_describe(sameside_shape* shape, sameside_shape_info* @out, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_triangle_mesh_build(sameside_view* vertices, uint* indices, long indices_size, sameside_offsets* face_offsets, sameside_shape** @out, sameside_triangle_mesh_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_locate_mesh(sameside_view* points, sameside_shape* mesh, sbyte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_contains_mesh(sameside_view* points, sameside_shape* mesh, byte* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_contains_bits_mesh(sameside_view* points, sameside_shape* mesh, byte* @out, long out_size, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_count_mesh(sameside_view* points, sameside_shape* mesh, long* total, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_select_mesh(sameside_view* points, sameside_shape* mesh, uint* @out, long out_size, long* total, sameside_match_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_signed_distance_mesh(sameside_view* points, sameside_shape* mesh, sameside_mutable_view* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_within_distance_mesh(sameside_view* points, sameside_shape* mesh, sameside_view* margin, byte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_closest_point_mesh(sameside_view* points, sameside_shape* mesh, sameside_mesh_closest_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_raycast_mesh(sameside_view* origin, sameside_view* direction, sameside_view* t_min, sameside_view* t_max, sameside_shape* mesh, sameside_mesh_raycast_outputs* @out, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_line_of_sight_mesh(sameside_view* start, sameside_view* end, sameside_shape* mesh, byte* @out, long out_size, sameside_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_box_set_build(sameside_view* centers, sameside_view* half_extents, sameside_view* rotations, sameside_shape** @out, sameside_box_set_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_find_box(sameside_view* points, sameside_shape* boxes, int* @out, long out_size, sameside_box_find_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_find_all_boxes(sameside_view* points, sameside_shape* boxes, sameside_box_match_outputs* @out, long* total, sameside_box_find_options* options, sameside_error* error);
        [DllImport(Library, CallingConvention = Cdecl)]
        public static extern int sameside_count_by_box(sameside_view* points, sameside_shape* boxes, ulong* @out, long out_size, sameside_box_find_options* options, sameside_error* error);
    }
}
