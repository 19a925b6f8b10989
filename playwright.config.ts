import { defineConfig } from "@playwright/test";

const port = Number(process.env.PORT ?? 4173);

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
    launchOptions: { executablePath: process.env.CHROMIUM },
  },
  // The built site, so that the tests see what users get.
  webServer: { command: `npx vite preview --port ${port} --strictPort`, port },
});
