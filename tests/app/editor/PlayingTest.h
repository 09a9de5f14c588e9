#pragma once

#include "tests/window_support/WindowTest.h"
#include "widgets/play/PlayView.h"

namespace raptor::test {

/// A window test that flies. It waits for frames, never for a time.
class PlayingTest : public WindowTest {
protected:
    bool isPlaying() { return editor->window.findChild<PlayView*>() != nullptr; }
    LiveRun& live() { return control<PlayView>("Play view").live(); }
    const Flight& flown() { return live().run().flight(); }
    PlayScreen& screen() { return control<PlayScreen>("Game screen"); }

    /// Gives the input of the last of them.
    Input flyFrames(int count) {
        const int until = flown().frame() + count;
        waitUntil([&] { return flown().frame() >= until || flown().isOver(); });
        const InputTrack& frames = live().run().script().frames;
        return frames.at(frames.size() - 1);
    }

    LevelFlight& preview() {
        auto* player = editor->window.findChild<LevelFlight*>();
        waitUntil([player] { return player->isCurrent(); });
        return *player;
    }

    /// Makes an input script the level's last run.
    void openScript(std::string_view text, const QString& name = "run.txt") {
        writeFileAtomically(path(name), viewOf(text));
        run(Command::OpenRun, {path(name)});
    }
};

} // namespace raptor::test
