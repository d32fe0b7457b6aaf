package dev.amble.reveal.read;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.message.Finding;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A page is read as one, in its own charset, whatever its server calls it. */
class LabelsTest {
    private static final List<String> TYPES = Arrays.asList(
            null,
            "",
            "text/html",
            "text/plain",
            "application/octet-stream",
            "image/jpeg",
            "application/json",
            "text/html; charset=nonsense");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            x-windows-949 | euc-kr ks_c_5601-1987 windows-949 "EUC-KR" | 똠방각하, 우리 동네 사진 게시판입니다
            windows-31j   | Shift_JIS x-sjis                          | ①写真の掲示板です。春に撮った花の写真を載せています。どうぞご覧ください
            x-eucJP-Open  | euc-jp                                    | 写真の掲示板です。春に撮った花の写真を載せています。どうぞご覧ください
            GBK           | gb2312 gbk                                | 朱镕基，这里是春天拍摄的花卉照片，欢迎大家欣赏
            windows-1251  | windows-1251 cp1251                       | Фотографии. Здесь собраны фотографии цветов, снятые весной
            windows-1252  | iso-8859-1 us-ascii                       | Café: voilà les “photos” de l’été, prises près de la forêt
            UTF-8         | utf-8 utf8                                | 똠방각하, 우리 동네 사진 게시판입니다
            UTF-16        | utf-16 euc-kr                             | 똠방각하, 우리 동네 사진 게시판입니다
            x-UTF-16LE-BOM | utf-16 utf-8                             | 똠방각하, 우리 동네 사진 게시판입니다
            """)
    void aCharsetIsFoundWithOrWithoutItsLabel(String charset, String labels, String title) {
        String page = "<title>" + title + "</title><p><a href=/a>More</a>";
        byte[] bare = page.getBytes(Charset.forName(charset));
        for (String label : labels.split(" ")) {
            byte[] withMeta = ("<meta charset=" + label + ">" + page).getBytes(Charset.forName(charset));
            assertThat(title(bare, "text/html; charset=" + label))
                    .as("header %s", label)
                    .isEqualTo(title);
            assertThat(title(withMeta, "text/plain")).as("meta %s", label).isEqualTo(title);
        }
        TYPES.forEach(type -> assertThat(title(bare, type)).as(type).isEqualTo(title));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<meta charset=utf-16><title>Title</title>",
                "<?xml version='1.0'?><!DOCTYPE html PUBLIC 'x' 'y'><html xmlns='http://www.w3.org/1999/xhtml'><title>Title</title></html>",
                "Notice: undefined index in line 3<br><title>Title</title>",
                "[Notice] We have moved <a href=new>here</a><h1>Title</h1>",
                "From: us\nDate: today\n<h1>Title</h1>",
                "Oh\u0001\u0002\u0000<html><title>Title</title>",
                "<!-- LONG --><!doctype html><title>Title</title>",
                "BLANK<!doctype html><title>Title</title>"
            })
    void aPageIsOneUnderAnyType(String page) {
        byte[] bytes = page.replace("LONG", "licence ".repeat(1000))
                .replace("BLANK", "\n".repeat(9000))
                .getBytes(UTF_8);

        TYPES.forEach(type -> assertThat(title(bytes, type)).as(type).isEqualTo("Title"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\uFEFF {\"a\": \"<div>\"}", "\n[{\"a\": \"<div>\"}]", "[1, \"<div>\"]"})
    void jsonIsNoPageUnderAnyType(String json) {
        TYPES.forEach(type ->
                assertThat(title(json.getBytes(UTF_8), type)).as(type).contains("not a page but application/json"));
    }

    private static String title(byte[] body, String type) {
        Finding found = ReaderFixture.read(ReaderFixture.PAGE, body, type);
        return found instanceof Finding.Page page ? page.title() : found.toString();
    }
}
