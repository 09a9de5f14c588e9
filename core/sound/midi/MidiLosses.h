#pragma once

#include <set>
#include <string>
#include <vector>

namespace raptor {

/// What a MIDI file has that the song made from it has not.
struct MidiLosses {
    int damagedTracks = 0;
    /// Velocities and controller values above 127.
    int loweredValues = 0;
    int drumNotes = 0;
    /// Parts beyond the fifteenth.
    int sharingParts = 0;
    /// Bends of more than two semitones.
    int limitedBends = 0;
    bool hasPan = false;
    bool hasDrumKits = false;
    int aftertouch = 0;
    int sysEx = 0;
    std::set<int> controllers;

    /// A sentence for each, the gravest first.
    std::vector<std::string> describe() const;
};

} // namespace raptor
