package dev.amble.e2e.compat;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.amble.common.Internal;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.core.io.ClassPathResource;

class PublicTypesTest {
    @Test
    void noTypeBecomesOrStopsBeingPublicByAccident() throws IOException {
        List<String> listed = new ClassPathResource("released/public-types.txt")
                .getContentAsString(UTF_8)
                .lines()
                .toList();
        List<String> present = new ClassFileImporter()
                .withImportOption(new ImportOption.DoNotIncludeTests()).importPackages("dev.amble").stream()
                        .filter(type -> isPublic(type) && !type.isEquivalentTo(Internal.class))
                        .map(type -> type.getName().substring("dev.amble.".length()))
                        .toList();

        assertThat(present.stream().filter(type -> !listed.contains(type)))
                .as(
                        "new public types: make them package-private or @Internal, or list them in public-types.txt for good")
                .isEmpty();
        assertThat(listed.stream().filter(type -> !present.contains(type)))
                .as("public types that are gone: leave a forwarder in src/compat/java")
                .isEmpty();
    }

    private static boolean isPublic(JavaClass type) {
        return (type.getModifiers().contains(JavaModifier.PUBLIC)
                        || type.getModifiers().contains(JavaModifier.PROTECTED))
                && !type.isAnnotatedWith(Internal.class)
                && type.getEnclosingClass().map(PublicTypesTest::isPublic).orElse(true);
    }
}
