#include "app/tool/Commands.h"
#include "app/tool/GameArgument.h"
#include "core/files/FileBatch.h"
#include "core/files/Json.h"
#include "core/pilot/Setbacks.h"
#include "core/pilot/WaveLoadout.h"
#include "core/pilot/WinSearch.h"
#include "core/sim/MissingForPlay.h"
#include "core/sim/Trace.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>

namespace raptor::tool {
namespace {

/// One map on one difficulty.
struct RatedLevel {
    std::string map;
    std::string difficulty;
    Flight loaded;
    std::vector<Rating> ratings;
    WinSearch win;

    /// `play` stops at once without them, as the game does, so no script would prove anything.
    bool lacksPictures() const { return lacksBuiltInPictures(loaded.mission().project(), loaded.mission().slot()); }

    std::string verdict() const {
        if (win.isWon) {
            return "can be won";
        }
        return "no pilot won: " + (win.losses.empty() ? "the game lacks built-in pictures, and would quit (empty-item)"
                                                      : Setbacks(win.losses).describe());
    }
};

Skill parseSkill(std::string_view word) {
    for (const Skill skill : raptor::skills) {
        if (toUpperAscii(word) == toUpperAscii(skillWord(skill))) {
            return skill;
        }
    }
    throw Error(fmt::format("\"{}\" is not novice, regular or ace", word));
}

/// What the words stand for, each once; `all` if there are none.
template <typename Choice>
std::vector<Choice> choicesOf(std::span<const std::string> words, Choice (*parse)(std::string_view),
                              const std::vector<Choice>& all) {
    std::vector<Choice> choices;
    for (const std::string& word : words) {
        if (const Choice choice = parse(word); std::ranges::count(choices, choice) == 0) {
            choices.push_back(choice);
        }
    }
    return choices.empty() ? all : choices;
}

/// Each level has a job for each of its ratings, and one for its win.
void flyAll(std::vector<RatedLevel>& levels, int skillCount, int seeds) {
    const Effort allCores{.threads = 0};
    const int jobs = countOf(levels) * (skillCount + 1);
    const Effort effort{.threads = 1 + allCores.threadCount() / std::max(countOf(levels), 1)};
    allCores.share(jobs, [&](int job) {
        RatedLevel& level = levels[job / (skillCount + 1)];
        const Mission& mission = level.loaded.mission();
        if (const int index = job % (skillCount + 1); index < skillCount) {
            level.ratings[index] = *rate(level.loaded, level.ratings[index], seeds, effort);
        } else if (!level.lacksPictures()) {
            const Loadout loadout = waveLoadout(mission.project(), level.map, mission.options().difficulty);
            level.win = *searchForWin(level.loaded, loadout);
        }
    });
}

void printRatings(Console& console, const std::vector<RatedLevel>& levels) {
    console.printLine("map\tdifficulty\tskill\tdanger\tuncertainty\tkills\tearnings\tboss_"
                      "seconds\tunfinished\tcurve\tverdict\tproblem");
    for (const RatedLevel& level : levels) {
        for (const Rating& rating : level.ratings) {
            console.printLine(fmt::format("{}\t{}\t{}\t{:.1f}\t{:.1f}\t{:.0f}%\t{:.0f}\t{:.1f}\t{}\t{:.0f}\t{}\t{}",
                                          level.map, level.difficulty, skillWord(rating.skill), rating.danger(),
                                          rating.uncertainty(), 100 * rating.killShare(), rating.earnings(),
                                          rating.bossSeconds(), rating.unfinished(), fmt::join(rating.curve(), " "),
                                          level.verdict(), Setbacks(rating.flights).describe()));
        }
    }
}

void writeSetbacks(JsonWriter& json, const Setbacks& setbacks) {
    json.beginObject();
    json.key("message").text(setbacks.describe());
    if (setbacks.fault) {
        json.key("code").text(faultName(setbacks.fault->code));
        json.key("frame").number(setbacks.fault->frame);
    } else if (setbacks.deadEnd) {
        json.key("code").text(outcomeName(*setbacks.deadEnd));
    }
    json.key("deaths").beginArray();
    for (const Setbacks::Death& death : setbacks.deaths) {
        json.beginObject();
        json.key("row").number(death.row);
        json.key("actors").beginArray();
        std::ranges::for_each(death.culprits, [&](int actor) { json.number(actor); }, &Culprit::actor);
        json.end();
        json.end();
    }
    json.end();
    json.key("survivors").beginArray();
    std::ranges::for_each(setbacks.survivors, [&](int actor) { json.number(actor); });
    json.end();
    json.end();
}

void writeRating(JsonWriter& json, const RatedLevel& level, const Rating& rating) {
    json.beginObject();
    json.key("map").text(level.map);
    json.key("difficulty").text(level.difficulty);
    json.key("skill").text(skillWord(rating.skill));
    json.key("seeds").number(rating.seeds());
    json.key("danger").decimal(rating.danger());
    json.key("uncertainty").decimal(rating.uncertainty());
    json.key("curve").beginArray();
    std::ranges::for_each(rating.curve(), [&](double danger) { json.decimal(danger); });
    json.end();
    json.key("kills").decimal(rating.killShare());
    json.key("earnings").number(std::llround(rating.earnings()));
    json.key("boss_seconds").decimal(rating.bossSeconds());
    json.key("unfinished").number(rating.unfinished());
    if (rating.unfinished() > 0) {
        writeSetbacks(json.key("problem"), Setbacks(rating.flights));
    }
    json.key("won").boolean(level.win.isWon);
    json.key("verdict").text(level.verdict());
    if (!level.win.losses.empty()) {
        writeSetbacks(json.key("losses"), Setbacks(level.win.losses));
    }
    json.end();
}

void printRatingsAsJson(Console& console, const std::vector<RatedLevel>& levels) {
    JsonWriter json(2);
    json.beginObject();
    json.key("version").number(1);
    json.key("ratings").beginArray();
    for (const RatedLevel& level : levels) {
        for (const Rating& rating : level.ratings) {
            writeRating(json, level, rating);
        }
    }
    json.end();
    json.end();
    console.printLine(json.result());
}

void saveProofs(const std::string& folder, const std::vector<RatedLevel>& levels) {
    FileBatch batch(toQString(folder));
    for (const RatedLevel& level : levels) {
        if (level.win.isWon) {
            batch.add(toQString(fmt::format("{}.{}.txt", level.map, level.difficulty)),
                      viewOf(std::string_view(writeInputScript(level.win.script))));
        }
    }
    batch.commit();
}

} // namespace

ExitCode RateCommand::run(Console& console) const {
    std::vector<DifficultyChoice> all;
    std::ranges::for_each(raptor::difficulties, [&](Difficulty each) { all.push_back({each}); });
    const auto choices = within("--difficulty", [&] { return choicesOf(difficulties, parseDifficulty, all); });
    const auto pilots = within(
        "--skill", [&] { return choicesOf(skills, parseSkill, {raptor::skills.begin(), raptor::skills.end()}); });
    const GameArgument opened(game, console);
    opened.game().requireUndamaged();

    std::vector<RatedLevel> levels;
    for (const MapEntry& map : opened.readableMaps(maps)) {
        for (const auto& [difficulty, secrets] : choices) {
            levels.push_back({map.name, difficultyWord(difficulty, secrets),
                              Flight(opened.project(), map.name, {.difficulty = difficulty, .secrets = secrets})});
            std::ranges::for_each(pilots, [&](Skill skill) { levels.back().ratings.push_back({skill}); });
        }
    }
    flyAll(levels, countOf(pilots), seeds.value_or(usualSeeds));
    (json ? printRatingsAsJson : printRatings)(console, levels);
    if (!saveWins.empty()) {
        // The ratings are the result, so without them nothing is written.
        console.flush();
        saveProofs(saveWins, levels);
    }
    return ExitCode::Success;
}

} // namespace raptor::tool
