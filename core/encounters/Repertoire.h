#pragma once

#include "core/encounters/EncounterLibrary.h"

namespace raptor::encounters {

/// An encounter that Populate may place.
struct Piece {
    Encounter encounter;
    /// For each actor, the most frames that it stays.
    std::vector<int> lives;
    /// It is the model's own.
    bool isOwn = false;
    /// Where its danger for each actor ranks among the streams, 0..1.
    double heat = 0;
};

/// What a game offers for a level like one of its own, all from that level's bank.
struct Repertoire {
    /// Aircraft: the model's streams, other levels' streams of the same aircraft, and the mirror images of both.
    std::vector<Piece> streams;
    std::vector<Piece> bosses;
    /// One for each actor. The first list of each is the model's, and the second the whole game's.
    std::array<std::vector<TypeRef>, 2> groundUnits;
    std::array<std::vector<TypeRef>, 2> carriers;
};

/// The result means nothing if the effort was cancelled. Throws if the model has no enemies.
Repertoire gatherRepertoire(const Project& project, std::string_view model, const Effort& effort);

} // namespace raptor::encounters
