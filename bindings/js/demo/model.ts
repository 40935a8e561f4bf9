// A visitor's own glTF file, as a level.
import {
  Box3,
  LoadingManager,
  Texture,
  Vector3,
  type Material,
  type Mesh,
  type Object3D,
  type WebGLRenderer,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { KTX2Loader } from 'three/addons/loaders/KTX2Loader.js';
import type { Level } from './level.js';

const GLB_HEADER_BYTES = 12;
/** Farther out than this, floats are too coarse to walk on. */
const FARTHEST_CENTRE = 2000;

function checkFormat(bytes: ArrayBuffer): void {
  if (bytes.byteLength === 0) throw new Error('the file is empty');
  const start = new TextDecoder().decode(bytes.slice(0, 256));
  if (/^\s*\{/.test(start)) return;
  if (!start.startsWith('glTF')) throw new Error('this is not a GLB or glTF file');
  if (bytes.byteLength < GLB_HEADER_BYTES || new DataView(bytes).getUint32(8, true) > bytes.byteLength)
    throw new Error('the file is cut short');
}

async function parse(bytes: ArrayBuffer, renderer: WebGLRenderer): Promise<Object3D> {
  const outside: string[] = [];
  // Nothing that a file names is fetched. It does without outside textures, but not without outside geometry.
  const manager = new LoadingManager().setURLModifier((url) => {
    if (/^(data|blob):/.test(url)) return url;
    outside.push(url);
    return 'data:';
  });
  const draco = new DRACOLoader().setDecoderPath('draco/');
  const basis = new KTX2Loader().setTranscoderPath('basis/').detectSupport(renderer);
  try {
    const loader = new GLTFLoader(manager).setDRACOLoader(draco).setKTX2Loader(basis).setMeshoptDecoder(MeshoptDecoder);
    const { scene } = (await loader.parseAsync(bytes, '')) as { scene?: Object3D };
    if (!scene) throw new Error('it has no scene');
    return scene;
  } catch (error) {
    if (outside.length > 0) throw new Error(`it needs other files (${outside.join(', ')}); export it as one GLB`);
    throw error instanceof Error ? error : new Error('its compressed geometry is damaged');
  } finally {
    draco.dispose();
    basis.dispose();
  }
}

export async function loadModel(file: File, renderer: WebGLRenderer): Promise<Level> {
  const bytes = await file.arrayBuffer();
  checkFormat(bytes);
  const root = await parse(bytes, renderer);
  const centre = new Box3().setFromObject(root).getCenter(new Vector3());
  if (centre.length() > FARTHEST_CENTRE) root.position.sub(centre);

  const owned = new Set<{ dispose(): void }>();
  let spawn: Vector3 | undefined;
  root.traverse((object) => {
    if (object.name.toLowerCase() === 'spawn') spawn ??= object.getWorldPosition(new Vector3());
    if ('isLight' in object) object.visible = false;
    if (!('isMesh' in object)) return;
    object.castShadow = object.receiveShadow = true;
    const { geometry, material } = object as Mesh;
    owned.add(geometry);
    for (const one of [material].flat()) adopt(one, owned);
  });
  return { name: file.name, root, spawn, dispose: () => owned.forEach((thing) => thing.dispose()) };
}

function adopt(material: Material, owned: Set<{ dispose(): void }>): void {
  owned.add(material);
  for (const value of Object.values(material)) if (value instanceof Texture) owned.add(value);
  // glTF's default is full metal, which is black with no surroundings to reflect.
  if ('metalness' in material) material.metalness = Math.min(Number(material.metalness), 0.2);
}
