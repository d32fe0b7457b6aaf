// A gallery and a Korean notice board, on a loopback address of their own.

const http = require('node:http');
const zlib = require('node:zlib');

/** Hills under a sky, the same at every size and different for each n. */
function png(n, width, height) {
  const rows = Buffer.alloc((1 + 3 * width) * height);
  const tint = [0, 2.1, 4.2].map((phase) => 150 + 60 * Math.sin(n * 0.9 + phase));
  for (let x = 0; x < width; x++) {
    const ridges = [0, 1, 2].map((k) => height * (0.35 + 0.2 * k + 0.17 * Math.sin((x / width) * (3 + ((n * (k + 2)) % 7)) + n * (k + 1))));
    for (let y = 0; y < height; y++) {
      const shade = 1.2 - 0.28 * ridges.filter((ridge) => y > ridge).length;
      tint.forEach((value, channel) => (rows[y * (1 + 3 * width) + 1 + 3 * x + channel] = value * shade));
    }
  }
  const number = (value) => Buffer.from([value >>> 24, value >>> 16, value >>> 8, value]);
  const chunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([number(data.length), body, number(zlib.crc32(body))]);
  };
  const header = Buffer.concat([number(width), number(height), Buffer.from([8, 2, 0, 0, 0])]);
  return Buffer.concat([Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'), chunk('IHDR', header), chunk('IDAT', zlib.deflateSync(rows)), chunk('IEND', Buffer.alloc(0))]);
}

const upTo = (count) => Array.from({ length: count }, (_, n) => n + 1);
const TITLES = ['=1+1', '도서관 휴관 안내', '+SUM(A1:A9) 설명회', '겨울 독서 교실 모집', '@channel 새 책이 왔습니다', '주차장 공사 일정'];

function page(site, url) {
  const n = Number(url.searchParams.get('no'));
  switch (decodeURI(url.pathname)) {
    case '/사진':
      return `<title>사진</title><header><a href=/><img src=/logo.png?no=40 alt=logo width=120 height=80></a></header><main>${upTo(12)
        .map((no) => `<a href="/full.png?no=${no}"><img src="/thumb.png?no=${no}" alt="언덕 ${no}"></a>`).join('')}</main>`;
    case '/board':
      return `<title>공지</title><table><tr><th>제목<th>날짜</tr>${upTo(6).reverse()
        .map((no) => `<tr><td><a href="/post?no=${no}">${TITLES[no - 1]}</a><td>2026-03-0${no}`).join('')}</table>`;
    case '/post':
      return `<h1>${TITLES[n - 1]}</h1><p class=${site.redesigned ? 'person' : 'author'}>사서${n}</p><p class=price>${n},500원</p>`;
    case '/many':
      return upTo(4).map((no) => `<a href="/post?no=${no}">글 ${no}</a>`).join(' ');
  }
}

exports.start = (host) => new Promise((resolve) => {
  const site = { host, redesigned: false };
  site.server = http.createServer((request, response) => {
    const url = new URL(request.url, site.origin);
    const size = { '/full.png': [1200, 800], '/thumb.png': [300, 200], '/logo.png': [120, 80] }[url.pathname];
    const body = size ? png(Number(url.searchParams.get('no')), ...size) : page(site, url);
    response.writeHead(body ? 200 : 404, { 'Content-Type': size ? 'image/png' : 'text/html; charset=utf-8' }).end(body);
  });
  site.server.listen(0, host, () => resolve(Object.assign(site, { origin: `http://${host}:${site.server.address().port}` })));
});
