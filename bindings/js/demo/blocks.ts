// Boxes and columns with a metre grid on them, so that speed and size can be read anywhere.
import {
  BoxGeometry,
  CanvasTexture,
  CylinderGeometry,
  Mesh,
  MeshLambertMaterial,
  RepeatWrapping,
  SRGBColorSpace,
  type BufferGeometry,
} from 'three';

export type Triple = [number, number, number];

function drawGrid(): CanvasTexture {
  const canvas = Object.assign(document.createElement('canvas'), { width: 256, height: 256 });
  const pen = canvas.getContext('2d');
  const fill = (color: string, x: number, y: number, width: number, height: number): void => {
    if (pen) Object.assign(pen, { fillStyle: color }).fillRect(x, y, width, height);
  };
  fill('#fff', 0, 0, 256, 256);
  for (const at of [0, 128]) fill('#f3f3f3', at, at, 128, 128);
  for (const at of [-1, 127, 255]) {
    fill('#d6d6d6', at, 0, 2, 256);
    fill('#d6d6d6', 0, at, 256, 2);
  }
  const texture = new CanvasTexture(canvas);
  texture.repeat.setScalar(0.5);
  return Object.assign(texture, {
    wrapS: RepeatWrapping,
    wrapT: RepeatWrapping,
    colorSpace: SRGBColorSpace,
    anisotropy: 4,
  });
}

const grid = drawGrid();

/** Projects the grid along each face's main axis, in metres. */
function gridded(geometry: BufferGeometry, at: Triple, color: number): Mesh {
  const [position, normal, uv] = [
    geometry.getAttribute('position'),
    geometry.getAttribute('normal'),
    geometry.getAttribute('uv'),
  ];
  for (let i = 0; i < uv.count; i++) {
    const [x, y, z] = [position.getX(i) + at[0], position.getY(i) + at[1], position.getZ(i) + at[2]];
    if (Math.abs(normal.getY(i)) > 0.5) uv.setXY(i, x, z);
    else uv.setXY(i, Math.abs(normal.getX(i)) > 0.7 ? z : x, y);
  }
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, map: grid }));
  mesh.position.set(...at);
  mesh.castShadow = mesh.receiveShadow = true;
  return mesh;
}

/** `base` is the middle of its underside. */
export function block(size: Triple, base: Triple, color: number): Mesh {
  return gridded(new BoxGeometry(...size), [base[0], base[1] + size[1] / 2, base[2]], color);
}

export function column(radius: number, height: number, base: Triple, color: number): Mesh {
  return gridded(new CylinderGeometry(radius, radius, height, 32), [base[0], base[1] + height / 2, base[2]], color);
}

/** A slab whose top rises towards -Z, from `foot` to `height` above it. */
export function ramp(width: number, height: number, degrees: number, foot: Triple, color: number): Mesh {
  const angle = (degrees * Math.PI) / 180;
  const length = height / Math.sin(angle);
  const mesh = gridded(new BoxGeometry(width, 0.3, length).translate(0, -0.15, -length / 2), foot, color);
  mesh.rotation.x = angle;
  return mesh;
}
