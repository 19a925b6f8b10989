import { defineConfig } from "@playwright/test";

const port = Number(process.env.PORT ?? 4173);

const DISABLED_FEATURES = [
  // A full Chromium starts three idle renderers for each test, which cost as much as the test does.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
  // The switch takes the place of Playwright's own, so these repeat what it turns off: for its sake, and to keep off the network.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning,HttpsUpgrades",
  "HttpsFirstBalancedModeAutoEnable,LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying,AimEnabled,PreconnectToSearch",
];

export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  // These install other tools, or build all from nothing.
  grepInvert: process.env.SLOW ? undefined : /@slow/,
  use: {
    baseURL: `http://localhost:${port}`,
    viewport: { width: 1340, height: 900 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    launchOptions: { executablePath: process.env.CHROMIUM, args: [`--disable-features=${DISABLED_FEATURES.join()}`] },
  },
  // The built site, so that the tests see what users get.
  webServer: { command: `npx vite preview --port ${port} --strictPort`, port },
});
