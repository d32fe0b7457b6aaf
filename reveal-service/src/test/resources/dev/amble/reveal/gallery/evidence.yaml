# `gives` has each picture's verdict and the rule that decided. A measured picture is kept if its file is large.
- {name: no evidence, html: <img src=/a.png>, gives: kept page.shows}
- {name: main content, html: <main><img src=/a.png></main>, gives: kept place.main}
- {name: one folder name, html: <main><img src=/photos/flags/1.png></main>, gives: measured path.folder}
- {name: a folder name against a caption, html: <main><figure><img src=/themes/1.png><figcaption>One</figcaption></figure></main>, gives: kept place.main}
- {name: a folder name against a declared size, html: <img src=/skin/1.png width=1600 height=1200>, gives: kept size.large}
- {name: a file name, html: <main><img src=/avatar-3.png></main>, gives: measured name.logo}
- {name: a file name against a declared size, html: <img src=/avatar-3.png width=1600 height=900>, gives: kept size.large}
- {name: a file name and a small size, html: <img src=/avatar-3.png width=96 height=96>, gives: left name.logo}
- {name: a class on the picture, html: <img class=avatar src=/7.jpg>, gives: left name.logo}
- {name: a class on its wrapper, html: <div class=profile><img src=/7.jpg></div>, gives: measured class.profile}
- {name: several weak hints, html: <div class=profile><img src=/avatars/7.jpg width=96 height=96></div>, gives: left path.folder}
- {name: a WebP may show an arrow, html: <img src=/arrow.webp>, gives: kept page.shows}
- {name: a GIF of that name is a button, html: <img src=/arrow.gif>, gives: left name.icon}
- {name: an icon, html: <img src=/a.png width=16 height=16>, gives: left size.icon}
- {name: a counter, html: <img src=/a.png width=1 height=1>, gives: left size.pixel}
- {name: a banner, html: <img src=/a.png width=728 height=90>, gives: left size.banner}
- {name: an ad of any size, html: <a rel=sponsored href=/x><img src=/a.jpg width=900 height=600></a>, gives: left link.sponsored}
- {name: an ad server, html: <img src=https://ads.example/a.jpg width=900 height=600>, gives: left host.ad}
- {name: a link home, html: <a href=/><img src=/a.png></a>, gives: left link.home}
- {name: a sidebar of any size, html: <aside><img src=/a.jpg width=900 height=600></aside>, gives: left place.margin}
- {name: a sidebar that offers it in full, html: <aside><img src=/a.jpg data-full=/b.jpg></aside>, gives: kept offers.full}
- {name: a film, html: <video><source src=/a.webm><source src=/a.mp4></video>, gives: left media.film}
- {name: a selector, select: img.x, html: <img class=x src=/logo.gif><img src=/a.jpg>, gives: "kept user.selected, left user.unselected"}
- name: keep turns off the rule that decided, and no other
  keep: place.margin
  html: <aside><img src=/a.jpg><img src=/logo.png></aside>
  gives: kept user.kept, left name.logo
- name: a pager whose script cannot be read
  html: <img src=/a.jpg><a href="javascript:list(2)">Next</a>
  gives: kept page.shows, left link.script
