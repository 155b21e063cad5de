// What the audit asks of a page, beside axe-core.
window.inspect = {
  /** The top dialog's elements if one is open, since it covers the rest. */
  visible(selector) {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    return [...top.querySelectorAll(selector)].filter((node) => node.checkVisibility() && !node.closest(".spoken"));
  },

  /** Controls and text that are cut off with no way to scroll to them, and targets too small for a finger. */
  misfits() {
    const scrolls = (node) =>
      node && (/auto|scroll/.test(getComputedStyle(node).overflowY) || scrolls(node.parentElement));
    return this.visible("button, input, summary, h1, h2, p, dd, li, .stage").flatMap((node) => {
      const box = node.getBoundingClientRect();
      const name = `${node.localName} "${(node.ariaLabel ?? node.textContent).trim().slice(0, 30)}"`;
      const isPinned = node.closest(".play") && !scrolls(node);
      const faults = {
        "is off the side": box.left < -1 || box.right > innerWidth + 1,
        "is off the bottom": isPinned && box.bottom > innerHeight + 1,
        "spills its text": node.matches("button, h1, h2, p, dd") && node.scrollWidth > node.clientWidth + 2,
        "is under 44 px": node.matches("button, input, summary") && Math.min(box.width, box.height) < 43.5,
        "leaves no room for the board": node.matches(".stage") && Math.min(box.width, box.height) < 90,
      };
      return Object.keys(faults).flatMap((fault) => (faults[fault] ? [`${name} ${fault}`] : []));
    });
  },

  /** What sets a custom property, other than the body. In WebKit each of these would leak. */
  customProperties() {
    const within = (parent) => [...(parent.cssRules ?? [])].flatMap((rule) => [rule, ...within(rule)]);
    const rules = [...document.styleSheets].flatMap(within).filter((rule) => rule.selectorText !== "body");
    return [...rules, ...document.querySelectorAll("[style]")]
      .flatMap((owner) => [...(owner.style ?? [])].map((name) => [name, owner.selectorText ?? owner.classList]))
      .flatMap(([name, place]) => (name.startsWith("--") ? [`${name} is set on "${place}"`] : []));
  },

  /** Texts and labels that hold a lower-case word, names of authors, licences and links aside. */
  englishPhrases() {
    const own = (node) => [...node.childNodes].filter((child) => child instanceof Text).map((text) => text.data);
    return this.visible(":not(.about li)")
      .flatMap((node) => [...own(node), node.ariaLabel, node.title, node.placeholder, node.alt])
      .filter((text) => typeof text === "string" && /(^|\s)[A-Za-z][a-z]{2,}/.test(text) && !/[가-힣]/.test(text))
      .filter((text) => text !== "English" && !/^https?:\S+$/.test(text));
  },
};
