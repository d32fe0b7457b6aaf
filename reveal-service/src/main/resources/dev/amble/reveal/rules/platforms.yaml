# How platforms name their thumbnails. docs/originals.md describes the keys.
# The examples are made up. Each runs as a test, and lists all the guesses for its address, in order.

# Wrappers: the address holds another one.

- name: next-image
  kind: wrapper
  match: '^.*?/_(?:next|vercel)/image/?\?(?:.*&)?url=([^&]+).*'
  replace: $1
  examples:
    https://a.example/_next/image?url=%2Fimg%2Fcat.jpg&w=640&q=75: https://a.example/img/cat.jpg
    https://a.example/_next/image?w=64&url=https%3A%2F%2Facme.imgix.net%2Fa%2520b.jpg%3Fw%3D300:
      - https://acme.imgix.net/a%20b.jpg
      - https://acme.imgix.net/a%20b.jpg?w=300

- name: photon
  kind: wrapper
  match: '^(https?://i\d\.wp\.com/([^?]+))\?(?:.*&)?ssl=1.*'
  replace: ['https://$2', '$1?ssl=1']
  examples:
    https://i0.wp.com/blog.example/wp-content/uploads/cat-scaled.jpg?resize=300,200&ssl=1:
      - https://blog.example/wp-content/uploads/cat.jpg
      - https://blog.example/wp-content/uploads/cat-scaled.jpg
      - https://i0.wp.com/blog.example/wp-content/uploads/cat-scaled.jpg?ssl=1

- name: photon-http
  kind: wrapper
  match: '^(https?://i\d\.wp\.com/([^?]+)).*'
  replace: ['http://$2', '$1']
  examples:
    https://i1.wp.com/blog.example/cat.jpg?w=300: [http://blog.example/cat.jpg, https://i1.wp.com/blog.example/cat.jpg]

- name: cloudinary-fetch
  kind: wrapper
  match: '^.*?/image/fetch/(?:[^/]+/)*?(https?(?::|%3A).+)'
  replace: $1
  examples:
    https://substackcdn.com/image/fetch/w_424,c_limit/https%3A%2F%2Fa.example%2Fcat.png: https://a.example/cat.png

- name: imgix-proxy
  kind: wrapper
  match: '^https?://[^/]+\.imgix\.net/(https?%3A[^?]+).*'
  replace: $1
  examples:
    https://acme.imgix.net/https%3A%2F%2Fa.example%2Fcat.jpg?w=300: https://a.example/cat.jpg

- name: cloudflare
  kind: wrapper
  match: '^.*?/cdn-cgi/image/[^/]+(?:/(https?:.+)|(/.+))'
  replace: $1$2
  examples:
    https://a.example/cdn-cgi/image/width=300,format=auto/up/cat.jpg: https://a.example/up/cat.jpg
    https://a.example/cdn-cgi/image/width=300/https://b.example/a%2Fb.jpg: https://b.example/a%2Fb.jpg

- name: nuxt-image
  kind: wrapper
  match: '^.*?/_ipx/[^/]+(?:/(https?:.+)|(/.+))'
  replace: $1$2
  examples:
    https://a.example/_ipx/w_300&f_webp/img/cat.jpg: https://a.example/img/cat.jpg

- name: kakao-thumb
  kind: wrapper
  match: '^https?://[^/]+\.(?:daumcdn|kakaocdn)\.net/thumb/[^?]*\?(?:.*&)?fname=([^&]+).*'
  replace: $1
  examples:
    https://img1.daumcdn.net/thumb/R1280x0/?fname=https%3A%2F%2Fblog.kakaocdn.net%2Fdn%2Fa%2Fimg.jpg: https://blog.kakaocdn.net/dn/a/img.jpg
    https://img1.daumcdn.net/thumb/R800x0/?scode=m&fname=https%3A%2F%2Fblog.kakaocdn.net%2Fdna%2Fa%2Fimg.jpg%3Fexpires%3D9%26signature%3Dx%252By:
      - https://blog.kakaocdn.net/dna/a/img.jpg?expires=9&signature=x%2By

- name: naver-proxy
  kind: wrapper
  match: '^https?://[^/]+\.(?:pstatic|naver)\.net/[^?]*\?(?:.*&)?src=(?:%22)?(http[^&]+?)(?:%22)?(?:&.*)?$'
  replace: $1
  examples:
    https://dthumb-phinf.pstatic.net/?src=%22https%3A%2F%2Fa.example%2Fcat.jpg%22&type=w2: https://a.example/cat.jpg

- name: resizing-script
  kind: wrapper
  match: '(?i)^.*?(?:/(?:tim|php)thumb\.php|/\.netlify/images|/_image|wsrv\.nl/|weserv\.nl/)\?(?:.*&)?(?:src|url|href)=((?:http|/|%2F)[^&]+).*'
  replace: $1
  examples:
    https://a.example/lib/timthumb.php?src=/up/cat.jpg&w=150&h=150: https://a.example/up/cat.jpg

# Publishing systems.

- name: wordpress
  match: '(?i)^(?!https?://i\d\.wp\.com/)(.*/(?:wp-content|files|uploads)/[^?]+?)(?:-scaled(?:-\d+x\d+)?|-\d+x\d+)(?:@2x)?(\.(?:jpe?g|png|gif|webp|avif))(?:\.webp)?(?=\?|$)'
  replace: $1$2
  drop: [w, h, resize, fit, crop, quality]
  examples:
    https://a.example/wp-content/uploads/2024/05/cat-300x200.jpg: https://a.example/wp-content/uploads/2024/05/cat.jpg
    https://a.example/wp-content/uploads/2024/05/cat-scaled.jpg: https://a.example/wp-content/uploads/2024/05/cat.jpg
    https://a.example/wp-content/uploads/cat-768x512.png.webp?w=200: https://a.example/wp-content/uploads/cat.png
    https://a.example/wp-content/uploads/2024/05/cat.jpg: []

- name: nextgen
  match: '(/gallery/[^?]+/)thumbs/thumbs[_-]'
  replace: $1
  examples:
    https://a.example/wp-content/gallery/pets/thumbs/thumbs_cat.jpg: https://a.example/wp-content/gallery/pets/cat.jpg

- name: mediawiki
  match: '/thumb/((?:\w/\w\w/)?[^/]+\.\w+)/[^/]*?\d+px-[^/]+$'
  replace: /$1
  examples:
    https://a.example/images/thumb/a/ab/Cat.jpg/250px-Cat.jpg: https://a.example/images/a/ab/Cat.jpg
    https://a.example/images/thumb/a/ab/Map.svg/langko-250px-Map.svg.png: https://a.example/images/a/ab/Map.svg

- name: dokuwiki
  match: '/lib/exe/fetch\.php|/_media/'
  drop: [w, h, tok]
  examples:
    https://a.example/lib/exe/fetch.php?w=200&tok=ab12&media=pets:cat.jpg: https://a.example/lib/exe/fetch.php?media=pets:cat.jpg

- name: fandom
  match: '^(https?://[^/]+\.nocookie\.net/.+/revision/latest)[^?]*(?!.*format=original)(?:\?(.*))?$'
  replace: $1?format=original&$2
  drop: cb
  examples:
    https://static.wikia.nocookie.net/w/images/a/ab/Cat.png/revision/latest/scale-to-width-down/250?cb=1:
      - https://static.wikia.nocookie.net/w/images/a/ab/Cat.png/revision/latest?format=original

- name: ghost
  match: '/content/images/size/[wh]\d+\w*/(?:format/\w+/)?([^?]+)(\.\w+)'
  replace: [/content/images/$1_o$2, /content/images/$1$2]
  examples:
    https://a.example/content/images/size/w600/format/webp/2024/05/cat.jpg:
      - https://a.example/content/images/2024/05/cat_o.jpg
      - https://a.example/content/images/2024/05/cat.jpg

- name: drupal
  match: '/(?:styles/[^/]+/(?:public|private|s3)|imagecache/[^/]+)/([^?]+?\.\w+)(?:\.webp|\.avif)?(?=\?|$)'
  replace: /$1
  drop: [itok, h]
  examples:
    https://a.example/sites/default/files/styles/medium/public/2024-05/cat.jpg.webp?itok=x: https://a.example/sites/default/files/2024-05/cat.jpg
    https://a.example/files/imagecache/small/cat.jpg: https://a.example/files/cat.jpg

- name: blogger
  match: '^(https?://[^/]+\.(?:googleusercontent|bp\.blogspot|ggpht)\.com/.+/)[swh][1-9]\d*(?:-[\w-]+)?(/[^/]*)$'
  replace: $1s0$2
  examples:
    https://blogger.googleusercontent.com/img/b/ID/s320/cat.jpg: https://blogger.googleusercontent.com/img/b/ID/s0/cat.jpg
    https://1.bp.blogspot.com/a/b/w400-h300-c/cat.jpg: https://1.bp.blogspot.com/a/b/s0/cat.jpg

- name: googleusercontent
  match: '^(https?://[^/]+\.(?:googleusercontent|ggpht)\.com/[^=?]+)=[swh]\d+[\w-]*'
  replace: $1=s0
  examples:
    https://lh3.googleusercontent.com/ID=w400-h300: https://lh3.googleusercontent.com/ID=s0

- name: medium
  match: '^(https?://miro\.medium\.com/(?:v2/)?)(?:[^/]+/)+'
  replace: $1
  examples:
    https://miro.medium.com/v2/resize:fit:700/format:webp/1*Ab.png: https://miro.medium.com/v2/1*Ab.png

- name: squarespace
  match: '^(https?://(?:images\.squarespace-cdn|static\d*\.squarespace)\.com/[^?]+)(?:\?format=\d+w.*)?$'
  replace: ['$1?format=original', '$1?format=2500w']
  examples:
    https://images.squarespace-cdn.com/content/v1/a/b/cat.jpg?format=500w:
      - https://images.squarespace-cdn.com/content/v1/a/b/cat.jpg?format=original
      - https://images.squarespace-cdn.com/content/v1/a/b/cat.jpg?format=2500w

- name: wix
  match: '^(https?://static\.wixstatic\.com/media/[^/]+)/v1/.*'
  replace: $1
  examples:
    https://static.wixstatic.com/media/ab_cd~mv2.jpg/v1/fill/w_300,h_200/cat.jpg: https://static.wixstatic.com/media/ab_cd~mv2.jpg

# Boards and galleries.

- name: gelbooru
  match: '/(?:thumbnails/((?:[^/]+/)*)thumbnail|samples/((?:[^/]+/)*)sample)_'
  replace: /images/$1$2
  extensions: [jpg, png, jpeg, gif]
  examples:
    https://a.example/thumbnails/12/thumbnail_ab12.jpg:
      - https://a.example/images/12/ab12.jpg
      - https://a.example/images/12/ab12.png
      - https://a.example/images/12/ab12.jpeg
      - https://a.example/images/12/ab12.gif

- name: gnuboard
  match: '(/data/(?:file|editor|item)/[^?]*)thumb-([^/?]+)_\d+x\d+(\.\w+)'
  replace: $1$2$3
  extensions: [jpg, png, gif]
  examples:
    https://a.example/data/file/free/thumb-ab12_600x400.jpg:
      - https://a.example/data/file/free/ab12.jpg
      - https://a.example/data/file/free/ab12.png
      - https://a.example/data/file/free/ab12.gif

- name: discourse
  match: '/optimized/(\dX/(?:\w/)*[0-9a-f]{40})_\d+_\d+x\d+'
  replace: /original/$1
  examples:
    https://a.example/uploads/default/optimized/2X/a/0123456789012345678901234567890123456789_2_690x388.png:
      - https://a.example/uploads/default/original/2X/a/0123456789012345678901234567890123456789.png

- name: phpbb
  match: '/download/file\.php\?'
  drop: t
  examples:
    https://a.example/download/file.php?id=7&t=1: https://a.example/download/file.php?id=7

- name: coppermine
  match: '(/albums/[^?]+/)(?:thumb|normal)_(?=[^/]+$)'
  replace: $1
  examples:
    https://a.example/albums/userpics/10001/thumb_cat.jpg: https://a.example/albums/userpics/10001/cat.jpg

- name: piwigo
  match: '/(?:_data/i|i\.php\?)/((?:upload|galleries)/.+)-(?:sq|th|2s|xs|sm|me|la|xl|xx|cu_\w+)(\.\w+)$'
  replace: /$1$2
  examples:
    https://a.example/_data/i/upload/2024/05/01/ab-th.jpg: https://a.example/upload/2024/05/01/ab.jpg
    https://a.example/i.php?/galleries/pets/cat-me.jpg: https://a.example/galleries/pets/cat.jpg

# Image services.

- name: cloudinary
  match: '/image/upload/(?:(?:a|ar|b|bo|c|co|dpr|e|f|fl|g|h|l|o|q|r|t|w|x|y|z)_[^/]+/)+'
  replace: /image/upload/
  examples:
    https://res.cloudinary.com/acme/image/upload/w_300,c_fill/f_auto/v17/my_pets/cat.jpg: https://res.cloudinary.com/acme/image/upload/v17/my_pets/cat.jpg
    https://res.cloudinary.com/acme/image/upload/w_300/s--Ab3dE9xm--/cat.jpg: []

- name: imgix
  match: '^https?://[^/]+\.imgix\.net/(?!.*[?&]s=)'
  drop: '.*'
  examples:
    https://acme.imgix.net/cat.jpg?w=300&auto=format: https://acme.imgix.net/cat.jpg
    https://acme.imgix.net/cat.jpg?w=300&s=0123456789abcdef0123456789abcdef: []

- name: cloudflare-images
  match: '^(https?://imagedelivery\.net/[^/]+/[^/]+/)(?:thumb\w*|small|preview|w(?:idth)?=[^/]+)$'
  replace: $1public
  examples:
    https://imagedelivery.net/HASH/ID/thumb: https://imagedelivery.net/HASH/ID/public

# Shops.

- name: shopify
  match: '^(https?://(?:cdn\.shopify\.com|[^/]+/cdn/shop)/[^?]+?)(?:_(?:\d+x\d*|x\d+|pico|icon|thumb|small|compact|medium|large|grande))?(?:_crop_[a-z]+)?(?:@\dx)?(?:\.progressive)?(\.\w+)(?:\.webp)?(?=\?|$)'
  replace: $1$2
  drop: [width, height, crop, quality, format]
  examples:
    https://a.example/cdn/shop/files/cat_300x@2x.jpg?v=17&width=300: https://a.example/cdn/shop/files/cat.jpg?v=17
    https://cdn.shopify.com/s/files/1/cat_grande_crop_center.progressive.jpg.webp: https://cdn.shopify.com/s/files/1/cat.jpg

- name: magento
  match: '(/media/catalog/product/)cache/(?:[^/]+/)*?[0-9a-f]{32}/'
  replace: $1
  examples:
    https://a.example/media/catalog/product/cache/0123456789abcdef0123456789abcdef/c/a/cat.jpg: https://a.example/media/catalog/product/c/a/cat.jpg

- name: opencart
  match: '/image/cache/([^?]+)-\d+x\d+[wh]?(\.\w+)'
  replace: /image/$1$2
  examples:
    https://a.example/image/cache/catalog/cat-228x228.jpg: https://a.example/image/catalog/cat.jpg

- name: prestashop
  match: '/(\d+)-(?:small|cart|home|medium|large)_default/'
  replace: /$1/
  examples:
    https://a.example/24-home_default/cat.jpg: https://a.example/24/cat.jpg

- name: musinsa
  match: '^(https?://image\.msscdn\.net)/(?:thumbnails/)?(images/[^?]+)_(?:\d{2,3}|big(?=.*\?))(\.\w+).*'
  replace: ['$1/$2_big$3', '$1/thumbnails/$2_big$3?w=1200']
  examples:
    https://image.msscdn.net/thumbnails/images/goods_img/20240501/1/1_1_500.jpg?w=390:
      - https://image.msscdn.net/images/goods_img/20240501/1/1_1_big.jpg
      - https://image.msscdn.net/thumbnails/images/goods_img/20240501/1/1_1_big.jpg?w=1200

- name: cafe24
  match: '(/web/product/(?:extra/)?)(?:tiny|small|medium)/'
  replace: $1big/
  examples:
    https://a.example/web/product/medium/202405/ab.jpg: https://a.example/web/product/big/202405/ab.jpg

# Social sites.

- name: tumblr
  match: '^(https?://[^/]*media\.tumblr\.com/(?:\w+/)?tumblr_\w+)_(?:75sq|\d{3})(\.(?:jpg|png|gif))v?$'
  replace: $1_1280$2
  examples:
    https://64.media.tumblr.com/h/tumblr_ab_500.jpg: https://64.media.tumblr.com/h/tumblr_ab_1280.jpg
    https://64.media.tumblr.com/h/tumblr_ab_400.gifv: https://64.media.tumblr.com/h/tumblr_ab_1280.gif

- name: tumblr-pnj
  match: '^(https?://[^/]*media\.tumblr\.com/(?:\w+/)?tumblr_\w+)_\d+\.pnj$'
  replace: $1_1280.png
  examples:
    https://64.media.tumblr.com/h/tumblr_ab_500.pnj: https://64.media.tumblr.com/h/tumblr_ab_1280.png

- name: tumblr-sized # the answer is a page that shows the largest file
  match: '^(https?://[^/]*media\.tumblr\.com/[^?]+/)s\d{2,4}x\d+\w*/'
  replace: $1s99999x99999/
  examples:
    https://64.media.tumblr.com/h/i/s640x960/x.jpg: https://64.media.tumblr.com/h/i/s99999x99999/x.jpg

- name: twitter
  match: '^(https?://pbs\.twimg\.com/media/[\w-]+)(?!.*(?:name=|:)orig)(?:\.|\?(?:.*&)?format=)(jpg|png).*'
  replace: ['$1?format=$2&name=orig', '$1?format=$2&name=4096x4096', '$1?format=$2&name=large']
  examples:
    https://pbs.twimg.com/media/Ab?format=jpg&name=small:
      - https://pbs.twimg.com/media/Ab?format=jpg&name=orig
      - https://pbs.twimg.com/media/Ab?format=jpg&name=4096x4096
      - https://pbs.twimg.com/media/Ab?format=jpg&name=large

- name: twitter-webp
  match: '^(https?://pbs\.twimg\.com/media/[\w-]+)\?(?:.*&)?format=webp.*'
  replace: ['$1?format=jpg&name=orig', '$1?format=jpg&name=large']
  examples:
    https://pbs.twimg.com/media/Ab?format=webp&name=small:
      - https://pbs.twimg.com/media/Ab?format=jpg&name=orig
      - https://pbs.twimg.com/media/Ab?format=jpg&name=large

- name: twitter-avatar
  match: '^(https?://pbs\.twimg\.com/profile_images/.+)_(?:normal|bigger|mini|\d+x\d+)(\.\w+)$'
  replace: $1$2
  examples:
    https://pbs.twimg.com/profile_images/1/Ab_normal.jpg: https://pbs.twimg.com/profile_images/1/Ab.jpg

- name: pinterest
  match: '^(https?://i\.pinimg\.com/)\d+x\w*/'
  replace: $1originals/
  extensions: [jpg, png, gif, webp]
  examples:
    https://i.pinimg.com/236x/ab/cd/ef/abcdef.jpg:
      - https://i.pinimg.com/originals/ab/cd/ef/abcdef.jpg
      - https://i.pinimg.com/originals/ab/cd/ef/abcdef.png
      - https://i.pinimg.com/originals/ab/cd/ef/abcdef.gif
      - https://i.pinimg.com/originals/ab/cd/ef/abcdef.webp

- name: imgur
  match: '^(https?://i\.imgur\.com/[A-Za-z0-9]{7})(?:[sbtmlhrg]|_d)?(\.\w+).*'
  replace: $1$2
  examples:
    https://i.imgur.com/Ab3dE9xm.jpg: https://i.imgur.com/Ab3dE9x.jpg
    https://i.imgur.com/Ab3dE9m.jpg: []

- name: flickr # sizes above _b have secrets of their own
  match: '^(https?://[^/]+\.static\.?flickr\.com/(?:\d+/)+\d+_[0-9a-f]+)(?:_[sqtmnwzc])?(\.jpg)'
  replace: $1_b$2
  examples:
    https://live.staticflickr.com/65/12_aa_m.jpg: https://live.staticflickr.com/65/12_aa_b.jpg
    https://live.staticflickr.com/65/12_ff_k.jpg: []

- name: reddit
  match: '^https?://preview\.redd\.it/(?:[^/?]*-)?(\w+\.\w+).*'
  replace: https://i.redd.it/$1
  evenIfSigned: true
  examples:
    https://preview.redd.it/my-cat-v0-ab12.jpg?width=640&s=0123456789abcdef0123456789abcdef01234567: https://i.redd.it/ab12.jpg

- name: pixiv
  match: '^(https?://i\.pximg\.net/)(?:c/[^/]+/)?(?:img-master|custom-thumb)/(.+)_(?:master|square|custom)1200'
  replace: $1img-original/$2
  extensions: [jpg, png, gif]
  examples:
    https://i.pximg.net/c/250x250/img-master/img/2024/1_p0_square1200.jpg:
      - https://i.pximg.net/img-original/img/2024/1_p0.jpg
      - https://i.pximg.net/img-original/img/2024/1_p0.png
      - https://i.pximg.net/img-original/img/2024/1_p0.gif

- name: bluesky
  match: '^https?://cdn\.bsky\.app/img/\w+/plain/([^/]+)/(\w+).*'
  replace: https://bsky.social/xrpc/com.atproto.sync.getBlob?did=$1&cid=$2
  examples:
    https://cdn.bsky.app/img/feed_thumbnail/plain/did:plc:ab/bafk12@jpeg: https://bsky.social/xrpc/com.atproto.sync.getBlob?did=did:plc:ab&cid=bafk12

# Korean portals and communities.

- name: naver-blog
  match: '^https?://(?:postfiles|m?blogthumb)[^./]*\.(?:phinf\.)?(?:pstatic|naver)\.net/'
  replace: [https://blogfiles.pstatic.net/, http://blogfiles.naver.net/]
  drop: type
  examples:
    https://postfiles.pstatic.net/A/B.JPEG.me/%B0%ED.jpg?type=w966:
      - https://blogfiles.pstatic.net/A/B.JPEG.me/%B0%ED.jpg
      - http://blogfiles.naver.net/A/B.JPEG.me/%B0%ED.jpg

- name: naver-cafe
  match: '^https?://cafe(?:pt|sk)thumb[^./]*\.(?:phinf\.)?(?:pstatic|naver)\.net/'
  replace: https://cafefiles.pstatic.net/
  drop: type
  examples:
    https://cafeptthumb-phinf.pstatic.net/A/B/1.png?type=w800: https://cafefiles.pstatic.net/A/B/1.png

- name: naver-phinf
  match: '^https?://(?!m?blogthumb|cafe(?:pt|sk)thumb|postfiles)[^/]*phinf\.(?:pstatic|naver)\.net/'
  drop: '.*'
  examples:
    https://shop-phinf.pstatic.net/A/1.jpg?type=f300: https://shop-phinf.pstatic.net/A/1.jpg

- name: tistory
  match: '^https?://t\d\.daumcdn\.net/cfile/tistory/\w+$'
  replace: $0?original
  examples:
    https://t1.daumcdn.net/cfile/tistory/99AB: https://t1.daumcdn.net/cfile/tistory/99AB?original

- name: tistory-old
  match: '^(https?://cfile\d+\.uf\.tistory\.com/)image/'
  replace: $1original/
  examples:
    https://cfile7.uf.tistory.com/image/99AB: https://cfile7.uf.tistory.com/original/99AB

- name: dcinside # for the address in a picture's onclick; the thumbnail has another token
  match: '^(https?://[^/]+\.dcinside\.(?:com|co\.kr)/viewimage)Pop\.php'
  replace: $1.php
  examples:
    https://image.dcinside.com/viewimagePop.php?no=BB: https://image.dcinside.com/viewimage.php?no=BB

- name: ruliweb
  match: '^(https?://i\d*\.ruliweb\.com/)img/(?!.*\.mp4)'
  replace: $1ori/
  examples:
    https://i1.ruliweb.com/img/24/05/01/ab.jpg: https://i1.ruliweb.com/ori/24/05/01/ab.jpg

- name: ruliweb-animation
  match: '^(https?://i\d*\.ruliweb\.com/)(?:img|ori)/(.+)\.mp4\?gif$'
  replace: $1ori/$2.gif
  examples:
    https://i1.ruliweb.com/img/24/05/01/ab.mp4?gif: https://i1.ruliweb.com/ori/24/05/01/ab.gif

- name: arca
  match: '^https://ac(?:-p\d*)?\.namu\.la/([^?]+)\?(?!.*type=orig)(.*?)(?:&type=\w+)?$'
  replace: https://ac-o.namu.la/$1?type=orig&$2
  examples:
    https://ac-p.namu.la/d/ab.png?key=K: https://ac-o.namu.la/d/ab.png?type=orig&key=K

# Conventions of many sites. A size is removed, never raised, because raising it can upscale.

- name: resize-parameters
  kind: general
  match: '(?i)[?&](?:(?:w|h|width|height|(?:max|im)[-_]?(?:w|h|width|height)|mw|mh|wid|hei|sw|sh|size|resize|fit)=\d{1,5}(?:$|[&x,.:*%]|px)|size=(?:thumb|small|medium)|tr=[wh]-\d|x-oss-process=image)'
  drop: [w, h, width, height, '(max|im)[-_]?(w|h|width|height)', mw, mh, wid, hei, sw, sh, size, resize, fit, crop, q, quality, qlt, dpr, auto, fm, tr, x-oss-process]
  examples:
    https://a.example/cat.jpg?w=300&h=200&fit=crop&v=7: https://a.example/cat.jpg?v=7
    https://a.example/image.php?id=%B0%ED&size=thumb: https://a.example/image.php?id=%B0%ED
    https://a.example/cat.jpg?w=300&X-Amz-Signature=ab: []
    https://a.example/cat.jpg?v=7: []
    https://a.example/i.php?h=9f3a1c: []

- name: size-suffix
  kind: general
  match: '(?i)^(?!https?://i\d\.wp\.com/)([^?]+[^/?])[-_]\d{2,3}x\d{2,4}(\.(?:jpe?g|png|gif|webp|avif))(?=\?|$)'
  replace: $1$2
  examples:
    https://a.example/media/cat_300x200.jpg: https://a.example/media/cat.jpg
    https://a.example/wallpapers/cat-1920x1080.jpg: []
