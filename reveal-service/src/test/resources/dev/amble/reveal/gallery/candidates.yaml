# Each line of `gives` is a candidate: what is shown, its better sources in order (~ marks a rule's guess),
# @ and its detail page, "click" if it is clickable, and "if large" if only a large file keeps it.
# The page is https://site.example/album/.

- name: a link to a file, on any host
  html: <a href="https://cdn.example/o/1.png"><img src="/t/1.png"></a> <a href="https://cdn.example/v/abc"><img src="https://cdn.example/t/2"></a>
  gives: |
    /t/1.png https://cdn.example/o/1.png
    https://cdn.example/t/2 https://cdn.example/v/abc
- name: srcset is unsorted, holds commas, and lists smaller copies
  html: <img src="/m,q8/1.jpg" srcset="/s,q8/1.jpg 400w, /x,q8/1.jpg 1600w,/m,q8/1.jpg 800w, /l,q8/1.jpg 1200w">
  gives: /m,q8/1.jpg /x,q8/1.jpg /l,q8/1.jpg
- name: picture prefers JPEG at equal size, and passes over a mere other format
  html: |
    <picture><source type=image/webp srcset="/1x.webp 1600w"><source srcset="/1x.jpg 1600w"><img src="/1.jpg"></picture>
    <picture><source type=image/webp srcset="/2.webp"><img src="/2.jpg"></picture>
    <picture><source media="(min-width:900px)" srcset="/3m.jpg 1x, /3x.jpg 2x"><img src="/3.jpg"></picture>
  gives: |
    /1.jpg /1x.jpg /1x.webp
    /2.jpg
    /3.jpg /3x.jpg /3m.jpg
- name: lazy attributes
  html: |
    <img src="data:image/gif;base64,R0lG" data-src="/1.jpg"><noscript><img src="/1.jpg"></noscript>
    <img src="/2.jpg?w=80" data-lazy-src="/2.jpg?w=966">
    <img src="/blank.gif" width=1 height=1 data-original="/3.jpg">
    <img src="/img/loading.gif" data-pagespeed-thing="/4.jpg">
    <img data-srcset="/5s.jpg 400w, /5l.jpg 1600w">
    <p><img src="/blur/6.jpg"><noscript><img src="/6.jpg"></noscript></p>
  gives: |
    /1.jpg
    /2.jpg?w=966 ~/2.jpg
    /3.jpg
    /4.jpg
    /5s.jpg /5l.jpg
    /blur/6.jpg /6.jpg
- name: an unknown stand-in is known by standing for several pictures
  html: <img src=/w.gif data-pic=/1.jpg><img src=/w.gif data-pic=/2.jpg><img src=/w.gif data-pic=/3.jpg>
  gives: |
    /1.jpg
    /2.jpg
    /3.jpg
- name: zoom attributes, but not those that name other pictures or smaller ones
  html: |
    <img src=/1.jpg data-zoom-image=/z1.jpg data-hover-src=/other.jpg data-thumb=/t1.jpg data-original-title="A cat">
    <img src=/2.jpg data-large-file=/l2.jpg data-orig-file=/o2.jpg data-orig-size="4000,3000">
    <img src=/3.jpg data-full="/get?id=3">
  gives: |
    /1.jpg /z1.jpg
    /2.jpg /o2.jpg /l2.jpg
    /3.jpg /get?id=3
- name: lightGallery, PhotoSwipe and Fancybox
  html: |
    <div id=lightgallery><div data-src=/l/1.jpg data-lg-size=1600-1200><img src=/t/1.jpg></div>
    <a href=/p/2 data-pswp-src=/l/2.jpg data-pswp-width=1600><img src=/t/2.jpg></a>
    <a data-fancybox=g data-src=/l/3.jpg><img src=/t/3.jpg></a></div>
  gives: |
    /t/1.jpg /l/1.jpg
    /t/2.jpg /l/2.jpg @/p/2
    /t/3.jpg /l/3.jpg
- name: a link that lies over the picture, or stands in its caption
  html: |
    <div><img src=/t/1.jpg><div><a href=/l/a.jpg><img src=/zoom.png></a></div></div>
    <figure><a href=/m/2.jpg><img src=/t/2.jpg></a><figcaption><a href=/o/b.jpg>Download original</a></figcaption></figure>
    <figure><img src=/3.jpg><figcaption>Compare <a href=/old.jpg>the house in 1950</a></figcaption></figure>
    <div><img src=/t/4.jpg><h3><a href=/post/4>Four</a></h3></div>
  gives: |
    /t/1.jpg /l/a.jpg
    /t/2.jpg /o/b.jpg /m/2.jpg
    /3.jpg
    /old.jpg
    /t/4.jpg @/post/4
- name: click handlers
  html: |
    <img src=/t/1.jpg onclick="show('big/1.jpg', 800)">
    <a href="javascript:void(window.open('/view.php?id=2','w'))"><img src=/t/2.jpg></a>
    <img src=/t/3.jpg onclick="imgPop('https://image.dcinside.com/viewimagePop.php?no=B','image')">
  gives: |
    /t/1.jpg /album/big/1.jpg click
    /t/2.jpg @/view.php?id=2
    /t/3.jpg ~https://image.dcinside.com/viewimage.php?no=B https://image.dcinside.com/viewimagePop.php?no=B click
- name: backgrounds, but not the theme's
  html: |
    <style>body{background:url(/paper.jpg)} .t3{background-image:url("/3.jpg")} .x{background:url(/x.png)}</style>
    <a href=/l/1.jpg style="background-image: url('/t/1.jpg')"></a> <div data-bg="/2.jpg"></div> <i class=t3></i> <i class=x></i>
    <div style="background: url(/wood.jpg) repeat-x"></div>
  gives: |
    /t/1.jpg /l/1.jpg
    /2.jpg
    /3.jpg
- name: backgrounds with CSS escapes
  html: |
    <i style="background:url('\2f wp\2f c.png')"></i> <i style="background:url(/photo\(1\).png)"></i>
    <i style="background:url(/d\ e.png)"></i> <i style="background:url('\/x\/y.png')"></i>
  gives: |
    /wp/c.png
    /photo(1).png
    /d%20e.png
    /x/y.png
- name: a directory listing
  html: <pre><img src=/icons/image2.gif alt="[IMG]"> <a href=a.jpg>a.jpg</a> <img src=/icons/image2.gif> <a href=logo.png>logo.png</a> <a href=n.txt>n.txt</a></pre>
  gives: |
    /icons/image2.gif if large
    /album/a.jpg
    /album/logo.png
- name: a link to a scaled copy is still a cap, and the page's word beats a rule's
  html: |
    <a href=/wp-content/uploads/a-scaled.jpg><img src=/wp-content/uploads/a-300x200.jpg></a>
    <img src=/wp-content/uploads/b-300x200.jpg srcset="/wp-content/uploads/b-1024x683.jpg 1024w, /wp-content/uploads/b.jpg 2000w, /wp-content/uploads/b-150x100.jpg 150w">
  gives: |
    /wp-content/uploads/a-300x200.jpg ~/wp-content/uploads/a.jpg /wp-content/uploads/a-scaled.jpg
    /wp-content/uploads/b-300x200.jpg /wp-content/uploads/b.jpg /wp-content/uploads/b-1024x683.jpg
- name: a wiki's file page is a detail page
  html: <a href=/wiki/File:A.png><img src=/i/thumb/a/ab/A.png/220px-A.png width=220 srcset="/i/thumb/a/ab/A.png/440px-A.png 2x"></a>
  gives: /i/thumb/a/ab/A.png/220px-A.png ~/i/a/ab/A.png /i/thumb/a/ab/A.png/440px-A.png @/wiki/File:A.png
- name: a size in a wallpaper's name is not its thumbnail's
  html: <a href=/w/sea-1920x1080.jpg><img src=/thumbs/sea-1920x1080.jpg></a>
  gives: /thumbs/sea-1920x1080.jpg /w/sea-1920x1080.jpg
- name: one picture twice is one candidate, and one name twice is two
  html: <a href=/l/1.jpg>see</a><a href=/l/1.jpg><img src=/t/1.jpg></a><img src=/t/1.jpg><img src=/1/image.png><img src=/2/image.png>
  gives: |
    /t/1.jpg /l/1.jpg
    /1/image.png
    /2/image.png
- name: links that are no detail page
  html: |
    <a href=/post><img src=/1.jpg></a><a href=/post><img src=/2.jpg></a><a href=/><img src=/3.jpg></a>
    <a href=https://other.example/p><img src=/4.jpg></a><a href=/paper.pdf><img src=/5.jpg></a>
  gives: |
    /1.jpg
    /2.jpg
    /3.jpg
    /4.jpg
    /5.jpg
- name: decoration
  html: |
    <header><img src=/a.png></header><div id=sidebar><img src=/b.jpg></div><div class=related-posts><img src=/c.jpg></div>
    <a href=/><img src=/d.png></a><a href="/ads/click?id=7"><img src=/e.jpg></a><img src=/f.png width=728 height=90>
    <img src=/g.gif width=1 height=1><img src=/i/24x24/h.png><img class="avatar avatar-96" src=/i.jpg><img class=profile src=/j.png>
    <img src=/img/site-logo@2x.png><img src=/img/btn_write.gif><a href=/2><img src=/next.gif></a><img class=emoji src=/k.png>
    <div class=site-logo><img src=/l.jpg></div><img src=https://secure.gravatar.com/x/1><img src=/smilies/m.gif>
    <a href=https://shop.example/x><img src=/n.jpg width=300 height=250></a><a href=/user/kim><img src=/o.jpg width=48></a>
  gives: |
    /img/site-logo@2x.png if large
    /l.jpg if large
    /smilies/m.gif if large
- name: pictures that only sound like furniture
  html: |
    <body class="has-sidebar logo"><div class="no-sidebar"><article><header class=entry-header><img src=/1.jpg></header>
    <dt class="gallery-icon landscape"><img src=/2.png></dt><img src=/olympic-logo-1964.jpg><img src=/arrow-lake.png><img src=/back.jpg>
    <div class="slider-nav has-icon"><img src=/3.jpg width=150></div><a href=/p/4><img src=/4.jpg width=48 height=48></a>
    <a href=/l/5.png><img src=/t/5.png width=32 height=32></a><img src=/icon.jpg>
  gives: |
    /1.jpg
    /2.png
    /olympic-logo-1964.jpg
    /arrow-lake.png
    /back.jpg
    /3.jpg
    /4.jpg @/p/4
    /t/5.png /l/5.png
    /icon.jpg
- name: a selector overrules the margins
  select: aside
  html: <img src=/1.jpg><aside><img src=/2.jpg><img src=/logo.png width=90 height=90></aside>
  gives: /2.jpg
- name: a selector that names the image overrules everything
  select: img.logo
  html: <img src=/1.jpg><img class=logo src=/logo.png>
  gives: /logo.png
- name: embedded data is matched to what is shown, and its list is the page's own
  html: |
    <img src=/t/1.jpg><script>var site = {cover: "/c.jpg"}; // don't
    show([{thumb: '/t/1.jpg', sizes: {large: {url: "\/l\/1.jpg", width: 2000}}, author: {image: '/me.jpg'}}, {thumb: '/t/2.jpg', full: '/l/2.jpg'}])</script>
  gives: |
    /t/1.jpg /l/1.jpg
    /t/2.jpg /l/2.jpg
- name: embedded data where nothing is shown
  html: |
    <script type="application/ld+json">{"publisher": {"logo": {"url": "/p.png"}}, "associatedMedia": [
      {"@type": "ImageObject", "contentUrl": "/media/1", "thumbnailUrl": "/t/1.jpg"}]}</script>
    <div data-gallery='["/2.jpg", "/3.jpg"]'></div><script>push("{\"photo\":{\"src\":\"/4.jpg\"}}")</script>
  gives: |
    /t/1.jpg /media/1
    /2.jpg
    /3.jpg
    /4.jpg
- name: the preview picture is the last resort
  html: <meta property=og:image content=/cat.jpg><p>Words
  gives: /cat.jpg
- name: a list's preview picture is not its own
  html: <meta property=og:image content=/cat.jpg><a href=/a>A</a><a href=/b>B</a><a href=/c>C</a>
  gives: ""
- name: signs of a click
  html: |
    <img src=/1.jpg style="cursor:pointer"><button><img src=/2.jpg></button><img src=/3.jpg data-photo-id=3>
    <p><img src=/4.jpg></p><a href=/p/5><img src=/5.jpg data-id=5></a><script src=/app.js></script>
  gives: |
    /1.jpg click
    /2.jpg click
    /3.jpg click
    /4.jpg
    /5.jpg @/p/5
- name: without a script nothing answers a click
  html: <img src=/1.jpg style="cursor:pointer" data-id=1>
  gives: /1.jpg
- name: a hash spells no words, and hides none
  html: <img src=/1ad2b3c4d5e6.png><img src=/static/logo.3f2a9c1b.png>
  gives: |
    /1ad2b3c4d5e6.png
    /static/logo.3f2a9c1b.png if large
- name: a mosaic that covers an album, as thumbsup makes it
  html: <a href=alps.html><img src=thumbs/1.jpg><img src=thumbs/2.jpg><img src=public/missing.png></a><a href=/set><img src=/3.jpg><img src=/4.jpg></a>
  gives: |
    /album/thumbs/1.jpg @/album/alps.html
    /album/public/missing.png if large
    /3.jpg
    /4.jpg
- name: a photograph that links to its photographer, and one in a feed
  html: <a href=https://kim.example/><img src=/1.jpg></a><a href=/feed/2><img src=/2.jpg></a>
  gives: |
    /1.jpg
    /2.jpg @/feed/2
- name: a list's settings name no pictures of its own
  html: '<script>theme = {top: {image: "/a.jpg"}, end: {image: "/b.jpg"}}</script><a href=/a>A</a><a href=/b>B</a><a href=/c>C</a>'
  gives: ""
- name: a figure in a book's sidebar, as DocBook makes it
  html: <div class=sidebar><div class=figure><img src=/map.png></div><figure><a href=/p><img src=/teaser.jpg></a></figure></div>
  gives: /map.png
- name: a thumbnail whose name could be a button's
  html: <a href=/o/first-light.png><img src=/t/first-light.png width=300 height=200></a><a href=/2><img src=/next-light.png></a>
  gives: /t/first-light.png /o/first-light.png
