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

CellPos centredOrigin(const Clip& clip, CellPos cell) {
    const CellRect bounds =
        clip.groups.empty() ? CellRect{0, 0, clip.pattern.width, clip.pattern.height} : clip.bounds();
    return {cell.column - bounds.column - bounds.width / 2, cell.row - bounds.row - bounds.height / 2};
}

Cell backgroundAround(const TerrainLearner& terrain, const Level& level, const CellSet& area) {
    constexpr int reach = 3;
    const CellRect bounds = area.bounds();
    const CellSet around = CellSet::of(CellRect{0, bounds.row - reach, mapColumns, bounds.height + 2 * reach}) - area;
    for (const CellSet& cells : {around, CellSet::all()}) {
        CellSet plain;
        for (const CellPos pos : cells.cells()) {
            if (terrain.isPlain(level.at(pos))) {
                plain.insert(pos);
            }
        }
        if (!plain.isEmpty()) {
            return commonestTile(level, plain);
        }
    }
    return commonestTile(level, around.isEmpty() ? CellSet::all() : around);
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
