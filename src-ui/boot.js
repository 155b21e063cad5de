// Starts the UI, or shows the message in the page that says why it cannot.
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

  /**
   * Where a file is. A shared page holds its files within itself, gzipped.
   * @param {string} name
   * @param {string} type
   */
  const locate = async (name, type) => {
    const packed = document.getElementById(name);
    if (!packed) return `./${name}`;
    const file = await (await fetch(/** @type {HTMLLinkElement} */ (packed).href)).blob();
    const bytes = await new Response(file.stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
    return URL.createObjectURL(new Blob([bytes], { type }));
  };

  /** @param {Promise<HTMLElement>} message */
  const start = async (message) => {
    const styled = message.then((shown) => {
      if (getComputedStyle(shown).display !== "none") throw new Error("app.css did not load");
      document.fonts.load(`1em ${getComputedStyle(document.body).fontFamily}`).catch(() => {});
    });
    // Compiling the module and loading the first font are most of a launch, so both begin at once.
    const compiled = locate("app_bg.wasm", "application/wasm").then((url) => WebAssembly.compileStreaming(fetch(url)));
    /** @type {Promise<typeof import("./app.js")>} */
    const imported = locate("app.js", "text/javascript").then((url) => import(url));
    const [app, module] = await Promise.all([imported, compiled, styled]);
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
