#pragma once

#include "core/format/Mus.h"

#include <string_view>

namespace raptor {

inline constexpr std::string_view musSignature = "MUS\x1A";
inline constexpr std::size_t musHeaderSize = 16;

enum class ScoreEnding : std::uint8_t { EndEvent, WaitingEndEvent, NoEndEvent, CutShort, StartsOutside, DelayTooLong };

/// A song with the places that it was read from, shared by the decoder and the search for faults.
struct MusScore {
    Song song;
    /// The byte at which each event starts.
    std::vector<std::size_t> positions;
    ScoreEnding ending = ScoreEnding::NoEndEvent;
    /// Where the end event is, or where reading failed.
    std::size_t endPosition = 0;
    /// The score's offset plus its length, as the header has them.
    std::size_t statedEnd = 0;
};

/// Throws only if there is no MUS header.
MusScore readMusScore(ByteView data);

} // namespace raptor
