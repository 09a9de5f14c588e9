// The only file that includes CLI11, which is slow to compile.

#include "app/tool/CommandLine.h"

#include "core/base/Error.h"
#include "core/base/Limits.h"

#include <CLI/CLI.hpp>
#include <fmt/format.h>

#include <algorithm>

namespace raptor::tool {
namespace {

constexpr int unlimited = std::numeric_limits<int>::max();
constexpr const char* difficultyHelp = "training, rookie, veteran or elite; add +secret for the secret gates";

/// Declares the arguments of one command.
class Usage {
public:
    explicit Usage(CLI::App& command) : command_(command) {}

    CLI::Option* text(const char* name, std::string& value, const char* help) {
        // An unset shell variable must not turn "--out $DIR" into a save in place.
        const auto notEmpty = [](const std::string& given) { return std::string(given.empty() ? "it is empty" : ""); };
        return command_.add_option(name, value, help)->check(notEmpty);
    }
    void required(const char* name, std::string& value, const char* help) { text(name, value, help)->required(); }
    void required(const char* name, std::vector<std::string>& values, const char* help) {
        command_.add_option(name, values, help)->required();
    }
    /// An option that takes one value each time it is given.
    void repeated(const char* name, std::vector<std::string>& values, const char* help) {
        command_.add_option(name, values, help)->allow_extra_args(false);
    }
    void freeText(const char* name, std::string& value, const char* help) { command_.add_option(name, value, help); }
    CLI::Option* flag(const char* name, bool& value, const char* help) { return command_.add_flag(name, value, help); }
    template <typename Number>
    CLI::Option* number(const char* name, Number& value, int least, int most, const char* help) {
        // CLI11 would read a leading zero as octal.
        const auto decimal = [](std::string given) {
            return given.erase(0, std::min(given.find_first_not_of('0'), given.size() - 1));
        };
        return command_.add_option(name, value, help)->transform(decimal)->check(CLI::Range(least, most));
    }

    void game(std::string& value) {
        required("GAME", value, "A game folder, the one above it, or an archive or program in it");
    }
    void games(std::string& base, std::string& edited) {
        required("BASE", base, "The game before the changes");
        required("EDITED", edited, "The game after them");
    }
    void item(std::string& value) { required("ITEM", value, "NAME, NAME+K or ARCHIVE:INDEX"); }
    void maps(std::vector<std::string>& value) { command_.add_option("MAP", value, "The maps; all if none is named"); }
    void json(bool& value) { flag("--json", value, "Print JSON"); }
    CLI::Option* out(std::string& value) { return text("--out", value, "Write a complete game folder here instead"); }
    void prefer(std::string& value, const char* help) {
        text("--prefer", value, help)->check(CLI::IsMember({"mine", "theirs"}));
    }

private:
    CLI::App& command_;
};

void declare(Usage usage, MixArguments& mix) {
    usage.repeated("--instrument", mix.instruments, "CHANNEL=N: play a song's channel with instrument 0 to 127");
    usage.repeated("--volume", mix.volumes, "CHANNEL=N: make it N percent as loud");
    usage.repeated("--transpose", mix.transpositions, "CHANNEL=N: move it by N semitones");
    usage.repeated("--remove", mix.removed, "CHANNEL: take it out of the song");
}

void declare(Usage usage, ShapingArguments& shaping) {
    usage.text("--trim", shaping.trim, "START-END: keep these seconds of a sound effect");
    usage.flag("--trim-silence", shaping.trimSilence, "Cut the silence from both ends of a sound effect");
    usage.flag("--match-loudness", shaping.matchLoudness, "Make a sound effect as loud as the one that it replaces");
}

void declare(Usage usage, ListCommand& command) {
    usage.game(command.game);
    usage.freeText("--search", command.search, "Only the items with all these words in their name, role or contents");
}

void declare(Usage usage, VerifyCommand& command) {
    usage.game(command.game);
}

void declare(Usage usage, ExportCommand& command) {
    usage.game(command.game);
    usage.item(command.item);
    usage.required("FILE", command.file, ".bin .json .csv .png .bmp .pal .gpl .act .txt .mus .mid .wav or .op2");
    usage.flag("--sheet", command.sheet, "Put all frames of an animation in one PNG");
    usage.flag("--index", command.index, "Give a CSV the index column, which survives sorting");
}

void declare(Usage usage, ImportCommand& command) {
    usage.game(command.game);
    usage.item(command.item);
    usage.required("FILE", command.file, "A file of a format that export writes, or any image");
    usage.flag("--dry-run", command.dryRun, "Print what would change, and save nothing")
        ->excludes(usage.out(command.out));
    CLI::Option* sheet = usage.flag("--sheet", command.sheet, "Cut the image into this item and those that follow");
    usage.number("--margin", command.margin, 0, limits::imageSide, "The pixels around a sheet's frames")->needs(sheet);
    usage.number("--spacing", command.spacing, 0, limits::imageSide, "The pixels between them")->needs(sheet);
    usage.flag("--animated-colours", command.animatedColours, "Let true-colour art take the colours that move");
    usage.text("--transparent", command.transparent, "The colour, as RRGGBB, that is clear in an image");
    usage.flag("--dither", command.dither, "Dither true-colour art");
    usage.flag("--doom-tempo", command.doomTempo, "Convert a MUS that was made for Doom's 140 Hz");
    declare(usage, command.mix);
    declare(usage, command.shaping);
}

void declare(Usage usage, ExtractCommand& command) {
    usage.game(command.game);
    usage.required("--out", command.out, "The folder for the files");
}

void declare(Usage usage, RenderCommand& command) {
    usage.game(command.game);
    usage.maps(command.maps);
    usage.required("--out", command.out, "The folder for the pictures");
    usage.flag("--no-actors", command.noActors, "Draw only the tiles");
}

void declare(Usage usage, CheckCommand& command) {
    usage.game(command.game);
    usage.maps(command.maps);
    usage.json(command.json);
    usage.flag("--notes", command.notes, "Also list notes, which JSON always has");
    usage.text("--target", command.target, "The engines to check for: both (the default), dos or port");
    CLI::Option* fix = usage.flag("--fix", command.fix, "Apply the safe fixes and save, then list what is left");
    usage.out(command.out)->needs(fix);
}

void declare(Usage usage, TraceCommand& command) {
    usage.game(command.game);
    usage.required("MAP", command.map, "The map to fly");
    usage.required("--difficulty", command.difficulty, difficultyHelp);
    usage.text("--engine", command.engine, "port (the default) or dos");
    usage.text("--mines", command.mines, "hidden (the default) or phase0");
}

void declare(Usage usage, PlayCommand& command) {
    usage.game(command.game);
    CLI::Option* map = usage.text("MAP", command.map, "The map to play");
    CLI::Option* difficulty = usage.text("--difficulty", command.difficulty, difficultyHelp);
    CLI::Option* inputs = usage.text("--inputs", command.inputs, "An input script")->needs(map, difficulty);
    usage.text("--recording", command.recording, "A *_REC item to play back instead")
        ->excludes(map, difficulty, inputs);
    usage.text("--engine", command.engine, "port (the default) or dos");
    usage.flag("--frame-crc", command.frameCrc, "Add a checksum of each frame's picture");
}

void declare(Usage usage, StatsCommand& command) {
    usage.game(command.game);
    usage.maps(command.maps);
    usage.json(command.json);
}

void declare(Usage usage, RateCommand& command) {
    usage.game(command.game);
    usage.maps(command.maps);
    usage.repeated("--difficulty", command.difficulties, "training, rookie, veteran or elite; all if none is named");
    usage.repeated("--skill", command.skills, "novice, regular or ace; all if none is named");
    usage.number("--seeds", command.seeds, 1, 1000, "How many flights for each figure (default 16)");
    usage.json(command.json);
    usage.text("--save-wins", command.saveWins, "The folder for an input script of each win");
}

void declare(Usage usage, PopulateCommand& command) {
    usage.game(command.game);
    usage.required("MAP", command.map, "The map that gets the encounters");
    usage.required("--like", command.like, "The map to resemble");
    usage.text("--rows", command.rows, "FIRST-LAST, such as 40-99; the whole level by default");
    usage.number("--seed", command.seed, 0, unlimited, "Each gives another result (default 0)");
    CLI::Option* easier = usage.flag("--easier", command.easier, "Aim at 70% of that map's danger");
    usage.flag("--harder", command.harder, "Aim at 140% of it")->excludes(easier);
    usage.out(command.out);
}

void declare(Usage usage, SongCommand& command) {
    usage.game(command.game);
    usage.item(command.item);
    usage.text("--chip", command.chip, "opl3 (the default) or opl2");
    declare(usage, command.mix);
    usage.out(command.out);
}

void declare(Usage usage, OplLogCommand& command) {
    usage.required("SONG", command.song, "A MUS file");
    usage.required("BANK", command.bank, "An OP2 instrument bank");
    usage.number("--ticks", command.ticks, 0, unlimited, "How long to play, at 70 ticks a second")->required();
    usage.text("--chip", command.chip, "opl3 (the default) or opl2");
    usage.flag("--loop", command.loop, "Start again at the end");
    usage.flag("--fade", command.fade, "Fade in, as at the start of a level");
    usage.number("--master", command.master, 0, 127, "The master volume (default 127)");
}

void declare(Usage usage, SuggestCommand& command) {
    usage.game(command.game);
    usage.required("MAP", command.map, "The map whose cells are guessed");
    usage.number("--top", command.top, 1, unlimited, "How many tiles for each cell (default 8)");
}

void declare(Usage usage, DiffCommand& command) {
    usage.games(command.base, command.edited);
}

void declare(Usage usage, ModMakeCommand& command) {
    usage.games(command.base, command.edited);
    usage.required("FILE", command.file, "A .rapmod, or a .rapmodx for the extended form");
    usage.freeText("--title", command.title, "The mod's title");
    usage.freeText("--author", command.author, "Who made it");
    usage.freeText("--description", command.description, "What it does");
    usage.text("--id", command.id, "What all versions of the mod share; it is recorded in EDITED");
    usage.freeText("--mod-version", command.version, "Which version this is");
    usage.repeated("--with", command.with, "The id of an installed mod whose changes go in too");
    CLI::Option* folder = usage.flag("--folder", command.folder, "FILE is a folder of sources");
    usage.flag("--partial", command.partial, "Leave out, and list, what a .rapmod cannot hold")->excludes(folder);
}

void declare(Usage usage, ModListCommand& command) {
    usage.game(command.game);
}

void declare(Usage usage, ModRemoveCommand& command) {
    usage.game(command.game);
    usage.required("ID", command.id, "The mod's id, as mod list prints it");
    usage.out(command.out);
    usage.prefer(command.prefer, "Decide every conflict: mine keeps what the game has, theirs takes the mod out");
    usage.flag("--keep-changes", command.keepChanges, "Only take it off the list");
}

void declare(Usage usage, ModApplyCommand& command) {
    usage.game(command.game);
    usage.required("FILE", command.files, "The mods, in the order in which they are applied");
    usage.out(command.out);
    usage.prefer(command.prefer, "Decide every conflict for the game (mine) or for the mod (theirs)");
}

void declare(Usage usage, ModShowCommand& command) {
    usage.required("FILE", command.file, "A .rapmod, a .rapmodx or a source folder");
}

void declare(Usage usage, ModPatchCommand& command) {
    usage.games(command.base, command.edited);
    usage.required("--out", command.out, "The folder for the patches and the read-me");
    usage.freeText("--title", command.title, "The mod's title");
    usage.freeText("--author", command.author, "Who made it");
    usage.freeText("--description", command.description, "What it does");
    usage.freeText("--mod-version", command.version, "The mod's version");
}

void declare(Usage usage, DemoCommand& command) {
    usage.required("DIR", command.folder, "The folder for the game");
}

using Action = std::function<ExitCode(Console&)>;

template <typename Command>
void addCommand(CLI::App& app, Action& chosen, const char* name, const char* help) {
    const auto command = std::make_shared<Command>();
    CLI::App* parser = app.add_subcommand(name, help);
    declare(Usage(*parser), *command);
    parser->callback([&chosen, command] { chosen = [command](Console& console) { return command->run(console); }; });
}

void addCommands(CLI::App& app, Action& chosen) {
    addCommand<ListCommand>(app, chosen, "list", "List the items, tab-separated");
    addCommand<VerifyCommand>(app, chosen, "verify",
                              "Decode and encode everything, and report bytes that would change");
    addCommand<ExportCommand>(app, chosen, "export", "Write an item to a file, in the format of its extension");
    addCommand<ImportCommand>(app, chosen, "import", "Replace an item from a file, and save");
    addCommand<ExtractCommand>(app, chosen, "extract", "Write every item to a file, in its natural format");
    addCommand<RenderCommand>(app, chosen, "render", "Draw whole maps as PNG");
    addCommand<CheckCommand>(app, chosen, "check", "Find what would break the game");
    addCommand<TraceCommand>(app, chosen, "trace", "Print a flight through a map, frame by frame");
    addCommand<PlayCommand>(app, chosen, "play",
                            "Play a map from an input script or a recording, and print each frame");
    addCommand<StatsCommand>(app, chosen, "stats", "Count enemies, hit points and bounty for each difficulty");
    addCommand<RateCommand>(app, chosen, "rate", "Let simulated pilots measure how hard maps are, and try to win them");
    addCommand<PopulateCommand>(app, chosen, "populate",
                                "Add encounters to a map, as dangerous as another's, and save");
    addCommand<SongCommand>(app, chosen, "song",
                            "List a song's channels with the notes that the chip cuts, or mend them");
    addCommand<OplLogCommand>(app, chosen, "opl-log", "Print what the music driver writes to the chip");
    addCommand<SuggestCommand>(app, chosen, "suggest", "Print the tiles that fit each cell of a map best");
    addCommand<DiffCommand>(app, chosen, "diff", "Say what differs between two games");
    CLI::App& mod = *app.add_subcommand("mod", "Make, apply or show a mod")->require_subcommand(0, 1);
    addCommand<ModMakeCommand>(mod, chosen, "make", "Write the differences between two games as a mod");
    addCommand<ModApplyCommand>(mod, chosen, "apply", "Apply mods to a game, and save");
    addCommand<ModListCommand>(mod, chosen, "list", "List the mods that a game has installed");
    addCommand<ModRemoveCommand>(mod, chosen, "remove", "Take an installed mod out of a game, and save");
    addCommand<ModShowCommand>(mod, chosen, "show", "Say what a mod changes");
    addCommand<ModPatchCommand>(mod, chosen, "patch", "Write BPS patches and a read-me for players");
    addCommand<DemoCommand>(app, chosen, "demo", "Write the demo game");
}

/// "see raptor-tool mod make --help", as far as the arguments named a command.
std::string helpHint(const CLI::App& app) {
    std::string words = app.get_name();
    for (const CLI::App* named = &app; !named->get_subcommands().empty();) {
        named = named->get_subcommands().front();
        words += ' ' + named->get_name();
    }
    return fmt::format("see {} --help", words);
}

} // namespace

ExitCode runCommandLine(std::vector<std::string> arguments, Console& console) {
    CLI::App app("Reads, converts, checks and changes the data of Raptor: Call of the Shadows.", "raptor-tool");
    app.set_version_flag("--version", "raptor-tool " RAPTOR_VERSION);
    app.require_subcommand(0, 1);
    Action chosen;
    addCommands(app, chosen);
    try {
        // CLI11 takes the arguments last first.
        std::ranges::reverse(arguments);
        app.parse(arguments);
    } catch (const CLI::Success& request) {
        app.exit(request, console.out());
        return ExitCode::Success;
    } catch (const CLI::ParseError& error) {
        throw Error(fmt::format("{}; {}", error.what(), helpHint(app)));
    }
    if (!chosen) {
        throw Error("name a command; " + helpHint(app));
    }
    return chosen(console);
}

} // namespace raptor::tool
