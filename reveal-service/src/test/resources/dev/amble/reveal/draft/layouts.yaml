# Each layout is filled with 25 posts. `fields` is the record that the drafted job must give for the seventh.

- name: a board with headers, a pinned post and a category
  list: >-
    <table class=board><tr><th>번호<th>제목<th>글쓴이<th>등록일<th>조회</tr>
    <tr class=notice><td>공지<td><a href=/post/3><b>Annual report 103</b></a><td>관리자<td>2026-03-07<td>9{rows}</table>
  entry: <tr><td>{n}<td><a class=cate href="/?c=1">News</a> <a href=/post/{n}>{title}</a><td>user{n}<td>{date}<td>{price}
  detail: <table><tr><th>제목<td>{title}<tr><th>담당 부서<td>Team {n}<tr><td colspan=2 class=view_con>{text}</table>
  fields: |
    {"title":"Annual report 107","date":"2026-03-15","author":"user7","담당_부서":"Team 7","views":8700,"body":"Notes from day 7, when the weather held.\n\nThe end of 7."}

- name: cards in a grid, with generated classes and a price on sale
  list: <div class="css-1x2y3z">{rows}</div>
  entry: >-
    <div class="css-9f8e7d x7Kq"><a href=/post/{n}><img src=/{n}.jpg><h3 class=x7Kq2>{title}</h3>
    <span class=price><del><b>$99,999</b></del> <b>${price}</b></span></a></div>
  fields: |
    {"title":"Annual report 107","price":8700,"image":"https://example.com/7.jpg","body":"Notes from day 7, when the weather held.\n\nThe end of 7."}

- name: a shop that declares its products in JSON-LD
  list: <ul class=products>{rows}</ul>
  entry: <li><a href=/post/{n}><h2>{title}</h2></a></li>
  detail: >-
    <script type=application/ld+json>{"@type": "Product", "sku": "A-{n}", "offers": {"price": "{cents}.50"}}</script>
    <h1>{title}</h1><div id=description>{text}</div><div class=related><h2>Other</h2><span class=price>${n}</span></div>
  fields: |
    {"title":"Annual report 107","price":8700.5,"sku":"A-7","body":"Notes from day 7, when the weather held.\n\nThe end of 7."}

- name: a definition list without links
  list: <dl>{rows}</dl>
  entry: <dt>{title}</dt><dd>{dmy}</dd>
  fields: |
    {"title":"Annual report 107","date":"2026-03-15"}

- name: rows in pairs that link to other sites
  list: <table>{rows}</table>
  entry: >-
    <tr class=story><td>{n}.<td><a class=title href=https://site{n}.example.org/>{title}</a></tr>
    <tr><td><td><span class=score>{n} points</span> <a class=author href=/user/u{n}>u{n}</a> <span>{date}</span></tr><tr class=spacer></tr>
  fields: |
    {"title":"Annual report 107","date":"2026-03-15","author":"u7","score":7,"url":"https://site7.example.org/"}

- name: rows that open by a handler
  list: <table><thead><tr><th>Subject<th>Closing date<tbody>{rows}</table>
  entry: <tr onclick="location.href='/post/{n}'"><td>{title}<td>{date}
  fields: |
    {"title":"Annual report 107","closing_date":"2026-03-15","body":"Notes from day 7, when the weather held.\n\nThe end of 7."}

- name: a forum whose replies are longer than the topic
  list: <ul class=topiclist>{rows}</ul>
  entry: >-
    <li class=row><dl><dt><a class=topictitle href=/post/{n}>{title}</a><br>by <a class=username href=/member/{n}>user{n}</a></dt>
    <dd class=lastpost><a href="/post/{n}#p9{n}">Go to last post</a> <time datetime={date}>some day</time></dd></dl></li>
  detail: >-
    <h2 class=topic-title>{title}</h2>
    <div class=post><p class=author>by <a href=/member/{n}>user{n}</a> <time>{date}</time></p><div class=content>{text}</div></div>
    <div class=post><p class=author>by <a href=/member/0>Ann</a> <time>2026-09-09</time></p>
    <div class=content>A reply to number {n} that goes on and on, and says much more than the topic itself ever did.</div></div>
  fields: |
    {"title":"Annual report 107","date":"2026-03-15","author":"user7","body":"Notes from day 7, when the weather held.\n\nThe end of 7."}

- name: headings and paragraphs with nothing round each post
  list: <section>{rows}</section>
  entry: <h2><a href=/post/{n}>{title}</a></h2><p class=meta>Written on {date} in Seoul</p><p>Notes from day {n}, when the weather held.</p>
  fields: |
    {"title":"Annual report 107","date":"2026-03-15","body":"Notes from day 7, when the weather held.\n\nThe end of 7."}

- name: entries beside a footer
  list: '{rows}<div class=credits>Made with <a href=https://example.org/>a generator of blogs</a></div>'
  entry: <div class=entry><div class=title><a href=/post/{n}>{title}</a></div><div class=date>{date}</div></div>
  fields: |
    {"title":"Annual report 107","date":"2026-03-15","body":"Notes from day 7, when the weather held.\n\nThe end of 7."}
