// A bad network, and a person who does not wait for it.

/** Delays every request of the tab by 800 ms. */
export async function slowDown(tab) {
  const devtools = await tab.context().newCDPSession(tab);
  await devtools.send("Network.enable");
  await devtools.send("Network.emulateNetworkConditions", { offline: false, latency: 800, downloadThroughput: -1, uploadThroughput: -1 });
}

/** Fails the page's own requests whose address matches, until the function that it gives is called. */
export async function cutOff(tab, pattern) {
  await tab.evaluate((pattern) => {
    const { fetch } = window;
    window.reconnect = () => (window.fetch = fetch);
    window.fetch = (address, options) => (pattern.test(address) ? Promise.reject(new TypeError("offline")) : fetch(address, options));
    navigator.sendBeacon = () => false;
  }, pattern);
  return () => tab.evaluate(() => void window.reconnect());
}

/** Clicks where each of these is on the screen, whether or not it can be touched yet. */
export async function hurry(tab, ...selectors) {
  for (const selector of selectors) {
    const place = await tab.evaluate((selector) => {
      const target = document.querySelector(selector);
      target.scrollIntoView({ block: "nearest", behavior: "instant" });
      const { x, y, width, height } = target.getBoundingClientRect();
      return [x + width / 2, y + height / 2];
    }, selector);
    await tab.mouse.click(...place);
  }
}

/** Selectors for `hurry`, from the names of sites with spaces between them. */
export const sites = (names) => names.split(" ").map((name) => `.board-touch :is(button[value="${name}"], [data-site="${name}"])`);

export const caughtUp = (tab) => tab.locator("[aria-busy=true]").waitFor({ state: "detached" });
