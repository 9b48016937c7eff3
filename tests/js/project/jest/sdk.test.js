// Jest with no configuration loads CommonJS only, in a realm of its own.

const { createHmac } = require("node:crypto");
const { runInNewContext } = require("node:vm");
const { Client, IllegalMove, verifyWebhook } = require("meyer-sdk");

test("a move is made, and another refused", async () => {
  const client = new Client(process.env.MEYER_URL);
  const ida = await client.createGame("meyer", { name: "Ida" });
  await ida.addBot();
  await ida.start({ firstSeat: 0 });
  await expect(ida.play({ type: "lift" })).rejects.toBeInstanceOf(IllegalMove);
  const play = jest.spyOn(ida, "play");
  expect((await ida.play({ type: "roll" })).events[0].type).toBe("dice_rolled");
  expect(play).toHaveBeenCalled();
});

test("a webhook is read from another realm's bytes", async () => {
  const [notice, now] = [{ type: "game.finished", timestamp: "", data: {} }, new Date(1000)];
  const body = JSON.stringify(notice);
  const signature = createHmac("sha256", "key").update(`id.1.${body}`).digest("base64");
  const headers = {
    "webhook-id": "id",
    "webhook-timestamp": "1",
    "webhook-signature": `v1,${signature}`,
  };
  const bytes = runInNewContext("Uint8Array.from(bytes).buffer", { bytes: Buffer.from(body) });
  expect(bytes).not.toBeInstanceOf(ArrayBuffer);
  expect(await verifyWebhook(bytes, headers, `whsec_${btoa("key")}`, { now })).toEqual(notice);
});
