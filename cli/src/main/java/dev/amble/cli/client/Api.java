package dev.amble.cli.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.amble.common.Internal;
import dev.amble.common.api.CheckReport;
import dev.amble.common.api.Comparison;
import dev.amble.common.api.Deletion;
import dev.amble.common.api.Diagnosis;
import dev.amble.common.api.Explanation;
import dev.amble.common.api.HostStatus;
import dev.amble.common.api.JobSummary;
import dev.amble.common.api.Page;
import dev.amble.common.api.Progress;
import dev.amble.common.api.RunReport;
import dev.amble.common.api.RunSummary;
import dev.amble.common.api.SignInLink;
import dev.amble.common.api.StoreStatus;
import dev.amble.common.api.UnitReport;
import dev.amble.common.draft.DraftReport;
import dev.amble.common.draft.MendReport;
import dev.amble.common.item.Item;
import dev.amble.common.text.Json;
import java.io.IOException;
import java.io.InputStream;
import java.net.URLEncoder;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JavaType;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** A client of the frontier's HTTP API, with one method for each call that the commands make. */
public final class Api {
    private final Server server;
    private final Transport transport;

    public record Answer(List<String> columns, List<List<JsonNode>> rows, boolean truncated) {}

    public Api(Server server) {
        this.server = server;
        transport = new Transport(server);
    }

    public static void warmUp() {
        Json.write(Json.MAPPER.createObjectNode());
        Json.read("{}", Progress.class);
    }

    public Server server() {
        return server;
    }

    public boolean isLocal() {
        return server instanceof Server.Local;
    }

    public RunSummary start(ObjectNode job) {
        return post("/api/runs", job, RunSummary.class);
    }

    public CheckReport check(ObjectNode job) {
        return post("/api/checks", job, CheckReport.class);
    }

    @Internal
    public DraftReport draft(ObjectNode job, List<String> examples) {
        String query = examples.stream().map(text -> "example=" + escape(text)).collect(Collectors.joining("&"));
        return post("/api/drafts?" + query, job, DraftReport.class);
    }

    @Internal
    public MendReport mend(ObjectNode job) {
        return post("/api/mends", job, MendReport.class);
    }

    public RunSummary run(String run) {
        return get(path("runs", run), RunSummary.class);
    }

    public Progress progress(String run) {
        return get(path("runs", run, "progress"), Progress.class);
    }

    /** Returns after {@code wait}, or as soon as the run stops. */
    public Progress progress(String run, Duration wait) {
        return get(path("runs", run, "progress") + "?wait=" + wait.toMillis(), Progress.class);
    }

    public RunReport report(String run) {
        return get(path("runs", run, "report"), RunReport.class);
    }

    public Comparison compare(String first, String second) {
        return get(path("runs", first, "compare", second), Comparison.class);
    }

    /** {@code move} is pause, resume, cancel or retry. */
    public RunSummary move(String run, String move, Map<String, String> details) {
        return post(path("runs", run, move), details, RunSummary.class);
    }

    /** Newest first, fetched lazily. */
    public Stream<RunSummary> runs(@Nullable String job) {
        return all("/api/runs?limit=100" + (job == null ? "" : "&job=" + escape(job)), RunSummary.class);
    }

    public List<UnitReport> units(String run, int most) {
        return page(path("runs", run, "units") + "?limit=" + most, null, UnitReport.class)
                .rows();
    }

    @Internal
    public Stream<Explanation> why(String run, String text) {
        return all(path("runs", run, "why") + "?limit=1000&text=" + escape(text), Explanation.class);
    }

    public Page<Item> items(String run, @Nullable String after) {
        return page(path("runs", run, "items") + "?withdrawn=true&limit=200", after, Item.class);
    }

    public Optional<InputStream> body(Item item) {
        return transport.send("GET", path("items", item.id().toString(), "body"), null);
    }

    /** {@code kind} is runs or jobs. */
    public InputStream export(String kind, String name, String format) {
        return export(kind, name, format, false, false);
    }

    @Internal
    public InputStream export(String kind, String name, String format, boolean gzip, boolean text) {
        String query = "?format=" + format + (gzip ? "&gzip=true" : "") + (text ? "&text=true" : "");
        return open("GET", path(kind, name, "export") + query, null);
    }

    /** Deletes the run, or else those that meet what is given of {@code job} and {@code before}. */
    @Internal
    public Deletion delete(@Nullable String run, @Nullable String job, @Nullable Instant before, boolean dryRun) {
        String path = (run == null ? path("runs") : path("runs", run)) + "?dryRun=" + dryRun
                + (job == null ? "" : "&job=" + escape(job))
                + (before == null ? "" : "&before=" + escape(before.toString()));
        return parse(exchange("DELETE", path, null), Json.MAPPER.constructType(Deletion.class));
    }

    @Internal
    public StoreStatus store() {
        return get("/api/store", StoreStatus.class);
    }

    /** {@code change} is pack, hold or release. */
    @Internal
    public void changeStore(String change) {
        exchange("POST", path("store", change), Json.MAPPER.writeValueAsBytes(Map.of()));
    }

    public List<JobSummary> jobs() {
        return List.of(get("/api/jobs", JobSummary[].class));
    }

    public JobSummary addJob(ObjectNode job) {
        return post("/api/jobs", job, JobSummary.class);
    }

    /** @param move pause or resume */
    @Internal
    public JobSummary moveJob(String name, String move) {
        return post(path("jobs", name, move), Map.of(), JobSummary.class);
    }

    @Internal
    public SignInLink signInLink() {
        return post("/api/sign-in-links", Map.of(), SignInLink.class);
    }

    public void removeJob(String name) {
        exchange("DELETE", path("jobs", name), null);
    }

    public Stream<HostStatus> hosts() {
        return all("/api/hosts?limit=1000", HostStatus.class);
    }

    /** {@code rule} is slow, block or reset. */
    public HostStatus rule(String host, String rule, Map<String, Double> details) {
        return post(path("hosts", host, rule), details, HostStatus.class);
    }

    @Internal
    public Diagnosis doctor() {
        return get("/api/doctor", Diagnosis.class);
    }

    public Answer sql(String query) {
        return post("/api/sql", Map.of("query", query), Answer.class);
    }

    private <T> Stream<T> all(String path, Class<T> row) {
        return Stream.iterate(
                        Optional.of(page(path, null, row)),
                        Optional::isPresent,
                        last -> last.filter(Page::more).map(page -> page(path, page.next(), row)))
                .flatMap(page -> page.orElseThrow().rows().stream());
    }

    private <T> Page<T> page(String path, @Nullable String after, Class<T> row) {
        JavaType type = Json.MAPPER.getTypeFactory().constructParametricType(Page.class, row);
        return parse(exchange("GET", after == null ? path : path + "&after=" + escape(after), null), type);
    }

    private <T> T get(String path, Class<T> type) {
        return type.cast(parse(exchange("GET", path, null), Json.MAPPER.constructType(type)));
    }

    private <T> T post(String path, Object body, Class<T> type) {
        return type.cast(
                parse(exchange("POST", path, Json.MAPPER.writeValueAsBytes(body)), Json.MAPPER.constructType(type)));
    }

    @SuppressWarnings("TypeParameterUnusedInFormals") // the JavaType stands for it
    private <T> T parse(byte[] answer, JavaType type) {
        try {
            return Json.MAPPER.readValue(answer, type);
        } catch (JacksonException e) {
            throw Failure.of(server + " does not answer as an Amble frontier does");
        }
    }

    private byte[] exchange(String method, String path, byte @Nullable [] json) {
        try (InputStream answer = open(method, path, json)) {
            return answer.readAllBytes();
        } catch (IOException e) {
            throw new Outage("cannot reach " + server + ": " + e.getMessage());
        }
    }

    private InputStream open(String method, String path, byte @Nullable [] json) {
        return transport.send(method, path, json).orElseThrow(() -> Failure.of(server + " no longer has " + path));
    }

    private static String path(String... segments) {
        for (String segment : segments) {
            if (segment.matches("\\.{0,2}|.*[/\\\\].*")) {
                throw Failure.usage("'" + segment + "' is not the name of a run, job or host");
            }
        }
        return Stream.of(segments).map(Api::escape).collect(Collectors.joining("/", "/api/", ""));
    }

    private static String escape(String text) {
        return URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }
}
