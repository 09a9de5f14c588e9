#pragma once

#include "core/sound/EffectShaping.h"
#include "core/sound/midi/SongMix.h"
#include "core/sound/opl/PlayOptions.h"

#include <string>

namespace raptor::tool {

// Options about songs and effects, as text. Each `parse` throws an Error that names the option.

struct MixArguments {
    /// Each is "CHANNEL=NUMBER".
    std::vector<std::string> instruments;
    std::vector<std::string> volumes;
    std::vector<std::string> transpositions;
    std::vector<std::string> removed;

    SongMix parse() const;
};

struct ShapingArguments {
    /// "START-END" in seconds, of which either may be left out.
    std::string trim;
    bool trimSilence = false;
    bool matchLoudness = false;

    EffectShaping parse() const;
};

Chip parseChip(const std::string& word);

} // namespace raptor::tool
