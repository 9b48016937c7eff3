// Each of the SDK's classes in Vue's state, which wraps what it holds in proxies.

import { Backend, Client, type SeatHandle } from "meyer-sdk";
import { createSSRApp, reactive, ref, triggerRef, watchSyncEffect } from "vue";
import { renderToString } from "vue/server-renderer";

const url = process.argv[2]!;
const client = ref(new Client(url));
const state = reactive({
  backend: new Backend(url, { secretKey: "sk_test" }),
  profile: await client.value.createProfile({ name: "Ida" }),
  seats: [] as SeatHandle[],
});
const seat = ref(await state.profile.createGame("meyer"));
state.seats.push(seat.value);
seat.value satisfies SeatHandle;

seat.value.subscribe(() => triggerRef(seat));
watchSyncEffect(() => console.log(seat.value.game.status, seat.value.game.players.length));

await state.seats[0]!.addBot();
await seat.value.start({ firstSeat: 0 });
const { legal_moves } = reactive(await seat.value.waitForTurn());
await seat.value.play(legal_moves[0]!);
await state.backend.getGame(seat.value.game.id);

const template = "<p>{{ seat.game.players[0].name }} {{ state.profile.profile.name }}</p>";
console.log(await renderToString(createSSRApp({ setup: () => ({ seat, state }), template })));
client.value.close();
