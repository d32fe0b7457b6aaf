# The next page, the frames and, where a case names them, the content links of https://site.example/album/.

- {name: rel, html: '<link rel=prev href=/1><link rel=next href=/3>', next: /3}
- {name: words, html: '<a href=/1>« Previous</a> <a href=/3>Next page »</a>', next: /3}
- {name: Korean, html: '<a href=?p=1>이전</a> <a href=?p=3>[다음]</a>', next: '/album/?p=3'}
- {name: a picture's alt text, html: '<a href=/3><img src=/r.gif alt="次へ"></a>', next: /3}
- {name: older is next, html: '<div class=nav-previous><a href=/page/3>← Older posts</a></div><div class=nav-next><a href=/>Newer posts →</a></div>', next: /page/3}
- {name: one step before the last page, html: '<a href=/9>&gt;&gt;</a> <a href=/3>&gt;</a>', next: /3}
- {name: a class, html: '<li class=page-next><a href=/3><svg></svg></a></li>', next: /3}
- name: numbers before a leap of ten pages
  html: <a href=?p=1>1</a> | <b>[2]</b> | <a href=?p=3>[3]</a> <a href=?p=11>다음</a>
  next: /album/?p=3
- name: the current number may be a link
  html: <li class=active><a href=/p1>1</a></li><li><a href=/p2><span class=sr-only>Page </span>2</a></li><li><a href=/p3>3</a></li>
  next: /p2
- {name: the last page, html: '<a href=/1>Previous</a> <a href=/1>1</a> <a href=/2>2</a> <b>3</b> <a href=/3 title="Last page">»</a>'}
- {name: a calendar, html: '<table id=wp-calendar><tr><td>1<td><a href=/2026/1/2>2</a><td class=next><a href=/2026/2>»</a></table>'}
- {name: other things called next, html: '<a href=#>Next</a><a href=/m>Next month</a><a href=/t>Next Top Model</a><a href=/post>더보기</a>'}
- name: posts, without navigation and services
  html: |
    <nav><a href=/news>News</a></nav><a href=/post/2#more>Two</a><a href=/post/1>One</a><a href=/post/2>Two</a>
    <a href=/tag/cats>cats</a><a href=/wp-login.php>Enter</a><a href=https://other.example/p>Other</a><a href=/a.zip>Zip</a>
    <a href=/post/about-my-cat>About my cat</a><div class=tag-cloud><a href=/t/dogs>dogs</a></div><footer><a href=/x>X</a></footer>
  content: /post/2 /post/1 /post/about-my-cat
- name: a directory listing
  url: /pub/photos/
  html: <a href="?C=N;O=D">Name</a><a href=/pub/>Parent</a><a href=2024/>2024/</a><a href=a.jpg>a.jpg</a>
  content: /pub/photos/2024/
- name: a board's posts share its path
  url: /board.php?bo=free
  html: <a href="?bo=free&id=7&page=1">Seven</a><a href="?bo=free&sst=hit&sod=desc">Hits</a><a href="?bo=free&page=5">5</a>
  content: /board.php?bo=free&id=7&page=1
- name: a table of contents
  html: <nav class=toc><a href=one.html>1</a><a href=one.html#s>1.1</a><a href=two.html>Two</a></nav>
  content: /album/one.html /album/two.html
- name: a front page with only a menu
  html: <nav><a href=/cv>CV</a><a href=/work>Gallery</a></nav>
  content: /work
- name: frames, but no players, ads or counters
  html: |
    <iframe src=/PostView?no=1></iframe><iframe src=https://www.youtube.com/embed/x></iframe><iframe src=/ads/1></iframe>
    <iframe src=/hit width=0 height=0></iframe><iframe src=https://other.example/widget></iframe><iframe id=mainFrame src=https://host.example/me></iframe>
  frames: /PostView?no=1 https://host.example/me
- {name: a refresh at once, html: '<meta http-equiv=refresh content="0;url=/new/">', frames: /new/}
- name: a pager that calls a function of the page
  html: |
    <b>1</b> <a href="javascript:go(2)">2</a> <a href="#" onclick="go('3'); return false;">3</a>
    <script>function go(n) { location.href = "/list?page=" + n; }</script>
  next: /list?page=2
  then: /list?page=3
- name: a pager that submits a GET form
  html: |
    <form name=f action=/list><input type=hidden name=board value="a b"><input type=hidden name=page value=1></form>
    <button onclick="go(2)">Next</button><script>function go(n) { document.f.page.value = n; document.f.submit(); }</script>
  next: /list?board=a+b&page=2
- name: a POST form is not sent
  html: |
    <form name=f method=post><input type=hidden name=page value=1></form>
    <a href="javascript:go(2)">Next</a><script>function go(n) { document.f.page.value = n; document.f.submit(); }</script>
- name: a script that asks first is not followed
  html: <a href=# onclick="if (confirm('Sure?')) location.href='/x?id=2'">Next</a>
- name: a drop-down of pages
  html: <select onchange="location.href = this.value"><option value=/r/1 selected>Page 1<option value=/r/2>Page 2</select>
  next: /r/2
- name: a drop-down of languages
  html: <select onchange="location.href = this.value"><option value=/en/ selected>English<option value=/de/>Deutsch</select>
- name: rows that open on a click
  html: <table><tr onclick="location.href='/notice/1'"><td>One</td></tr></table>
  content: /notice/1
- {name: a series that leads back, html: <a href=/strip/3>‹ Previous</a>, previous: /strip/3}
