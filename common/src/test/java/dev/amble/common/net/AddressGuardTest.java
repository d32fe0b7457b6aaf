package dev.amble.common.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The addresses are literals, so nothing is resolved, and nothing is connected to. */
class AddressGuardTest {
    @ParameterizedTest
    @CsvSource(textBlock = """
            93.184.216.34,        '',                      false, true
            2606:2800:220:1::1,   '',                      false, true
            172.32.0.1,           '',                      false, true
            64:ff9b::5db8:d822,   '',                      false, true
            127.0.0.1,            '',                      false, false
            127.9.0.1,            '',                      true,  true
            ::1,                  '',                      false, false
            ::1,                  '',                      true,  true
            0.0.0.0,              '',                      true,  false
            ::,                   '',                      true,  false
            10.1.2.3,             '',                      true,  false
            172.31.255.255,       '',                      false, false
            192.168.0.1,          '',                      false, false
            100.64.0.1,           '',                      false, false
            169.254.1.1,          '',                      true,  false
            255.255.255.255,      '',                      false, false
            fd00::1,              '',                      false, false
            fe80::1,              '',                      false, false
            ::ffff:10.0.0.1,      '',                      false, false
            64:ff9b::a00:1,       '',                      false, false
            2002:c0a8:1::1,       '',                      false, false
            10.1.2.3,             10.0.0.0/8,              false, true
            10.1.2.3,             10.1.9.9/16,             false, true
            10.1.2.3,             10.1.2.3,                false, true
            10.1.2.4,             10.1.2.3,                false, false
            fd00::1,              '10.0.0.0/8, fd00::/8',  false, true
            """)
    void allowsPublicAndNamedAddresses(String address, String allowNet, boolean loopbackOpen, boolean allowed)
            throws UnknownHostException {
        assertThat(new AddressGuard(List.of(allowNet)).allows(InetAddress.getByName(address), loopbackOpen))
                .isEqualTo(allowed);
    }

    @ParameterizedTest
    @ValueSource(strings = {"intranet", "10.0.0.0/33", "10", "true"})
    void namesASettingThatIsNoNetwork(String setting) {
        assertThatThrownBy(() -> new AddressGuard(List.of(setting)))
                .hasMessageContainingAll("AMBLE_ALLOW_NET", setting);
    }
}
