using System;
using System.Collections.Generic;
using System.Linq;

static class Expect
{
    public static void That(bool holds, string claim)
    {
        if (!holds) throw new Exception("Not so: " + claim);
    }

    public static void Items<T>(IEnumerable<T> found, params T[] wanted) =>
        That(found.SequenceEqual(wanted),
            $"[{string.Join(", ", found)}] is [{string.Join(", ", wanted)}]");

    public static TException Throws<TException>(Action action) where TException : Exception
    {
        try { action(); }
        catch (TException thrown) { return thrown; }
        throw new Exception("Nothing threw " + typeof(TException).Name);
    }
}
