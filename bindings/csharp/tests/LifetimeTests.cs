using System;
using System.Collections.Generic;
using System.Linq;
using System.Reflection;
using System.Threading;
using System.Threading.Tasks;
using Gait;

static class LifetimeTests
{
    // One of each kind of object, which notes the order of the native destroy calls.
    sealed class Family
    {
        public readonly Dictionary<GaitObject, Action> Uses;

        public Family(List<string> destroyed)
        {
            World world = Check.Floor();
            var settings = new Settings("souls");
            var character = new Character(world, settings: settings);
            var player = new Player(world, settings, new Vec3(3, 0, 0));
            var camera = new CameraRig(player.Character);
            var predictor = new Predictor(character);
            Uses = new Dictionary<GaitObject, Action>
            {
                [world] = world.Step,
                [settings] = () => settings["move.speed"] = 3,
                [character] = () => character.Step(Command.Make(0, 1)),
                [player] = () => player.Update(new InputState(), 0.02),
                [camera] = camera.Follow,
                [predictor] = () => predictor.Record(1, new Intent()),
            };
            foreach (GaitObject member in Uses.Keys) Watch(member, destroyed);
        }
    }

    public static void AnyOrderOfDisposalIsSafe()
    {
        foreach (IEnumerable<int> order in Orders(Enumerable.Range(0, 6)))
        {
            var destroyed = new List<string>();
            var uses = new Family(destroyed).Uses.ToArray();
            foreach (int index in order)
            {
                uses[index].Key.Dispose();
                uses[index].Key.Dispose();
                Check.Throws<ObjectDisposedException>(uses[index].Value);
                foreach (var use in uses.Where(use => !use.Key.IsDisposed)) use.Value();
            }
            CheckChildrenWentFirst(destroyed);
        }
    }

    public static void AForgottenFamilyIsFinalisedChildrenFirst()
    {
        List<string>[] logs = Enumerable.Range(0, 20).Select(_ => new List<string>()).ToArray();
        ForgetAndCollect(() =>
        {
            for (int i = 0; i < logs.Length; i++)
                foreach (GaitObject member in new Family(logs[i]).Uses.Keys.Take(i % 4)) member.Dispose();
        });
        // A conservative collector may keep a few by mistake.
        List<string>[] gone = logs.Where(log => log.Contains("World")).ToArray();
        Check.That(gone.Length > logs.Length / 2, $"only {gone.Length} families were finalised");
        foreach (List<string> log in gone) CheckChildrenWentFirst(log);
    }

    public static void TheFinaliserLeavesAWorldInUseAlone()
    {
        using (World world = Check.Floor())
        {
            ForgetAndCollect(() =>
            {
                for (int i = 0; i < 20; i++) new Character(world, new Vec3(i, 0, 0), settings: new Settings());
            });
            world.Step();
            var filter = Filter.Default;
            filter.Flags = FilterFlags.Characters;
            Check.Equal(20, world.Overlap(new Vec3(0, 1, 0), new Vec3(20, 1, 0), 0.1f, new Hit[0], filter));
        }
    }

    public static void PartsLastAsLongAsTheirOwner()
    {
        using (World world = Check.Floor())
        {
            var player = new Player(world, "souls");
            player.Camera.Dispose();
            player.Settings.Dispose();
            player.Camera.Cut();
            Check.Equal("souls", player.Settings.Style);
            Check.Throws<InvalidOperationException>(() => player.Character.Step(new Intent()));
            player.Dispose();
            Check.Throws<ObjectDisposedException>(() => player.Camera.Cut());
            Check.Throws<ObjectDisposedException>(() => player.Settings.ToProfile());
            Check.Throws<ObjectDisposedException>(() => player.Character.MotorState.ToString());
            Check.Throws<ObjectDisposedException>(() => player.Events.ToList());
            Check.Throws<ObjectDisposedException>(() => new Motor(world, settings: player.Settings));
        }
    }

    public static void WorldsOnSeveralThreadsShareSettings()
    {
        using (var settings = new Settings("souls"))
        {
            var hashes = new ulong[200];
            Parallel.For(0, hashes.Length, i =>
            {
                World world = Check.Floor();
                var character = new Character(world, settings: settings);
                world.Step();
                character.Step(Command.Make(1, 1));
                hashes[i] = character.Hash;
                if (i % 2 == 0) character.Dispose();
                if (i % 50 == 0) GC.Collect();
            });
            Check.Equal(1, hashes.Distinct().Count(), "different results");
        }
    }

    static void CheckChildrenWentFirst(List<string> destroyed)
    {
        Check.Equal("CameraRig Character Player Predictor Settings World", string.Join(" ", destroyed.OrderBy(n => n)));
        string[][] lines = { new[] { "Predictor", "Character", "World" }, new[] { "CameraRig", "Player", "World" } };
        foreach (string[] line in lines)
            Check.That(destroyed.Intersect(line).SequenceEqual(line), string.Join(" ", destroyed));
    }

    static void Watch(GaitObject watched, List<string> destroyed)
    {
        object handle = typeof(GaitObject).GetField("handle", Check.Fields).GetValue(watched);
        FieldInfo destroy = handle.GetType().GetField("destroy", Check.Fields);
        string name = watched.GetType().Name;
        destroy.SetValue(handle, (Action<IntPtr>)destroy.GetValue(handle) + (_ => destroyed.Add(name)));
    }

    // On a thread of its own, so that no stale reference stays on a stack.
    static void ForgetAndCollect(ThreadStart make)
    {
        var thread = new Thread(make);
        thread.Start();
        thread.Join();
        for (int i = 0; i < 3; i++)
        {
            GC.Collect();
            GC.WaitForPendingFinalizers();
        }
    }

    static IEnumerable<IEnumerable<int>> Orders(IEnumerable<int> items) =>
        !items.Any() ? new[] { items }
                     : from first in items
                       from rest in Orders(items.Where(item => item != first).ToArray())
                       select new[] { first }.Concat(rest);
}
