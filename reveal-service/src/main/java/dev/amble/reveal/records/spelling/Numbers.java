package dev.amble.reveal.records.spelling;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads a number with the label, currency and unit that sites put round it. Only known words may stand there, since
 * text that merely holds a digit is the usual sign of a changed layout.
 */
public final class Numbers {
    private static final String LABELS = ValueText.anyOf("""
            조회수? 추천수? 댓글수? 좋아요 리뷰 후기 평점 별점 가격 판매가 정가 할인가 금액 배송비 재고 수량 관중 총 약 합계
            price total views? hits likes? comments? reviews? rating score stock qty quantity about no\\. \\#
            """);
    private static final String CURRENCIES = ValueText.anyOf("[A-Z]{0,2}\\p{Sc} \\\\ KRW USD EUR GBP JPY CNY CAD AUD");
    private static final String UNITS = ValueText.anyOf("""
            원 달러 엔 유로 개 명 회 건 점 위 번 세 살 권 장 대 곡 편 표 쪽 층 평 승 패 무 골 타 호 뷰 경기 이닝 포인트 % %p
            won dollars? euros? yen views? hits? likes? comments? repl(?:y|ies) reviews? ratings? votes? points? pts
            stars? items? pages? people followers? downloads? results? sold pcs ea st nd rd th
            kg mg (?-i:g) lbs? oz km cm mm m2 ml (?-i:L) kcal KB MB GB TB °C km/h
            """);

    /** Powers of ten. A lone "m" is in neither table: it means metres or minutes as often as millions. */
    private static final Map<String, Integer> SCALES =
            Map.of("k|K|(?i:thousand)", 3, "M|(?i:mn|million)", 6, "B|(?i:bn|billion)", 9, "(?i:trillion)", 12);

    private static final String SMALL_STEPS = "십백천";
    private static final String LARGE_STEPS = "만억조";

    private static final String DIGITS = "(?:[1-9]\\d{0,2}(?:,\\d{3})+|\\d+)(?:\\.\\d+)?|\\.\\d+";
    private static final Pattern LABELLED = Pattern.compile("(?:" + LABELS + " ?:? ?)?(?<sign>[-+−])? ?(?:" + CURRENCIES
            + " ?)?(?<late>[-−])?(?<amount>[\\d.].*?) ?(?:" + UNITS + "|" + CURRENCIES + ")?");
    private static final Pattern WESTERN = Pattern.compile("(" + DIGITS + ") ?(\\p{Alpha}*)");
    private static final Pattern KOREAN = Pattern.compile("\\G(" + DIGITS + ")? ?([십백천])?([만억조])? ?");
    private static final Pattern BRACKETED_COUNT = Pattern.compile("(?:\\((\\d+)\\)|\\[(\\d+)])$");

    private Numbers() {}

    public static Optional<BigDecimal> read(String text) {
        Matcher number = LABELLED.matcher(BRACKETED_COUNT
                .matcher(ValueText.plain(text))
                .replaceFirst(" $1$2")
                .strip());
        if (!number.matches()) return Optional.empty();
        String amount = number.group("amount");
        boolean negative = number.group("late") != null
                || !requireNonNullElse(number.group("sign"), "+").equals("+");
        return western(amount).or(() -> korean(amount)).map(value -> negative ? value.negate() : value);
    }

    private static Optional<BigDecimal> western(String amount) {
        Matcher parts = WESTERN.matcher(amount);
        if (!parts.matches()) return Optional.empty();
        BigDecimal number = decimal(parts.group(1));
        return parts.group(2).isEmpty()
                ? Optional.of(number)
                : SCALES.entrySet().stream()
                        .filter(scale -> parts.group(2).matches(scale.getKey()))
                        .findFirst()
                        .map(scale -> number.scaleByPowerOfTen(scale.getValue()));
    }

    /** As in 1억 2천500만: the small steps add up to a group, which the large step after them multiplies. */
    private static Optional<BigDecimal> korean(String amount) {
        BigDecimal total = BigDecimal.ZERO;
        BigDecimal group = BigDecimal.ZERO;
        int lastSmall = Integer.MAX_VALUE;
        int lastLarge = Integer.MAX_VALUE;
        Matcher term = KOREAN.matcher(amount);
        for (int end = 0; end < amount.length(); end = term.end()) {
            if (!term.find() || (term.group(1) == null && term.group(2) == null)) return Optional.empty();
            int small = term.group(2) == null ? 0 : SMALL_STEPS.indexOf(term.group(2)) + 1;
            int large = term.group(3) == null ? 0 : 4 * (LARGE_STEPS.indexOf(term.group(3)) + 1);
            if (small >= lastSmall || large >= lastLarge) return Optional.empty();
            group = group.add(decimal(requireNonNullElse(term.group(1), "1")).scaleByPowerOfTen(small));
            lastSmall = small;
            if (large > 0) {
                total = total.add(group.scaleByPowerOfTen(large));
                group = BigDecimal.ZERO;
                lastSmall = Integer.MAX_VALUE;
                lastLarge = large;
            }
        }
        return Optional.of(total.add(group));
    }

    private static BigDecimal decimal(String digits) {
        return new BigDecimal(digits.replace(",", ""));
    }
}
