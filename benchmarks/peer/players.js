// node players.js URL GAMES MOVES WINDOWS MOVE...: plays the moves round and round in each game.
// Prints, for each window of MOVES moves a game, the server's CPU seconds a move, and the size of
// what a player is then sent on coming back.
const { Client, LobbyClient } = require("boardgame.io/client");
const { SocketIO } = require("boardgame.io/multiplayer");
const { io } = require("socket.io-client");
const game = require("./meyer");

const [server, games, moves, windows, ...cycle] = process.argv.slice(2);
const lobby = new LobbyClient({ server });
const socketOpts = { transports: ["websocket"], forceNew: true };
const cpu = async () => (await (await fetch(`${server}/cpu`)).json()).seconds;

async function reached(client, stateID) {
  let stop;
  await new Promise((resolve) => {
    const check = (state) => state?._stateID >= stateID && resolve();
    stop = client.subscribe(check);
    check(client.getState());
  });
  stop();
}

async function openTable() {
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
  const players = [];
  for (const playerID of ["0", "1"]) {
    const seat = await lobby.joinMatch(game.name, matchID, { playerID, playerName: playerID });
    const multiplayer = SocketIO({ server, socketOpts });
    const credentials = seat.playerCredentials;
    const client = Client({ game, multiplayer, matchID, playerID, credentials, debug: false });
    client.start();
    await reached(client, 0);
    players.push(client);
  }
  return players;
}

async function move(players) {
  const { ctx, _stateID } = players[0].getState();
  const name = cycle[_stateID % cycle.length];
  players[ctx.currentPlayer].moves[name](...(name === "call" ? [54] : []));
  await Promise.all(players.map((player) => reached(player, _stateID + 1)));
}

async function bytesOnComingBack({ matchID, playerID, credentials }) {
  const socket = io(`${server}/${game.name}`, socketOpts);
  socket.emit("sync", matchID, playerID, credentials, 2);
  const answer = await new Promise((resolve) => socket.on("sync", (_, sync) => resolve(sync)));
  socket.close();
  return JSON.stringify(answer).length;
}

async function main() {
  const tables = [];
  while (tables.length < games) tables.push(await openTable());
  const measured = [];
  while (measured.length < windows) {
    const before = await cpu();
    for (const players of tables) for (let made = 0; made < moves; made++) await move(players);
    const seconds = ((await cpu()) - before) / (games * moves);
    measured.push({ seconds, bytes: await bytesOnComingBack(tables[0][0]) });
  }
  console.log(JSON.stringify(measured));
  process.exit();
}

main();
