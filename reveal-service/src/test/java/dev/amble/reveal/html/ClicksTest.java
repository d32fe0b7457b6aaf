package dev.amble.reveal.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.job.Tier;
import dev.amble.common.text.Text;
import dev.amble.common.url.WebUrl;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ClicksTest {
    private static final String FORMS = """
            <form name=search action=/search><input name=q value=""><input type=submit name=go value=Go></form>
            <form name=board id=boardForm method=post action=/list>
              <input type=hidden name=pageIndex id=at value=1><input type=hidden name=no>
              <input type=hidden name=token value="a+b"><input type=checkbox name=all>
              <select name=in><option value=t>Title<option value=b selected>Body</select>
            </form>
            """;

    private static String click(String markup) {
        Html page = Html.parse(new Text(markup, UTF_8), WebUrl.of("https://example.com/board"));
        return Clicks.request(page, page.document().expectFirst("#it"), Tier.CRAWL)
                .map(request -> request.method() + " " + request.linkKey().replace("https://example.com", ""))
                .orElse("none");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            document.board.pageIndex.value = n; document.board.submit();           | POST /list pageIndex=2&no=&token=a%2Bb&in=b
            var f = document.board; f.no.value = n; f.action = '/view'; f.submit() | POST /view pageIndex=1&no=2&token=a%2Bb&in=b
            $('#at').val(n); $("#boardForm").attr("action", "/l/" + n).submit();   | POST /l/2 pageIndex=2&no=&token=a%2Bb&in=b
            $("input[name='no']").val(n); $('form').attr({method: 'get', action: '/v'}).submit() | GET /v?in=b&no=2&pageIndex=1&token=a%2Bb
            if (!n) { n = 1; } document.getElementById("at").value = n; send();    | POST /list pageIndex=2&no=&token=a%2Bb&in=b
            var url = '/p?n=' + encodeURIComponent(n); url += '&m=1'; location.href = url; | GET /p?m=1&n=2
            /* f.action = '/old'; */ document.forms['board'].elements['no'].value = n; send() | POST /list pageIndex=1&no=2&token=a%2Bb&in=b
            board.pageIndex.value = n + 1; board.submit();                         | none
            board.pageIndex.value = count(n); board.submit();                      | none
            if (n) board.action = '/a'; else board.action = '/b'; board.submit();  | none
            if (confirm('Sure?')) { board.no.value = n; board.submit(); }          | none
            board.no.value = n; board.action = '/delete.do'; board.submit();       | none
            go(n)                                                                  | none
            """)
    void aFunctionOfThePageIsFollowed(String body, String request) {
        String script = "<script>function go(n) {" + body + "} function send() { document.board.submit(); }</script>";

        assertThat(click(FORMS + script + "<a id=it href=# onclick=\"go('2'); return false\">2</a>"))
                .isEqualTo(request);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            <a id=it href=?p=2>                                          | GET /board?p=2
            <a id=it href="javascript:linkPage(3)">                      | POST /list pageIndex=3&no=&token=a%2Bb&in=b
            <a id=it href=# data-page=3>                                 | POST /list pageIndex=3&no=&token=a%2Bb&in=b
            <a id=it href="javascript:like(3)">                          | none
            <button id=it hx-get="/rows?after=9">                        | GET /rows?after=9
            <button id=it data-url="/rows?after=9" disabled>             | none
            <form action=/l><button id=it name=page value=2>2            | GET /l?page=2
            <form method=post><input id=it type=submit name=x value=Delete> | none
            <form method=post><input type=hidden name=__VIEWSTATE value=s><a id=it href="javascript:__doPostBack('grid','Page$2')"> | POST /board __VIEWSTATE=s&__EVENTTARGET=grid&__EVENTARGUMENT=Page%242
            <form method=post><input type=hidden name=__VIEWSTATE value=s><a id=it href="javascript:__doPostBack('grid','Delete$2')"> | none
            """)
    void otherControls(String control, String request) {
        assertThat(click(FORMS + control)).isEqualTo(request);
    }
}
