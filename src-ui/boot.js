// Starts the UI, or shows the message in index.html that says why it cannot.
// A file of its own, because the content security policy allows no inline script. Old browsers
// must be able to parse it, so it keeps to the syntax of 2017 and `import()`.
{
  /** @param {"loading" | "old" | "failed"} state */
  const setState = (state) => document.documentElement.setAttribute("data-boot", state);

  /** The two newest features that the UI relies on. docs/rooms.md has the versions. */
  const isSupported = () => {
    try {
      // An empty module. Safari before 16 refuses it, because it does not know 'wasm-unsafe-eval'.
      new WebAssembly.Module(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
      return CSS.supports("selector(:has(a))");
    } catch (_) {
      return false;
    }
  };

  const findMessage = async () => {
    await new Promise((parsed) => document.addEventListener("DOMContentLoaded", parsed));
    return /** @type {HTMLElement} */ (document.querySelector(".boot-failure"));
  };

  /** @param {Promise<HTMLElement>} message */
  const start = async (message) => {
    const styled = message.then((shown) => {
      if (getComputedStyle(shown).display !== "none") throw new Error("app.css did not load");
      document.fonts.load(`1em ${getComputedStyle(document.body).fontFamily}`).catch(() => {});
    });
    // Compiling the module and loading the first font are most of a launch, so both begin at once.
    const compiled = WebAssembly.compileStreaming(fetch("app_bg.wasm"));
    const [app, module] = await Promise.all([import("./app.js"), compiled, styled]);
    await app.default({ module_or_path: module });
    (await message).remove();
  };

  /** @param {HTMLElement} message */
  const offerReload = (message) => {
    const button = /** @type {HTMLElement} */ (message.querySelector("button"));
    button.addEventListener("click", () => location.reload());
    button.hidden = false;
    setState("failed");
  };

  if (isSupported()) {
    setState("loading");
    const message = findMessage();
    start(message).catch((error) => {
      console.error(error);
      message.then(offerReload);
    });
  } else {
    setState("old");
  }
}
