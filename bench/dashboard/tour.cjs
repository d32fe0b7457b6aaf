// Does a user's whole job in the dashboard: node tour.cjs BROWSER SIGN-IN-LINK SCRATCH SCREENSHOTS

const assert = require('node:assert/strict');
const { execFileSync } = require('node:child_process');
const fs = require('node:fs');
const path = require('node:path');

const [name, link, scratch, screens] = process.argv.slice(2);
const home = link.replace(/login.*/, '');
const job = `도서관 ${name}`;
const output = (program, ...args) => execFileSync(program, args, { encoding: 'utf8', stdio: 'pipe' });

async function start(me, address, kind) {
  await me.page.goto(home);
  await me.fill('[name=seeds]', address);
  await me.page.focus(`[name=kind][value=${kind}]`);
  await me.page.keyboard.press(' ');
  await me.go('Start');
}

const ends = (me, status) => me.until(status, () => me.page.$eval('.state', (state, wanted) => state.textContent === wanted, status));

async function more(me, label) {
  await me.press('More');
  await me.go(label);
}

const STEPS = {
  async 'collects pictures, and takes them away'(me, site) {
    await me.inspect('home');
    await start(me, `${site.origin}/사진`, 'images');
    await ends(me, 'complete');
    await me.sees('/사진');
    await me.inspect('pictures');
    const names = output('python3', '-m', 'zipfile', '-l', await me.download('Download zip', '.zip'));
    assert.equal(names.match(/\.png/g).length, 12);
    assert.match(names, /manifest\.jsonl/);
    assert.match(await me.download('Download 언덕 3,', '.png'), /3/);
  },

  async 'asks why, turns a rule off, replays, edits and deletes'(me) {
    const first = me.page.url();
    await me.fill('#why input', 'logo');
    await me.go('Say what became of it');
    await me.sees('left out');
    await me.inspect('why');
    await me.page.goto(first);
    await more(me, 'Replay');
    await me.sees('makes no request');
    await ends(me, 'complete');
    await more(me, 'Delete');
    assert.equal(me.page.url(), home);
    await me.page.goto(first);
    await me.go('Run again and keep these');
    await ends(me, 'complete');
    await more(me, 'Edit and run again');
    assert.match(await me.page.$eval('[name=job]', (area) => area.value), /name\.logo/);
  },

  async 'drafts a nightly job, and opens its spreadsheet'(me, site) {
    await start(me, `${site.origin}/board`, 'records');
    await me.go('Drop price');
    await me.fill('[name=fieldName][value=title]', '제목');
    await me.fill('[name=example]', '6,500원');
    await me.go('Add field');
    await me.sees('The field price was added');
    await me.fill('[name=name]', job);
    await me.fill('[name=schedule]', 'every night at 3');
    await me.inspect('editor');
    await me.go('Save and run now');
    await me.sees('every day at 03:00');
    await ends(me, 'complete');
    await me.sees('주차장 공사 일정');
    await me.go('price');
    await me.inspect('job');
    await me.fill('[name=q]', '휴관');
    await me.go('Search');
    assert.equal((await me.page.$$('#items tbody tr')).length, 1);
    const book = await me.download('Download spreadsheet', '.xlsx');
    output('soffice', '--headless', '--convert-to', 'fods', '--outdir', path.dirname(book), book);
    const cells = fs.readFileSync(book.replace(/xlsx$/, 'fods'), 'utf8');
    for (const kept of ['>제목<', '>도서관 휴관 안내<', '>=1+1<', '>+SUM(A1:A9) 설명회<', 'office:value="6500"']) assert.ok(cells.includes(kept), kept);
    assert.doesNotMatch(cells, /table:formula/);
  },

  async 'mends the job after a redesign'(me, site) {
    site.redesigned = true;
    await me.go('Edit');
    await me.page.$eval('[name=job]', (area) => (area.value += 'full: true\n'));
    await me.go('Save and run now');
    await ends(me, 'alerted');
    await me.go('Run now');
    await me.sees('2 times since');
    await ends(me, 'alerted');
    await me.go('Alerts');
    await me.inspect('alerts');
    await me.go('See the run');
    await me.sees('Invalid records');
    await me.inspect('invalid');
    await me.go('Mend the job');
    await me.sees('.person');
    await me.inspect('mend');
    await me.go('Try it');
    await me.sees('No problems');
    await me.inspect('check');
    await me.go('Save and run now');
    await ends(me, 'complete');
    await me.go('Pause schedule');
    assert.doesNotMatch(await me.text(), /next run/);
    await me.go('Jobs');
    await me.inspect('jobs');
    await me.go('Alerts');
    await ends(me, 'recovered');
  },

  async 'blocks a host in mid-run, resets it and resumes'(me, site) {
    await start(me, `${site.origin}/many`, 'pages');
    const run = me.page.url();
    await me.page.goto(`${home}hosts/${site.host}`);
    await me.go('Block');
    await me.inspect('host');
    await me.page.goto(run);
    await me.sees('is blocked');
    await me.go('Hosts');
    await me.inspect('hosts');
    await me.go('Reset');
    await me.page.goto(run);
    assert.doesNotMatch(await me.text(), /is blocked/);
    await me.go('Resume');
    await me.focus('Say what became of it');
    await ends(me, 'complete');
    assert.equal(await me.page.evaluate(() => document.activeElement.textContent), 'Say what became of it');
    await me.inspect('pages');
  },

  async 'is told what to do about mistakes'(me, site) {
    await start(me, `${site.origin}/gone`, 'pages');
    await me.sees('The site has no such page');
    await me.inspect('skipped');
    await me.go('Dismiss');
    await me.sees('dismissed');
    await start(me, `${site.origin}/gone`, 'records');
    await me.sees('No job could be drafted');
    await me.inspect('no-draft');
    await start(me, 'htp://x', 'images');
    assert.doesNotMatch(await me.text(), /line 1|seeds:/);
    assert.ok(await me.page.$('[data-live]'));
    await me.inspect('mistake');
    await me.page.goto(`${home}rnus`);
    await me.sees('There is no page at this address');
    await me.inspect('not-found');
    await me.go('Doctor');
    await me.inspect('doctor');
  },

  async 'signs out, and in again at the page that was asked for'(me) {
    await me.page.goto(home);
    await me.page.goto(await me.page.$$eval('.name', (runs) => runs.find((run) => run.text.includes('사진')).href));
    const picture = await me.page.$eval('#sheet img', (image) => image.src);
    await me.go('Sign out');
    await me.page.goto(picture);
    await me.sees('AMBLE_TOKEN');
    const asked = `${home}jobs/${encodeURIComponent(job)}`;
    await me.page.goto(asked);
    await me.inspect('sign-in');
    await me.fill('[name=token]', fs.readFileSync(path.join(process.env.AMBLE_HOME, 'token'), 'utf8').trim());
    await me.go('Sign in');
    await more(me, 'Remove the job');
    assert.equal(me.page.url(), `${home}jobs`);
  },
};

(async () => {
  const site = await require('./site.cjs').start(name === 'firefox' ? '127.0.9.2' : '127.0.9.1');
  const me = await require('./visitor.cjs').open(name, path.join(scratch, `downloads-${name}`), screens);
  await me.page.goto(link);
  for (const [title, step] of Object.entries(STEPS)) {
    const passed = await step(me, site).then(() => true, async (error) => {
      me.faults.push(`${title}: ${error.stack}\n${me.page.url()}\n${(await me.text()).slice(0, 1200)}`);
    });
    me.faults.splice(0).forEach((fault) => ((process.exitCode = 1), console.log(`FAULT in ${name}: ${fault}`)));
    if (!passed) break; // each step starts where the last one ended
    console.log(`${name}: ${title}`);
  }
  await me.browser.close();
  site.server.close();
})();
