# The words by which a link is known to act. docs/sites.md says how they are weighed.
#
# Entries are separated by commas. Case, spaces and punctuation make no difference, so "log out" also stands for
# logOut, log-out and LOGOUT. A word counts only as a whole word, and only beside objects (below): "delete-post" and
# "Delete this post" act, and "how-to-delete-a-post" does not.

# Ends the session. /logout, ?do=logout, "Sign out"
signOut: >
  log out, log off, sign out, sign off, log me out, end session, kill session, disconnect account, user logout,
  member logout, do logout, abmelden, ausloggen, déconnexion, deconnexion, déconnecter, deconnecter, cerrar sesión,
  cerrar sesion, desconectar, terminar sessão, encerrar sessão, disconnetti, uitloggen, afmelden, logga ut, logg ut,
  log ud, kirjaudu ulos, wyloguj, odhlásit, odhlasit, kijelentkezés, çıkış yap, oturumu kapat, đăng xuất, выйти, вийти,
  تسجيل الخروج, 로그아웃, ログアウト, サインアウト, 退出登录, 注销, 登出, ออกจากระบบ, लॉग आउट

# Changes something, and is seldom the name of a page. /posts/5/delete, ?action=trash, "삭제"
commands: >
  delete, del, remove, destroy, erase, trash, untrash, purge, revert, rollback, unsubscribe, unfollow, unwatch,
  unlike, unfriend, unblock, unban, unpublish, unapprove, upvote, downvote, vote up, vote down, no good, deactivate,
  uninstall, revoke, add to cart, add to basket, add to bag, add to wishlist, add to favorites, add to favourites,
  add to compare, add cart, cart add, basket add, wishlist add, empty cart, clear cart, buy now, order now, place order,
  cancel order, mark read, mark as read, mark all read, mark all as read, mark unread,
  mark forums read, mark topics read, mark as spam, move to trash,
  report abuse, report spam, close account, opt out, clear cache, flush cache, switch to user, impersonate,
  löschen, loeschen, entfernen, abbestellen, in den warenkorb, supprimer, effacer, désabonner, ajouter au panier,
  eliminar, borrar, darse de baja, añadir al carrito, agregar al carrito, excluir, apagar, remover,
  adicionar ao carrinho, elimina, cancella, rimuovi, aggiungi al carrello, verwijderen, verwijder, ta bort, radera,
  slett, slet, poista, usuń, usun, do koszyka, smazat, törlés, hapus, xóa, xoá, удалить, видалити, отписаться,
  в корзину, حذف, 삭제, 지우기, 탈퇴, 비추천, 신고하기, 추천하기, 구독취소, 장바구니 담기, 바로구매, 削除, 退会, 通報, カートに入れる,
  カートに追加, 删除, 刪除, 移除, 举报, 檢舉, 取消关注, 加入购物车, 加入購物車, 立即购买, ลบ, हटाएं

# Acts when it is aimed at something, and may also name a page. /posts/5/vote acts; /vote is a page.
verbs: >
  vote, like, dislike, follow, subscribe, buy, purchase, add, save, cancel, approve, reject, accept, decline, publish,
  activate, enable, disable, toggle, restore, reset, ban, unlock, hide, unhide, unpin, recommend, thank, favorite,
  favourite, bookmark, upgrade, install, duplicate, clone, resend, rsvp, enroll,
  abstimmen, gefällt mir, abonnieren, kaufen, speichern, melden, voter, j'aime, abonner, acheter, enregistrer,
  signaler, votar, me gusta, suscribirse, seguir, comprar, guardar, denunciar, reportar, curtir, salvar, sair, salir,
  vota, mi piace, iscriviti, acquista, salva, segnala, esci, stemmen, abonneren, kopen, opslaan, głosuj, zgłoś, sil,
  çıkış, keluar, голосовать, нравится, подписаться, купить, сохранить, пожаловаться, выход, 추천, 신고, 좋아요, 싫어요, 공감,
  구독, 구매, 저장, 스크랩, 찜, 차단, 투표, 投票, いいね, 購入, 購読, フォロー, 保存, 点赞, 讚, 订阅, 訂閱, 关注, 购买, 收藏, 退出

# More often names a page. ?action=report&id=5 acts; /annual-report and /watch?v=x do not.
nouns: >
  report, flag, watch, block, lock, close, pin, mark, rate, star, set, update, clear, empty, move, send, spam, good,
  scrap, join, leave, confirm, sticky, bump, switch, apply, run, sync, flush, insert

# Opens a form. With a session that may lock a page or make a draft, so then it is left out. ?do=edit, /post-new.php
forms: >
  edit, modify, write, reply, compose, create, draft, rename, upload, admin, settings, preferences, customize,
  checkout, post new, new post, new topic, new thread, new reply, posting

# What may stand beside those words.
objects: >
  this, the, my, me, all, it, to, from, as, now, up, down, permanently, selected, post, posts, comment, comments, reply,
  item, items, file, attachment, image, photo, user, users, member, account, profile, board, bbs, article, entry,
  message, msg, memo, note, topic, thread, forum, page, record, row, product, cart, basket, wishlist, order, list,
  friend, session, link, tag, plugin, theme, settings, id, no, proc, process, ok, exec, action, act, do, ajax, wp,
  special, site, auth, sso, se, sich, beitrag, kommentar, diesen, ce, le, la, el, commentaire, comentario, mensaje,
  сообщение, комментарий, się, 하기, 글, 게시글, 게시물, 댓글, 회원, 선택, 전체, 파일, する, を, この, 記事, 投稿, コメント, 帖子,
  评论, 文章, 回复, 此

# Gives a file, so that a token beside it is a signature. download.php?token=...
downloads: download, dl, file, files, attach, attachment, fetch, image, img, photo, picture, thumb, thumbnail, media

# Shows something. ?action=view
reads: >
  view, show, read, display, disp, list, index, home, main, search, find, browse, detail, details, get, info, history,
  diff, revisions, recent, backlink, print, raw, export, preview, feed, rss, download, down, dl, file, files, attach,
  attachment, attachments, fetch, image, img, photo, picture, thumb, thumbnail, media, gallery, album, video, article,
  news, post, topic, thread, forum, board, page, product, item, category, content, profile, help, login

# Names of parameters whose value says what to do, and of those whose value may be a command or a page.
actionParameters: action, action2, act, do, cmd, command, op, operation, task, method, func, function, exec, proc, sa
routeParameters: mode, a, m, r, w, c, p, go, route, page, view, type, job, step, module, mod, event, title, controller

# Parts of the names of tokens that guard a change, and whole names of those that may also sign a download.
forgeryTokens: >
  nonce, wp nonce, csrf, csrf token, csrf key, csrf middleware token, xsrf, xsrf token, sesskey, sectok, sesc,
  authenticity token, form hash, form key, form token, security token, post key, logout key, logout hash,
  verification token
tokens: token, tok, auth token, action token, confirm token, confirm key

# With a session, these folders are not entered.
adminAreas: >
  admin, adm, wp admin, administrator, administration, admincp, modcp, acp, mcp, admin panel, cpanel, backend,
  backoffice, site admin

# At any depth below these, a word is the subject of a page. /docs/Web/HTTP/Methods/DELETE
manuals: >
  docs, doc, documentation, manual, man, reference, ref, help, guide, guides, tutorial, tutorials, learn, faq, kb,
  commands, statements, functions, methods, sql, developer, developers, library

# Straight below these, too. /wiki/Delete, /tag/vote, /author/admin
indexes: wiki, tag, tags, tagged, category, label, author, search, dictionary, define, definition, word, glossary
