// Saves a file that Python has described: see documents.py. It comes as `text` or as `base64`.
// A Word file comes without its `pictures`, which are drawn here from SVG and added to its zip.

const KEEP_FILE_MS = 60_000;
const bytesOf = (base64) => Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));

async function download({ name, text, base64, pictures = {}, width }) {
  let content = text ?? bytesOf(base64);
  for (const [path, address] of Object.entries(pictures)) content = addToZip(content, path, await drawPng(address, width));
  const link = Object.assign(document.createElement("a"), { download: name });
  // With no type, some phones add .txt or .zip to the name.
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_FILE_MS);
}

async function drawPng(address, width) {
  const image = Object.assign(new Image(), { src: address });
  await image.decode();
  const height = Math.round((width * image.height) / image.width);
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  canvas.getContext("2d").drawImage(image, 0, 0, width, height);
  return bytesOf(canvas.toDataURL("image/png").split(",")[1]);
}

function crc32(bytes) {
  let crc = ~0;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return ~crc >>> 0;
}

// A zip is its files, then a directory of them, then a record of 22 bytes that locates the directory.
function addToZip(zip, path, content) {
  const two = (number) => [number & 255, (number >>> 8) & 255];
  const four = (number) => [...two(number), ...two(number >>> 16)];
  const zeros = (count) => Array(count).fill(0);
  const end = new DataView(zip.buffer, zip.length - 22);
  const count = end.getUint16(10, true) + 1, directoryStart = end.getUint32(16, true);
  const name = new TextEncoder().encode(path), size = four(content.length);
  // Version 2.0, no flags, no compression, midnight on 1 January 1980, and no extra field.
  const about = [...two(20), ...zeros(6), ...two(33), ...four(crc32(content)), ...size, ...size, ...two(name.length), ...two(0)];
  const file = [...four(0x04034b50), ...about, ...name, ...content];
  const directory = [...zip.subarray(directoryStart, -22), ...four(0x02014b50), ...two(20), ...about, ...zeros(10), ...four(directoryStart), ...name];
  const record = [...four(0x06054b50), ...zeros(4), ...two(count), ...two(count), ...four(directory.length), ...four(directoryStart + file.length), ...two(0)];
  return Uint8Array.from([...zip.subarray(0, directoryStart), ...file, ...directory, ...record]);
}
