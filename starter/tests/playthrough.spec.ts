import { testEveryRoute } from "paperstage/testing";

// Plays to every ending and picks every option, whatever the story is now.
await testEveryRoute();
