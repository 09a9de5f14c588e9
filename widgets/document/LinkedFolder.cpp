#include "widgets/document/LinkedFolder.h"

#include "core/merge/UnsavedMerge.h"
#include "core/modding/sources/SourceLink.h"
#include "core/store/Backups.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Progress.h"
#include "widgets/kit/Strings.h"

namespace raptor {

void LinkedFolder::takeChanges() {
    const Project now = document_.committed();
    if (!hasLinkedFolderChanged(now)) {
        return;
    }
    const auto merged = [&](bool theirsWin) {
        return awaitResult(tr("Reading the source folder"), [game = game_, now, theirsWin] {
            return mergeLinkedFolder(loadOriginals(game), now, {.all = theirsWin});
        });
    };
    MergeResult result = merged(false);
    if (!result.conflicts.empty()) {
        const std::string hash = linkedMod(result.project)->folderHash;
        if (hash == postponed_) {
            return;
        }
        const QString text =
            tr("You have both changed:\n%1\n\nYour choice decides only these places. All other changes of "
               "both sides are kept. Until you choose, saving leaves the folder alone.");
        const int answer = services_.prompter.ask({tr("The source folder has changed"),
                                                   text.arg(shortList(conflictList(result.conflicts))),
                                                   {tr("Keep Mine"), tr("Take Theirs"), tr("Later")}});
        if (answer == 2) {
            postponed_ = hash;
            return;
        }
        if (answer == 1) {
            result = merged(true);
        }
    }
    if (document_.committed() != now) {
        // An edit came in between. The next look starts over.
        return;
    }
    rewriteLinkedHistory([&](std::span<Project> snapshots) {
        std::ranges::move(rebaseHistory(snapshots, now, now, result.project, Side::Theirs), snapshots.begin());
        for (Project& snapshot : snapshots) {
            adoptLink(snapshot, result.project);
        }
    });
    services_.actions.announce(
        tr("Took in changes from the source folder: %1").arg(shortList(changeList(now, result.project), 2, "; ")));
}

QString LinkedFolder::write() {
    if (!linkedMod(document_.committed())) {
        return {};
    }
    try {
        postponed_.clear();
        takeChanges();
        Project written;
        runWithProgress(tr("Writing the source folder"), [&, now = document_.committed()](const ProgressReport&) {
            written = writeLinkedFolder(loadOriginals(game_), now);
        });
        rewriteLinkedHistory([&](std::span<Project> snapshots) {
            for (Project& snapshot : snapshots) {
                adoptLink(snapshot, written);
            }
        });
        return {};
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
}

void LinkedFolder::rewriteLinkedHistory(const std::function<void(std::span<Project>)>& edit) {
    const std::string folder = linkedMod(document_.committed())->folder;
    const auto isLinked = [&](const Project& snapshot) {
        return linkedMod(snapshot) && linkedMod(snapshot)->folder == folder;
    };
    document_.rewriteHistory([&](std::vector<Project>& snapshots, int present) {
        const auto here = snapshots.begin() + present;
        edit({std::find_if_not(std::reverse_iterator(here), snapshots.rend(), isLinked).base(),
              std::find_if_not(here, snapshots.end(), isLinked)});
    });
}

} // namespace raptor
