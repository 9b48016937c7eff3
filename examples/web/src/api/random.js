// Over plain HTTP, as from a phone on the same network, there is no `crypto.randomUUID`.

function randomBytes() {
  return [...crypto.getRandomValues(new Uint8Array(16))];
}

/** @param {number[]} bytes */
function hex(bytes) {
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** This player's share in the game's chance. */
export function randomSeed() {
  return hex(randomBytes());
}

/** A version 4 UUID, for `Idempotency-Key`. */
export function randomUuid() {
  const bytes = randomBytes().map((byte, index) => {
    if (index === 6) return (byte & 0x0f) | 0x40;
    return index === 8 ? (byte & 0x3f) | 0x80 : byte;
  });
  return hex(bytes).replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
}
