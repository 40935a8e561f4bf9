using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Reflection;
using System.Runtime.InteropServices;
using System.Text.RegularExpressions;
using Gait;

// Writes out what the assembly believes about C, and has the C compiler judge it against the headers.
static class LayoutTests
{
    static readonly Type[] Types = typeof(World).Assembly.GetTypes();

    static readonly Dictionary<Type, string> Scalars = new Dictionary<Type, string>
    {
        [typeof(float)] = "float", [typeof(double)] = "double", [typeof(short)] = "int16_t",
        [typeof(ushort)] = "uint16_t", [typeof(int)] = "int32_t", [typeof(uint)] = "uint32_t",
        [typeof(ulong)] = "uint64_t", [typeof(UIntPtr)] = "size_t", [typeof(byte)] = "bool",
        [typeof(ShapeId)] = "gait_shape_id", [typeof(MeshId)] = "gait_mesh_id", [typeof(void)] = "void",
    };

    public static void StructsHaveTheSizesOffsetsAndTypesOfC()
    {
        var claims = new List<string>();
        foreach (Type type in Types.Where(type => !type.IsEnum && CName(type) != null))
        {
            string name = CName(type);
            claims.Add($"sizeof({name}) == {Marshal.SizeOf(type)}");
            // Only a blittable struct can be pinned.
            GCHandle.Alloc(Activator.CreateInstance(type), GCHandleType.Pinned).Free();
            foreach (FieldInfo field in type.GetFields(Check.Fields))
            {
                string member = Regex.Replace(Snake(field.Name), @"^reserved(\d)$", "reserved[$1]");
                claims.Add($"offsetof({name}, {member}) == {Marshal.OffsetOf(type, field.Name)}");
                string access = $"(({name} *)0)->{member}", known = CType(field.FieldType);
                claims.Add(known != null ? $"_Generic({access}, {known}: 1, default: 0)"
                                         : $"sizeof({access}) == {Marshal.SizeOf(field.FieldType)}");
            }
        }
        Prove(claims);
    }

    public static void EnumsAndConstantsHaveTheNumbersOfC()
    {
        var claims = new List<string>
        {
            $"GAIT_KEY_AUTO == {World.AutoKey}u", $"GAIT_COMMAND_BYTES == {Command.Bytes}",
            $"GAIT_SNAPSHOT_BYTES == {Snapshot.Bytes}",
        };
        Prove(claims.Concat(Constants().Select(pair => $"{pair.Key} == {pair.Value}")));
    }

    public static void NoConstantOfABoundEnumIsMissing()
    {
        Dictionary<string, ulong> bound = Constants();
        foreach (string prefix in Types.Where(type => type.IsEnum).Select(CName).Where(prefix => prefix != null))
            foreach (Match constant in Regex.Matches(Headers(), $@"\b{prefix}\w+(?= = )"))
                Check.That(bound.ContainsKey(constant.Value), $"{constant.Value} is not in the binding");
    }

    public static void FunctionsExistAndHaveTheTypesOfC()
    {
        var claims = new List<string>();
        string headers = Headers();
        Type native = Types.Single(type => type.Name == "Native");
        foreach (MethodInfo method in native.GetMethods(BindingFlags.Public | BindingFlags.Static))
        {
            Marshal.Prelink(method);
            Check.Equal(CallingConvention.Cdecl, method.GetCustomAttribute<DllImportAttribute>().CallingConvention);
            Match prototype = Regex.Match(headers, $@"GAIT_API ([\w *]+){method.Name}\(([^)]*)\)");
            string[] declared = prototype.Groups[2].Value.Split(',').Where(text => text != "void")
                .Select(text => Regex.Replace(Regex.Replace(text, @"\w+$", ""), @"\w+\[\w+\]", "*")).ToArray();
            Type[] bound = method.GetParameters().Select(parameter => parameter.ParameterType).ToArray();
            Check.Equal(declared.Length, bound.Length, $"arguments of {method.Name}");
            string result = Passes(prototype.Groups[1].Value, method.ReturnType);
            claims.AddRange(declared.Zip(bound, Passes).Select(claim => $"{claim} && {result} /* {method.Name} */")
                .DefaultIfEmpty(result));
        }
        Prove(claims);
    }

    // Handles and bytes stand for any pointer.
    static string Passes(string declared, Type bound)
    {
        declared = declared.Replace("const ", "").Trim();
        bool opaque = bound == typeof(IntPtr) || bound.IsSubclassOf(typeof(SafeHandle)) ||
                      bound.GetElementType() == typeof(byte);
        if (opaque) return declared.EndsWith("*") ? "1" : "0";
        string expected = bound.IsPointer ? CType(bound.GetElementType()) + " *" : CType(bound);
        return $"__builtin_types_compatible_p({declared}, {expected})";
    }

    // Settings and their modes are reached by name, so their constants are left out.
    static string Headers() => string.Concat(Directory.GetFiles($"{Check.IncludeFolder}/gait")
        .Where(path => !path.EndsWith("setting_ids.h")).Select(File.ReadAllText));

    static Dictionary<string, ulong> Constants() =>
        (from type in Types where type.IsEnum && CName(type) != null
         from name in Enum.GetNames(type) where name != "None"
         select new { Name = CName(type) + Snake(name).ToUpperInvariant(), Value = Enum.Parse(type, name) })
        .ToDictionary(constant => constant.Name, constant => Convert.ToUInt64(constant.Value));

    static string CName(Type type) => (string)type.GetCustomAttributesData()
        .SingleOrDefault(data => data.AttributeType.Name == "CNameAttribute")?.ConstructorArguments[0].Value;

    static string Snake(string name) => Regex.Replace(name, "(?<=.)[A-Z]", "_$0").ToLowerInvariant();

    static string CType(Type type)
    {
        if (type.IsEnum) type = Enum.GetUnderlyingType(type);
        return Scalars.ContainsKey(type) ? Scalars[type] : type.IsPointer ? null : CName(type);
    }

    static void Prove(IEnumerable<string> claims)
    {
        Check.That(claims.Any(), "reflection found nothing to check");
        IEnumerable<string> lines = claims.Select(claim => $"_Static_assert({claim}, \"{claim}\");");
        File.WriteAllLines("claims.c", new[] { "#include <gait/gait.h>" }.Concat(lines));
        foreach (string compiler in new[] { "cc", "x86_64-w64-mingw32-gcc" })
            Check.Run(compiler, $"-fsyntax-only -I \"{Check.IncludeFolder}\" claims.c");
    }
}
