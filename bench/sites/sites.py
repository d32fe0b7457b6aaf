"""One function for each site. It lays out the content and calls the generator, which fills `www` in the site's folder."""

import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Callable

from content import ALBUM_PHOTOS, ALBUMS, POST_PHOTOS, POSTS, SECTIONS, TEXT

HERE = Path(__file__).resolve().parent
TITLE = "Field notes"
SITES = []
JPEGS = [photo for photo in ALBUM_PHOTOS if photo.file.endswith(".jpg")]


@dataclass(frozen=True)
class Site:
    name: str
    packages: list  # Debian's
    npm: list
    photos: list
    generate: Callable
    php: bool
    mariadb: bool
    originals: str  # the folder in which the largest published versions lie
    url: str
    held_out: bool


def site(packages, photos, npm="", php=False, mariadb=False, originals="www", held_out=False):
    """A site is held out until its results have been used to mend a fault. Add new sites at the end."""

    def add(generate):
        number = len(SITES) + 1
        name, url = generate.__name__.replace("_", "-"), f"http://127.0.1.{number}"
        SITES.append(Site(name, packages.split(), npm.split(), photos, generate, php, mariadb, originals, url, held_out))

    return add


@dataclass(frozen=True)
class Folder:
    """A site's scratch folder."""

    path: Path
    pool: Path
    url: str

    def write(self, name, text):
        (self.path / name).parent.mkdir(parents=True, exist_ok=True)
        (self.path / name).write_text(text)

    def copy(self, photos, into):
        (self.path / into).mkdir(parents=True, exist_ok=True)
        for photo in photos:
            shutil.copy(self.pool / photo.file, self.path / into)

    def copy_albums(self, into):
        for album, photos in ALBUMS.items():
            self.copy(photos, f"{into}/{album}")

    def run(self, command, text=""):
        with (self.path / "generate.log").open("a") as log:
            subprocess.run(command, shell=True, cwd=self.path, input=text.encode(), stdout=log, stderr=log, check=True)


@site("fgallery liblcms2-utils", ALBUM_PHOTOS)
def fgallery(folder):
    folder.copy(ALBUM_PHOTOS, "photos")
    folder.run(f"fgallery photos www '{TITLE}'")


@site("igal2", ALBUM_PHOTOS)
def igal2(folder):
    folder.copy(ALBUM_PHOTOS, "www")
    folder.run("igal2 -d www --bigy 600")


@site("imageindex", ALBUM_PHOTOS)
def imageindex(folder):
    folder.copy_albums("www")
    folder.run(f"cd www && imageindex -recurse -title '{TITLE}'")


@site("jigl", ALBUM_PHOTOS)
def jigl(folder):
    folder.copy(ALBUM_PHOTOS, "www")
    folder.run("cd www && jigl -lo -iw 4 -ir 2")


@site("lazygal", ALBUM_PHOTOS)
def lazygal(folder):
    folder.copy_albums("photos")
    folder.run("lazygal --original --thumbs-per-page 6 -o www photos")


@site("llgal", ALBUM_PHOTOS)
def llgal(folder):
    folder.copy_albums("www")
    folder.run(f"llgal -d www -R --sx 800 --title '{TITLE}'")


@site("ikiwiki libimage-magick-perl", POST_PHOTOS)
def ikiwiki(folder):
    folder.write("source/index.mdwn", '[[!inline pages="posts/* and !posts/*/*" show=4]]\n\nOlder posts are in the [[archive]].\n')
    folder.write("source/archive.mdwn", '[[!inline pages="posts/* and !posts/*/*" archive=yes]]\n')
    for post in POSTS:
        folder.copy(post.photos, f"source/posts/{post.slug}")
        body = post.body(lambda photo: f'[[!img {photo.file} size=500x alt="{photo.caption}"]]')
        folder.write(f"source/posts/{post.slug}.mdwn", f'[[!meta title="{post.title}" date="{post.date}"]]\n\n{body}')
    folder.run(
        f"ikiwiki source www --wikiname '{TITLE}' --url {folder.url} --rss --plugin goodstuff --plugin theme"
        """ --set theme=actiontabs --set-yaml 'img_allowed_formats=[everything]'"""
    )


@site("jekyll jekyll-theme-minima", POST_PHOTOS)
def jekyll(folder):
    folder.write("source/_config.yml", f"title: {TITLE}\nurl: {folder.url}\ntheme: minima\n")
    folder.write("source/index.md", "---\nlayout: home\n---\n")
    folder.write("source/about.md", f"---\nlayout: page\ntitle: About\npermalink: /about/\n---\n{TEXT}\n")
    folder.copy(POST_PHOTOS, "source/assets/images")
    for post in POSTS:
        body = post.body(lambda photo: f"![{photo.caption}](/assets/images/{photo.file})")
        head = f"---\nlayout: post\ntitle: {post.title}\ncategories: {post.section}\n---\n"
        folder.write(f"source/_posts/{post.date}-{post.slug}.md", head + body)
    folder.run("jekyll build -s source -d www")


@site("pelican", POST_PHOTOS)
def pelican(folder):
    folder.write("conf.py", f"SITENAME = {TITLE!r}\nSITEURL = {folder.url!r}\nAUTHOR = 'Owner'\nTIMEZONE = 'UTC'\nDEFAULT_PAGINATION = 5\n")
    folder.copy(POST_PHOTOS, "content/images")
    for post in POSTS:
        body = post.body(lambda photo: f"![{photo.caption}]({{static}}/images/{photo.file})")
        folder.write(f"content/{post.slug}.md", f"Title: {post.title}\nDate: {post.date}\nCategory: {post.section}\n\n{body}")
    folder.run("pelican content -s conf.py -o www")


def _mkdocs(folder, theme):
    folder.write("mkdocs.yml", f"site_name: {TITLE}\nsite_url: {folder.url}/\nsite_dir: www\ntheme: {theme}\n")
    folder.write("docs/index.md", f"# {TITLE}\n\n{TEXT}\n")
    folder.copy(POST_PHOTOS, "docs/img")
    for post in POSTS:
        body = post.body(lambda photo: f"![{photo.caption}](../img/{photo.file})")
        folder.write(f"docs/{post.section}/{post.slug}.md", f"# {post.title}\n\n{body}")
    folder.run("mkdocs build")


@site("mkdocs", POST_PHOTOS)
def mkdocs(folder):
    _mkdocs(folder, "mkdocs")


@site("python3-sphinx python3-sphinx-rtd-theme", POST_PHOTOS)
def sphinx(folder):
    def page(name, title, body):
        folder.write(f"source/{name}.rst", f"{title}\n{'=' * len(title)}\n\n{body}")

    def contents(names):
        return f"{TEXT}\n\n.. toctree::\n   :maxdepth: 1\n\n" + "".join(f"   {name}\n" for name in names)

    folder.write("source/conf.py", f"project = {TITLE!r}\nhtml_theme = 'sphinx_rtd_theme'\n")
    folder.copy(POST_PHOTOS, "source/images")
    page("index", TITLE, contents(f"{section}/index" for section in SECTIONS))
    for section, posts in SECTIONS.items():
        page(f"{section}/index", section.title(), contents(post.slug for post in posts))
    for post in POSTS:
        body = post.body(lambda photo: f".. figure:: /images/{photo.file}\n   :width: 600px\n\n   {photo.caption}")
        page(f"{post.section}/{post.slug}", post.title, body)
    folder.run("sphinx-build source www")


@site("dokuwiki php-cli php-gd", POST_PHOTOS, php=True, originals="data/media")
def dokuwiki(folder):
    folder.run("cp -rL /usr/share/dokuwiki www && rm www/inc/preload.php && mkdir www/conf data")
    folder.run("cp /etc/dokuwiki/*.conf /etc/dokuwiki/dokuwiki.php /etc/dokuwiki/license.php /etc/dokuwiki/mediameta.php www/conf")
    folder.run("cd data && mkdir attic cache index locks log media media_attic media_meta meta pages tmp")
    folder.write("www/conf/local.php", f"<?php\n$conf['title'] = '{TITLE}';\n$conf['savedir'] = '{folder.path}/data';\n")
    folder.write("www/conf/mime.local.conf", "webp image/webp\n")
    links = "".join(f"  * [[{post.section}:{post.slug}|{post.title}]]\n" for post in POSTS)
    folder.write("data/pages/start.txt", f"====== {TITLE} ======\n\n{TEXT}\n\n{links}")
    for post in POSTS:
        folder.copy(post.photos, f"data/media/{post.section}")
        body = post.body(lambda photo: f"{{{{:{post.section}:{photo.file.lower()}?400|{photo.caption}}}}}")
        folder.write(f"data/pages/{post.section}/{post.slug}.txt", f"====== {post.title} ======\n\n{body}")
    for file in list(folder.path.glob("data/media/*/*")):
        file.rename(file.with_name(file.name.lower()))
    folder.run("find data/pages -type f -exec touch -d 2023-12-31 {} +")  # pages under five days old are nofollow


@site("mediawiki php-cli php-gd php-sqlite3 imagemagick", POST_PHOTOS, php=True, originals="www/images")
def mediawiki(folder):
    scripts = "MW_CONFIG_FILE=$PWD/LocalSettings.php php /usr/share/mediawiki/maintenance"
    folder.run("mkdir -p www/images && for part in index.php load.php api.php resources skins; do ln -s /usr/share/mediawiki/$part www; done")
    folder.run(
        f"{scripts}/install.php --dbtype sqlite --dbpath $PWD/database --confpath $PWD --server {folder.url}"
        f" --scriptpath '' --pass loopback-only-wiki '{TITLE}' Owner"
    )
    with (folder.path / "LocalSettings.php").open("a") as settings:
        settings.write(f"$wgEnableUploads = true;\n$wgUploadDirectory = '{folder.path}/www/images';\n")
    folder.copy(POST_PHOTOS, "photos")
    folder.run(f"{scripts}/importImages.php photos")
    for post in POSTS:
        if len(post.photos) > 3:
            body = f"{TEXT}\n<gallery>\n" + "".join(f"{photo.file}|{photo.caption}\n" for photo in post.photos) + "</gallery>\n"
        else:
            body = post.body(lambda photo: f"[[File:{photo.file}|thumb|{photo.caption}]]")
        folder.write(f"pages/{post.title}.txt", f"{body}[[Category:{post.section}]]\n")
    folder.write("pages/Main Page.txt", f"{TEXT}\n" + "".join(f"* [[{post.title}]]\n" for post in POSTS))
    folder.run(f"{scripts}/importTextFiles.php --overwrite --rc pages/*.txt")
    folder.run(f"{scripts}/runJobs.php")  # or links to pages that were imported later stay red


def _wordpress(folder, theme, editor):
    folder.run("cp -rL /usr/share/wordpress www")
    settings = {"DB_NAME": "test", "DB_USER": "root", "DB_PASSWORD": "", "DB_HOST": f"localhost:{folder.path}/mariadb.sock"}
    settings |= {"WP_HOME": folder.url, "WP_SITEURL": folder.url, "WP_DEFAULT_THEME": theme}
    settings |= {"WP_HTTP_BLOCK_EXTERNAL": True, "DISABLE_WP_CRON": True}
    defines = "".join(f"define('{name}', {json.dumps(value)});\n" for name, value in settings.items())
    folder.write("www/wp-config.php", f"<?php\n{defines}$table_prefix = 'wp_';\nrequire_once ABSPATH . 'wp-settings.php';\n")
    posts = [
        {"title": post.title, "date": post.date, "section": post.section, "files": [str(folder.pool / photo.file) for photo in post.photos]}
        for post in POSTS
    ]
    folder.run(f"php {HERE}/wordpress.php", json.dumps({"title": TITLE, "text": TEXT, "editor": editor, "posts": posts}))


WORDPRESS = "wordpress php-cli php-gd php-mysql mariadb-server"


@site(f"{WORDPRESS} wordpress-theme-twentytwentythree", POST_PHOTOS, php=True, mariadb=True, originals="www/wp-content/uploads")
def wordpress_blocks(folder):
    _wordpress(folder, "twentytwentythree", "blocks")


@site(f"{WORDPRESS} wordpress-theme-twentytwentyone", POST_PHOTOS, php=True, mariadb=True, originals="www/wp-content/uploads")
def wordpress_classic(folder):
    _wordpress(folder, "twentytwentyone", "classic")


HEXO = (
    "hexo hexo-theme-landscape hexo-renderer-ejs hexo-renderer-marked hexo-renderer-stylus"
    " hexo-generator-index hexo-generator-archive hexo-generator-category"
)


@site("", POST_PHOTOS, npm=HEXO)
def hexo(folder):
    folder.write("package.json", json.dumps({"hexo": {"version": ""}, "dependencies": dict.fromkeys(HEXO.split(), "*")}))
    folder.write("_config.yml", f"title: {TITLE}\nurl: {folder.url}\npublic_dir: www\nindex_generator: {{per_page: 5}}\n")
    folder.copy(POST_PHOTOS, "source/images")
    for post in POSTS:
        body = post.body(lambda photo: f"![{photo.caption}](/images/{photo.file})").replace("\n\n", "\n\n<!-- more -->\n\n", 1)
        head = f"---\ntitle: {post.title}\ndate: {post.date}\ncategories: {post.section}\n---\n"
        folder.write(f"source/_posts/{post.slug}.md", head + body)
    folder.run('ln -s "$(npm root -g)" node_modules && node node_modules/hexo/bin/hexo generate')


@site("mkdocs mkdocs-material", POST_PHOTOS)
def mkdocs_material(folder):
    _mkdocs(folder, "material")


@site("lazygal", ALBUM_PHOTOS)
def lazygal_singlepage(folder):
    folder.copy_albums("photos")
    folder.run("lazygal --theme singlepage -o www photos")


@site("cthumb", JPEGS, held_out=True)
def cthumb(folder):
    folder.copy(JPEGS, "www")
    folder.run("cd www && mkdir thumb && cthumb -c *.jpg > starter.album && cthumb starter.album")
    folder.run("mv www/index.shtml www/index.html")


@site("staticsite", POST_PHOTOS, held_out=True)
def staticsite(folder):
    folder.write("source/settings.py", f"SITE_NAME = {TITLE!r}\nSITE_URL = {folder.url!r}\nSITE_AUTHOR = 'Owner'\n")
    folder.write("source/index.md", f"---\ntemplate: blog.html\nsyndication: yes\npages: 'posts/*.md'\n---\n# {TITLE}\n")
    folder.copy(POST_PHOTOS, "source/posts")
    for post in POSTS:
        body = post.body(lambda photo: f"![{photo.caption}]({photo.file})")
        folder.write(f"source/posts/{post.slug}.md", f"---\ndate: {post.date} 12:00:00+00:00\n---\n# {post.title}\n\n{body}")
    folder.run("ssite build source -o $PWD/www")


def _chapters(folder, into, image_folder):
    """Writes a Markdown file for each post, and returns a list of links to them."""
    folder.copy(POST_PHOTOS, f"{into}/img")
    for post in POSTS:
        body = post.body(lambda photo: f"![{photo.caption}]({image_folder}/{photo.file})")
        folder.write(f"{into}/{post.section}/{post.slug}.md", f"# {post.title}\n\n{body}")
    return "".join(f"* [{post.title}]({post.section}/{post.slug}.md)\n" for post in POSTS)


@site("", POST_PHOTOS, npm="honkit", held_out=True)
def honkit(folder):
    folder.write("book/SUMMARY.md", "# Summary\n\n" + _chapters(folder, "book", "../img"))
    folder.write("book/README.md", f"# {TITLE}\n\n{TEXT}\n")
    folder.run('node "$(npm root -g)/honkit/bin/honkit.js" build book $PWD/www')


@site("", POST_PHOTOS, npm="docsify", held_out=True)
def docsify(folder):
    folder.write("www/_sidebar.md", _chapters(folder, "www", "../img"))
    folder.write("www/README.md", f"# {TITLE}\n\n{TEXT}\n")
    folder.run('cp "$(find "$(npm root -g)/docsify/" -name docsify.min.js | head -n 1)" www')
    settings = json.dumps({"name": TITLE, "loadSidebar": True, "alias": {"/.*/_sidebar.md": "/_sidebar.md"}})
    scripts = f"<script>window.$docsify = {settings}</script><script src=docsify.min.js></script>"
    folder.write("www/index.html", f"<!doctype html><meta charset=utf-8><div id=app></div>{scripts}")


@site("", POST_PHOTOS, npm="vitepress", held_out=True)
def vitepress(folder):
    _chapters(folder, "docs", "../img")
    folder.write("docs/index.md", f"# {TITLE}\n\n{TEXT}\n")
    sidebar = [
        {"text": section.title(), "items": [{"text": post.title, "link": f"/{section}/{post.slug}"} for post in posts]}
        for section, posts in SECTIONS.items()
    ]
    settings = {"title": TITLE, "outDir": "../www", "themeConfig": {"sidebar": sidebar}}
    folder.write("docs/.vitepress/config.mjs", f"export default {json.dumps(settings)}")
    folder.run('ln -s "$(npm root -g)/vitepress/node_modules" docs && node "$(npm root -g)/vitepress/bin/vitepress.js" build docs')


@site("asciidoctor", POST_PHOTOS, held_out=True)
def asciidoctor(folder):
    folder.copy(POST_PHOTOS, "www/images")
    chapters = "".join(
        f"== {post.title}\n\n" + post.body(lambda photo: f".{photo.caption}\nimage::{photo.file}[width=300]") + "\n" for post in POSTS
    )
    folder.write("www/index.adoc", f"= {TITLE}\n:toc: left\n:imagesdir: images\n:webfonts!:\n\n{chapters}")
    folder.run("asciidoctor www/index.adoc")


@site("mkdocs", POST_PHOTOS, held_out=True)
def mkdocs_readthedocs(folder):
    _mkdocs(folder, "readthedocs")
