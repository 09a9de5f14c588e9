#include "core/sim/InputScript.h"

#include "core/base/Error.h"
#include "core/format/ItemName.h"

#include <fmt/format.h>

#include <charconv>
#include <limits>
#include <set>

namespace raptor {
namespace {

/// The first with a `start` line.
constexpr int newestScriptVersion = 2;
constexpr std::string_view scriptName = "raptor-inputs";
constexpr std::string_view blanks = " \t\r\v\f";

constexpr auto keyLetters = std::to_array<std::pair<char, bool Input::*>>({
    {'L', &Input::left},
    {'R', &Input::right},
    {'U', &Input::up},
    {'D', &Input::down},
    {'F', &Input::fire},
    {'C', &Input::cycle},
    {'B', &Input::megabomb},
});

std::string quotedWord(std::string_view word) {
    constexpr std::size_t longest = 40;
    std::string shown(word.substr(0, longest));
    std::ranges::replace_if(shown, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    return fmt::format("\"{}{}\"", shown, word.size() > longest ? "..." : "");
}

/// Reads one line, word by word.
class ScriptLine {
public:
    explicit ScriptLine(std::string_view text) : rest_(text) { skipBlanks(); }

    bool atEnd() const { return rest_.empty(); }
    std::string_view peek() const { return rest_.substr(0, rest_.find_first_of(blanks)); }

    std::string_view word(std::string_view what) {
        if (atEnd()) {
            throw Error(fmt::format("the line ends without {}", what));
        }
        const std::string_view next = peek();
        rest_.remove_prefix(next.size());
        skipBlanks();
        return next;
    }

    /// Takes the next word if it is this one, in any letter case.
    bool take(std::string_view keyword) {
        return toUpperAscii(peek()) == toUpperAscii(keyword) && !word(keyword).empty();
    }

    template <typename Number>
    Number number(std::string_view what, Number least, Number most) {
        const std::string_view digits = word(what);
        Number value = 0;
        const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        if (error != std::errc() || end != digits.data() + digits.size() || value < least || value > most) {
            throw Error(
                fmt::format("{} must be a whole number from {} to {}, not {}", what, least, most, quotedWord(digits)));
        }
        return value;
    }

    Gear special() {
        const auto gear =
            static_cast<Gear>(number("the special weapon", numberOf(Gear::DumbfireMissiles), numberOf(Gear::DeathRay)));
        if (!isSpecial(gear)) {
            throw Error("11 is the megabomb, which is not a special weapon; its key is B");
        }
        return gear;
    }

    void requireEnd() const {
        if (!atEnd()) {
            throw Error(fmt::format("{} does not belong here", quotedWord(peek())));
        }
    }

private:
    void skipBlanks() { rest_.remove_prefix(std::min(rest_.find_first_not_of(blanks), rest_.size())); }

    std::string_view rest_;
};

class ScriptReader {
public:
    void read(ScriptLine line) {
        if (line.atEnd()) {
            return;
        }
        const char first = line.peek().front();
        if (first == '#') {
            readComment(line);
            return;
        }
        if ((first >= '0' && first <= '9') || first == '-') {
            readFrames(line);
        } else {
            readSetting(line);
        }
        line.requireEnd();
    }

    InputScript take() { return std::move(script_); }

private:
    void readComment(ScriptLine& line) {
        if (!line.take("#") || !line.take(scriptName)) {
            return;
        }
        const std::string_view digits = line.peek();
        std::from_chars(digits.data(), digits.data() + digits.size(), version_);
        if (version_ > newestScriptVersion) {
            throw Error(fmt::format("the script is of version {}, which needs a newer Raptor Editor", version_));
        }
    }

    void readSetting(ScriptLine& line) {
        const std::string_view name = line.peek();
        Loadout& loadout = script_.loadout;
        if (line.take("items")) {
            readItems(line);
        } else if (line.take("energy")) {
            loadout.energy = line.number("the energy", 1, fullEnergy);
        } else if (line.take("shield")) {
            loadout.shield = line.number("the shield", 0, fullEnergy);
        } else if (line.take("special")) {
            loadout.special = line.special();
        } else if (line.take("credits")) {
            loadout.credits = line.number<std::uint32_t>("the credits", 0, std::numeric_limits<std::uint32_t>::max());
        } else if (line.take("invulnerable")) {
            loadout.invulnerable = true;
        } else if (line.take("start")) {
            if (version_ < newestScriptVersion) {
                throw Error(fmt::format("\"start\" needs the header \"# {} {}\"", scriptName, newestScriptVersion));
            }
            script_.start = line.number("the start frame", 0, lastFlightFrame - 1);
        } else {
            throw Error(fmt::format("{} is neither a count of frames nor one of items, energy, shield, special, "
                                    "credits, invulnerable and start",
                                    quotedWord(name)));
        }
        if (script_.frames.size() > 0) {
            throw Error(fmt::format("{} must come before the first frames", quotedWord(name)));
        }
        if (!settings_.insert(toUpperAscii(name)).second) {
            throw Error(fmt::format("{} is given twice", quotedWord(name)));
        }
    }

    void readItems(ScriptLine& line) {
        script_.loadout.items.clear();
        while (!line.atEnd()) {
            script_.loadout.items.push_back(static_cast<Gear>(line.number("an item", 0, wareCount - 1)));
            if (script_.loadout.items.back() == Gear::Energy) {
                throw Error("item 16 is energy, which has a line of its own");
            }
        }
    }

    void readFrames(ScriptLine& line) {
        const auto count =
            line.number<std::int64_t>("the count of frames", 1, std::numeric_limits<std::int64_t>::max());
        Input input = line.take("-") ? Input() : inputOfKeys(line.word("the keys, or - for none"));
        if (line.take("select")) {
            input.select = line.special();
        }
        if (line.take("mouse")) {
            constexpr int farthest = 1'000'000;
            input.pointer = Pixel{line.number("the pointer's x", -farthest, farthest),
                                  line.number("the pointer's y", -farthest, farthest)};
        }
        script_.frames.append(input, count);
    }

    static Input inputOfKeys(std::string_view keys) {
        Input input;
        for (const char letter : toUpperAscii(keys)) {
            const auto key = std::ranges::find(keyLetters, letter, [](const auto& entry) { return entry.first; });
            if (key == keyLetters.end()) {
                throw Error(
                    fmt::format("the keys must be - or letters of L R U D F C B together, not {}", quotedWord(keys)));
            }
            input.*key->second = true;
        }
        return input;
    }

    InputScript script_;
    std::set<std::string> settings_;
    int version_ = 1;
};

std::string loadoutLines(const Loadout& loadout) {
    std::string text = "items";
    for (const Gear gear : loadout.items) {
        text += fmt::format(" {}", numberOf(gear));
    }
    text += fmt::format("\nenergy {}\nshield {}\ncredits {}\n", loadout.energy, loadout.shield, loadout.credits);
    if (loadout.special) {
        text += fmt::format("special {}\n", numberOf(*loadout.special));
    }
    return loadout.invulnerable ? text + "invulnerable\n" : text;
}

std::string inputWords(const Input& input) {
    if (input.place) {
        throw Error("a recording holds the ship's places and not its keys, so it cannot become an input script");
    }
    std::string text;
    for (const auto& [letter, key] : keyLetters) {
        text.append(input.*key ? 1 : 0, letter);
    }
    text += text.empty() ? "-" : "";
    if (input.select) {
        text += fmt::format(" select {}", numberOf(*input.select));
    }
    if (input.pointer) {
        text += fmt::format(" mouse {} {}", input.pointer->x, input.pointer->y);
    }
    return text;
}

} // namespace

const Input& InputTrack::at(int index) const {
    return std::ranges::upper_bound(stretches_, index, {}, &Stretch::end)->input;
}

void InputTrack::append(const Input& input, std::int64_t count) {
    const int added = static_cast<int>(std::min<std::int64_t>(count, capacity - size()));
    if (added <= 0) {
        return;
    }
    if (stretches_.empty() || stretches_.back().input != input) {
        stretches_.push_back({input, size()});
    }
    stretches_.back().end += added;
}

void InputTrack::truncate(int count) {
    if (count <= 0) {
        stretches_.clear();
    } else if (count < size()) {
        stretches_.erase(std::ranges::lower_bound(stretches_, count, {}, &Stretch::end) + 1, stretches_.end());
        stretches_.back().end = count;
    }
}

InputScript parseInputScript(std::string_view text) {
    ScriptReader reader;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        within(fmt::format("line {}", number), [&] { reader.read(ScriptLine(line)); });
    }
    return reader.take();
}

std::string writeInputScript(const InputScript& script) {
    std::string text = fmt::format("# {} {}\n", scriptName, script.start > 0 ? newestScriptVersion : 1);
    text += loadoutLines(script.loadout);
    if (script.start > 0) {
        text += fmt::format("start {}\n", script.start);
    }
    int written = 0;
    for (const auto& [input, end] : script.frames.stretches()) {
        text += fmt::format("{} {}\n", end - written, inputWords(input));
        written = end;
    }
    return text;
}

} // namespace raptor
