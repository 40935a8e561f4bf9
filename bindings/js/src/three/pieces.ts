// What a three.js mesh draws, as plain triangles.
import { Matrix4, Vector3, type BatchedMesh, type InstancedMesh, type Mesh } from 'three';
import type { MeshData } from '../mesh.js';

interface Range {
  start: number;
  count: number;
}

/** One copy of some triangles: a mesh, or one of its instances. */
export interface Piece {
  mesh: Mesh;
  instance: number | null;
  /** Of corners, three a triangle. */
  ranges: Range[];
  /** Equal for pieces with the same triangles. */
  source: string;
}

const isInstanced = (mesh: Mesh): mesh is InstancedMesh => 'isInstancedMesh' in mesh;
const isBatched = (mesh: Mesh): mesh is BatchedMesh => 'isBatchedMesh' in mesh;
const isDeformed = (mesh: Mesh): boolean =>
  'isSkinnedMesh' in mesh || !!mesh.morphTargetInfluences?.some((weight) => weight !== 0);
const instanceMatrix = new Matrix4();

function drawnRanges({ geometry, material }: Mesh): Range[] {
  const { drawRange, groups } = geometry;
  const corners = (geometry.index ?? geometry.getAttribute('position')).count;
  const drawn = Array.isArray(material) && groups.length > 0 ? groups : [drawRange];
  return drawn.map((group) => {
    const start = Math.max(group.start, drawRange.start, 0);
    const end = Math.min(group.start + group.count, drawRange.start + drawRange.count, corners);
    return { start, count: Math.max(0, Math.floor((end - start) / 3) * 3) };
  });
}

function batchedInstances(mesh: BatchedMesh): [number, Range[]][] {
  const found: [number, Range[]][] = [];
  for (let id = 0; id < mesh.maxInstanceCount && found.length < mesh.instanceCount; id++) {
    try {
      const range = mesh.getGeometryRangeAt(mesh.getGeometryIdAt(id));
      found.push([id, [{ start: range.start, count: range.count }]]);
    } catch {
      // Throwing is three.js's only way to say that an instance was deleted.
    }
  }
  return found;
}

export function piecesOf(mesh: Mesh): Piece[] {
  // Only its shader knows where an InstancedBufferGeometry goes; wide lines are of that kind.
  if (!mesh.geometry.hasAttribute('position') || ('isInstancedBufferGeometry' in mesh.geometry && !isInstanced(mesh)))
    return [];
  const owner = isDeformed(mesh) ? mesh.uuid : mesh.geometry.uuid;
  const piece = (instance: number | null, ranges: Range[]): Piece => ({
    mesh,
    instance,
    ranges,
    source: owner + JSON.stringify(ranges),
  });
  const whole = piece(null, drawnRanges(mesh));
  const pieces = isBatched(mesh)
    ? batchedInstances(mesh).map(([id, ranges]) => piece(id, ranges))
    : isInstanced(mesh)
      ? Array.from({ length: mesh.count }, (_, instance) => ({ ...whole, instance }))
      : [whole];
  return pieces.filter(({ ranges }) => ranges.some((range) => range.count > 0));
}

export function worldMatrixOf({ mesh, instance }: Piece, out: Matrix4): Matrix4 {
  if (instance === null) return out.copy(mesh.matrixWorld);
  (mesh as InstancedMesh | BatchedMesh).getMatrixAt(instance, instanceMatrix);
  return out.multiplyMatrices(mesh.matrixWorld, instanceMatrix);
}

/** Reads through three.js, which undoes interleaving and quantisation, and applies morphs and skins. */
export function trianglesOf({ mesh, ranges }: Piece, matrix?: Matrix4): MeshData {
  const { index } = mesh.geometry;
  const indices = new Uint32Array(ranges.reduce((sum, range) => sum + range.count, 0));
  const vertices: number[] = [];
  // Vertices that are not drawn are left out: they are often spare room, full of anything.
  const renumbered = new Int32Array(mesh.geometry.getAttribute('position').count).fill(-1);
  const point = new Vector3();
  let next = 0;
  for (const { start, count } of ranges) {
    for (let corner = start; corner < start + count; corner++) {
      const vertex = index ? index.getX(corner) : corner;
      if (vertex >= renumbered.length)
        throw new RangeError(`index ${corner} is ${vertex}, but there are ${renumbered.length} vertices`);
      if (renumbered[vertex] === -1) {
        renumbered[vertex] = vertices.length / 3;
        mesh.getVertexPosition(vertex, point);
        if (matrix) point.applyMatrix4(matrix);
        vertices.push(point.x, point.y, point.z);
      }
      indices[next++] = renumbered[vertex] ?? 0;
    }
  }
  return { vertices, indices };
}
