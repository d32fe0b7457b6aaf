package dev.amble.common.url;

import java.util.regex.Pattern;

/** Recognises the URLs of login pages. */
public final class Logins {
    private static final Pattern LOGIN = Pattern.compile(
            "(?i)(^|/)(wp-|n|member_?|user_?)?(log[_-]?[io]n|sign[_-]?(in|up)|register|join|auth)([_-]?(form|page))?(\\.\\w+|/)?$");
    private static final Pattern IN_QUERY = Pattern.compile(
            "(?i)(^|&)(action|act|do|mode|page|title)=[\\w:%]*+(?<=login|loginform|createaccount)(&|$)");

    private static final Pattern WAY_BACK = Pattern.compile(
            "(?i)(?<=[?&])(next|continue|destination|goto|from|\\w{0,20}url|ref(er+er)?|\\w{0,20}(return|redir|back)\\w{0,20})=[^&]*+&?");

    private Logins() {}

    /**
     * Removes a return address such as {@code ?next=}, which would make the one login page look different on every
     * link.
     */
    public static WebUrl withoutWayBack(WebUrl url) {
        return url.query() != null && isAt(url)
                ? WebUrl.stored(WAY_BACK.matcher(url.toString()).replaceAll(""))
                : url;
    }

    public static boolean isAt(WebUrl url) {
        String query = url.query();
        return LOGIN.matcher(url.path()).find()
                || (query != null && IN_QUERY.matcher(query).find());
    }
}
