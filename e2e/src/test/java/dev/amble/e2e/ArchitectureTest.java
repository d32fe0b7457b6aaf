package dev.amble.e2e;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.net.URL;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses AMBLE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.amble");

    private static final String CLIENTS = String.join(
            "|",
            "java\\.net\\.(Socket|DatagramSocket|(Http)?URLConnection|http\\.(HttpClient|WebSocket))",
            "java\\.nio\\.channels\\.(Asynchronous)?SocketChannel",
            "javax\\.net\\.(ssl\\.SSL)?SocketFactory",
            "okhttp3\\.OkHttpClient",
            "org\\.jsoup\\.Connection",
            "org\\.springframework\\.web\\.client\\..*",
            "software\\.amazon\\.awssdk\\..*");

    @Test
    void servicesShareCommonAndNothingElse() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("common")
                .definedBy("dev.amble.common..")
                .layer("frontier")
                .definedBy("dev.amble.frontier..")
                .layer("fetcher")
                .definedBy("dev.amble.fetcher..")
                .layer("reveal")
                .definedBy("dev.amble.reveal..")
                .layer("cli")
                .definedBy("dev.amble.cli..")
                .whereLayer("common")
                .mayNotAccessAnyLayer()
                .whereLayer("frontier")
                .mayOnlyAccessLayers("common")
                .whereLayer("fetcher")
                .mayOnlyAccessLayers("common")
                .whereLayer("reveal")
                .mayOnlyAccessLayers("common")
                .check(AMBLE);
    }

    @Test
    void commandsAreThinClients() {
        noClasses()
                .that()
                .resideInAPackage("dev.amble.cli..")
                .and()
                .resideOutsideOfPackage("dev.amble.cli.stack")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                        "dev.amble.frontier..",
                        "dev.amble.fetcher..",
                        "dev.amble.reveal..",
                        "org.springframework..",
                        "org.apache.kafka..",
                        "java.sql.."))
                .check(AMBLE);
    }

    @Test
    void onlyTheFetcherConnectsToSites() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.amble.fetcher..")
                .and()
                .haveNameNotMatching("dev\\.amble\\.frontier\\.alert\\.Webhook.*")
                .and()
                .resideOutsideOfPackages("dev.amble.reveal.browser.cdp", "dev.amble.reveal.browser.chromium")
                .and()
                .haveNameNotMatching("dev\\.amble\\.common\\.store\\.S3.*")
                .and()
                .resideOutsideOfPackage("dev.amble.cli.client")
                .should()
                .dependOnClassesThat(nameMatching(CLIENTS))
                .orShould()
                .callMethod(URL.class, "openConnection")
                .orShould()
                .callMethod(URL.class, "openStream")
                .because("a request that passes no lane is not paced")
                .check(AMBLE);
    }

    @Test
    void revealKeepsNoState() {
        noClasses()
                .that()
                .resideInAPackage("dev.amble.reveal..")
                .should()
                .dependOnClassesThat(resideInAnyPackage("java.sql..", "javax.sql..", "org.springframework.jdbc.."))
                .check(AMBLE);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(AMBLE.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .filteredOn(each -> !each.isAnnotatedWith(NullMarked.class))
                .isEmpty();
    }
}
