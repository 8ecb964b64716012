using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using static Sameside.Native;

namespace Sameside
{
    /// <summary>A call that the library refused. It wrote nothing.</summary>
    public sealed class SamesideException : Exception
    {
        /// <summary>One of Native's SAMESIDE_ERROR_ constants.</summary>
        public int Code { get; }
        /// <summary>What is at fault, as the C++ API calls it.</summary>
        public string Argument { get; }
        /// <summary>Where, as the code describes, or -1.</summary>
        public long Index { get; }

        internal SamesideException(int code, string argument, long index, string cause)
            : base((argument == "" ? "" : argument + ": ") + cause +
                (index < 0 ? "" : $" ({index})"))
        {
            Code = code;
            Argument = argument;
            Index = index;
        }
    }

    // Pins the arrays and holds the shape of one native call, until it is disposed of. Each thread
    // reuses one, so calls make no garbage.
    sealed unsafe class Call : IDisposable
    {
        struct Slot
        {
            public sameside_view View;
            public float X, Y, Z, W;
        }

        const int MaxViews = 8;
        [ThreadStatic] static Call ofThisThread;

        public readonly sameside_error* Error =
            (sameside_error*)Marshal.AllocHGlobal(sizeof(sameside_error) + MaxViews * sizeof(Slot));
        readonly List<GCHandle> pins = new List<GCHandle>(MaxViews);
        int views, batchSize;
        Shape held;

        ~Call() { Marshal.FreeHGlobal((IntPtr)Error); }

        public static Call Begin()
        {
            Call call = ofThisThread ?? (ofThisThread = new Call());
            call.views = 0;
            call.batchSize = 1;
            return call;
        }

        public void Dispose()
        {
            foreach (GCHandle pin in pins) pin.Free();
            pins.Clear();
            held?.DangerousRelease();
            held = null;
        }

        public void Check(int status)
        {
            if (status == SAMESIDE_OK) return;
            throw new SamesideException(status, Marshal.PtrToStringAnsi((IntPtr)Error->argument),
                Error->index, Marshal.PtrToStringAnsi((IntPtr)Error->message));
        }

        public sameside_shape* Hold(Shape shape)
        {
            if (shape == null) return null;
            bool added = false;
            shape.DangerousAddRef(ref added);
            held = shape;
            return (sameside_shape*)shape.DangerousGetHandle();
        }

        public sameside_view* In(Batch batch)
        {
            if (batchSize == 1 && batch.Axes != 0) batchSize = batch.Count;
            return View(batch, batch.Count);
        }

        // Outputs may be longer than the batch, so these come after every In.
        public sameside_mutable_view* Out(Batch batch)
        {
            if (batch.Axes != 0 && batch.Items == null)
                throw new ArgumentException("An output needs an array, not a single value");
            return (sameside_mutable_view*)View(batch, Math.Min(batch.Count, batchSize));
        }

        // The size to give for plain arrays. They are checked here, since `fixed` turns an empty
        // one into null, which the library takes for an output that is left out.
        public int Size(Array first, Array second = null, Array third = null)
        {
            int least = Math.Min(first?.Length ?? batchSize,
                Math.Min(second?.Length ?? batchSize, third?.Length ?? batchSize));
            if (least >= batchSize) return batchSize;
            throw new SamesideException(SAMESIDE_ERROR_SIZE_MISMATCH, "out", least,
                "an output is shorter than its input");
        }

        // How many items of a list fit in all of the arrays that are given.
        public static int Room(Array first, Array second, Array third = null, Array fourth = null)
        {
            int least = Math.Min(Math.Min(LengthOf(first), LengthOf(second)),
                Math.Min(LengthOf(third), LengthOf(fourth)));
            return least == int.MaxValue ? 0 : least;
        }

        static int LengthOf(Array array) => array?.Length ?? int.MaxValue;

        // For a batch whose size is its own, not that of the call.
        public sameside_view* View(Batch batch, int size)
        {
            if (batch.Axes == 0) return null;
            if (views == MaxViews) throw new InvalidOperationException("Too many views in a call");
            Slot* slot = (Slot*)(Error + 1) + views++;
            *slot = new Slot { X = batch.X, Y = batch.Y, Z = batch.Z, W = batch.W };
            byte* first = (byte*)&slot->X;
            if (batch.Items != null)
            {
                GCHandle pin = GCHandle.Alloc(batch.Items, GCHandleType.Pinned);
                pins.Add(pin);
                first = (byte*)pin.AddrOfPinnedObject() + (long)batch.First * batch.Stride;
            }
            sameside_view* view = &slot->View;
            view->type = SAMESIDE_FLOAT;
            view->axes = batch.Axes;
            view->size = size;
            for (int axis = 0; axis < batch.Axes; ++axis)
            {
                (&view->data0)[axis] = first + axis * batch.AxisStep;
                (&view->stride0)[axis] = batch.Stride;
            }
            return view;
        }
    }
}
