#pragma once

#include "core/sim/FrameLog.h"
#include "core/sim/Mission.h"

namespace raptor {

/// From blowing up to becoming a wreck.
inline constexpr int burnFrames = 11;

/// The map's tiles during a flight: which are intact, burning or wrecked.
class Ground {
public:
    explicit Ground(const Mission& mission);

    /// Whether the cell can still be destroyed.
    bool isIntact(CellPos pos) const { return pos.isOnMap() && !cells_.empty() && at(pos).intact; }
    /// Of a cell on the map. It blows up once this is below 0.
    int strength(CellPos pos) const { return at(pos).strength; }
    int bounty(CellPos pos) const { return mission_->cells()[indexOf(pos)].bounty; }
    /// The intact cell that a shot at this point of the screen hits.
    std::optional<CellPos> cellHitAt(Pixel point, int frame) const {
        const Pixel onMap = screenToMap(point, frame);
        const CellPos pos{onMap.x >> tileShift, onMap.y >> tileShift};
        return isIntact(pos) && canBeHit(pos, frame) ? std::optional(pos) : std::nullopt;
    }
    /// The tile that this frame draws. Null where it does not exist.
    const Item* picture(CellPos pos, int frame) const;

    /// Makes an intact cell blow up in the next step that has it in the window.
    void destroy(CellPos pos);
    /// Does nothing to a cell that is not intact.
    void damage(CellPos pos, int points);
    void damageWindow(int frame, int points);
    /// Damages the cells beside and above one.
    void splash(CellPos from, int points);
    /// In play, a wreck that overruns the window is no fault, and forms like any other.
    void step(int frame, bool isPlayed, FrameLog& log);
    /// Reports the tiles in the window that are empty items, each once.
    void checkPictures(int frame, FrameLog& log);

    bool operator==(const Ground&) const = default;

private:
    struct State {
        int strength = 0;
        int wreckFrame = 0;
        bool intact = false;
        bool reported = false;

        bool operator==(const State&) const = default;
    };
    struct Burning {
        CellPos pos;
        int wreckFrame = 0;

        bool operator==(const Burning&) const = default;
    };

    /// Divides by the size of a tile, rounding down.
    static constexpr int tileShift = 5;

    static bool canBeHit(CellPos pos, int frame);
    static int indexOf(CellPos pos) { return pos.row * mapColumns + pos.column; }
    State& at(CellPos pos) { return cells_[indexOf(pos)]; }
    const State& at(CellPos pos) const { return cells_[indexOf(pos)]; }
    bool showsWreck(CellPos pos, int frame) const { return at(pos).wreckFrame != 0 && at(pos).wreckFrame < frame; }
    void blowUpWeakCells(int frame, FrameLog& log);
    void leaveWrecks(int frame, bool isPlayed, FrameLog& log);

    const Mission* mission_;
    std::vector<State> cells_;
    std::vector<Burning> burning_;
    /// The window is searched only when it has moved or a cell has been worn out.
    int searchedWindow_ = -1;
};

} // namespace raptor
