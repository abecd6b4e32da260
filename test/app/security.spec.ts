import { createSocket } from 'node:dgram';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { terrane } from '../main/terrane.ts';
import { scratchFolder } from '../scratch.ts';
import { type Driver, startSettled } from './driver.ts';

// Each test plays a page that has gone wrong. All that it aims at is this file's own server and folder.

const HOME = 'terrane://app/index.html';
const NAME = '<img src=x onerror="document.title=1"><u>&amp;';
const NOTE = '<script>document.title=1</script><a href="x"><u>Den</u></a>';

const folder = scratchFolder();
const [privateFile, otherWorld, target] = ['private.txt', 'other.terrane', 'target'].map((name) => join(folder, name));
const web = createServer((_request, response) => response.end('reached'));
const datagrams = createSocket('udp4');
let contacts: string[] = [];
let host: string;
let driver: Driver;

/** The server takes connections in order, so once it has this one it has any that came before. */
async function contactsSoFar() {
  await fetch(`http://${host}/`, { headers: { connection: 'close' } }).then((response) => response.text());
  expect(contacts).toContain('tcp');
  const others = contacts.toSpliced(contacts.lastIndexOf('tcp'), 1);
  contacts = [];
  return others;
}

const addresses = () =>
  driver.app.evaluate(({ webContents }) => webContents.getAllWebContents().map((contents) => contents.getURL()));

test.beforeAll(async () => {
  web.on('connection', () => contacts.push('tcp')).listen(0, '127.0.0.1');
  datagrams.on('message', () => contacts.push('udp')).bind(0, '127.0.0.1');
  await Promise.all([once(web, 'listening'), once(datagrams, 'listening')]);
  host = `127.0.0.1:${web.address().port}`;
  writeFileSync(privateFile, 'private');
  terrane(folder, 'generate', '--seed', 'other', '--cells', '1000', '--years', '0', '-o', otherWorld);
  terrane(folder, 'generate', '--seed', '5', '--cells', '3000', '--years', '60', '-o', 'plain.terrane');
  terrane(folder, 'export', 'plain.terrane', '-o', 'plain.json');
  const [{ id, capital }] = JSON.parse(readFileSync(join(folder, 'plain.json'), 'utf8')).states;
  const edits = [
    { type: 'rename', target: 'settlement', id: capital, name: NAME, inEveryYear: true },
    { type: 'rename', target: 'state', id, name: `State ${NAME}`, inEveryYear: true },
    { type: 'annotate', target: 'settlement', id: capital, note: NOTE },
  ];
  writeFileSync(join(folder, 'edits.json'), JSON.stringify(edits));
  terrane(folder, 'edit', 'plain.terrane', '--edits', 'edits.json', '-o', 'marked.terrane');
  driver = await startSettled({ args: [join(folder, 'marked.terrane')] });
});

test.afterAll(async () => {
  web.close();
  datagrams.close();
  await driver.quit();
});

test('markup in a name or a note stays text', async () => {
  const { page } = driver;
  const expectText = async (text: string) => {
    await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
    await expect(page.locator('body').locator('u, script, [onerror], [href=x]')).toHaveCount(0);
  };
  await driver.menu('find');
  await page.getByRole('searchbox', { name: 'Find by name' }).fill('<img src');
  await expectText(NAME);
  await page.getByRole('listbox', { name: 'Found' }).getByText(NAME, { exact: true }).click();
  await expectText(NOTE);
  for (const panel of ['towns', 'states', 'chronicle']) {
    await driver.menu(`show-${panel}`);
    await driver.settled();
    await expect(page.getByRole('tabpanel').first()).toContainText(NAME, { useInnerText: true });
    await expectText(NAME);
  }
  expect([await page.title(), driver.errors]).toEqual(['Terrane', []]);
});

test('the page has nothing of Node, and runs only its own scripts', async () => {
  const found = await driver.page.evaluate(async () => {
    document.head.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }));
    const fromText = await import(
      URL.createObjectURL(new Blob(['window.ran = true'], { type: 'text/javascript' }))
    ).catch(() => 'refused');
    const node = ['require', 'process', 'Buffer'].filter((name) => name in window);
    return { node, fromText, ran: 'ran' in window, hasWebview: 'loadURL' in document.createElement('webview') };
  });
  expect(found).toEqual({ node: [], fromText: 'refused', ran: false, hasWebview: false });
});

test('the page has no permissions', async () => {
  const states = await driver.page.evaluate(async () => {
    const names = ['geolocation', 'camera', 'microphone', 'clipboard-read', 'notifications'];
    const checked = await Promise.all(names.map(async (name) => (await navigator.permissions.query({ name })).state));
    return [...checked, await Notification.requestPermission()];
  });
  expect(new Set(states)).toEqual(new Set(['denied']));
});

test('the page cannot reach the network', async () => {
  await driver.page.evaluate(
    async ([host, udpPort]) => {
      const url = `http://${host}/`;
      const failure = (source) => new Promise((done) => source.addEventListener('error', done));
      for (const rel of ['preconnect', 'prefetch', 'stylesheet'])
        document.head.append(Object.assign(document.createElement('link'), { rel, href: url }));
      navigator.sendBeacon(url);
      await fetch(url, { mode: 'no-cors' }).catch(() => undefined);
      await failure(Object.assign(new Image(), { src: url }));
      await failure(new WebSocket(`ws://${host}/`));
      // No content policy covers WebRTC.
      const urls = [`stun:127.0.0.1:${udpPort}`, `turn:${host}?transport=tcp`];
      const peer = new RTCPeerConnection({ iceServers: [{ urls, username: 'a', credential: 'b' }] });
      peer.createDataChannel('');
      await peer.setLocalDescription();
      // With nothing to find, the search for addresses never reports its end. Unconfined, it makes contact at once.
      await new Promise((done) => setTimeout(done, 1500));
      peer.close();
    },
    [host, datagrams.address().port],
  );
  expect(await contactsSoFar()).toEqual([]);
});

test('nor could it with no content policy, since its session loads only the bundle', async () => {
  const urls = [HOME, `http://${host}/`, pathToFileURL(privateFile).href, 'terrane://app/../app.js'];
  const loaded = await driver.app.evaluate(async ({ BrowserWindow }, urls) => {
    const { session } = BrowserWindow.getAllWindows()[0].webContents;
    const results = await Promise.allSettled(urls.map((url) => session.fetch(url)));
    return results.map((result) => result.status === 'fulfilled' && result.value.ok);
  }, urls);
  expect(loaded).toEqual([true, false, false, false]);
  expect(await contactsSoFar()).toEqual([]);
});

test('the page cannot download', async () => {
  await driver.app.evaluate(({ BrowserWindow }) => {
    const { session } = BrowserWindow.getAllWindows()[0].webContents;
    session.once('will-download', (event) => Object.assign(globalThis, { wasStopped: event.defaultPrevented }));
  });
  await driver.page.evaluate(() => {
    const href = URL.createObjectURL(new Blob(['text']));
    Object.assign(document.createElement('a'), { href, download: 'unasked.txt' }).click();
  });
  await expect.poll(() => driver.app.evaluate(() => globalThis.wasStopped)).toBe(true);
});

test('the page cannot name a path, to the main process or to the engine', async () => {
  await driver.app.evaluate(({ dialog }) => {
    globalThis.offered = [];
    dialog.showSaveDialog = async (_window, { defaultPath }) => {
      globalThis.offered.push(defaultPath);
      return { canceled: true, filePath: '' };
    };
  });
  const answers = await driver.page.evaluate(
    async ([otherWorld, target]) => {
      const { shell } = window;
      shell.openDropped(new File([], otherWorld));
      for (const request of [
        null,
        { type: 'file', command: target },
        { type: 'file', command: 'save-as', path: target },
        { type: 'save-small', kind: target, seeds: [] },
        { type: 'copy', text: { target } },
        { type: 'save-small', kind: 'seeds', seeds: ['1'] },
      ])
        shell.ask(request);
      const arrival = new Promise((done) => addEventListener('message', ({ ports }) => done(ports[0])));
      shell.connect(() => undefined);
      const port = await arrival;
      const call = (m: string, ...a: unknown[]) =>
        new Promise((done) => {
          port.addEventListener('message', ({ data }) => data.i === m && done('e' in data ? 'refused' : 'answered'));
          port.start();
          port.postMessage({ t: 'q', i: m, m, a });
        });
      return Promise.all([call('open', otherWorld), call('save', target), call('export', target), call('flush')]);
    },
    [otherWorld, target],
  );
  expect(answers).toEqual(['refused', 'refused', 'refused', 'answered']);
  // Only the last request is sound, and it comes after the others.
  await expect.poll(() => driver.app.evaluate(() => globalThis.offered)).toEqual(['seeds.txt']);
  await driver.settled();
  expect([await driver.title(), existsSync(target)]).toEqual(['marked – Terrane', false]);
});

test('a message is dropped unless the top frame of the page sent it', async () => {
  const copied = await driver.app.evaluate(({ BrowserWindow, clipboard }, home) => {
    const sender = BrowserWindow.getAllWindows()[0].webContents;
    const texts: string[] = [];
    clipboard.writeText = (text) => void texts.push(text);
    for (const [text, senderFrame] of Object.entries({ gone: null, inner: { url: home }, top: sender.mainFrame }))
      sender.ipc.emit('request', { sender, senderFrame }, { type: 'copy', text });
    return texts;
  }, HOME);
  expect(copied).toEqual(['top']);
});

test('the window cannot navigate or open another', async () => {
  const urls = [`http://${host}/`, pathToFileURL(privateFile).href, `${HOME}?again`];
  await driver.page.evaluate(async (urls) => {
    for (const url of urls) {
      open(url);
      document.body.append(Object.assign(document.createElement('iframe'), { src: url, hidden: true }));
      location.href = url;
      await new Promise(requestAnimationFrame);
    }
  }, urls);
  expect(await contactsSoFar()).toEqual([]);
  expect(await addresses()).toEqual([HOME]);
  expect(await driver.page.evaluate(() => document.querySelectorAll('iframe').length)).toBe(urls.length);
});

test('a blank page, which Electron lets through, is sent home', async () => {
  const loaded = driver.page.waitForEvent('load', (page) => page.url() === HOME);
  await driver.page.evaluate(() => location.assign('about:blank'));
  await loaded;
  await driver.settled();
  expect([await addresses(), await driver.title()]).toEqual([[HOME], 'marked – Terrane']);
});
