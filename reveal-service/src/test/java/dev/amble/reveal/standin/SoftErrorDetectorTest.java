package dev.amble.reveal.standin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Outcome;
import dev.amble.common.store.BodyRef;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import dev.amble.reveal.html.Html;
import java.net.URL;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SoftErrorDetectorTest {
    private static final WebUrl URL = WebUrl.of("https://site.example/dir/page");
    private static final BodyRef BODY = new BodyRef("0".repeat(64), 1);

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            missing    ¦ <title>404 Not Found</title><h1>Not Found</h1><p>The requested URL was not found on this server.
            missing    ¦ <title>Page not found | Shop</title><nav><a href=/>Home</a></nav><img src=/cat.png>
            missing    ¦ <h1>Shop</h1><p>Sorry, the page you are looking for could not be found. Try the search.
            missing    ¦ <h1>Oops! That page can’t be found.</h1>
            missing    ¦ <h2>Error 404: Page not found</h2>
            missing    ¦ <p>요청하신 페이지를 찾을 수 없습니다.
            missing    ¦ <script>alert('존재하지 않는 게시물입니다.');history.back()</script>
            missing    ¦ <script>var a = 1; alert("글이 존재하지 않습니다.\\n\\n이동된 경우입니다."); location.replace('/');</script>
            error_page ¦ <script>alert('비밀글입니다'); history.go(-1);</script>
            error_page ¦ <h1>Error establishing a database connection</h1>
            error_page ¦ <br><b>Fatal error</b>: Uncaught PDOException in /var/www/db.php on line 3
            error_page ¦ <title>500 Internal Server Error</title>
            error_page ¦ <h1>We’ll be back soon!</h1>
            error_page ¦ <p>The site is currently down for maintenance.
            error_page ¦ <div>현재 서비스 점검 중입니다.</div>
            error_page ¦ <p>일시적인 오류가 발생했습니다. 잠시 후 다시 시도해 주세요.
            error_page ¦ <html>try later</html>
            error_page ¦ <h1>Error</h1>
            login      ¦ <script>alert('로그인 후 이용해 주세요.');location.href='/bbs/login.php'</script>
            login      ¦ <title>Log in - Shop</title><form><input type=password></form><a href=/forgot>Forgot?</a>
            login      ¦ <form>Name <input name=u> Password <input type=password></form>
            login      ¦ <p>Please log in to see this page.
            damaged    ¦ <!doctype html><html><head></head><body> </body></html>
            /dir/new   ¦ <meta http-equiv=Refresh content="0; URL='new'"><img src=splash.jpg>
            missing    ¦ <h2>Sorry, this page isn't available.</h2>
            missing    ¦ <p>We could not find what you were looking for.
            error_page ¦ <h1>429 Too Many Requests</h1>
            error_page ¦ <title>Request Rejected</title>The requested URL was rejected.
            error_page ¦ Connection failed: Too many connections
            login      ¦ <h1>Protected: Our trip</h1><p>Enter the password below.<input type=password><a href=/>Home</a>
            /main.do   ¦ <script>location.href="/main.do"</script>
            /dir/new   ¦ <script><!-- window.top.location.replace('new'); //--></script>Redirecting. <a href=new>Go</a>
            /new       ¦ <script>setTimeout(function() { document.location = "\\/new"; }, 500);</script>
            /new       ¦ <body onload="location.href='/new'">One moment
            /x         ¦ <script>/* moved */ var url = "/x"; location.href = url; // for good</script>
            /x         ¦ <script>setTimeout("location.href='/x'", 2 * 1000)</script>
            /x         ¦ <script>function go() { location.replace('\\x2Fx' + location.search) }</script><body onload=go()>
            /x         ¦ <script>$(document).ready(function() { location = 'https://site.example/x'; });</script>
            error_page ¦ You have an error in your SQL syntax; check the manual
            page       ¦ <h1>Video</h1><script>setTimeout(function() { location.href = '/logout' }, 30 * 60 * 1000)</script>
            page       ¦ <button id=b>Go</button><script>b.onclick = () => location.href = '/x'</script>
            page       ¦ <h1>Too many connections on a network can hurt you</h1>
            page       ¦ <h1>Lamp</h1><img src=lamp.jpg><p>This item isn't available.
            page       ¦ <script>if (mobile) location.href = '/m'</script>
            page       ¦ <script>function go() { location.href = '/m' }</script>
            page       ¦ <script>location.href = '/' + language</script>
            /dir/new   ¦ <p>We have moved.<meta http-equiv=refresh content="3;new">
            page       ¦ <meta http-equiv=refresh content="30; url=new">Soon
            page       ¦ <meta http-equiv=refresh content="3; url=slide2"><img src=slide1.jpg>
            page       ¦ <meta http-equiv=refresh content="0; url=page">Live
            page       ¦ <meta http-equiv=refresh content="0; url=setup.zip">Thanks
            page       ¦ <noscript><meta http-equiv=refresh content="0; url=/nojs"></noscript>Hello
            page       ¦ <p>The end.
            page       ¦ <title>404</title><p>The 404th strip.
            page       ¦ <title>How to fix 404 Not Found errors</title><p>Servers say "Page not found" when a link is dead.
            page       ¦ <h1>404 Not Found: what it means</h1><p>A status code.
            page       ¦ <h1>Maintenance</h1><p>Change the oil each spring.
            page       ¦ <h1>News</h1><p>It rained.<aside><h2>Login</h2><form><input type=password></form></aside>
            page       ¦ <form>로그인 <input type=password></form><a href=/a>a</a><a href=/b>b</a><a href=/c>c</a>
            page       ¦ <h1>News</h1><p>It rained all day, and all night.</p><form><input type=password></form>
            page       ¦ <p>등록된 게시물이 없습니다.
            page       ¦ <div id=app></div><script>function no() { alert('x'); history.back(); }</script>
            page       ¦ <script>alert('Welcome')</script><p>Hello
            page       ¦ <frameset><frame src=main></frameset>
            """)
    void aPageIsWhatItShows(String verdict, String markup) {
        assertThat(verdict(markup, URL)).isEqualTo(verdict);
    }

    @Test
    void anArticleMayHaveANoticeForItsTitle() {
        assertThat(verdict("<h1>404 Not Found</h1><p>" + "The server cannot find it. ".repeat(20), URL))
                .isEqualTo("page");
    }

    @Test
    void aLoginPageIsAPageWhereItWasAskedFor() {
        assertThat(verdict(
                        "<h1>Please sign in</h1><input type=password>", WebUrl.of("https://site.example/wp-login.php")))
                .isEqualTo("page");
    }

    private static String verdict(String markup, WebUrl url) {
        return SoftErrorDetector.of(Html.parse(new Text(markup, UTF_8), url), url, BODY, false)
                .map(outcome -> outcome instanceof Outcome.Failed failed
                        ? failed.why().cause().name().toLowerCase(Locale.ROOT)
                        : ((Outcome.Redirected) outcome).target().path())
                .orElse("page");
    }
}
