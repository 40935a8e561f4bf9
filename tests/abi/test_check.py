#!/usr/bin/env python3
"""Usage: tests/abi/test_check.py BUILD. Edits an installed copy, and requires the check to see each break."""

import sys
import tempfile
import unittest
from pathlib import Path

from check import find_breaks, find_faults
from interface import describe, run

# The file, its old text, the new text, and what must then be reported.
BREAKS = [
    ("base.h", "GAIT_ERROR_FILE = 7", "GAIT_ERROR_FILE = 8", "constant GAIT_ERROR_FILE 7"),
    ("base.h", "GAIT_MAX_SHAPES 100000", "GAIT_MAX_SHAPES 1000", "constant GAIT_MAX_SHAPES 100000"),
    ("base.h", "void *context;\n}", "void *context, *more;\n}", "struct gait_allocator aligned to 8 is frozen at 24"),
    ("math.h", "gait_sin(float degrees)", "gait_sin(double degrees)", "function gait_sin float (float)"),
    ("motor.h", "    float height;", "    int32_t height;", "field gait_motor_state.height at 4 size 4 float"),
    ("motor.h", "    uint64_t key; ", "    uint64_t first, key; ", "field gait_motor_def.key at 8"),
    ("player.h", "} gait_player_def;", "float more; } gait_player_def;", "gait_player_def can grow, and has implicit"),
    ("world.h", "gait_vec3 high, gait_feed *feed)", "gait_feed *feed)", "type gait_host_callback"),
    ("world.h", "} gait_host_body;", "gait_filter filter; } gait_host_body;", "holds a gait_filter"),
    ("libgait_load.so", "gait_rig_load\0", "gait_rig_lode\0", "symbol libgait_load.so gait_rig_load"),
    ("math.h", "GAIT_API float gait_exp2(float x);", "", "gait_exp2 is exported, and in no header"),
    ("libgait.so", "move.gravity\0", "move.gravitz\0", " move.gravity type 0"),
    ("libgait.so", "souls\0", "soles\0", " souls"),
    ("gait", "--frames\0", "--framez\0", "flag play --frames VALUE"),
    ("gait", "cam_pitch\0", "cam_pitzh\0", "column run 14 cam_pitch"),
]

GROWTH = [
    ("base.h", "GAIT_ERROR_FILE = 7", "GAIT_ERROR_FILE = 7, GAIT_ERROR_NEW = 99"),
    ("player.h", "} gait_player_def;", "uint64_t more; } gait_player_def;"),
    ("motor.h", "uint32_t reserved[4];", "uint32_t more, reserved[3];"),
    ("load_model.h", "} gait_model_node;", "double more; } gait_model_node;"),
]


class Check(unittest.TestCase):
    def problems_after(self, edits):
        with tempfile.TemporaryDirectory() as folder:
            scratch, prefix = Path(folder), Path(folder, "prefix")
            run("cmake", "--install", sys.argv[1], "--prefix", prefix)
            promised = describe(prefix, scratch)
            for name, old, new, *_ in edits:
                path = next(path for path in prefix.rglob(name) if path.is_file())
                self.assertTrue(old.encode() in path.read_bytes(), f"{name} no longer has {old!r}")
                path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
            present = describe(prefix, scratch)
        self.assertNotEqual(present, promised)
        return "\n".join(find_faults(present) + find_breaks(promised, present))

    def test_each_break_is_named(self):
        problems = self.problems_after(BREAKS)
        for *_, expected in BREAKS:
            self.assertIn(expected, problems)

    def test_growth_is_allowed(self):
        self.assertEqual(self.problems_after(GROWTH), "")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
