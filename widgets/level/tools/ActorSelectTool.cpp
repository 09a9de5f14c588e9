#include "core/edit/ActorEdits.h"
#include "widgets/level/tools/ActorSprites.h"
#include "widgets/level/tools/Painting.h"

namespace raptor {
namespace {

class RubberBand : public Gesture {
public:
    RubberBand(const MapContext& context, const Pointer& pointer)
        : context_(context), press_(pointer), before_(context.selection.actors()) {}

    void update(const Pointer& pointer) override {
        band_ = QRectF(press_.at, pointer.at).normalized();
        ActorIds actors = press_.holds(Qt::ShiftModifier) ? before_ : ActorIds();
        for (const ActorSprite& sprite : spritesNear(context_, band_)) {
            // The middle of its cell counts, so that a large picture nearby is not swept up.
            const QRectF core(QRectF(sprite.box).center() - QPointF(8, 8), QSizeF(16, 16));
            if (band_.adjusted(0, 0, 0.01, 0.01).intersects(core)) {
                actors.insert(sprite.actor.id);
            }
        }
        context_.selection.setActors(std::move(actors));
    }

    void commit() override {}
    void cancel() override { context_.selection.setActors(before_); }
    Overlay overlay() const override { return {.band = band_}; }

private:
    const MapContext& context_;
    Pointer press_;
    ActorIds before_;
    QRectF band_;
};

class ActorDrag : public CellGesture {
public:
    /// `clicked` becomes the selection if the pointer never leaves its cell.
    ActorDrag(const MapContext& context, const Pointer& pointer, ActorIds clicked)
        : CellGesture(context, pointer.holds(Qt::ControlModifier) ? Tool::tr("Copy Actors") : Tool::tr("Move Actors")),
          press_(pointer), actors_(context.selection.actors()), clicked_(std::move(clicked)) {}

    void commit() override {
        CellGesture::commit();
        if (!hasMoved_) {
            context_.selection.setActors(clicked_);
        }
    }

    void cancel() override { context_.selection.setActors(actors_); }
    Overlay overlay() const override { return {.cursor = Qt::SizeAllCursor}; }

private:
    void enter(CellPos cell) override {
        const CellOffset offset = cell - press_.cell();
        const bool isAway = offset != CellOffset();
        hasMoved_ = hasMoved_ || isAway;
        ActorIds moved = actors_;
        const bool isShown = context_.selection.previewLevel([&](Level& level) {
            if (isAway && press_.holds(Qt::ControlModifier)) {
                moved = duplicateActors(level, actors_, offset);
            } else if (isAway) {
                moveActors(level, actors_, offset);
            }
        });
        if (isShown) {
            context_.selection.setActors(moved);
        }
    }

    Pointer press_;
    ActorIds actors_;
    ActorIds clicked_;
    bool hasMoved_ = false;
};

class ActorSelectTool : public Tool {
public:
    using Tool::Tool;

    QString hint() const override {
        return tr("Shift: add · Alt+click: next in a stack · Double-click: whole group · Ctrl+drag: copy");
    }

    Overlay hover(const Pointer& pointer) const override {
        return {.cursor = actorsAt(context_, pointer.at).empty() ? Qt::ArrowCursor : Qt::PointingHandCursor};
    }

    std::unique_ptr<Gesture> press(const Pointer& pointer) override {
        Selection& selection = context_.selection;
        selection.setCells({});
        const std::vector<Actor> stack = actorsAt(context_, pointer.at);
        if (stack.empty()) {
            return std::make_unique<RubberBand>(context_, pointer);
        }
        ActorIds actors = selection.actors();
        const auto selected =
            std::ranges::find_if(stack, [&](const Actor& actor) { return actors.contains(actor.id); });
        ActorId target = selected == stack.end() ? stack.front().id : selected->id;
        if (pointer.holds(Qt::AltModifier) && selected != stack.end()) {
            target = stack[(selected - stack.begin() + 1) % countOf(stack)].id;
        }
        if (pointer.holds(Qt::ShiftModifier)) {
            if (actors.erase(target) == 0) {
                actors.insert(target);
            }
            selection.setActors(actors);
            return nullptr;
        }
        if (!actors.contains(target) || pointer.holds(Qt::AltModifier)) {
            selection.setActors({target});
        }
        return std::make_unique<ActorDrag>(context_, pointer, ActorIds{target});
    }
};

} // namespace

std::unique_ptr<Tool> makeActorSelectTool(const MapContext& context) {
    return std::make_unique<ActorSelectTool>(context);
}

} // namespace raptor
