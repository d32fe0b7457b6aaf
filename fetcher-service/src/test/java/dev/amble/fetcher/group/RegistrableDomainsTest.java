package dev.amble.fetcher.group;

import static org.assertj.core.api.Assertions.assertThat;

import dev.amble.common.url.Host;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RegistrableDomainsTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            example.com, example.com
            www.img.example.com, example.com
            anna.blogspot.com, blogspot.com
            anna.github.io, github.io
            bucket.s3.amazonaws.com, amazonaws.com
            a.b.compute.amazonaws.com, amazonaws.com
            blog.example.co.kr, example.co.kr
            my_blog.example.co.kr, example.co.kr
            www.my_shop.co.kr, my_shop.co.kr
            www.shop.kawasaki.jp, www.shop.kawasaki.jp
            www.city.kawasaki.jp, city.kawasaki.jp
            www.xn--9n2bp8q.xn--3e0b707e, xn--9n2bp8q.xn--3e0b707e
            a.b.xn--55qx5d.cn, b.xn--55qx5d.cn
            co.uk, co.uk
            b1.shared.test, shared.test
            a1.test, a1.test
            localhost, localhost
            192.0.2.1,
            2001:db8::1,
            """)
    void groupsHostsByTheIcannPartOfTheList(String host, String domain) {
        assertThat(RegistrableDomains.of(new Host(host))).isEqualTo(Optional.ofNullable(domain));
    }
}
