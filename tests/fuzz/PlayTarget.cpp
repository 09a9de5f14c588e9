#include "core/project/Bank.h"
#include "core/render/FlightRenderer.h"
#include "core/sim/Recordings.h"
#include "tests/fuzz/Parser.h"
#include "tests/support/TestData.h"

namespace raptor::fuzz {
namespace {

constexpr int longestFuzzedRun = 300;
constexpr int playedWaves = 9;

const Project& playableGame() {
    static const Project game = test::readProject(test::ownData("play/game"));
    return game;
}

void playAndDraw(const Flight& loaded, InputScript script) {
    static const FlightRenderer renderer(gamePalette(playableGame()));
    script.frames.truncate(longestFuzzedRun);
    const Run run(loaded, script);
    renderer.render(run.flight());
    require(Run(loaded, run.script()).flight() == run.flight(), "a run replays as it went");
}

void playScript(ByteView file, int variant) {
    const auto script = attempt([&] { return parseInputScript(std::string(file.begin(), file.end())); });
    if (script) {
        require(parseInputScript(writeInputScript(*script)) == *script, "a script survives writing");
        playAndDraw(Flight(playableGame(), mapName({1, 1 + variant % playedWaves}), {difficulties[variant % 4]}),
                    *script);
    }
}

void playRecording(ByteView file, int /*variant*/) {
    attempt([&] {
        const DemoRecording recording = decodeDemoRecording(file);
        require(decodeDemoRecording(encodeDemoRecording(recording)) == recording, "a recording survives encoding");
        playAndDraw(flightOf(playableGame(), recording), scriptOf(playableGame(), recording));
    });
}

} // namespace

Parsers playParsers() {
    const auto sample = [](const char* name) { return test::readFile(test::ownData("play") / name); };
    const DemoRecording recording{1, 1, std::vector<RecordedFrame>(20, {{1, 0, 1}, 144, 160, levelTilt})};
    return {{{sample("script-1.txt"), sample("script-2.txt"), sample("inputs/cycling.txt")}, playScript, 4, true},
            {{encodeDemoRecording(recording)}, playRecording}};
}

} // namespace raptor::fuzz
