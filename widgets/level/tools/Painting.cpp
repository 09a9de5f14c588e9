#include "widgets/level/tools/Painting.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/Shapes.h"

#include <QRandomGenerator>

namespace raptor {

Paint::Paint(const Selection& selection, CellPos centre)
    : pattern_(selection.brush().pattern), isMix_(selection.isRandomMix()),
      seed_(QRandomGenerator::global()->generate()), origin_(centredOrigin({pattern_, {}}, centre)),
      mask_(selection.cells().isEmpty() ? CellSet::all() : selection.cells()) {}

CellSet Paint::footprint(CellPos cell) const {
    return isMix_ ? CellSet::of(CellRect::spanning(cell, cell))
                  : pattern_.footprint({cell.column - pattern_.width / 2, cell.row - pattern_.height / 2});
}

void Paint::apply(Level& level, const CellSet& area) const {
    if (isEmpty()) {
        return;
    }
    if (isMix_) {
        fillWithMix(level, area & mask_, pattern_.tiles(), seed_);
    } else {
        fillWithPattern(level, area & mask_, pattern_, origin_);
    }
}

Overlay Paint::ghostOf(const Level& level, const CellSet& area) const {
    const CellSet shown = area & mask_;
    Paint steady = *this;
    steady.seed_ = 0;
    Level painted{.cells = level.cells};
    steady.apply(painted, shown);
    return {.ghost = {copyPattern(painted, shown), {}}, .ghostOrigin = shown.bounds().topLeft(), .outline = shown};
}

Cell backgroundAround(const TerrainLearner& terrain, const Level& level, const CellSet& area) {
    return backgroundAround(level, area, [&](Cell tile) { return terrain.isPlain(tile); });
}

ActorIds passengersOf(const Selection& selection, const Actions& actions, const CellSet& area) {
    if (!actions.isOn(Command::CarryActors)) {
        return {};
    }
    return actorsOn(*selection.level(), area);
}

void CellGesture::update(const Pointer& pointer) {
    if (std::exchange(last_, pointer.cell()) != pointer.cell()) {
        enter(pointer.cell());
    }
}

} // namespace raptor
