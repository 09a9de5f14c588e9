#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

Actor actorAt(const Selection& selection, CellPos cell) {
    return {.type = selection.type().type,
            .column = cell.column,
            .row = cell.row,
            .bank = selection.type().bank,
            .gate = selection.gate()};
}

class Placing : public CellGesture {
public:
    explicit Placing(const MapContext& context)
        : CellGesture(context, context.selection.formation().count > 1 ? Tool::tr("Place Formation")
                                                                       : Tool::tr("Place Actor")) {}

    void commit() override {
        CellGesture::commit();
        context_.selection.setCells({});
        context_.selection.setActors(placed_);
    }

private:
    void enter(CellPos cell) override {
        const Selection& selection = context_.selection;
        context_.selection.previewLevel(
            [&](Level& level) { placed_ = placeFormation(level, actorAt(selection, cell), selection.formation()); });
    }

    ActorIds placed_;
};

class PlaceActorTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return tr("Click: place the enemy from the palette · Right-click an actor: pick it");
    }

    Overlay hover(const Pointer& pointer) const override {
        if (!canPlace(pointer)) {
            return {};
        }
        Overlay overlay;
        SpawnGroup& group = overlay.ghost.groups.emplace_back();
        for (const CellPos cell : formationPlaces(context_.selection.formation(), pointer.cell())) {
            group.actors.push_back(actorAt(context_.selection, cell));
            overlay.outline.insert(cell);
        }
        return overlay;
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        return canPlace(pointer) ? std::make_unique<Placing>(context_) : nullptr;
    }

private:
    bool canPlace(const Pointer& pointer) const {
        return pointer.cell().isOnMap() && context_.document.banks().type(context_.selection.type()) != nullptr;
    }
};

} // namespace

std::unique_ptr<Tool> makePlaceActorTool(const MapContext& context) {
    return std::make_unique<PlaceActorTool>(context);
}

} // namespace raptor
