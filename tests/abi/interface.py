"""Describes an installed Gait's interface as lines of text, one for each thing that is promised."""

import json
import re
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Node = dict[str, Any]

# Only the loaders make these, and never side by side in an array that a caller can index.
GROWING_ROWS = re.compile(r"gait_(model(_(mesh|material|texture|node|instance))?|rig(_(skin|clip|track))?|scenario)")

PROBE = """
#include "all.h"
#include <stdio.h>
int main(void) {
    gait_setting_info info = gait_setting_info_empty();
    for (uint32_t i = 0; gait_setting_at(i, &info, NULL); i++) {
        printf("setting %u %s type %u\\n", info.id, info.name, info.type);
        for (uint32_t k = 0; k < info.mode_count; k++) printf("mode %s %u %s\\n", info.name, k, info.modes[k]);
    }
    for (uint32_t i = 0; gait_style_name(i); i++) printf("style %u %s\\n", i, gait_style_name(i));
"""


def run(*command: object) -> str:
    words = [str(word) for word in command]
    return subprocess.run(words, check=True, stdout=subprocess.PIPE, text=True).stdout


def type_of(node: Node) -> str:
    return str(node["type"]["qualType"]).replace("_Bool", "bool")


def children(node: Node, kind: str) -> list[Node]:
    return [child for child in node.get("inner", []) if child["kind"] == kind]


def named(tree: Node, kind: str) -> list[Node]:
    return [node for node in children(tree, kind) if node.get("name", "").startswith("gait_")]


def fields_by_struct(tree: Node) -> dict[str, list[Node]]:
    records = [node for node in named(tree, "RecordDecl") if node.get("completeDefinition")]
    return {node["name"]: children(node, "FieldDecl") for node in records}


def can_grow(name: str, fields: list[Node]) -> bool:
    return fields[0]["name"] == "size" or GROWING_ROWS.fullmatch(name) is not None


def layout_statements(name: str, fields: list[Node]) -> Iterator[str]:
    kind = "grows from" if can_grow(name, fields) else "is frozen at"
    yield f'printf("struct {name} aligned to %zu {kind} %zu\\n", _Alignof({name}), sizeof({name}));'
    for field in fields:
        if not field["name"].startswith("reserved"):
            yield (
                f'printf("field {name}.{field["name"]} at %zu size %zu {type_of(field)}\\n", '
                f'offsetof({name}, {field["name"]}), sizeof((({name} *)0)->{field["name"]}));'
            )
    if fields[0]["name"] == "size":
        # A field that later took the place of padding would be read from a caller's uninitialised bytes.
        total = " + ".join(f"sizeof((({name} *)0)->{field['name']})" for field in fields)
        yield f'if ({total} != sizeof({name})) puts("fault {name} can grow, and has implicit padding");'


def nesting_faults(structs: dict[str, list[Node]]) -> Iterator[str]:
    for name, fields in structs.items():
        for field in fields:
            inner = re.sub(r"^struct |\[\d+\]", "", type_of(field))
            if inner in structs and can_grow(inner, structs[inner]):
                yield f"fault {name}.{field['name']} holds a {inner}, which could then not grow"


def symbol_lines(tree: Node, libraries: Path) -> Iterator[str]:
    exported = set()
    for library in ("libgait.so", "libgait_load.so"):
        for soname in re.findall(r"SONAME.*\[(.*)\]", run("readelf", "-d", libraries / library)):
            yield f"library {soname}"
        for row in run("nm", "-D", "--defined-only", libraries / library).splitlines():
            exported.add(row.split()[-1])
            yield f"symbol {library} {row.split()[-1]}"
    declared = {node["name"] for node in named(tree, "FunctionDecl") if node.get("storageClass") != "static"}
    yield from (f"fault {name} is exported, and in no header" for name in exported - declared)
    yield from (f"fault {name} is in a header, and not exported" for name in declared - exported)


def library_lines(prefix: Path, scratch: Path) -> Iterator[str]:
    include, libraries = prefix / "include", next(prefix.rglob("libgait.so")).parent
    headers = sorted(path.name for path in (include / "gait").glob("*.h"))
    yield from (f"header {name}" for name in headers)
    (scratch / "all.h").write_text("".join(f"#include <gait/{name}>\n" for name in headers))
    clang = ("clang", "-std=c17", f"-I{include}")
    tree = json.loads(run(*clang, "-fsyntax-only", "-Xclang", "-ast-dump=json", scratch / "all.h"))
    structs = fields_by_struct(tree)

    yield from (f"function {node['name']} {type_of(node)}" for node in named(tree, "FunctionDecl"))
    yield from (f"type {node['name']} {type_of(node)}" for node in named(tree, "TypedefDecl"))
    yield from symbol_lines(tree, libraries)
    yield from nesting_faults(structs)

    constants = [node["name"] for enum in children(tree, "EnumDecl") for node in children(enum, "EnumConstantDecl")]
    macros = run(*clang, "-dM", "-E", scratch / "all.h")
    constants += re.findall(r"^#define (GAIT_(?!VERSION\b|API\b)\w+) \S", macros, re.MULTILINE)
    statements = [f'printf("constant {name} %.21Lg\\n", (long double){name});' for name in constants]
    statements += [line for name, fields in structs.items() for line in layout_statements(name, fields)]
    (scratch / "probe.c").write_text(PROBE + "\n".join(statements) + "}\n")
    run(*clang, scratch / "probe.c", f"-L{libraries}", f"-Wl,-rpath,{libraries}", "-lgait", "-o", scratch / "probe")
    yield from run(scratch / "probe").splitlines()


def command_lines(gait: Path, scratch: Path) -> Iterator[str]:
    overview = run(gait, "--help")
    yield from (f"flag {flag}" for flag in re.findall(r"^  (--[\w-]+)", overview, re.MULTILINE))
    for command in re.findall(r"^  ([a-z]+)", overview, re.MULTILINE):
        yield f"command {command}"
        for flag, value in re.findall(r"^  (--[\w-]+)( \S+)?", run(gait, command, "--help"), re.MULTILINE):
            yield f"flag {command} {flag}{' VALUE' if value else ''}"

    scenario, level, trace = scratch / "still.json", scratch / "floor.obj", scratch / "crowd.csv"
    scenario.write_text('{"input": []}')
    level.write_text("v -9 0 9\nv 9 0 9\nv 0 0 -9\nf 1 2 3\n")
    run(gait, "bench", level, "--characters", 1, "--ticks", 1, "--trace", trace)
    for command, text in (("run", run(gait, "run", scenario)), ("bench", trace.read_text())):
        yield from (f"column {command} {i} {name}" for i, name in enumerate(text.splitlines()[0].split(",")))


def describe(prefix: Path, scratch: Path) -> set[str]:
    """A line that starts with "fault" is a flaw in the interface, whatever was promised."""
    return {*library_lines(prefix, scratch), *command_lines(prefix / "bin" / "gait", scratch)}
