#pragma once

#include "core/sim/FrameLog.h"
#include "core/sim/Mission.h"

namespace raptor {

/// The map's tiles during a flight: which are intact, burning or wrecked.
class Ground {
public:
    explicit Ground(const Mission& mission);

    /// Whether the cell can still be destroyed.
    bool isIntact(CellPos pos) const { return pos.isOnMap() && !cells_.empty() && at(pos).intact; }
    /// The tile that this frame draws. Null where it does not exist.
    const Item* picture(CellPos pos, int frame) const;

    /// Makes an intact cell blow up in the next step that has it in the window.
    void destroy(CellPos pos);
    void step(int frame, FrameLog& log);
    /// Reports the tiles in the window that are empty items, each once.
    void checkPictures(int frame, FrameLog& log);

private:
    struct State {
        int strength = 0;
        std::int16_t wreckFrame = 0;
        bool intact = false;
        bool reported = false;
    };
    struct Burning {
        CellPos pos;
        int wreckFrame = 0;
    };

    static int indexOf(CellPos pos) { return pos.row * mapColumns + pos.column; }
    State& at(CellPos pos) { return cells_[indexOf(pos)]; }
    const State& at(CellPos pos) const { return cells_[indexOf(pos)]; }
    bool showsWreck(CellPos pos, int frame) const { return at(pos).wreckFrame != 0 && at(pos).wreckFrame < frame; }
    void splash(CellPos from, int damage);
    void blowUpWeakCells(int frame, FrameLog& log);
    void leaveWrecks(int frame, FrameLog& log);

    const Mission* mission_;
    std::vector<State> cells_;
    std::vector<Burning> burning_;
    /// The window is searched only when it has moved or a cell has been damaged.
    int searchedWindow_ = -1;
};

} // namespace raptor
