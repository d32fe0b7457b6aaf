package dev.amble.reveal.draft.column;

import dev.amble.common.Internal;
import dev.amble.reveal.html.Labels;
import dev.amble.reveal.html.Words;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The kinds of value that most sites have, and the labels, classes and keys that name them. */
@Internal
public enum Meaning {
    // A compound name has the first meaning that fits: "comment-count" is no title, and "post-date" no body.
    UPDATED("updated modified lastmod datemodified lastmodified 수정일 수정일시 최종수정일"),
    DATE("date datetime time published pubdate datepublished created createdat posted postedon regdate regdt wdate when"
            + " 날짜 일자 일시 작성일 작성일자 작성일시 등록일 등록일자 등록일시 게시일 게시일자 발행일"),
    VIEWS("views hit hits viewcount readcount 조회 조회수"),
    COMMENTS("comments replies cmt commentcount 댓글 댓글수"),
    AUTHOR("author writer byline creator poster by postedby from username nick nickname 작성자 글쓴이 등록자 이름 닉네임 기자"),
    PRICE("price cost saleprice 가격 판매가 판매가격 금액"),
    CATEGORY("category categories cat cate postedin categorizedas 분류 카테고리 구분"),
    TAGS("tags tag tagged keywords 태그"),
    FILES("files file attachment attachments attach download 첨부 첨부파일 파일"),
    BRAND("brand manufacturer 브랜드 제조사"),
    RATING("rating ratingvalue 평점 별점"),
    SKU("sku 상품코드"),
    IMAGE("image thumbnail thumb img photo picture 이미지 사진"),
    TITLE("title subject headline tit sbj name 제목 글제목 상품명"),
    SUMMARY("summary excerpt description desc teaser lead 요약"),
    BODY("body content contents con cont text articlebody 내용 본문"),
    /** A row's number, which changes as the list grows. */
    ROW("no num number # 번호 순번 연번");

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable
    private final Set<String> words;

    Meaning(String words) {
        this.words = Words.setOf(words);
    }

    /** For a label, all of which must be known: "Closing date" is a field of its own. */
    public static Optional<Meaning> ofLabel(String label) {
        String key = Labels.key(label).replaceAll("[._-]", "");
        return Stream.of(values())
                .filter(meaning -> meaning.words.contains(key))
                .findFirst();
    }

    /** For a class, an id or a key, of which one word is enough. */
    public static Optional<Meaning> ofName(String name) {
        List<String> words = Words.in(name);
        return ofLabel(name)
                .or(() -> Stream.of(values())
                        .filter(meaning -> words.stream().anyMatch(meaning.words::contains))
                        .findFirst());
    }

    public String fieldName() {
        return name().toLowerCase(Locale.ROOT);
    }
}
