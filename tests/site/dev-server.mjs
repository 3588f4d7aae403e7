// `astro dev` in the working folder, which tells its parent the address and ends with it.
import { dev } from "astro";

process.on("disconnect", () => process.exit());
const { address } = await dev({ server: { host: "127.0.0.1", port: 0 } });
process.send(`http://127.0.0.1:${address.port}/`);
