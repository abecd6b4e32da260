import { builtinModules } from 'node:module';
import { resolve } from 'node:path';
import react from '@vitejs/plugin-react';
import { defineConfig, type EnvironmentOptions } from 'vite';

// Vite would follow the caller's NODE_ENV. Under `test`, React is its slow build and tables are infinitely wide.
process.env.NODE_ENV = 'production';

// Two products are built apart, so that neither ships the other's code.
const NPM_PACKAGE = resolve(import.meta.dirname, 'dist');
const APP = resolve(import.meta.dirname, 'dist-app');

/** The notices of the libraries that a bundle holds. */
const license = { fileName: 'LICENSES.md' };

/** Code for Node or Electron. Libraries are bundled too, because one file loads much sooner than hundreds. */
function nodeBundle(outDir: string, entries: Record<string, string>, format: 'es' | 'cjs'): EnvironmentOptions {
  const external = ['electron', '@napi-rs/canvas', ...builtinModules];
  const fileNames = format === 'es' ? '[name].js' : '[name].cjs';
  return {
    consumer: 'server',
    resolve: { noExternal: true, external },
    build: {
      outDir,
      emptyOutDir: format === 'es',
      license: format === 'es' && license,
      target: 'node26',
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

const worker = 'main/engine/worker.ts';

export default defineConfig({
  root: 'renderer',
  plugins: [react()],
  logLevel: 'warn',
  environments: {
    npm: nodeBundle(NPM_PACKAGE, { cli: 'main/cli/cli.ts', library: 'main/library/library.ts', worker }, 'es'),
    app: nodeBundle(APP, { app: 'main/app/app.ts', engine: 'main/engine/engine.ts', worker }, 'es'),
    // A sandboxed preload script cannot be a module.
    preload: nodeBundle(APP, { preload: 'main/app/preload.ts' }, 'cjs'),
    client: {
      // The content policy allows no data: addresses, and nothing here crosses a network.
      build: {
        outDir: resolve(APP, 'window'),
        emptyOutDir: true,
        license,
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 2000,
      },
    },
  },
  builder: {
    async buildApp(builder) {
      for (const name of ['npm', 'app', 'preload', 'client']) await builder.build(builder.environments[name]);
    },
  },
});
