package dev.amble.frontier.trap;

import dev.amble.common.message.Reason;

/** How a link is made from the address of its own page. A site can go on making such links for ever. */
public enum Stride {
    /** Another page of the same list. */
    PAGE("further pages"),
    DATE("a calendar's pages"),
    /** The next id, or another number in the same place. */
    NUMBER("numbered pages"),
    /** One more condition in the query, or another choice of conditions after that. */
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

    /** Whether it leads forwards or back along a row. */
    boolean directed() {
        return this == PAGE || this == DATE || this == NUMBER;
    }

    /** Whether its pages are views of something, whose own number is no content. */
    boolean countsItself() {
        return this == PAGE || this == DATE || this == GROWTH;
    }

    /** Ordinary sites take these strides all the time, so the first few in a row are not looked into. */
    int unjudged() {
        return this == NUMBER ? 2 : this == GROWTH ? 1 : 0;
    }
}
