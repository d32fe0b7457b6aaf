package dev.amble.reveal.standin;

import dev.amble.common.message.Outcome;
import dev.amble.common.message.Reason;
import dev.amble.common.store.BodyRef;
import dev.amble.reveal.html.Html;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The phrases of error, maintenance and login pages. A text matches only if its whole first sentence is such a phrase.
 */
enum ErrorPhrase {
    MISSING(Reason.Cause.MISSING, false, "a \"not found\" page", """
            (4(04|10)\\W*)?(error\\W*)?(404\\W*)?((the|this|that|requested|your) ){0,2}\
            ((page|file|post|article|item|product|document|resource|content|url|image|photo|topic|thread|album) )?\
            (/\\S* )?((that )?you('re| are| were| have)? (looking for|requested|asked for) )?\
            ((was |is )?not found|(can ?not|can't|could not|couldn't) be found|(does not|doesn't|no longer) exists?\
            |is (no longer|not) available|(has been|was) (removed|deleted))( on this server| or .{1,60}|\\W*404\\W*)?\
            |this (page|content) isn't available|(error|http|http error) 404|404\\W*error|no such (page|post|file|article|item)\
            |we (can ?not|can't|could not|couldn't) find ((the|that|this) page|what you).{0,40}\
            |.{0,30}(페이지|게시물|게시글|글|파일|상품|문서|게시판|자료|주소|이미지)[을를이가은는]? ?\
            (찾을 수(가)? 없(습니다|음|어요)|존재하지 않(습니다|음|아요)|삭제되었습니다)\
            |.{0,20}(존재하지 않는|삭제된|없는) ?(페이지|게시물|게시글|글|파일|상품|문서|게시판|자료)(입니다|이에요)\
            |.{0,20}삭제되었거나 .{0,30}다|.{0,20}ページ[がは]見つかりません(でした)?"""),
    BROKEN(Reason.Cause.ERROR_PAGE, true, "an error page", """
            (50[0-4]\\W*)?(internal server error|server error( in '.*' application)?|bad gateway|gateway time-?out\
            |service (is )?(temporarily )?unavailable)(\\W*50[0-4]\\W*)?|(error|http|http error|http status) 50[0-4].{0,30}\
            |(database|db|mysql|sql)( connection)? (error|failed)(:.*| occurred)?|a database error (has )?occurred\
            |error establishing a database connection|(php )?(fatal|parse) error ?: .*|sqlstate\\[.*\
            |(could not|can ?not|can't|unable to|failed to) connect to (the )?(local )?(database|db|mysql).*\
            |(.*mysql.*: |connection failed: )?too many connections( in /.*)?\
            |you have an error in your sql syntax.*|microsoft ole db provider .*error '\\w+'.*\
            |(429\\W*)?too many requests|rate limit exceeded\
            |an? (unexpected |internal )?error (has )?occurr?ed( while .{1,60})?\
            |something went wrong|(please )?try (again )?later|(the )?server is (too )?busy|whitelabel error page\
            |there has been a critical error on (this|your) website\
            |.{0,30}(오류|에러|장애)가 발생(했|하였)습니다|(서버|시스템|데이터베이스|db)( ?(접속|연결))? ?(오류|에러|실패)(입니다)?\
            |.{0,20}(데이터베이스|db|서버)에? ?(접속|연결)(할 수 없습니다|에 실패(했|하였)습니다)|일시적인 (오류|장애).{0,30}\
            |잠시 후에? ?다시 (시도|이용|접속)해 ?주(세요|십시오|시기 바랍니다)"""),
    CLOSED(Reason.Cause.ERROR_PAGE, true, "a maintenance page", """
            ((the |this |our )?(web ?site|site|service|server|system)( is)? |we('re| are) )?(currently |temporarily )?\
            (under(going)?|(down|closed|offline) for) (scheduled |routine )?maintenance|maintenance (mode|in progress)\
            |briefly unavailable for scheduled maintenance|we('ll| will) be (right back|back (soon|shortly))\
            |(현재|지금은)? ?(서비스|시스템|서버|사이트|홈페이지)? ?(정기|긴급|임시)? ?점검 ?(작업 )?중(입니다|이에요)?"""),
    DENIED(Reason.Cause.ERROR_PAGE, false, "a page that refuses access", """
            (403\\W*)?access (is )?denied|request rejected|this account has been suspended\
            |403\\W*forbidden|(you (do not|don't) have permission to .{1,60})\
            |.{0,20}(잘못된|비정상적인) (접근|경로|요청)입니다|.{0,20}권한이 없습니다"""),
    LOGIN(Reason.Cause.LOGIN, false, "a login page", """
            (please |you (must|need to|have to) )(log ?in|sign ?in|be (logged|signed) in)( (to|first|before)\\b.{0,60})?\
            |(log ?in|sign ?in|authentication)( is)? required|(log|sign) ?in to (continue|view|see).{0,40}\
            |(your )?session (has )?(expired|timed out)\
            |.{0,20}로그인(이|을)? ?(필요|(하신 )?후에? ?이용|해 ?주|하셔야).{0,20}|회원만 .{0,20}(있습니다|가능합니다)""");

    private static final int LONGEST = 200;
    private static final Pattern PREAMBLE = Pattern.compile(
            "^([^\\p{L}\\p{N}]*+((we're |we are )?sorry|oops|whoops|error(?= ?[:!-])|죄송합니다)(, but)?)*+[^\\p{L}\\p{N}]*+");
    private static final Pattern SENTENCE_END = Pattern.compile("[.!。…]++(\\s|$)|[.!]?\\\\n");

    private final Reason.Cause cause;
    private final boolean retryable;
    private final String name;

    @SuppressWarnings("ImmutableEnumChecker") // a Pattern is immutable
    private final Pattern words;

    ErrorPhrase(Reason.Cause cause, boolean retryable, String name, String words) {
        this.cause = cause;
        this.retryable = retryable;
        this.name = name;
        this.words = Pattern.compile(words);
    }

    static Optional<ErrorPhrase> in(String text) {
        String plain = text.substring(0, Math.min(text.length(), LONGEST))
                .toLowerCase(Locale.ROOT)
                .replace('’', '\'');
        String sentence = SENTENCE_END.split(PREAMBLE.matcher(plain).replaceFirst(""), 2)[0].strip();
        return Stream.of(values())
                .filter(notice -> notice.words.matcher(sentence).matches())
                .findFirst();
    }

    /**
     * @param quoted the site's own words, or empty
     */
    Outcome.Failed failure(String quoted, BodyRef page) {
        String words = Html.caption(quoted.substring(0, Math.min(quoted.length(), LONGEST / 2)));
        String detail = name + " came in its place" + (words.isEmpty() ? "" : ": \"" + words + "\"");
        String remedy = this == LOGIN ? "; give the job your session with --cookies" : "";
        return new Outcome.Failed(new Reason(cause, detail + remedy), retryable, 0, page);
    }
}
