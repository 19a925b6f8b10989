import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  worker: { format: "es" },
  // Older targets rewrite light-dark() in page.css to variables that the shadow roots do not see.
  build: { target: "esnext", chunkSizeWarningLimit: 600 },
  server: { watch: { ignored: ["**/target/**"] } },
});
