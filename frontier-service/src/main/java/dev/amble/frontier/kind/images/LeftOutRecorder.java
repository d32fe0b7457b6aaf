package dev.amble.frontier.kind.images;

import dev.amble.common.message.Candidate;
import dev.amble.common.message.Document;
import dev.amble.common.message.LeftOut;
import dev.amble.common.rule.Rule;
import dev.amble.common.url.WebUrl;
import dev.amble.frontier.policy.DecisionBuilder;
import dev.amble.frontier.policy.JobEffect;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Records what one page showed and the run does not take: pictures in their own table, and links in the ring's. */
record LeftOutRecorder(DecisionBuilder<ImagesState> decision, Document page) {
    /** @param scriptsFollowed whether the browser has taken over the links that need a script */
    void record(List<LeftOut> leftOut, boolean scriptsFollowed) {
        List<PictureRow> pictures = leftOut.stream()
                .filter(LeftOut::ofPicture)
                .map(each -> PictureRow.of(page.url(), each))
                .toList();
        if (!pictures.isEmpty()) decision.add(new ImageWrite.RecordPictures(pictures, false));
        leftOut.stream()
                .filter(each -> !each.ofPicture() && !(scriptsFollowed && needsScript(each)))
                .forEach(link -> decision.add(new JobEffect.LeaveOut(page.url(), link)));
    }

    void excluded(List<Candidate> found, List<Candidate> wanted) {
        Set<WebUrl> taken = wanted.stream().map(Candidate::shown).collect(Collectors.toSet());
        record(
                found.stream()
                        .map(Candidate::shown)
                        .filter(url -> !taken.contains(url))
                        .map(url -> LeftOut.by(Rule.USER_EXCLUDED, url, "--include or --exclude leaves it out"))
                        .toList(),
                false);
    }

    static boolean needsScript(LeftOut link) {
        return link.rule().equals(Rule.LINK_SCRIPT.id());
    }
}
