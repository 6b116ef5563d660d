// Preloaded with `node --import`: resolves `dracones` and its other entry points to their sources, as package.json
// maps them, and lists every module that was loaded on file descriptor 3.
import { readFileSync, writeSync } from 'node:fs';
import { registerHooks } from 'node:module';

const root = new URL('../../', import.meta.url);
const { name, exports } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

registerHooks({
  resolve(specifier, context, next) {
    const built = specifier.startsWith(name) && exports[`.${specifier.slice(name.length)}`];
    const resolved = next(built ? new URL(built.replace(/dist(.*)js$/, 'src$1ts'), root).href : specifier, context);
    writeSync(3, `${resolved.url.replace(root.href, '').replace(/.*node_modules\/([^/]+).*/, '$1')}\n`);
    return resolved;
  },
});
