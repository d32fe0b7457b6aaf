package dev.amble.frontier.kind.files;

import static java.util.Objects.requireNonNullElse;

import dev.amble.common.media.FileExtensions;
import dev.amble.common.media.FileTypes;
import dev.amble.common.message.Document;
import dev.amble.common.message.Finding;
import dev.amble.common.message.Reason;
import dev.amble.common.rule.Rule;
import dev.amble.common.text.ByteSizes;
import dev.amble.common.text.Digests;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.item.Catch;
import dev.amble.frontier.item.FileNames;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.Event;
import dev.amble.frontier.policy.JobEffect;
import dev.amble.frontier.policy.Query;
import dev.amble.frontier.task.Errand;
import dev.amble.frontier.task.Purpose;
import java.util.Optional;
import java.util.UUID;

/** Decides whether a file is fetched, and whether it becomes an item. */
record FileCollector(DecisionBuilder<FilesState> decision) {
    /** Asks whether the run has had the same file, under the same name, from another link. */
    record ClaimFile(Errand errand, Document file, Catch item) implements Query.FirstClaim {
        @Override
        public UUID key() {
            return item.id();
        }
    }

    void admit(Errand errand) {
        decision.plan()
                .recallsAs()
                .ifPresentOrElse(job -> decision.add(new FileQuery.KnownLink(job, errand)), () -> start(errand));
    }

    void read(Errand errand, Document document, Finding finding) {
        if (!(finding instanceof Finding.File file)) {
            String why = finding instanceof Finding.Unusable unusable ? unusable.why() : "not a file";
            failed(errand, new Reason(Reason.Cause.CONTENT, why));
            return;
        }
        if (FilesPolicy.recipe(decision.plan()).maxBytes() != null) {
            decision.state()
                    .bytesByHost
                    .merge(errand.url().host().name(), document.body().size(), Long::sum);
        }
        String linkText = errand.purpose() instanceof Purpose.File link ? link.linkText() : "";
        String name = FileNames.ofFile(document, linkText, file.extension());
        String extension = FileExtensions.of(name);
        if (!FilesPolicy.recipe(decision.plan()).types().wants(extension)) {
            leaveOut(errand, Rule.LINK_TYPE, FileTypes.refusal(extension));
            return;
        }
        var item = new Catch(
                Digests.key(decision.plan().run(), document.body().sha256(), name),
                decision.unit().counts().numbered() + 1,
                errand.url(),
                errand.request().referer(),
                document.body(),
                file.mediaType(),
                new Catch.File(linkText, name));
        decision.add(new ClaimFile(errand, document, item));
    }

    /** The job's own limits are no fault of the site's, so such files are left out and not skipped. */
    void failed(Errand errand, Reason why) {
        if (why.cause() == Reason.Cause.TOO_LARGE) {
            leaveOut(errand, Rule.LINK_SIZE, why.detail());
        } else if (why.cause() == Reason.Cause.FILE_TYPE) {
            leaveOut(errand, Rule.LINK_TYPE, why.detail());
        } else {
            decision.add(new JobEffect.Skip(errand, why));
        }
    }

    void answered(Event.Answered answer) {
        Query<?> asked = answer.query();
        if (asked instanceof FileQuery.KnownLink query) {
            unlessKnown(answer.to(query), () -> start(query.errand()));
        } else if (asked instanceof ClaimFile query) {
            claimed(query, answer.to(query));
        } else if (asked instanceof FileQuery.Remember query) {
            boolean known = answer.to(query) && decision.plan().recallsAs().isPresent();
            unlessKnown(known, () -> decision.add(new JobEffect.Save(query.item())));
        }
    }

    private void unlessKnown(boolean known, Runnable step) {
        if (known) {
            decision.count(JobEffect.Counter.UNCHANGED, 1);
        } else {
            step.run();
        }
    }

    private void start(Errand errand) {
        Long most = FilesPolicy.recipe(decision.plan()).maxBytes();
        if (most != null
                && decision.state().bytesByHost.getOrDefault(errand.url().host().name(), 0L) >= most) {
            leaveOut(errand, Rule.LINK_LIMIT, "its host has given the " + ByteSizes.text(most) + " of --max-bytes");
        } else {
            decision.add(JobEffect.Admit.NOW);
        }
    }

    private void claimed(ClaimFile claim, boolean first) {
        Optional<String> job = decision.plan().remembersAs();
        if (!first) {
            leaveOut(claim.errand(), Rule.LINK_DUPLICATE, "another link gave the same file");
        } else if (decision.unit().limitMet()) {
            leaveOut(claim.errand(), Rule.LINK_LIMIT, "the limit was met");
        } else if (job.isPresent()) {
            decision.add(new FileQuery.Remember(job.get(), claim.errand().key(), claim.file(), claim.item()));
        } else {
            decision.add(new JobEffect.Save(claim.item()));
        }
    }

    private void leaveOut(Errand errand, Rule rule, String reason) {
        WebUrl page =
                requireNonNullElse(errand.request().referer(), decision.unit().seed());
        decision.leaveOut(page, rule, errand.url(), reason);
    }
}
