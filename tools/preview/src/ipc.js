// The part of Tauri's page API that the UI uses. Input goes by messages, as it does on Android, and all else by HTTP.
{
  const socket = new WebSocket(`ws://${location.host}/ipc/play`);
  const opened = new Promise((done) => socket.addEventListener("open", done));
  /** @typedef {{ Ok?: unknown, Err?: unknown }} Reply */
  /** @type {((reply: Reply) => void)[]} */
  const waiting = [];
  socket.addEventListener("message", ({ data }) => waiting.shift()?.(JSON.parse(data)));

  /** @type {(body: string) => Promise<Reply>} */
  const play = async (body) => {
    await opened;
    socket.send(body);
    return new Promise((done) => waiting.push(done));
  };
  /** The calls that a test can wait for, which leaves out the standing one for events. */
  const callsUnderWay = new Set();
  /** @type {(body: string) => Promise<Reply>} */
  const ask = async (body) => {
    const reply = fetch("/ipc", { method: "POST", body }).then((response) => response.json());
    if (!body.includes('"call":"events"')) callsUnderWay.add(reply);
    return reply.finally(() => callsUnderWay.delete(reply));
  };

  Object.assign(window, {
    callsUnderWay,
    __TAURI_INTERNALS__: {
      /** @type {(command: string, args: object) => Promise<unknown>} */
      invoke: async (command, args) => {
        const reply = await (command === "play" ? play : ask)(JSON.stringify(args));
        if ("Err" in reply) throw reply.Err;
        return reply.Ok;
      },
      /** @type {(key: string) => string} */
      convertFileSrc: (key) => `/picture/${key}`,
    },
  });
}
