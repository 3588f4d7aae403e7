# For Yarn 2 and later. Astro needs a real node_modules.
nodeLinker: node-modules
