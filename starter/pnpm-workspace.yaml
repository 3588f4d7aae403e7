# For pnpm. The package `node` needs its install script, to bring the Node that Astro runs on.
allowBuilds:
  node: true
  esbuild: false
