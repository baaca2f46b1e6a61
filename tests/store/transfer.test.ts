import fc from 'fast-check';
import { deflateSync } from 'fflate';
import { createStore, set } from 'idb-keyval';
import { describe, expect, it } from 'vitest';
import { hashIn, readAddress } from '../../src/store/address.ts';
import { findMatch } from '../../src/store/saves/keeper.ts';
import { deleteMatch, listMatches, rawSave } from '../../src/store/saves/library.ts';
import { LIMITS } from '../../src/store/saves/limits.ts';
import { randomId } from '../../src/store/saves/random.ts';
import { createMatchFrom } from '../../src/store/start.ts';
import { examineFile, examineSave, examineText } from '../../src/store/transfer/examine.ts';
import { dealHash, exportEverything, exportMatch } from '../../src/store/transfer/export.ts';
import { importAll, isBeginningOf } from '../../src/store/transfer/import.ts';
import { examineLink, pack } from '../../src/store/transfer/link.ts';
import { FIXTURES } from '../fixtures.ts';
import './table.ts';

const NAMES = ['Zoë <img onerror=alert(1)>', '__proto__ \u202eשלום'];
const base = FIXTURES.find(({ save }) => save.game === 'duo').save;
const SAVE = { ...base, players: base.players.map((player, seat) => ({ ...player, name: NAMES[seat] })) };
const TEXT = JSON.stringify(SAVE);
const SEEDED = { seed: 6, numRuns: 150 };

const savesIn = ({ matches }) => matches.map(({ save }) => save);
const fileOf = (bytes) => ({ size: bytes.length, arrayBuffer: async () => Uint8Array.from(bytes).buffer });
const bring = async (save) => (await importAll(await examineSave(save)))[0];
const cut = (save, moves) => ({ ...save, actions: save.actions.slice(0, moves) });
const fresh = () => ({ ...SAVE, id: randomId() });
const damage = (id, data) => set(`save/${id}`, data, createStore('dungeon-table', 'matches'));

const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed)
    : value && typeof value === 'object'
      ? Object.fromEntries(
          Object.entries(value)
            .map(([key, item]) => [key, reversed(item)])
            .reverse(),
        )
      : value;

it.each(FIXTURES)('$name comes back whole from a link and from a file', async ({ save }) => {
  expect(savesIn(await examineLink(pack(save)))).toEqual([save]);
  const { id } = await bring({ ...save, id: randomId() });
  const finding = await examineText((await exportMatch(id)).text);
  expect(finding.problems).toEqual([]);
  expect(savesIn(finding)).toEqual([{ ...save, id }]);
});

describe('a file', () => {
  it.each([
    ['a byte-order mark', Buffer.from(`\ufeff${TEXT}`)],
    ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
    ['UTF-16 with no mark', Buffer.from(TEXT, 'utf16le')],
    ['big-endian UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le').swap16()],
    ['indents and CRLF', Buffer.from(JSON.stringify(SAVE, null, '\t').replaceAll('\n', '\r\n'))],
    ['reordered keys', Buffer.from(JSON.stringify(reversed(SAVE)))],
  ])('opens the same with %s', async (_, bytes) => {
    const finding = await examineFile(fileOf(bytes));
    expect(finding.problems).toEqual([]);
    expect(savesIn(finding)).toEqual([SAVE]);
  });

  it.each([
    ['', 'empty'],
    ['name,score\n', 'not a Dungeon Table save'],
    ['{"name":"a-package"}', 'not a Dungeon Table save'],
    [TEXT.slice(0, 60), 'cut short'],
    [TEXT.replace('"seed":', '"seed";'), 'no longer valid JSON'],
    [JSON.stringify({ ...SAVE, format: 2 }), 'newer release'],
    [JSON.stringify({ ...SAVE, rules: 2 }), 'newer release'],
    [JSON.stringify({ ...SAVE, game: 'chess' }), '"chess", is not one of ours'],
    [JSON.stringify({ ...SAVE, format: '1' }), 'damaged at "format"'],
    [JSON.stringify({ ...SAVE, id: '../x' }), 'damaged at "id"'],
    [JSON.stringify({ ...SAVE, options: { difficulty: 'silly' } }), 'setup is damaged'],
    [JSON.stringify({ ...SAVE, actions: Array(LIMITS.actions + 1).fill(0) }), 'limit of 100,000 actions'],
    [TEXT.replace('Zoë', 'z'.repeat(200)), 'limit of 100 characters'],
  ])('is refused with a reason (%#)', async (text, reason) => {
    expect(await examineText(text)).toEqual({ matches: [], problems: [expect.stringContaining(reason)] });
  });

  it('is refused unread when it is too large', async () => {
    const { problems } = await examineFile({ size: LIMITS.fileBytes + 1 });
    expect(problems).toEqual(['The file is over the limit of 100 MB.']);
  });

  it('offers the moves before an illegal one', async () => {
    const finding = await examineSave({ ...SAVE, actions: SAVE.actions.with(9, { type: 'cheat', seat: 0 }) });
    expect(finding.problems).toEqual([expect.stringContaining('Move 10 of its save breaks the rules')]);
    expect(savesIn(finding)).toEqual([cut(SAVE, 9)]);
  });

  it('offers every whole move before a cut, wherever it falls', async () => {
    const start = TEXT.indexOf('"actions"');
    const law = fc.asyncProperty(fc.integer({ min: start + 100, max: TEXT.length - 1 }), async (length) => {
      const finding = await examineText(TEXT.slice(0, length));
      expect(finding.problems).toEqual([expect.stringContaining('cut short')]);
      expect(savesIn(finding)).toEqual([cut(SAVE, TEXT.slice(start, length).split('}').length - 1)]);
    });
    await fc.assert(law, { ...SEEDED, numRuns: 40 });
  });

  it('gets a match or a reason, whatever is done to it', async () => {
    const spliced = fc
      .tuple(fc.nat(TEXT.length), fc.nat(20), fc.string())
      .map(([at, drop, junk]) => TEXT.slice(0, at) + junk + TEXT.slice(at + drop));
    const swapped = fc
      .tuple(fc.constantFrom(...Object.keys(SAVE)), fc.jsonValue())
      .map(([key, junk]) => JSON.stringify({ ...SAVE, [key]: junk }));
    const law = fc.asyncProperty(fc.oneof(spliced, swapped, fc.json(), fc.string()), async (text) => {
      const { matches, problems } = await examineText(text);
      expect(matches.length + problems.length).toBeGreaterThan(0);
      expect(problems.join()).not.toMatch(/undefined|Cannot read|is not a function/);
    });
    await fc.assert(law, SEEDED);
  });
});

describe('a link', () => {
  const link = `https://example.org/table/#/open/${pack(SAVE)}`;
  const follow = (text) => examineLink(readAddress(hashIn(text)).packed);

  it.each([
    ['wrapped', link.replace(/.{70}/g, '$&\r\n')],
    ['wrapped and quoted', `> ${link.replace(/.{70}/g, '$&\n> ')}`],
    ['percent-encoded', encodeURIComponent(link)],
    ['percent-encoded twice', encodeURIComponent(encodeURIComponent(link))],
    ['ended with a full stop', `Look: ${link}.`],
    ['in the middle of a message', `(<${link}>) and tell me what you think`],
  ])('opens the same %s', async (_, text) => {
    const finding = await follow(text);
    expect(finding.problems).toEqual([]);
    expect(savesIn(finding)).toEqual([SAVE]);
  });

  it('offers its beginning when it is cut short', async () => {
    const finding = await follow(link.slice(0, -60));
    expect(finding.problems).toEqual([expect.stringContaining('cut short')]);
    expect(isBeginningOf(savesIn(finding)[0], SAVE)).toBe(true);
  });

  it('never passes off a changed character as sound', async () => {
    const packed = pack(SAVE);
    const law = fc.asyncProperty(fc.nat(packed.length - 1), fc.constantFrom(...'Az09-_'), async (at, mark) => {
      const finding = await examineLink(packed.slice(0, at) + mark + packed.slice(at + 1));
      if (finding.problems.length === 0) expect(savesIn(finding)).toEqual([SAVE]);
    });
    await fc.assert(law, SEEDED);
  });

  it.each([
    ['2abc', 'newer release'],
    ['hello', 'not a Dungeon Table link'],
    [`1${'A'.repeat(LIMITS.linkLength)}`, 'limit of 1,000,000 characters'],
    [
      `1${Buffer.concat([Buffer.alloc(4), deflateSync(Buffer.alloc(3 * LIMITS.unpackedBytes, 32))]).toString('base64url')}`,
      'limit of 10 MB',
    ],
  ])('is refused with a reason (%#)', async (packed, reason) => {
    expect((await examineLink(packed)).problems).toEqual([expect.stringContaining(reason)]);
  });

  it.each(FIXTURES)('to the deal of $name sets up the same match, with no moves or names', async ({ save }) => {
    const { game, query } = readAddress(hashIn(`Try https://example.org/${dealHash(save)}. It is a good one`));
    const { seed, rules, options } = save;
    expect((await findMatch(await createMatchFrom(game, query))).save).toMatchObject({
      seed,
      rules,
      options,
      actions: [],
    });
  });

  it('reads as some page, whatever the address', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.constantFrom('#', '/', '?', '%', '%2F', 'open', 'start', 'duo', '__proto__'),
    );
    const law = fc.property(fc.array(piece), (pieces) => {
      const address = readAddress(pieces.join(''));
      if ('game' in address) expect(address.game).toBe('duo');
      if (address.page === 'unknown') expect(address.problem).toMatch(/^There is no (page|game)/);
      expect(hashIn(pieces.join('')) ?? '#/open/').toMatch(/^#\/(open|start|daily)\//);
    });
    fc.assert(law, { ...SEEDED, numRuns: 1000 });
  });
});

describe('importing', () => {
  it('extends a shorter game, and never shortens a longer one', async () => {
    const save = fresh();
    expect((await bring(cut(save, 5))).fate).toBe('added');
    expect((await bring(reversed(cut(save, 20)))).fate).toBe('extended');
    expect((await bring(cut(save, 10))).fate).toBe('known');
    expect((await findMatch(save.id)).save.actions).toHaveLength(20);
  });

  it('keeps both when they differ, once however often it is imported', async () => {
    const save = fresh();
    await bring(save);
    const other = { ...cut(save, 0), seed: save.seed + 1 };
    const { id, fate } = await bring(other);
    expect(fate).toBe('copied');
    expect(await bring(other)).toEqual({ id, fate: 'known' });
    expect(await rawSave(save.id)).toEqual(save);
  });

  it('counts a last tick that has since grown as a beginning', () => {
    const ticked = (ms) => ({ ...SAVE, actions: [{ type: 'tick', ms }] });
    expect([isBeginningOf(ticked(5), ticked(9)), isBeginningOf(ticked(9), ticked(5))]).toEqual([true, false]);
  });
});

describe('the matches on this device', () => {
  const listed = async () => (await listMatches()).matches.map(({ id }) => id);

  it('can be deleted, restored, and imported again', async () => {
    const save = fresh();
    await bring(save);
    const undo = await deleteMatch(save.id);
    expect(await listed()).not.toContain(save.id);
    await undo();
    expect(await rawSave(save.id)).toEqual(save);
    await deleteMatch(save.id);
    await bring(save);
    expect(await listed()).toContain(save.id);
  });

  it('are all exported, a damaged one too, under names that hold no player’s text', async () => {
    const save = fresh();
    await bring(save);
    await damage('broken', { format: 1, actions: 'lost' });
    expect((await listMatches()).damaged).toEqual(['broken']);
    expect((await exportMatch(save.id)).name).toMatch(/^dungeon-table-duo-[\w-]+\.json$/);
    expect(JSON.parse((await exportMatch('broken')).text)).toEqual({ format: 1, actions: 'lost' });

    const finding = await examineText((await exportEverything()).text);
    expect(savesIn(finding).map(({ id }) => id)).toEqual(await listed());
    expect(finding.problems).toEqual([expect.stringContaining('damaged')]);
  });
});
