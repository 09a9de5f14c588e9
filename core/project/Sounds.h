#pragma once

#include "core/format/InstrumentBank.h"
#include "core/project/Project.h"

namespace raptor {

inline constexpr std::string_view instrumentBankName = "GENMIDI_OP2";
/// An effect is a named marker and four versions, of which the digital one is the last.
inline constexpr int digitalEffectDistance = 4;

struct SoundEntry {
    /// "RAP1_MUS", or an effect's marker, "GUN_FX".
    std::string name;
    /// The item with the data: for an effect, the digital version.
    ItemId id;
    /// What it is for: "Level music". Empty if the name is not one of the game's.
    std::string_view purpose;
};

/// Both disregard letter case.
bool isSongName(std::string_view name);
bool isEffectName(std::string_view name);

/// In archive order, whether or not they decode. `mapsWithSong` in Campaign.h gives a song's levels.
std::vector<SoundEntry> listSongs(const Project& project);
std::vector<SoundEntry> listEffects(const Project& project);

/// The digital version of an effect, given its marker or that version itself.
std::optional<ItemId> digitalEffectOf(const Project& project, ItemId id);

/// Throws if the bank is missing or damaged.
InstrumentBank instrumentBankOf(const Project& project);

} // namespace raptor
