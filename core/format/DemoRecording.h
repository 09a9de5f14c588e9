#pragma once

#include "core/base/Bytes.h"

#include <array>

namespace raptor {

struct RecordedFrame {
    /// Fire, cycle and megabomb, each down unless 0. The fourth does nothing.
    std::array<std::uint8_t, 4> buttons{};
    /// The top left of the player's 32x32 ship on the screen.
    int x = 0;
    int y = 0;
    /// Which of the ship's pictures shows, by how far it banks.
    int bankPicture = 0;

    bool operator==(const RecordedFrame&) const = default;
};

/// A flight that the game plays back while its menu is idle.
struct DemoRecording {
    /// Both count from 1, as in the map's name.
    int sector = 1;
    int wave = 1;
    /// The first is frame 1 of the flight.
    std::vector<RecordedFrame> frames;

    bool operator==(const DemoRecording&) const = default;
};

DemoRecording decodeDemoRecording(ByteView data);
Bytes encodeDemoRecording(const DemoRecording& recording);

} // namespace raptor
