// Prints the C API as TypeScript. A number is printed as @{expression}, for the compiler to fill in.
import type { Declaration } from './clang.js';

const LIMITS = ['MAX_ACTIONS', 'COMMAND_BYTES', 'SNAPSHOT_BYTES'];

/** The structs that JavaScript gets as classes, each after those that it holds. */
const CLASSES: Record<string, string> = {
  gait_vec3: 'Vec3',
  gait_quat: 'Quat',
  gait_transform: 'Transform',
  gait_hit: 'Hit',
  gait_event: 'GaitEvent',
  gait_motor_state: 'MotorState',
  gait_command: 'Command',
  gait_pose: 'Pose',
  gait_view: 'View',
  gait_frame: 'Frame',
  gait_correction: 'Correction',
};

/** The integer fields that are read as names, and the enums that name them. */
const NAMED_FIELDS: Record<string, string> = {
  'gait_hit.kind': 'gait_hit_kind',
  'gait_event.type': 'gait_event_type',
  'gait_pose.stance': 'gait_stance',
};

const GETTERS: Record<string, string> = { float: 'Float32', uint32_t: 'Uint32', uint16_t: 'Uint16', int16_t: 'Int16' };

const camel = (name: string): string => name.toLowerCase().replace(/_(.)/g, (_, next: string) => next.toUpperCase());
const constantName = (name: string): string => name.replace('gait_', '').toUpperCase();
const typeName = (name: string): string => camel(name.replace('gait', ''));
const nameOf = (node: Declaration): string => node.name ?? '';
const children = (node: Declaration, kind: string): Declaration[] => (node.inner ?? []).filter((n) => n.kind === kind);
const fieldsOf = (node: Declaration): Declaration[] =>
  children(node, 'FieldDecl').filter((field) => !nameOf(field).startsWith('reserved'));

function commentOf(node: Declaration): string {
  const words = (part: Declaration): string => part.text ?? (part.inner ?? []).map(words).join('');
  const text = children(node, 'FullComment').map(words).join('').replace(/\s+/g, ' ').trim();
  return text && `/** ${text} */\n`;
}

function printFunction(node: Declaration): string {
  const scalar = (type: string): string => (/^(uint64_t|gait_(shape|mesh)_id)$/.test(type) ? 'bigint' : 'number');
  const result = node.type?.qualType.split('(')[0]?.trim() ?? '';
  const parameters = children(node, 'ParmVarDecl').map((p) => `${nameOf(p)}: ${scalar(p.type?.qualType ?? '')}`);
  // In WebAssembly a struct is passed by address, and returned through a first argument.
  if (result in CLASSES) parameters.unshift('result: number');
  const returns = result in CLASSES || result === 'void' ? 'void' : scalar(result);
  return `  ${nameOf(node)}: (${parameters.join(', ')}) => ${returns};`;
}

function printLayout(node: Declaration): string {
  const name = nameOf(node);
  const offsets = fieldsOf(node).map((field) => `${camel(nameOf(field))}: @{offsetof(${name}, ${nameOf(field)})}`);
  return `export const ${constantName(name)} = { bytes: @{sizeof(${name})}, ${offsets.join(', ')} } as const;`;
}

function printEnum(node: Declaration): string {
  const members = children(node, 'EnumConstantDecl')
    .map(nameOf)
    .filter((name) => name !== 'GAIT_OK');
  let prefix = members[0] ?? '';
  do prefix = prefix.replace(/[^_]+_?$/, '');
  while (!members.every((member) => member.startsWith(prefix)));
  const [constant, type] = [constantName(nameOf(node)), typeName(nameOf(node))];
  const short = (member: string): string => camel(member.slice(prefix.length));
  return `export const ${constant} = { ${members.map((m) => `${short(m)}: @{${m}}`).join(', ')} } as const;
export type ${type} = keyof typeof ${constant};
export const ${constant}_NAMES: Record<number, ${type}> = { ${members.map((m) => `@{${m}}: '${short(m)}'`).join(', ')} };`;
}

/** A field's declaration in its class, and the statement that reads it. */
function printField(struct: string, field: Declaration): [string, string] {
  const type = field.type?.qualType ?? '';
  const name = camel(nameOf(field));
  const at = `at + @{offsetof(${struct}, ${nameOf(field)})}`;
  const named = NAMED_FIELDS[`${struct}.${nameOf(field)}`];
  const [nested, getter, floats] = [CLASSES[type], GETTERS[type], /^float ?\[(\d+)\]$/.exec(type)?.[1]];
  if (named) {
    const names = `abi.${constantName(named)}_NAMES`;
    return [
      `${name}: abi.${typeName(named)} = Object.values(${names})[0]!`,
      `out.${name} = ${names}[data.getUint32(${at}, true)]!`,
    ];
  }
  if (nested) return [`readonly ${name} = new ${nested}()`, `read${nested}(data, ${at}, out.${name}, shapes)`];
  if (getter) return [`${name} = 0`, `out.${name} = data.get${getter}(${at}, true)`];
  if (floats)
    return [
      `readonly ${name} = new Float32Array(${floats})`,
      `for (let i = 0; i < ${floats}; i++) out.${name}[i] = data.getFloat32(${at} + 4 * i, true)`,
    ];
  if (type === 'bool' || type === '_Bool') return [`${name} = false`, `out.${name} = data.getUint8(${at}) !== 0`];
  if (type === 'uint64_t')
    return [`${name} = 0`, `out.${name} = data.getUint32(${at}, true) + data.getUint32(${at} + 4, true) * 2 ** 32`];
  if (type === 'gait_shape_id')
    return [
      `${name}: Shape | null = null`,
      `out.${name} = ((data.getInt32(${at}, true) | data.getInt32(${at} + 4, true)) && shapes?.get(out.key)) || null`,
    ];
  throw new Error(`${struct}.${nameOf(field)} has the type ${type}, which scripts/abi.ts cannot read yet`);
}

function printClass(node: Declaration): string {
  const name = CLASSES[nameOf(node)] ?? '';
  const fields = fieldsOf(node).filter((field) => nameOf(field) !== 'size');
  const printed = fields.map((field) => ({ field, code: printField(nameOf(node), field) }));
  return `/** The C library's \`${nameOf(node)}\`. */
export class ${name} {
${printed.map(({ field, code }) => `${commentOf(field)}  ${code[0]};`).join('\n')}
}
/** @internal */
export function read${name}(data: DataView, at: number, out: ${name}, shapes?: ReadonlyMap<number, Shape>): ${name} {
${printed.map(({ code }) => `  ${code[1]};`).join('\n')}
  return out;
}`;
}

export function printAbi(declarations: Declaration[]): string {
  const all = (kind: string): Declaration[] => declarations.filter((node) => node.kind === kind);
  return [
    'export interface Exports {',
    '  memory: { buffer: ArrayBuffer };\n  malloc: (bytes: number) => number;\n  free: (address: number) => void;',
    ...all('FunctionDecl').map(printFunction),
    '}',
    ...LIMITS.map((name) => `export const ${name} = @{GAIT_${name}};`),
    ...all('RecordDecl')
      .filter((node) => fieldsOf(node).length > 0)
      .map(printLayout),
    ...all('EnumDecl')
      .filter((node) => node.name !== 'gait_setting_id')
      .map(printEnum),
  ].join('\n');
}

export function printStructs(declarations: Declaration[]): string {
  const structs = declarations.filter((node) => nameOf(node) in CLASSES && fieldsOf(node).length > 0);
  return [
    "import * as abi from './abi.js';",
    "import type { Shape } from '../shape.js';",
    ...structs.map(printClass),
  ].join('\n');
}
