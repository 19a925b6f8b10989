export default {
  title: "Encodings",
  base: "/course/",
  themeConfig: {
    search: { provider: "local" },
    sidebar: [
      { text: "Adding", link: "/" },
      { text: "Branching", link: "/branching" },
    ],
  },
  vue: { template: { compilerOptions: { isCustomElement: (tag) => tag === "asm-lens" } } },
  vite: { optimizeDeps: { exclude: ["asmlens"] } },
};
