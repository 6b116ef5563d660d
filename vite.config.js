import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig } from 'vite';

const local = (path) => fileURLToPath(new URL(path, import.meta.url));

/** Writes `.gz` and `.br` beside each text file, so that the server compresses nothing while people play. */
const precompress = {
  name: 'precompress',
  writeBundle({ dir }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name);
      const bytes = readFileSync(path);
      writeFileSync(`${path}.gz`, gzipSync(bytes, { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(bytes));
    }
  },
};

/** The typeface's licence has to travel with its files. */
const fontLicence = {
  name: 'font-licence',
  generateBundle() {
    const source = readFileSync(local('node_modules/@fontsource-variable/alegreya/LICENSE'));
    this.emitFile({ type: 'asset', fileName: 'assets/alegreya-licence.txt', source });
  },
};

export default defineConfig({
  root: local('src/web'),
  plugins: [fontLicence, precompress],
  worker: { format: 'es' },
  build: {
    outDir: local('dist/web'),
    emptyOutDir: true,
    // The content security policy allows no data: URLs.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: {
      // "use client" speaks to server-side frameworks, and means nothing in a bundle for the browser.
      onwarn: (warning, warn) => warning.code !== 'MODULE_LEVEL_DIRECTIVE' && warn(warning),
    },
  },
});
