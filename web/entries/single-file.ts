// The page as one file, which a bundler can carry along as it would an image.
import { LocalClient } from "../engine/local-client";
import { startPlayground } from "../page/start";

startPlayground(new LocalClient());
