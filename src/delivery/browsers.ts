/** The oldest browsers that a game plays in. The build's targets, the lint and the page's own check all follow this. */
export const OLDEST_BROWSERS = { safari: 16.4, chrome: 111, firefox: 128 };

const { safari, chrome, firefox } = OLDEST_BROWSERS;

export const BROWSER_NAMES = `Safari ${safari}, Chrome ${chrome}, Firefox ${firefox}`;

/** As Vite takes them. */
export const BUILD_TARGETS = [
  `safari${safari}`,
  `ios${safari}`,
  `chrome${chrome}`,
  `firefox${firefox}`,
];
