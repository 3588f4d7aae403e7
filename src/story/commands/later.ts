// In a built page, index.ts has only the commands of the opening. The others come with the rest of the story.
import { installCommands } from "../command.ts";
import * as files from "./files.ts";

installCommands(files);
