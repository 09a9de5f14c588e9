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
    explicit Placing(Session& session)
        : CellGesture(session, session.selection.formation().count > 1 ? Tool::tr("Place Formation")
                                                                       : Tool::tr("Place Actor")) {}

    void commit() override {
        CellGesture::commit();
        session_.selection.setCells({});
        session_.selection.setActors(placed_);
    }

private:
    void enter(CellPos cell) override {
        const Selection& selection = session_.selection;
        session_.previewLevel(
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
        for (const CellPos cell : formationPlaces(session_.selection.formation(), pointer.cell())) {
            group.actors.push_back(actorAt(session_.selection, cell));
            overlay.outline.insert(cell);
        }
        return overlay;
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        return canPlace(pointer) ? std::make_unique<Placing>(session_) : nullptr;
    }

private:
    bool canPlace(const Pointer& pointer) const {
        return pointer.cell().isOnMap() && session_.banks().type(session_.selection.type()) != nullptr;
    }
};

} // namespace

std::unique_ptr<Tool> makePlaceActorTool(Session& session) {
    return std::make_unique<PlaceActorTool>(session);
}

} // namespace raptor
