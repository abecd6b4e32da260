import { builtinModules } from 'node:module';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions } from 'vite';

const dist = resolve(import.meta.dirname, 'dist');

/** Code for Node or Electron. Libraries are bundled too, because one file loads much sooner than hundreds. */
function nodeBundle(entries: Record<string, string>, format: 'es' | 'cjs'): EnvironmentOptions {
  const external = ['electron', '@napi-rs/canvas', ...builtinModules];
  const fileNames = format === 'es' ? '[name].js' : '[name].cjs';
  return {
    consumer: 'server',
    resolve: { noExternal: true, external },
    build: {
      outDir: dist,
      emptyOutDir: format === 'es',
      target: 'node20',
      rolldownOptions: {
        input: Object.fromEntries(
          Object.entries(entries).map(([name, path]) => [name, resolve(import.meta.dirname, path)]),
        ),
        // All in one folder, so that any of them finds the workers and the assets by the same relative path.
        // As `var`, the layers' constant arrays would be read again at every use.
        output: { topLevelVar: false, format, entryFileNames: fileNames, chunkFileNames: '[name]-[hash].js' },
      },
    },
  };
}

export default defineConfig({
  root: 'renderer',
  plugins: [react()],
  logLevel: 'warn',
  environments: {
    node: nodeBundle(
      {
        app: 'main/app/app.ts',
        engine: 'main/engine/engine.ts',
        worker: 'main/engine/worker.ts',
        cli: 'main/cli/cli.ts',
      },
      'es',
    ),
    // A sandboxed preload script cannot be a module.
    preload: nodeBundle({ preload: 'main/app/preload.ts' }, 'cjs'),
    client: {
      // The content policy allows no data: addresses, and nothing here crosses a network.
      build: { outDir: resolve(dist, 'window'), emptyOutDir: true, assetsInlineLimit: 0, chunkSizeWarningLimit: 2000 },
    },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ['node', 'preload', 'client']) await builder.build(builder.environments[name]);
    },
  },
});
