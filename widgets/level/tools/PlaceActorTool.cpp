#include "core/edit/ActorEdits.h"
#include "core/edit/Shapes.h"
#include "core/project/Edits.h"
#include "widgets/document/Wording.h"
#include "widgets/level/tools/ActorSprites.h"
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

/// What a click places: the encounter, or else the formation.
std::vector<SpawnGroup> groupsAt(const Selection& selection, CellPos cell) {
    if (selection.encounter().isEmpty()) {
        return {formationGroup(actorAt(selection, cell), selection.formation())};
    }
    Level alone;
    pasteClip(alone, selection.encounter(), centredOrigin(selection.encounter(), cell));
    return alone.groups;
}

/// With their twins, if those are wanted. That may add a type to the project.
std::vector<SpawnGroup> onBothSides(const MapContext& context, Project& project, std::vector<SpawnGroup> groups) {
    if (context.actions.isOn(Command::MirroredTwins) && context.selection.encounter().isEmpty()) {
        std::ranges::move(mirroredTwins(project, groups), std::back_inserter(groups));
    }
    return groups;
}

class Placing : public Gesture {
public:
    explicit Placing(const MapContext& context) : context_(context) {}

    void update(const Pointer& pointer) override {
        const CellPos cell = clampToMap(pointer.cell());
        if (stroke_.empty() || cell != stroke_.back()) {
            extend(cell, pointer.holds(Qt::ShiftModifier));
            context_.document.preview([this](Project& project) { place(project); });
        }
    }

    void commit() override {
        const Banks before(context_.document.committed());
        const Level* level = context_.selection.level();
        for (const Actor& actor : level ? level->actors() : std::vector<Actor>()) {
            if (placed_.contains(actor.id) && !before.type(typeOf(actor))) {
                context_.actions.announce(Tool::tr("Added the enemy type %1, which flies the other way.")
                                              .arg(typeName(context_.document.banks(), typeOf(actor))));
            }
        }
        context_.document.commit(label());
        context_.selection.setCells({});
        context_.selection.setActors(placed_);
    }

private:
    /// A slip of one cell during a click is no stroke.
    bool isStream() const { return stroke_.size() > 2 && context_.selection.encounter().isEmpty(); }

    QString label() const {
        if (!context_.selection.encounter().isEmpty()) {
            return Tool::tr("Place Encounter");
        }
        return isStream()           ? Tool::tr("Place Stream")
               : placed_.size() > 1 ? Tool::tr("Place Formation")
                                    : Tool::tr("Place Actor");
    }

    void extend(CellPos cell, bool isStraight) {
        if (isStraight && !stroke_.empty()) {
            stroke_.resize(1);
        }
        for (const CellPos next : lineCells(stroke_.empty() ? cell : stroke_.back(), cell)) {
            // Going back over the stroke shortens it.
            stroke_.erase(std::ranges::find(stroke_, next), stroke_.end());
            // A hand draws a slant in steps, whose corners would crowd the stream.
            if (const CellOffset across = stroke_.size() > 1 ? next - stroke_[stroke_.size() - 2] : CellOffset();
                std::abs(across.columns) == 1 && std::abs(across.rows) == 1) {
                stroke_.pop_back();
            }
            stroke_.push_back(next);
        }
    }

    void place(Project& project) {
        const Selection& selection = context_.selection;
        const std::vector<SpawnGroup> groups =
            onBothSides(context_, project,
                        isStream() ? streamGroups(actorAt(selection, {}), stroke_, selection.formation().spacing,
                                                  context_.actions.isOn(Command::StaggeredStreams))
                                   : groupsAt(selection, stroke_.back()));
        editLevel(project, selection.map(), [&](Level& level) { placed_ = addGroups(level, groups, {}); });
    }

    const MapContext& context_;
    std::vector<CellPos> stroke_;
    ActorIds placed_;
};

class PlaceActorTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return context_.selection.encounter().isEmpty()
                   ? tr("Click: place · Drag: a stream · V: next variant · Right-click an actor: pick it")
                   : tr("Click: place the encounter · X: mirror it · Right-click an actor: pick it");
    }

    Overlay hover(const Pointer& pointer) const override {
        if (!canPlace(pointer)) {
            return {};
        }
        Project project = context_.document.project();
        Overlay overlay;
        try {
            overlay.ghost.groups = onBothSides(context_, project, groupsAt(context_.selection, pointer.cell()));
        } catch (const Error&) {
            // A bank without room for a mirrored type. The click says so.
        }
        overlay.paths = pathsOverGround(project, overlay.ghost.groups);
        for (SpawnGroup& group : overlay.ghost.groups) {
            for (Actor& actor : group.actors) {
                overlay.outline.insert(placeOf(actor));
                // A type that is yet to be added looks like the one that it mirrors.
                if (!context_.document.banks().type(typeOf(actor))) {
                    actor.type = stepVariant(project, typeOf(actor), 1).type;
                }
            }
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
