/** Delays each reply and each message by chance, to bring out the tests that count on a quick machine. */
// biome-ignore lint/correctness/noUnusedVariables: the rig calls it
function lag(mostMs) {
  const pause = () => new Promise((done) => setTimeout(done, Math.random() * mostMs));
  const [fetchAtOnce, sendAtOnce] = [fetch, WebSocket.prototype.send];
  window.fetch = (...request) => fetchAtOnce(...request).finally(pause);
  let sent = Promise.resolve();
  WebSocket.prototype.send = function (message) {
    // Bytes come as a view of the wasm memory, which is used again.
    const copy = message.slice();
    sent = Promise.all([sent, pause()]).then(() => sendAtOnce.call(this, copy));
  };
}
