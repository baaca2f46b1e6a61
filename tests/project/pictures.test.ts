import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { pictures } from '../../build/pictures.ts';

/** The built files of a page that imports one picture, by their endings. */
async function built(name: string): Promise<Record<string, string>> {
  const root = mkdtempSync(join(tmpdir(), 'pictures-'));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  const script = `import url from '~pictures/${name}'; document.title = url;`;
  writeFileSync(join(root, 'index.html'), `<script type="module">${script}</script>`);
  await build({ root, base: './', configFile: false, logLevel: 'silent', plugins: [pictures()] });
  const assets = join(root, 'dist/assets');
  return Object.fromEntries(
    readdirSync(assets).map((file) => [file.split('.').at(-1), readFileSync(join(assets, file), 'utf8')]),
  );
}

test('a picture is built into a file of its own, which the script finds beside itself', async () => {
  const { js, svg } = await built('ogre');
  expect(svg).toMatch(/^<svg .*viewBox="0 0 512 512"><path /);
  expect(js).toMatch(/new URL\(.ogre-[\w-]+\.svg.,\s*import\.meta\.url\)/);
  expect(js).not.toContain('data:');
});

test.each(['no-such-icon', 'constructor'])('the unknown picture %s fails the build by name', async (name) => {
  await expect(built(name)).rejects.toThrow(`game-icons has no picture "${name}"`);
});
