using System;
using System.Diagnostics;
using System.Linq;
using System.Reflection;
using Gait;

// Usage: Tests.exe INCLUDE_FOLDER GAIT_COMMAND
// Runs each public method of each class named ...Tests, in a scratch folder.
static class Check
{
    public const BindingFlags Fields = BindingFlags.Instance | BindingFlags.Public | BindingFlags.NonPublic;

    public static string IncludeFolder, GaitCommand;

    public static void That(bool holds, string what)
    {
        if (!holds) throw new Exception(what);
    }

    public static void Equal<T>(T expected, T actual, string what = "a value") =>
        That(Equals(expected, actual), $"{what}: expected {expected}, got {actual}");

    public static void Near(Vec3 expected, Vec3 actual, float within = 1e-4f)
    {
        Vec3 gap = expected - actual;
        That(gap.X * gap.X + gap.Y * gap.Y + gap.Z * gap.Z <= within * within, $"expected {expected}, got {actual}");
    }

    public static T Throws<T>(Action action) where T : Exception
    {
        try
        {
            action();
        }
        catch (T expected)
        {
            return expected;
        }
        throw new Exception($"expected a {typeof(T).Name}");
    }

    public static void Refuses(ErrorCode code, string words, Action action)
    {
        var refusal = Throws<GaitException>(action);
        Equal(code, refusal.Code, refusal.Message);
        That(refusal.Message.Contains(words), $"'{refusal.Message}' does not say '{words}'");
    }

    public static void Run(string program, string arguments)
    {
        using (var process = Process.Start(new ProcessStartInfo(program, arguments) { UseShellExecute = false }))
        {
            process.WaitForExit();
            Equal(0, process.ExitCode, $"{program} {arguments}");
        }
    }

    public static World Floor(Handedness handedness = Handedness.Left)
    {
        var world = new World(handedness);
        world.AddShape(ShapeDef.Box(new Vec3(200, 1, 200), new Vec3(0, -0.5f, 0)));
        return world;
    }

    static int Main(string[] arguments)
    {
        IncludeFolder = arguments[0];
        GaitCommand = arguments[1];
        MethodInfo[] tests = typeof(Check).Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests"))
            .SelectMany(type => type.GetMethods(BindingFlags.Public | BindingFlags.Static)).ToArray();
        int failed = 0;
        foreach (MethodInfo test in tests)
        {
            try
            {
                test.Invoke(null, null);
            }
            catch (TargetInvocationException fault)
            {
                Console.WriteLine($"FAILED {test.Name}: {fault.InnerException}");
                failed++;
            }
        }
        Console.WriteLine($"{tests.Length - failed} of {tests.Length} C# tests passed.");
        return failed == 0 && tests.Length > 0 ? 0 : 1;
    }
}
