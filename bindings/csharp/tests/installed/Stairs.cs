// A user's first program: walk up five stairs, in Unity's coordinates. stairs.c is the same in C.
using System;
using Gait;

static class Stairs
{
    static int Main()
    {
        using (var world = new World(Handedness.Left))
        using (var settings = Settings.FromProfile("style = souls\n[move]\nspeed = 3\n"))
        {
            world.AddShape(ShapeDef.Box(new Vec3(40, 1, 40), new Vec3(0, -0.5f, 0)));
            for (int i = 1; i <= 5; i++)
                world.AddShape(ShapeDef.Box(new Vec3(4, 0.25f, 10), new Vec3(0, 0.25f * i - 0.125f, 6 + 0.5f * i)));

            using (var player = new Player(world, settings))
            {
                var input = new InputState();
                input.Set(Control.Forward, true);
                for (int frame = 0; frame < 120; frame++)
                {
                    player.Update(input, 1.0 / 60);
                    input.NextFrame();
                }
                Console.WriteLine($"{player.Hash:x16}");
                CharacterPose pose = player.Pose;
                Console.Error.WriteLine($"The feet are at {pose.Feet}.");
                return pose.Grounded && Math.Abs(pose.Feet.Y - 1.25) < 0.03 && pose.Feet.Z > 5 ? 0 : 1;
            }
        }
    }
}
