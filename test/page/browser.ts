import { spawnSync } from 'node:child_process';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const names = [process.env.GORTEX_CHROMIUM, 'chromium', 'chromium-browser', 'google-chrome'];

export const chromiumPath = names
  .filter(Boolean)
  .map((name) =>
    spawnSync('sh', ['-c', 'command -v "$0"', name], { encoding: 'utf8' }).stdout.trim(),
  )
  .find(Boolean);

/** A tab, with all that went wrong in it and every URL that it asked for. */
export async function openTab(owner) {
  const browser = await chromium.launch({
    executablePath: chromiumPath,
    args: ['--disable-gpu', '--disable-quic'],
  });
  owner.teardown(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(90_000);
  const errors = [];
  const requests = [];
  // The browser reports a violation of the content security policy as an error on the console.
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  page.on('pageerror', (error) => errors.push(String(error)));
  page.on('request', (request) => requests.push(request.url()));
  return { page, errors, requests };
}

export async function enterToken(page, token: string): Promise<void> {
  await page.getByLabel('Access token').fill(token);
  await page.keyboard.press('Enter');
}

/** Follows a link within the page, and waits for all of the view's answers. */
export async function visit(page, fragment: string, title: string): Promise<void> {
  await page.evaluate((hash) => location.assign(hash), fragment);
  await arrival(page, title);
}

export async function arrival(page, title: string): Promise<void> {
  await page.waitForFunction(
    (wanted) => document.title === `${wanted} · gortex` && !document.querySelector('.loading'),
    title,
  );
}

/** Presses Tab until the focus is on an element that starts with `text`, and gives its outline. */
export async function tabTo(page, text: string, key = 'Tab'): Promise<string> {
  for (let presses = 0; presses < 40; presses++) {
    await page.keyboard.press(key);
    const outline = await page.evaluate((wanted) => {
      const focused = document.activeElement;
      const isThere = focused.matches('a, button') && focused.textContent.startsWith(wanted);
      return isThere && getComputedStyle(focused).outlineStyle;
    }, text);
    if (outline) return outline;
  }
  throw new Error(`The keyboard does not reach ${text}`);
}

/** Only colours differ between the themes. */
const checksByTheme = {
  dark: { runOnly: ['color-contrast'] },
  light: { rules: { 'target-size': { enabled: true } } },
};

/** What axe-core finds wrong with the present view, in the light theme and in the dark. */
export async function accessibilityFaults(page): Promise<string[]> {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(axe.source);
  const faults = [];
  for (const [colorScheme, options] of Object.entries(checksByTheme)) {
    await page.emulateMedia({ colorScheme });
    const found = await page.evaluate(async (chosen) => {
      const { violations } = await window.axe.run({
        ...chosen,
        preload: false,
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, options);
    faults.push(...found.map((fault) => `${colorScheme} ${fault}`));
  }
  return faults;
}
