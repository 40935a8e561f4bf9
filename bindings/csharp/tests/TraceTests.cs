using System;
using System.Collections.Generic;
using System.Globalization;
using System.IO;
using System.Linq;
using Gait;

// Plays scene.json through `gait run`, builds the same scene here, and compares every column of every tick.
static class TraceTests
{
    const int Rate = 60;

    struct Entry
    {
        public double Seconds;
        public float Right, Forward, LookRight, LookUp, Zoom;
        public Control[] Held;
    }

    static readonly Entry[] Script =
    {
        new Entry { Seconds = 1, Held = new Control[0] },
        new Entry { Seconds = 1.5, Forward = 1, Held = new Control[0] },
        new Entry { Seconds = 0.5, Forward = 1, Right = 0.5f, Held = new[] { Control.Jump, Control.Run } },
        new Entry { Seconds = 0.5, Right = -1, Held = new[] { Control.Lock } },
        new Entry { Seconds = 1, Forward = 1, LookRight = 600, LookUp = -90, Held = new[] { Control.Orbit } },
        new Entry { Seconds = 0.5, Right = 1, Zoom = 4, Held = new[] { Control.Dash, Control.Swap } },
        new Entry { Seconds = 1, Forward = -1, Held = new[] { Control.Crouch } },
    };

    public static void EveryStyleGivesTheBitsOfCInBothHandednesses()
    {
        foreach (string style in Settings.Styles())
        {
            Check.Run(Check.GaitCommand, $"run scene.json --style {style} --trace trace.csv");
            string[][] trace = File.ReadAllLines("trace.csv").Select(line => line.Split(',')).ToArray();
            foreach (Handedness handedness in new[] { Handedness.Right, Handedness.Left })
            {
                List<Dictionary<string, float>> rows = Play(style, handedness);
                Check.Equal(trace.Length - 1, rows.Count, "rows");
                for (int tick = 0; tick < rows.Count; tick++)
                    foreach (var cell in rows[tick])
                    {
                        string text = trace[tick + 1][Array.IndexOf(trace[0], cell.Key)];
                        Check.Equal(float.Parse(text, CultureInfo.InvariantCulture), cell.Value,
                                    $"{style}, {handedness}, tick {tick}, {cell.Key}");
                    }
            }
        }
    }

    static List<Dictionary<string, float>> Play(string style, Handedness handedness)
    {
        // Both a Z and a turn about X or Y change sign in the mirror.
        float z = handedness == Handedness.Left ? -1 : 1;
        var rows = new List<Dictionary<string, float>>();
        using (World world = Check.Floor(handedness))
        {
            ShapeId raft = Build(world, z);
            using (var player = new Player(world, style, new Vec3(0.25f, 0.25f, 0.5f * z), 10))
            {
                var input = new InputState();
                rows.Add(Row(player, z));
                foreach (Entry entry in Script)
                    for (int i = 0; i < entry.Seconds * Rate; i++)
                    {
                        Fill(input, entry);
                        player.BeginFrame(input);
                        input.NextFrame();
                        double seconds = (double)rows.Count / Rate;
                        var at = new Vec3((float)(0.125 * seconds), 0.125f, (float)(-0.25 * seconds) * z);
                        world.MoveShape(raft, new Placement(at, Quat.Turn(Vec3.Up, (float)(10 * seconds) * z)));
                        player.Camera.SetTargets(new[] { new LockTarget(1, new Vec3(2, 2, -14 * z), 0.5f) });
                        world.Step();
                        player.Step();
                        player.EndFrame();
                        rows.Add(Row(player, z));
                    }
            }
        }
        return rows;
    }

    static ShapeId Build(World world, float z)
    {
        ShapeDef raft = ShapeDef.Box(new Vec3(2, 0.25f, 2), new Vec3(0, 0.125f, 0));
        raft.Surface = new Surface(7, 1, new Vec3(0.125f, 0, 0.25f * z));
        ShapeId id = world.AddShape(raft);
        world.AddShape(ShapeDef.Box(new Vec3(30, 0.5f, 1), new Vec3(0, 0.25f, -2 * z), Quat.Turn(Vec3.Up, 5 * z)));
        Quat tilt = Quat.Turn(new Vec3(1, 0, 0), 10 * z);
        world.AddShape(ShapeDef.Box(new Vec3(30, 0.5f, 4), new Vec3(0, 0.5f, -4 * z), tilt));
        world.AddShape(ShapeDef.Sphere(1, new Vec3(1, 2, 3 * z)));
        Vec3[] corners =
        {
            new Vec3(-20, 0.5f, -5 * z), new Vec3(20, 1, -5 * z), new Vec3(20, 4, -25 * z), new Vec3(-20, 2, -25 * z),
        };
        world.AddMesh(corners, z > 0 ? new[] { 0, 1, 2, 0, 2, 3 } : new[] { 0, 2, 1, 0, 3, 2 });
        return id;
    }

    static void Fill(InputState input, Entry entry)
    {
        input.KeysRight = entry.Right;
        input.KeysForward = entry.Forward;
        input.MouseRight = entry.LookRight / Rate;
        input.MouseUp = entry.LookUp / Rate;
        input.Wheel = entry.Zoom / Rate;
        foreach (Control control in Enum.GetValues(typeof(Control))) input.Set(control, entry.Held.Contains(control));
    }

    static Dictionary<string, float> Row(Player player, float z)
    {
        CharacterPose pose = player.Pose;
        CameraView view = player.View;
        return new Dictionary<string, float>
        {
            ["x"] = pose.Feet.X, ["y"] = pose.Feet.Y, ["z"] = pose.Feet.Z * z,
            ["vx"] = pose.Velocity.X, ["vy"] = pose.Velocity.Y, ["vz"] = pose.Velocity.Z * z,
            ["grounded"] = pose.Grounded ? 1 : 0, ["height"] = pose.Height, ["facing"] = pose.Facing,
            ["cam_x"] = view.Eye.X, ["cam_y"] = view.Eye.Y, ["cam_z"] = view.Eye.Z * z,
            ["cam_yaw"] = view.Yaw, ["cam_pitch"] = view.Pitch, ["fov"] = view.Fov,
            ["anim_forward"] = pose.AnimForward, ["moving"] = pose.Moving ? 1 : 0, ["stance"] = (uint)pose.Stance,
            ["opacity"] = view.BodyOpacity, ["lock"] = view.LockKey,
        };
    }
}
