#pragma once

#include "core/base/Notes.h"
#include "core/project/Names.h"
#include "core/project/Project.h"

namespace raptor {

/// The built-in pictures and sounds that playing a wave needs, and that the game lacks or has empty. Each line names
/// one family of them: "No pictures for the display: Digits (1:5), Credit sign (1:15)". Empty if all is there.
Notes missingForPlay(const Project& project, std::optional<MapSlot> slot = std::nullopt);

struct MissingPicture {
    /// "the display" and "Digits"
    std::string_view family;
    std::string_view name;
    /// The first of its pictures that is missing.
    ItemId id;
};

/// The pictures among them, family by family.
std::vector<MissingPicture> missingBuiltInPictures(const Project& project, std::optional<MapSlot> slot = std::nullopt);

/// Whether a picture is among them, for which the real game quits.
bool lacksBuiltInPictures(const Project& project, std::optional<MapSlot> slot = std::nullopt);

} // namespace raptor
