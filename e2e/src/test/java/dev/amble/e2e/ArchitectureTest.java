package dev.amble.e2e;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaCall.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.TOP_LEVEL_CLASSES;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.simpleName;
import static com.tngtech.archunit.core.domain.properties.CanBeAnnotated.Predicates.metaAnnotatedWith;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.core.domain.properties.HasOwner.Predicates.With.owner;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.PackageMatcher;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.amble.common.store.BodyStore;
import dev.amble.frontier.db.Db;
import java.net.URL;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.springframework.stereotype.Component;
import org.springframework.stereotype.Controller;

class ArchitectureTest {
    private static final JavaClasses AMBLE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.amble");

    /** Kept for programs that were compiled against the release. */
    private static final DescribedPredicate<JavaClass> FORWARDER = describe(
            "a forwarder",
            type -> Stream.iterate(
                            type,
                            Objects::nonNull,
                            each -> each.getEnclosingClass().orElse(null))
                    .anyMatch(each -> each.isAnnotatedWith(Deprecated.class)));

    /** From the top down. The ring lies below each kind's tables, so a new kind of job cannot need an edit to it. */
    private static final List<String> FRONTIER_LAYERS = List.of(
            "web..",
            "doctor",
            "markdown",
            "offline",
            "delivery",
            "retention",
            "metrics",
            "schedule",
            "check",
            "run",
            "history",
            "kind.*.store",
            "kind.*",
            "ring",
            "links",
            "policy",
            "item",
            "backlog",
            "unit",
            "task",
            "capture",
            "alert",
            "plan",
            "images.learn",
            "images.ladder",
            "trap",
            "pulse",
            "db");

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
    void aFrontierPackageUsesOnlyThoseBelowIt() {
        JavaClasses frontier = AMBLE.that(
                resideInAPackage("dev.amble.frontier.*..").and(not(FORWARDER)).and(not(simpleName("package-info"))));
        assertThat(frontier)
                .allSatisfy(type -> assertThat(frontierLayer(type))
                        .as("the place of %s in FRONTIER_LAYERS", type.getPackageName())
                        .isNotNegative());
        assertThat(frontier.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> frontierLayer(use.getTargetClass()) >= 0)
                        .filter(use -> frontierLayer(use.getTargetClass()) < frontierLayer(use.getOriginClass()))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    private static int frontierLayer(JavaClass type) {
        return IntStream.range(0, FRONTIER_LAYERS.size())
                .filter(n -> PackageMatcher.of("dev.amble.frontier." + FRONTIER_LAYERS.get(n))
                        .matches(type.getPackageName()))
                .findFirst()
                .orElse(-1);
    }

    @Test
    void packagesFormNoNewCycle() {
        slices().matching("dev.amble.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(FORWARDER, alwaysTrue())
                // These cycles run through public types of the release.
                .ignoreDependency(
                        resideInAPackage("dev.amble.common.service"), resideInAPackage("dev.amble.common.bus"))
                .ignoreDependency(
                        resideInAPackage("dev.amble.common.job"), resideInAPackage("dev.amble.common.job.document"))
                .check(AMBLE);
    }

    @Test
    void policiesTouchNoTableBrokerStoreOrClock() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.amble.frontier.policy", "dev.amble.frontier.kind.*")
                .should()
                .dependOnClassesThat(resideInAnyPackage(
                                "java.sql..",
                                "javax.sql..",
                                "org.springframework..",
                                "org.apache.kafka..",
                                "dev.amble.common.bus",
                                "dev.amble.frontier.ring")
                        .or(belongToAnyOf(Db.class, BodyStore.class, Clock.class))
                        .or(metaAnnotatedWith(Component.class)))
                .orShould()
                .callMethodWhere(target(nameMatching("now|currentTimeMillis|nanoTime"))
                        .and(target(owner(resideInAPackage("java..")))))
                .check(AMBLE);
    }

    @Test
    void oneNameMeansOneThing() {
        Map<String, Long> uses =
                AMBLE.that(TOP_LEVEL_CLASSES.and(not(FORWARDER)).and(not(simpleName("package-info")))).stream()
                        .collect(Collectors.groupingBy(JavaClass::getSimpleName, Collectors.counting()));
        uses.values().removeIf(count -> count == 1);

        // Each of these is public in the release under both meanings.
        assertThat(uses.keySet()).isSubsetOf("Home", "Ring", "Signal", "Words");
    }

    @Test
    void kindsOfJobDoNotKnowEachOther() {
        slices().matching("dev.amble.frontier.kind.(*)..")
                .should()
                .notDependOnEachOther()
                .check(AMBLE);
    }

    @Test
    void onlyTheWebPackagesHoldControllers() {
        classes()
                .that()
                .areMetaAnnotatedWith(Controller.class)
                .should()
                .resideInAPackage("dev.amble.frontier.web..")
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
