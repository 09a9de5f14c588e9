#pragma once

#include "app/tool/Console.h"
#include "app/tool/SoundArguments.h"

#include <cstdint>
#include <optional>

namespace raptor::tool {

enum class ExitCode : std::uint8_t { Success = 0, Found = 1, Failure = 2 };

// Each command is its arguments, as UTF-8 text, and a run() that throws an Error on failure.

struct ListCommand {
    std::string game;
    std::string search;

    ExitCode run(Console& console) const;
};

struct VerifyCommand {
    std::string game;

    ExitCode run(Console& console) const;
};

struct ExportCommand {
    std::string game;
    std::string item;
    std::string file;
    bool sheet = false;
    bool index = false;

    ExitCode run(Console& console) const;
};

struct ImportCommand {
    std::string game;
    std::string item;
    std::string file;
    std::string out;
    std::string transparent;
    bool sheet = false;
    int margin = 0;
    int spacing = 0;
    bool animatedColours = false;
    bool dryRun = false;
    bool dither = false;
    bool doomTempo = false;
    MixArguments mix;
    ShapingArguments shaping;

    ExitCode run(Console& console) const;
};

struct ExtractCommand {
    std::string game;
    std::string out;

    ExitCode run(Console& console) const;
};

struct RenderCommand {
    std::string game;
    std::vector<std::string> maps;
    std::string out;
    bool noActors = false;

    ExitCode run(Console& console) const;
};

struct CheckCommand {
    std::string game;
    std::vector<std::string> maps;
    std::string target = "both";
    std::string out;
    bool json = false;
    bool fix = false;
    bool notes = false;

    ExitCode run(Console& console) const;
};

struct TraceCommand {
    std::string game;
    std::string map;
    std::string difficulty;
    std::string engine = "port";
    std::string mines = "hidden";

    ExitCode run(Console& console) const;
};

struct PlayCommand {
    std::string game;
    std::string map;
    std::string difficulty;
    std::string inputs;
    std::string recording;
    std::string engine = "port";
    bool frameCrc = false;

    ExitCode run(Console& console) const;
};

struct StatsCommand {
    std::string game;
    std::vector<std::string> maps;
    bool json = false;

    ExitCode run(Console& console) const;
};

struct RateCommand {
    std::string game;
    std::vector<std::string> maps;
    std::vector<std::string> difficulties;
    std::vector<std::string> skills;
    std::optional<int> seeds;
    std::string saveWins;
    bool json = false;

    ExitCode run(Console& console) const;
};

struct PopulateCommand {
    std::string game;
    std::string map;
    std::string like;
    std::string rows;
    std::string out;
    int seed = 0;
    bool easier = false;
    bool harder = false;

    ExitCode run(Console& console) const;
};

struct SongCommand {
    std::string game;
    std::string item;
    std::string chip = "opl3";
    std::string out;
    MixArguments mix;

    ExitCode run(Console& console) const;
};

struct OplLogCommand {
    std::string song;
    std::string bank;
    std::string chip = "opl3";
    int ticks = 0;
    int master = 127;
    bool loop = false;
    bool fade = false;

    ExitCode run(Console& console) const;
};

struct SuggestCommand {
    std::string game;
    std::string map;
    std::optional<int> top;

    ExitCode run(Console& console) const;
};

struct DiffCommand {
    std::string base;
    std::string edited;

    ExitCode run(Console& console) const;
};

struct ModMakeCommand {
    std::string base;
    std::string edited;
    std::string file;
    std::string title;
    std::string author;
    std::string description;
    std::string id;
    std::string version;
    std::vector<std::string> with;
    bool partial = false;
    bool folder = false;

    ExitCode run(Console& console) const;
};

struct ModListCommand {
    std::string game;

    ExitCode run(Console& console) const;
};

struct ModRemoveCommand {
    std::string game;
    std::string id;
    std::string out;
    std::string prefer;
    bool keepChanges = false;

    ExitCode run(Console& console) const;
};

struct ModApplyCommand {
    std::string game;
    std::vector<std::string> files;
    std::string out;
    std::string prefer;

    ExitCode run(Console& console) const;
};

struct ModShowCommand {
    std::string file;

    ExitCode run(Console& console) const;
};

struct ModPatchCommand {
    std::string base;
    std::string edited;
    std::string out;
    std::string title;
    std::string author;
    std::string description;
    std::string version;

    ExitCode run(Console& console) const;
};

struct DemoCommand {
    std::string folder;

    ExitCode run(Console& console) const;
};

} // namespace raptor::tool
