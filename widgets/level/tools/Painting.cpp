#include "widgets/level/tools/Painting.h"

#include "core/edit/ActorEdits.h"
#include "core/edit/Shapes.h"
#include "core/terrain/SmartBrush.h"

#include <QRandomGenerator>

namespace raptor {

Paint::Paint(const MapContext& context, CellPos centre)
    : pattern_(context.selection.brush().pattern), map_(context.selection.map()), size_(context.selection.brushSize()),
      isMix_(context.selection.isRandomMix()), seed_(QRandomGenerator::global()->generate()),
      origin_(centredOrigin({pattern_, {}}, centre)),
      mask_(context.selection.cells().isEmpty() ? CellSet::all() : context.selection.cells()) {
    if (context.terrain.model()) {
        model_ = *context.terrain.model();
        terrain_ = context.selection.terrain();
    }
}

bool Paint::isTerrain() const {
    return std::holds_alternative<Material>(terrain_) || std::holds_alternative<Scatter>(terrain_);
}

CellSet Paint::footprint(CellPos cell) const {
    if (!isMix_ && pattern_.width * pattern_.height != 1) {
        return pattern_.footprint({cell.column - pattern_.width / 2, cell.row - pattern_.height / 2});
    }
    const CellPos corner = cell + CellOffset{-size_ / 2, -size_ / 2};
    return (size_ > 3 ? ellipseCells : rectangleCells)(corner, corner + CellOffset{size_ - 1, size_ - 1},
                                                       ShapeFill::Filled);
}

CellSet Paint::flood(const Level& level, CellPos cell) const {
    return isTerrain() ? materialArea(*model_, {map_, level}, cell) : floodCells(level, cell);
}

void Paint::apply(Level& level, const CellSet& area) const {
    if (pattern_.isEmpty()) {
        return;
    }
    if (const auto* material = std::get_if<Material>(&terrain_)) {
        paintPattern(level, paintMaterial(*model_, {map_, level}, area & mask_, *material), {});
    } else if (const auto* scatter = std::get_if<Scatter>(&terrain_)) {
        paintPattern(level, paintScatter(*model_, {map_, level}, area & mask_, *scatter, seed_), {});
    } else if (isMix_) {
        fillWithMix(level, area & mask_, pattern_.tiles(), seed_);
    } else {
        fillWithPattern(level, area & mask_, pattern_, origin_);
    }
}

Overlay Paint::ghostOf(const Level& level, const CellSet& area) const {
    const CellSet shown = area & mask_;
    Paint steady = *this;
    steady.seed_ = 0;
    if (std::holds_alternative<Material>(terrain_)) {
        steady.terrain_ = {};
    }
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
