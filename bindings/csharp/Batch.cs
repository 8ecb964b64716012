using System;
using System.Reflection;
using System.Runtime.InteropServices;

namespace Sameside
{
    /// <summary>
    /// Numbers, points or quaternions in an array of yours, which is read or written in place.
    /// A batch of one broadcasts. A default one is an output that is left out.
    /// </summary>
    public struct Batch
    {
        internal Array Items;
        internal int First, Axes;
        // In bytes: from one element to the next, and from one axis to the next.
        internal int Stride, AxisStep;
        // The element itself, when there is no array.
        internal float X, Y, Z, W;

        public int Count { get; private set; }

        /// <summary>The ground plane of structs of three floats, such as Vector3.</summary>
        public static Batch XZ<T>(T[] items) where T : struct => Of(items, 3, 2, 2);

        /// <summary>Structs of two floats, such as Vector2, or the first two of three.</summary>
        public static Batch XY<T>(T[] items) where T : struct =>
            Of(items, Layout<T>.Floats == 3 ? 3 : 2, 2, 1);

        /// <summary>Structs of three floats, such as Vector3.</summary>
        public static Batch XYZ<T>(T[] items) where T : struct => Of(items, 3, 3, 1);

        /// <summary>Structs of four floats, such as Quaternion.</summary>
        public static Batch XYZW<T>(T[] items) where T : struct => Of(items, 4, 4, 1);

        public static Batch One(float x, float y) => Carrying(2, x, y, 0, 0);
        public static Batch One(float x, float y, float z) => Carrying(3, x, y, z, 0);
        public static Batch One(float x, float y, float z, float w) => Carrying(4, x, y, z, w);

        public static implicit operator Batch(float number) => Carrying(1, number, 0, 0, 0);
        public static implicit operator Batch(float[] numbers) =>
            numbers == null ? default(Batch) : Of(numbers, 1, 1, 1);

        /// <summary>Part of the batch, such as the used part of a pooled array.</summary>
        public Batch Slice(int first, int count)
        {
            if (first < 0 || first > Count) throw new ArgumentOutOfRangeException(nameof(first));
            if (count < 0 || count > Count - first)
                throw new ArgumentOutOfRangeException(nameof(count));
            Batch part = this;
            part.First += first;
            part.Count = count;
            return part;
        }

        static Batch Carrying(int axes, float x, float y, float z, float w) => new Batch
        {
            Count = 1, Axes = axes, AxisStep = sizeof(float), X = x, Y = y, Z = z, W = w
        };

        static Batch Of<T>(T[] items, int floats, int axes, int step) where T : struct
        {
            if (items == null) throw new ArgumentNullException(nameof(items));
            if (Layout<T>.Floats != floats)
            {
                throw new ArgumentException(
                    $"{typeof(T).Name} is not a struct of exactly {floats} floats", nameof(items));
            }
            return new Batch
            {
                Items = items, Count = items.Length, Axes = axes,
                Stride = floats * sizeof(float), AxisStep = step * sizeof(float)
            };
        }

        // C# 7.0 has no constraint for blittable types, so each is inspected once.
        static class Layout<T>
        {
            public static readonly int Floats =
                HasOnlyFloats(typeof(T)) ? Marshal.SizeOf(typeof(T)) / sizeof(float) : 0;
        }

        static bool HasOnlyFloats(Type type)
        {
            if (type.IsPrimitive) return type == typeof(float);
            if (!type.IsValueType || type.IsAutoLayout) return false;
            FieldInfo[] fields = type.GetFields(
                BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic);
            return Array.TrueForAll(fields, field => HasOnlyFloats(field.FieldType));
        }
    }
}
