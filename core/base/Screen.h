#pragma once

#include "core/base/MapGrid.h"

#include <algorithm>
#include <cstdint>
#include <optional>

/// The game's screen, and how the map scrolls over it. Frames count from 1; frame 0 is loading.
namespace raptor {

inline constexpr int screenWidth = 320;
inline constexpr int screenHeight = 200;
inline constexpr int mapPixelWidth = mapColumns * tileSize;
inline constexpr int mapPixelHeight = mapRows * tileSize;
/// The screen x of the map's left edge.
inline constexpr int mapLeft = 16;

inline constexpr int songTicksPerFrame = 3;
inline constexpr double framesPerSecond = 70.0 / songTicksPerFrame;
inline constexpr int lastScrollFrame = 4601;
inline constexpr int lastFlightFrame = 5000;
/// The number of map rows that the game draws and keeps alive.
inline constexpr int windowRows = 8;
/// The last row that the scroll triggers.
inline constexpr int topHeadRow = -3;

struct Pixel {
    int x = 0;
    int y = 0;

    constexpr bool isOnScreen() const { return x >= 0 && x < screenWidth && y >= 0 && y < screenHeight; }
    constexpr Pixel operator+(Pixel other) const { return {x + other.x, y + other.y}; }
    constexpr Pixel operator-(Pixel other) const { return {x - other.x, y - other.y}; }
    bool operator==(const Pixel&) const = default;
};

struct PixelBox {
    int x = 0;
    int y = 0;
    int width = 0;
    int height = 0;

    constexpr Pixel centre() const { return {x + width / 2, y + height / 2}; }
    constexpr bool contains(Pixel at) const { return at.x >= x && at.x < x + width && at.y >= y && at.y < y + height; }
    bool operator==(const PixelBox&) const = default;
};

/// Narrows a coordinate, leaving room to add sizes and offsets. Only absurd data goes this far from the screen.
constexpr int toCoordinate(std::int64_t value) {
    constexpr std::int64_t farthest = 1 << 29;
    return static_cast<int>(std::clamp(value, -farthest, farthest));
}

/// The map y that is at the top of the screen.
constexpr int screenTopAt(int frame) {
    return lastScrollFrame - std::clamp(frame, 1, lastScrollFrame);
}

/// The first frame that has this map y at the top of the screen, or the nearest to it.
constexpr int frameWithScreenTop(int mapY) {
    return lastScrollFrame - std::clamp(mapY, 0, lastScrollFrame - 1);
}

/// The first of the `windowRows` rows.
constexpr int windowRowAt(int frame) {
    return frame < 58 ? 142 : std::max(0, 141 - (frame - 58) / tileSize);
}

/// The row whose groups spawn in this frame.
constexpr int triggerRowAt(int frame) {
    return windowRowAt(frame) + topHeadRow;
}

/// The frame in which a group headed on this row spawns, or the nearest to it.
constexpr int frameOfTriggerRow(int row) {
    return row >= lastHeadRow ? 1 : 4474 - tileSize * std::max(row, topHeadRow);
}

constexpr Pixel screenToMap(Pixel onScreen, int frame) {
    return {onScreen.x - mapLeft, onScreen.y + screenTopAt(frame)};
}

constexpr Pixel mapToScreen(Pixel onMap, int frame) {
    return {onMap.x + mapLeft, onMap.y - screenTopAt(frame)};
}

/// The cell under a point of the screen.
constexpr std::optional<CellPos> cellOnScreen(Pixel onScreen, int frame) {
    if (!PixelBox{mapLeft, 0, mapPixelWidth, screenHeight}.contains(onScreen)) {
        return std::nullopt;
    }
    const Pixel onMap = screenToMap(onScreen, frame);
    return CellPos{onMap.x / tileSize, onMap.y / tileSize};
}

/// The map pixels of a picture that is centred on a cell, as the game places an actor.
constexpr PixelBox centredOnCell(CellPos cell, int width, int height) {
    const auto start = [](std::int64_t index, int size) {
        return toCoordinate(index * tileSize + tileSize / 2 - (size >> 1));
    };
    return {start(cell.column, width), start(cell.row, height), width, height};
}

} // namespace raptor
