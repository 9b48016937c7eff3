// node server.js [FOLDER]: on FlatFile in that folder, or else in memory. Prints its URL.
const { FlatFile, Server } = require("boardgame.io/server");
const meyer = require("./meyer");

const [dir] = process.argv.slice(2);
const server = Server({ games: [meyer], origins: false, db: dir && new FlatFile({ dir }) });

server.router.get("/cpu", (ctx) => {
  const { user, system } = process.cpuUsage();
  ctx.body = { seconds: (user + system) / 1e6 };
});

server
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(`http://127.0.0.1:${appServer.address().port}`));
