"""One function for each site. It fills `www` in the site's folder, and with `redone` gives the site another theme."""

import json
import shlex
from dataclasses import dataclass
from datetime import datetime
from email.header import Header
from email.utils import format_datetime
from pathlib import Path
from typing import Callable

from posts import POSTS

HERE = Path(__file__).resolve().parent
TITLE = "Field notes"
SITES = []


@dataclass(frozen=True)
class Site:
    name: str
    packages: list  # Debian's
    npm: list
    generate: Callable
    url: str
    start: str  # the list's path
    shows: list  # what a record must hold
    server: str  # static, php, mariadb (with php), or a command
    themes: bool
    held_out: bool


def site(packages, start="/", shows="title date text", npm="", server="static", themes=False, held_out=False):
    def add(generate):
        name, url = generate.__name__.replace("_", "-"), f"http://127.0.2.{len(SITES) + 1}"
        SITES.append(Site(name, packages.split(), npm.split(), generate, url, start, shows.split(), server, themes, held_out))

    return add


def _wordpress(folder, theme, permalinks, redone):
    if redone:
        return folder.run(f"""php -r 'require "www/wp-load.php"; switch_theme("{theme}");'""")
    folder.run("cp -rL /usr/share/wordpress www")
    settings = {"DB_NAME": "test", "DB_USER": "root", "DB_PASSWORD": "", "DB_HOST": f"localhost:{folder.path}/mariadb.sock"}
    settings |= {"WP_HOME": folder.url, "WP_SITEURL": folder.url, "WP_DEFAULT_THEME": theme}
    settings |= {"WP_HTTP_BLOCK_EXTERNAL": True, "DISABLE_WP_CRON": True}
    defines = "".join(f"define('{name}', {json.dumps(value)});\n" for name, value in settings.items())
    folder.write("www/wp-config.php", f"<?php\n{defines}$table_prefix = 'wp_';\nrequire_once ABSPATH . 'wp-settings.php';\n")
    posts = [{"title": post.title, "date": post.date, "section": post.section, "text": post.text} for post in POSTS]
    folder.run(f"php {HERE}/wordpress.php", json.dumps({"permalinks": permalinks, "posts": posts}))


WORDPRESS = "wordpress php-cli php-mysql mariadb-server wordpress-theme-twentytwentyone wordpress-theme-twentytwentythree"


@site(WORDPRESS, server="mariadb", themes=True)
def wordpress_classic(folder, redone):
    _wordpress(folder, "twentytwentythree" if redone else "twentytwentyone", "", redone)


@site(WORDPRESS, server="mariadb", themes=True)
def wordpress_blocks(folder, redone):
    _wordpress(folder, "twentytwentyone" if redone else "twentytwentythree", "/%year%/%postname%/", redone)


@site("jekyll jekyll-theme-minima")
def jekyll(folder, redone):
    folder.write("source/_config.yml", f"title: {TITLE}\nurl: {folder.url}\ntheme: minima\nplugins: [jekyll-feed]\n")
    folder.write("source/index.md", "---\nlayout: home\n---\n")
    for post in POSTS:
        head = f"---\nlayout: post\ntitle: {post.title}\nauthor: {post.author}\ncategories: {post.section}\n---\n"
        folder.write(f"source/_posts/{post.date}-{post.slug}.md", head + post.text)
    folder.run("jekyll build -s source -d www")


@site("pelican")
def pelican(folder, redone):
    folder.write("conf.py", f"SITENAME = {TITLE!r}\nSITEURL = {folder.url!r}\nTIMEZONE = 'UTC'\nDEFAULT_PAGINATION = 10\n")
    for post in POSTS:
        head = f"Title: {post.title}\nSlug: {post.slug}\nDate: {post.date}\nCategory: {post.section}\nAuthor: {post.author}\n\n"
        folder.write(f"content/{post.slug}.md", head + post.text)
    folder.run("pelican content -s conf.py -o www")


HEXO = (
    "hexo hexo-theme-landscape hexo-theme-next hexo-renderer-ejs hexo-renderer-marked hexo-renderer-stylus"
    " hexo-generator-index hexo-generator-archive hexo-generator-category"
)


@site("", npm=HEXO, themes=True)
def hexo(folder, redone):
    folder.write("package.json", json.dumps({"hexo": {"version": ""}, "dependencies": dict.fromkeys(HEXO.split(), "*")}))
    folder.write("_config.yml", f"title: {TITLE}\nurl: {folder.url}\npublic_dir: www\ntheme: {'next' if redone else 'landscape'}\n")
    for post in POSTS:
        head = f"---\ntitle: {post.title}\ndate: {post.date} 12:00:00\ncategories: {post.section}\n---\n"
        folder.write(f"source/_posts/{post.slug}.md", head + post.text.replace("\n\n", "\n\n<!-- more -->\n\n", 1))
    folder.run('ln -sfn "$(npm root -g)" node_modules && node node_modules/hexo/bin/hexo generate --force')


@site("mediawiki php-cli php-sqlite3", "/index.php?title=Category:Notes", "title text", server="php", themes=True)
def mediawiki(folder, redone):
    settings = folder.path / "LocalSettings.php"
    if redone:
        return settings.write_text(settings.read_text() + "$wgDefaultSkin = 'minerva';\n")
    scripts = "MW_CONFIG_FILE=$PWD/LocalSettings.php php /usr/share/mediawiki/maintenance"
    folder.run("mkdir www && for part in index.php load.php resources skins; do ln -s /usr/share/mediawiki/$part www; done")
    folder.run(
        f"{scripts}/install.php --dbtype sqlite --dbpath $PWD/database --confpath $PWD --server {folder.url}"
        f" --scriptpath '' --pass loopback-only-wiki '{TITLE}' Owner"
    )
    settings.write_text(settings.read_text() + "$wgCategoryPagingLimit = 10;\n$wgJobRunRate = 0;\n")
    for post in POSTS:
        folder.write(f"pages/{post.title}.txt", f"{post.text}[[Category:Notes]]\n")
    folder.run(f"{scripts}/importTextFiles.php pages/*.txt && {scripts}/runJobs.php")


@site("mhonarc", "/maillist.html")
def mhonarc(folder, redone):
    mails = (
        f"From {post.author} Mon Jan  1 00:00:00 2025\nFrom: {post.author} <{post.author}@example.com>\nTo: notes@example.com\n"
        f"Subject: {Header(post.title).encode()}\nDate: {format_datetime(datetime.fromisoformat(post.date + 'T12:00+00:00'))}\n"
        f"Message-ID: <{post.slug}@example.com>\n\n{post.text}\n"
        for post in POSTS
    )
    folder.write("mbox", "".join(mails))
    folder.run("mkdir www && mhonarc -outdir www -reverse -multipg -idxsize 10 mbox")


@site("ikiwiki libtimedate-perl", held_out=True)
def ikiwiki(folder, redone):
    folder.write("source/index.mdwn", '[[!inline pages="posts/*" archive=yes]]\n')
    folder.write("source/sidebar.mdwn", "[[!pagestats pages=\"tags/*\"]]\n")
    for post in POSTS:
        head = f'[[!meta title="{post.title}"]]\n[[!meta date="{post.date}"]]\n[[!meta author="{post.author}"]]\n[[!tag {post.section}]]\n\n'
        folder.write(f"source/posts/{post.slug}.mdwn", head + post.text)
    folder.run(f"ikiwiki source www --wikiname '{TITLE}' --url {folder.url} --plugin goodstuff --plugin sidebar --set tagbase=tags")


@site("fossil", "/rptview?rn=1", server="fossil server --nojail --port ADDRESS:80 tickets.fossil", held_out=True)
def fossil(folder, redone):
    folder.run("export USER=owner FOSSIL_HOME=$PWD && fossil init tickets.fossil && fossil user capabilities nobody ghjorz -R tickets.fossil")
    for post in POSTS:
        fields = shlex.join(["title", post.title, "comment", post.text, "type", "Code_Defect", "status", "Open"])
        folder.run(f"USER=owner FOSSIL_HOME=$PWD fossil ticket add {fields} --date-override '{post.date} 12:00:00' -R tickets.fossil")


@site("chronicle", held_out=True)
def chronicle(folder, redone):
    for post in POSTS:
        body = "".join(f"<p>{paragraph}</p>\n" for paragraph in post.paragraphs)
        folder.write(f"source/{post.slug}.txt", f"Title: {post.title}\nDate: {post.date}\nTags: {post.section}\n\n{body}")
    folder.run(f"chronicle --input source --output www --entry-count 30 --url-prefix {folder.url}/ --no-cache")
