package dev.amble.frontier.trap;

import dev.amble.common.message.Reason;

/** A pattern by which a page generates a link from its own URL. A site can generate such links without end. */
public enum Stride {
    /** Another page of the same list. */
    PAGE("further pages"),
    DATE("a calendar's pages"),
    /** The next id, or another number in the same place. */
    NUMBER("numbered pages"),
    /** One more filter in the query, or a change to the filters that were added. */
    FILTER("sort orders and filters"),
    /** Any other query on the same path. */
    QUERY("variants of one query"),
    GROWTH("ever longer addresses"),
    /** A session id or the like that is new on each page. */
    TOKEN("addresses with a changing id");

    private final String pages;

    Stride(String pages) {
        this.pages = pages;
    }

    public Reason asTrap() {
        return new Reason(Reason.Cause.TRAP, "a crawler trap: " + pages + " keep bringing nothing new");
    }

    /** Whether such links have a direction: next or previous. */
    boolean directed() {
        return this == PAGE || this == DATE || this == NUMBER;
    }

    /** Whether a page's own number or date is navigation, and so does not count as content. */
    boolean countsItself() {
        return this == PAGE || this == DATE || this == GROWTH;
    }

    /** How many such links in a row are followed without a check. Ordinary sites have short series everywhere. */
    int unjudged() {
        return this == NUMBER ? 2 : this == GROWTH ? 1 : 0;
    }
}
