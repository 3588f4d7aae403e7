import { storyConfig } from "paperstage/testing";

export default storyConfig();
