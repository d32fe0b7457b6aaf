package dev.amble.common.url;

import java.util.HexFormat;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises session ids and tracking parameters, which do not change what a URL refers to. */
final class IgnoredUrlParts {
    /** A servlet's path parameter, or the folder of ASP.NET's sessions without cookies. */
    private static final Pattern IN_PATH =
            Pattern.compile("(?i);(\\w{0,20}jsessionid\\w{0,20}|phpsessid|sid)=[^/;]*|/\\(S\\([a-z0-9]{24}\\)\\)(?=/)");

    private static final Set<String> SESSIONS = names(
            "jsessionid phpsessid asp.net_sessionid cfid cftoken oscsid zenid xtcsid modsid force_sid bv_sessionid");

    /** With a small number as value, these may name a conference or parliamentary session instead. */
    private static final Set<String> PERHAPS_SESSIONS = names("sessid sess_id sessionid session_id");

    private static final Set<String> TRACKERS = names("""
            gclid gclsrc dclid gbraid wbraid gad_source gad_campaignid srsltid _ga _gl fbclid igshid igsh msclkid
            twclid ttclid li_fat_id yclid ysclid napm mc_cid mc_eid mkt_tok _hsenc _hsmi __hstc __hssc __hsfp
            pk_campaign pk_kwd pk_source pk_medium mtm_campaign mtm_kwd mtm_source mtm_medium""");

    /** With {@code utm_*}, the only trackers that were removed from the oldest stored keys. */
    private static final Set<String> FIRST_TRACKERS = names("gclid fbclid msclkid");

    private IgnoredUrlParts() {}

    static String pathWithoutSession(String path) {
        return path.indexOf(';') < 0 && path.indexOf('(') < 0
                ? path
                : IN_PATH.matcher(path).replaceAll("");
    }

    /** Takes {@code name=value}. */
    static boolean isSession(String parameter) {
        return isSession(name(parameter), parameter);
    }

    static boolean isSessionOrTracker(String parameter) {
        return isSessionOr(TRACKERS, parameter);
    }

    static boolean isSessionOrFirstTracker(String parameter) {
        return isSessionOr(FIRST_TRACKERS, parameter);
    }

    private static boolean isSessionOr(Set<String> trackers, String parameter) {
        String name = name(parameter);
        return trackers.contains(name)
                || (name.length() > "utm_".length() && isWordFrom("utm_", name))
                || isSession(name, parameter);
    }

    private static boolean isSession(String name, String parameter) {
        if (name.equals("s") || name.equals("sid")) {
            String value = parameter.substring(name.length() + 1);
            return value.length() == 32 && value.chars().allMatch(HexFormat::isHexDigit);
        }
        if (PERHAPS_SESSIONS.contains(name)) {
            String value = parameter.substring(name.length() + 1);
            return value.isEmpty() || value.length() > 6 || !value.chars().allMatch(Character::isDigit);
        }
        return SESSIONS.contains(name) || isWordFrom("aspsessionid", name);
    }

    private static boolean isWordFrom(String prefix, String name) {
        return name.startsWith(prefix) && name.chars().allMatch(c -> c == '_' || Character.isLetterOrDigit(c));
    }

    /** In lower case; empty for a parameter without a value. */
    private static String name(String parameter) {
        return parameter.substring(0, Math.max(0, parameter.indexOf('='))).toLowerCase(Locale.ROOT);
    }

    private static Set<String> names(String names) {
        return Set.of(names.split("\\s+"));
    }
}
