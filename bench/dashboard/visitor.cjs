// A browser, driven by the keyboard and by what its pages say.

const fs = require('node:fs');
const path = require('node:path');
const puppeteer = require('puppeteer-core');

const PATIENCE = 90_000;
const sleep = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

async function until(what, holds) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(300)) {
    const found = await Promise.resolve().then(holds).catch(() => false); // the page may be changing
    if (found) return found;
  }
  throw new Error(`never happened: ${what}`);
}

exports.open = async (name, downloads, screens) => {
  fs.mkdirSync(downloads);
  const browser = await puppeteer.launch(name === 'firefox'
    ? {
      browser: 'firefox', executablePath: '/usr/bin/firefox-esr', acceptInsecureCerts: true, timeout: PATIENCE,
      extraPrefsFirefox: { 'browser.download.dir': downloads, 'browser.download.folderList': 2, 'browser.download.alwaysOpenPanel': false },
    }
    : {
      executablePath: '/usr/bin/chromium', args: ['--no-sandbox'], timeout: PATIENCE,
      downloadBehavior: { policy: 'allow', downloadPath: downloads },
    });
  const page = await browser.newPage();
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport({ width: 1180, height: 800 });
  const faults = [];
  page.on('pageerror', (error) => faults.push(`script: ${error.message}`));
  page.on('dialog', (dialog) => dialog.accept());

  const text = () => page.evaluate(() => document.body.innerText);
  const focus = (label) => until(`a control "${label}"`, () => page.evaluate((wanted) => {
    const control = [...document.querySelectorAll('a[href], button, summary')]
      .find((each) => each.checkVisibility() && (each.getAttribute('aria-label') ?? each.textContent).trim().startsWith(wanted));
    control?.focus();
    return control === document.activeElement;
  }, label));
  const press = (label) => focus(label).then(() => page.keyboard.press('Enter'));

  async function audit(title) {
    await page.evaluate(fs.readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8'));
    for (const scheme of ['dark', 'light']) {
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      const found = await page.evaluate(async () => (await axe.run({ resultTypes: ['violations'] })).violations);
      for (const { id, impact, nodes } of found) {
        const line = `${title}, ${scheme}: ${impact} ${id} at ${nodes[0].target}`;
        ['serious', 'critical'].includes(impact) ? faults.push(line) : console.log(`  ${line}`);
      }
      if (scheme === 'dark') await page.screenshot({ path: path.join(screens, `${title}-dark.png`) });
    }
  }

  return {
    browser, page, faults, text, focus, press,
    sees: (words) => until(`the words "${words}"`, async () => (await text()).includes(words)),
    until,

    async go(label) {
      await focus(label);
      await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    },

    async fill(selector, value) {
      await page.$eval(selector, (field) => (field.focus(), (field.value = '')));
      await page.keyboard.type(value);
    },

    async download(label, extension) {
      await focus(label);
      // With Firefox, Puppeteer takes a download for a navigation that never ends.
      if (name === 'firefox') await page.evaluate(() => document.activeElement.setAttribute('download', ''));
      await page.keyboard.press('Enter');
      const whole = (file) => file.endsWith(extension) && fs.statSync(path.join(downloads, file)).size > 0;
      return path.join(downloads, await until(`a ${extension} file`, () => fs.readdirSync(downloads).find(whole)));
    },

    /** Takes pictures of the page, checks it at 320 px, and in Chromium with axe-core. */
    async inspect(title) {
      if (name === 'chromium') await audit(title);
      await page.screenshot({ path: path.join(screens, `${title}.png`), fullPage: true });
      await page.setViewport({ width: 320, height: 700 });
      const width = await page.evaluate(() => document.documentElement.scrollWidth);
      if (width > 320) faults.push(`${title} is ${width} px wide in a window of 320`);
      await page.screenshot({ path: path.join(screens, `${title}-narrow.png`), fullPage: true });
      await page.setViewport({ width: 1180, height: 800 });
      if ((await text()).includes('`')) faults.push(`${title} shows a backtick`);
    },
  };
};
