# The sources, in order (~ marks a rule's guess), that a page gives for the thumbnail `shown`: /thumbs/cat.jpg unless named.

- name: a booru's sample, its original and its related posts
  url: /index.php?id=7
  shown: /t/thumbnail_ab12.png
  html: |
    <a href=/><img src=/logo.png></a><div id=sidebar><a href=/images/ff99.png>Original image</a></div><img id=image src=/s/sample_ab12.png>
    <a href=?id=8><img src=/t/thumbnail_cd34.png></a><a href=?id=9><img src=/t/thumbnail_ef56.png></a>
  gives: /images/ff99.png /s/sample_ab12.png
- name: the link round the main picture, then its srcset
  html: <a href=/o/9.jpg><img src=/m/9.jpg srcset="/s/9.jpg 400w, /m/9.jpg 800w, /l/9.jpg 1600w"></a>
  gives: /o/9.jpg /l/9.jpg /m/9.jpg
- name: a main picture that links to the next photo, above a strip with its own thumbnail
  url: /photo/2
  html: |
    <a href=/photo/3><img src=/big/cat.jpg></a>
    <ul><li><a href=/photo/1><img src=/thumbs/ant.jpg></a><li><a href=/photo/2><img src=/thumbs/cat.jpg></a><li><a href=/photo/3><img src=/thumbs/dog.jpg></a></ul>
  gives: /big/cat.jpg
- name: a main picture with another name, after its neighbours
  url: /photo/2
  html: <a href=/photo/1><img src=/thumbs/ant.jpg></a><a href=/photo/3><img src=/thumbs/dog.jpg></a><div><img src=/x/f3a9.jpg></div>
  gives: /x/f3a9.jpg
- name: a main picture that links back to the index
  url: /3.html
  html: <a href=index.html><img src=/cat.png></a>
  shown: /cat_thumb.png
  gives: /cat.png
- name: sizes on offer
  url: /photo/2
  html: <img src=/m/cat.jpg><p><a href=/d/a.jpg>1280 × 960</a> <a href=/d/b.jpg>4,000 × 3,000</a> <a href=/download>Download</a> <a href=/photo/2/sizes>All sizes</a>
  gives: /d/b.jpg /photo/2/sizes /d/a.jpg /m/cat.jpg
- name: a download link that is no file name
  url: /view.php?id=25
  html: <img src=/m/cat.jpg><p><a href=/get.php?id=25>다운로드</a> <a href=https://other.example/art/25>Original</a> <a href=/25.pdf>Download</a>
  gives: /get.php?id=25 /m/cat.jpg
- name: a preview that is the picture without its size
  shown: /goods/ab.png?w=260
  html: <meta property=og:image content=/goods/ab.png><img src=/goods/ab.png?w=720>
  gives: /goods/ab.png /goods/ab.png?w=720
- name: a preview that is the site's card
  html: <meta property=og:image content=/welcome.jpg><img src=/m/cat.jpg>
  gives: /m/cat.jpg
- name: a page that a script builds
  html: <meta property=og:image content=/l/77.jpg><div id=app></div>
  gives: /l/77.jpg
- name: embedded data
  html: '<img src=/m/cat.jpg><script>photo = {preview: "/m/cat.jpg", original: "/o/f00.jpg"}; others = [{src: "/o/dog.jpg"}]</script>'
  gives: /o/f00.jpg /m/cat.jpg
- name: a guess from the main picture
  html: <img src=/wp-content/uploads/cat-1024x768.jpg>
  gives: ~/wp-content/uploads/cat.jpg /wp-content/uploads/cat-1024x768.jpg
- name: a soft error
  html: <title>Page not found</title><meta property=og:image content=/welcome.jpg><img src=/sad-robot.png>
- name: a picture whose title sounds like an error
  html: <title>Treasure not found</title><img src=/m/cat.jpg>
  gives: /m/cat.jpg
- name: an album of linked thumbnails
  url: /albums.php?id=3
  html: <a href=/p/1><img src=/thumbs/cat.jpg></a><a href=/p/2><img src=/thumbs/dog.jpg></a><a href=/p/3><img src=/thumbs/ant.jpg></a>
  album: true
- name: an album for a lightbox
  html: <a href=/l/dog.jpg><img src=/thumbs/dog.jpg></a><a href=/l/cat.jpg><img src=/thumbs/cat.jpg></a>
  gives: /l/cat.jpg
  album: true
- name: an album below its cover
  html: <img src=/l/cat.jpg><p><a href=1><img src=/t/1.jpg></a><a href=2><img src=/t/2.jpg></a><a href=3><img src=/t/3.jpg></a><a href=4><img src=/t/4.jpg></a>
  gives: /l/cat.jpg
  album: true
- name: a post whose teaser shows one of its two pictures as it is
  shown: /up/cat.webp
  html: <p><img src=/up/cat.webp><p><img src=/up/dog.jpg>
  album: true
- name: a post with a cover and two thumbnails that lead below it
  url: /snow/
  html: <img src=/l/cat.jpg width=900><p><a href=dog/><img src=/t/dog.jpg width=150></a><a href=ant/><img src=/t/ant.jpg width=150></a>
  gives: /l/cat.jpg
  album: true
- name: a post with several pictures
  html: <p><img src=/up/dog.jpg><p><img src=/up/cat.jpg><p><img src=/up/ant.jpg>
  gives: /up/cat.jpg
  album: true
- name: a picture called small with a page for each size, as lazygal makes it
  url: /alps/IMG_2.html
  shown: /alps/IMG_2_thumb.jpg
  html: |
    <a href=IMG_2_medium.html>medium</a><div><a href=IMG_3.html title=next><img src=IMG_2_small.jpg width=800></a></div>
    <p><a href=IMG_1.html><img src=IMG_1_thumb.jpg></a><a href=IMG_3.html><img src=IMG_3_thumb.jpg></a>
  gives: /alps/IMG_2_medium.html /alps/IMG_2_small.jpg
