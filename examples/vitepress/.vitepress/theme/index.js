import { upgradeBlocks } from "asmlens/element";
import { onContentUpdated } from "vitepress";
import DefaultTheme from "vitepress/theme";

export default {
  extends: DefaultTheme,
  setup() {
    onContentUpdated(upgradeBlocks);
  },
};
