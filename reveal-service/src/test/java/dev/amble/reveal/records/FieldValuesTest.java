package dev.amble.reveal.records;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Entry;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FieldValuesTest {
    private static Entry read(String field, String body) {
        return new RecordsFixture("fields: {x: " + field + "}").entry(body);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            h1                                        | <h1> a&nbsp; <b>b</b> </h1><h1>c</h1> | "a b"
            h1                                        | <p>                                   | null
            {select: p, type: integer}                | <p>-                                  | null
            {select: p, type: integer}                | <p>1.2만                              | 12000
            {select: p, type: integer, regex: 'of (.+)'} | <p>3 of 1,200                      | 1200
            {select: p, type: boolean}                | <p>예                                 | true
            {select: time, type: date}                | <time datetime=2026-12-05>long ago    | "2026-12-05"
            {select: img, type: url}                  | <base href=/files/><img src=a.png>    | "https://example.com/files/a.png"
            {select: p, type: html}                   | <p>a <b>b</b>                         | "a <b>b</b>"
            {select: li@id, many: true, type: number} | <li id=1.50><li><li id=2>             | [1.5,2]
            td                                        | <tr><td>bare row                      | "bare row"
            item > link                               | <?xml version="1.0"?><item><link>a</link></item> | "a"
            $.a                                       | {"a": "x\\u0000y"}                    | "xy"
            $.a.b                                     | {"a": null}                           | null
            {select: $.a, type: number}               | )]}', {"a": 1e3}                      | 1000
            {select: $.a, many: true}                 | {"a": ["x", null, 2]}                 | ["x","2"]
            {select: '$.a[?(@.n > 1)].n', type: integer} | {"a": [{"n": 1}, {"n": 2}]}        | 2
            {select: $.a.length(), type: integer}     | {"a": [5, 6, 7]}                      | 3
            """)
    void aFieldIsTyped(String field, String body, String json) {
        Entry entry = read(field, body);

        assertThat(entry.problems()).isEmpty();
        assertThat(entry.fields().get("x")).hasToString(json);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {select: h1, required: true}           | <p>         | x (h1): is required, but the selector matched nothing
            {select: p, required: true}            | <p>&nbsp;   | found only ""
            {select: p, required: true, regex: z}  | <p>a        | regex z is not in "a"
            {select: p, type: integer}             | <p>공지 12  | x (p): "공지 12" is not a number
            {select: p, type: integer}             | <p>1.234    | is not a whole number
            {select: p, type: integer, min: 0}     | <p>-1       | is under min 0
            {select: p, type: number, max: 1}      | <p>1.01     | is over max 1
            {select: p, pattern: ^공지}            | <p>광고     | does not match pattern ^공지
            {select: p, type: date}                | <p>1/2/2026 | dateFormat
            {select: p, type: boolean}             | <p>maybe    | neither true nor false
            {select: a, type: url}                 | <a href=javascript:go()> | is not an http or https URL
            {select: p, pattern: '(.*a){25}b'}     | <p>aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa | takes too long
            $.a                                    | {"a": [1]}  | add many: true
            $.a                                    | <p>Sign in  | needs JSON, but met "<p>Sign in"
            {select: $.a, type: number}            | {"a": 1e999999999} | is not a number
            """)
    void aValueOfTheWrongShapeIsAProblem(String field, String body, String problem) {
        assertThat(read(field, body).problems()).singleElement().asString().contains(problem);
    }
}
