/** @jest-environment jsdom */

const { Client } = require("meyer-sdk");

test("in jsdom, which has no fetch, it asks for one and works with a mock", async () => {
  await expect(new Client("http://meyer.test").rulesets()).rejects.toThrow("Pass the option fetch");
  const answer = { token: "secret", game: { id: "AAAAAAAA", version: 1, you: 0 } };
  const text = async () => JSON.stringify(answer);
  const fetch = jest.fn().mockResolvedValue({ ok: true, status: 201, headers: new Map(), text });
  const seat = await new Client("http://meyer.test", { fetch }).createGame("snyd", { name: "Ida" });
  expect(seat.token).toBe("secret");
});
