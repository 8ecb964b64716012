using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Sameside;

// Describes Native as abi.txt, which a C program wrote, describes the headers. They must agree.
static class Declarations
{
    static readonly Dictionary<Type, string> CNames = new Dictionary<Type, string>
    {
        [typeof(void)] = "void", [typeof(float)] = "float", [typeof(double)] = "double",
        [typeof(sbyte)] = "int8_t", [typeof(byte)] = "uint8_t",
        [typeof(int)] = "int32_t", [typeof(uint)] = "uint32_t",
        [typeof(long)] = "int64_t", [typeof(ulong)] = "uint64_t",
        [typeof(UIntPtr)] = "size_t", [typeof(IntPtr)] = "callback"
    };

    static string InC(Type type) =>
        type.IsPointer ? InC(type.GetElementType()) + "*"
            : CNames.ContainsKey(type) ? CNames[type] : type.Name;

    static string Parameters(MethodInfo method) =>
        string.Join(", ", method.GetParameters().Select(p => InC(p.ParameterType) + " " + p.Name));

    static IEnumerable<string> Declared()
    {
        foreach (FieldInfo constant in typeof(Native).GetFields())
            yield return $"constant {constant.Name} {constant.GetValue(null)}";
        foreach (Type type in typeof(Native).GetNestedTypes())
        {
            if (!type.IsValueType)
            {
                Expect.That(type.GetCustomAttribute<UnmanagedFunctionPointerAttribute>()
                    .CallingConvention == CallingConvention.Cdecl, type.Name + " is cdecl");
                MethodInfo invoke = type.GetMethod("Invoke");
                yield return $"callback {InC(invoke.ReturnType)} {type.Name}({Parameters(invoke)})";
            }
            else if (type.GetFields().Length > 0)
            {
                yield return $"struct {type.Name} {Marshal.SizeOf(type)}";
                foreach (FieldInfo field in type.GetFields())
                {
                    yield return $"member {type.Name} {Marshal.OffsetOf(type, field.Name)} " +
                        $"{InC(field.FieldType)} {field.Name}";
                }
            }
        }
        foreach (MethodInfo method in Functions())
            yield return $"function {InC(method.ReturnType)} {method.Name}({Parameters(method)})";
    }

    static IEnumerable<string> InHeaders(string path)
    {
        foreach (string original in File.ReadLines(path))
        {
            string line = original.Replace("const ", "").Replace("char*", "uint8_t*")
                .Replace("(void)", "()").Replace("sameside_task task", "callback task");
            Match array = Regex.Match(line, @"^(member \w+) (\d+) (.*)\[(\d)\]$");
            Match callback = Regex.Match(line, @"^(typedef|member \w+ \d+) (\S+) \(\*(\w+)\)(.*)");
            if (array.Success)
            {
                for (int i = 0; i < int.Parse(array.Groups[4].Value); ++i)
                {
                    int offset = int.Parse(array.Groups[2].Value) + 8 * i;
                    yield return array.Result($"$1 {offset} ${{3}}{i}");
                }
            }
            else if (callback.Success)
            {
                bool isMember = line.StartsWith("member");
                if (isMember) yield return callback.Result("$1 callback $3");
                yield return callback.Result(
                    isMember ? "callback $2 sameside_$3$4" : "callback $2 $3$4");
            }
            else
            {
                yield return line;
            }
        }
    }

    static MethodInfo[] Functions() =>
        typeof(Native).GetMethods(BindingFlags.Public | BindingFlags.Static);

    public static void Test()
    {
        foreach (MethodInfo method in Functions())
        {
            Expect.That(method.GetCustomAttribute<DllImportAttribute>().CallingConvention ==
                CallingConvention.Cdecl, method.Name + " is cdecl");
            Marshal.Prelink(method);
        }
        if (IntPtr.Size != 8) return;
        Expect.Items(InHeaders("abi.txt").Except(Declared()));
        Expect.Items(Declared().Except(InHeaders("abi.txt")));
    }
}
