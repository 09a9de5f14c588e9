#include "core/base/Error.h"
#include "core/edit/ActorEdits.h"
#include "core/edit/ClipCodec.h"
#include "widgets/document/Wording.h"
#include "widgets/level/commands/LevelCommands.h"
#include "widgets/level/tools/Painting.h"
#include "widgets/shared/art/PaintCommands.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace raptor {
namespace {

const QString clipMimeType = QStringLiteral("application/x-raptor-editor-clip");

ActorIds affectedActors(const Session& session) {
    const Selection& selection = session.selection;
    return selection.cells().isEmpty() ? selection.actors()
                                       : passengersOf(session.selection, session.services.actions, selection.cells());
}

class ClipCommands : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ClipCommands)

public:
    ClipCommands(Session& session, MapCanvas& canvas, QWidget* owner)
        : QObject(owner), session_(session), selection_(session.selection), canvas_(canvas) {
        Actions& actions = session.services.actions;
        const auto hasLevel = [this] { return selection_.level() != nullptr; };
        const auto hasCells = [this] { return selection_.level() && !selection_.cells().isEmpty(); };
        const auto hasAny = [this, hasCells] { return hasCells() || !selection_.actors().empty(); };
        actions.bind(Command::Copy, owner, [this] { copy(); }, hasAny);
        actions.bind(Command::Cut, owner, [this] { cut(); }, hasAny);
        actions.bind(Command::Paste, owner, [this] { paste(); }, hasLevel);
        actions.bind(Command::Duplicate, owner, [this] { duplicate(); }, hasAny);
        actions.bind(Command::Delete, owner, [this] { erase(tr("Delete")); }, hasAny);
        actions.bind(Command::SelectAll, owner, [this] { selectAll(); }, hasLevel);
        actions.bind(Command::SelectNone, owner, [this] { selectNone(); }, hasAny);
        actions.bind(Command::FillSelection, owner, [this] { fill(); }, hasCells);
        const auto subject = [this] {
            return PaintSubject{toQString(selection_.map()),
                                PaintJob::ofMap(session_.project(), selection_.map(), selection_.cells())};
        };
        bindPainting(session, owner, subject, hasCells);
        connect(&canvas, &MapCanvas::nudged, this, &ClipCommands::nudge);
    }

private:
    void copy() {
        const Clip clip = selectedClip(session_);
        auto data = std::make_unique<QMimeData>();
        data->setData(clipMimeType, toQByteArray(encodeClip(clip)));
        QGuiApplication::clipboard()->setMimeData(data.release());
        session_.services.actions.announce(tr("Copied %1 and %2")
                                               .arg(counted(selection_.cells().count(), tr("%1 tile"), tr("%1 tiles")),
                                                    actorCountText(clip.actorCount())));
    }

    void cut() {
        copy();
        erase(tr("Cut"));
    }

    void erase(const QString& label) {
        const ActorIds actors = affectedActors(session_);
        session_.selection.editLevel(label, [&](Level& level) {
            eraseArea(level, selection_.cells(), actors, backgroundAround(session_.terrain, level, selection_.cells()));
        });
    }

    void paste() {
        const QMimeData* data = QGuiApplication::clipboard()->mimeData();
        if (data && data->hasImage() && !selection_.cells().isEmpty()) {
            session_.services.actions[Command::PastePicture]->trigger();
            return;
        }
        if (!data || !data->hasFormat(clipMimeType)) {
            session_.services.actions.announce(tr("The clipboard holds no tiles or actors."));
            return;
        }
        Clip clip = decodeClip(viewOf(data->data(clipMimeType)));
        if (!dropForeignActors(clip)) {
            return;
        }
        within(tr("What was copied does not fit this game").toStdString(),
               [&] { validateClip(clip, session_.project()); });
        if (!clip.pattern.isEmpty()) {
            takeAsBrush(clip);
            return;
        }
        ActorIds pasted;
        if (session_.selection.editLevel(tr("Paste"), [&](Level& level) {
                pasted = pasteClip(level, clip, centredOrigin(clip, canvas_.focusCell()));
            })) {
            selection_.setCells({});
            selection_.setTool(ToolId::SelectActors);
            session_.selection.show({.actors = pasted});
        }
    }

    /// False if the user would rather not paste without them.
    bool dropForeignActors(Clip& clip) const {
        const int dropped = raptor::dropForeignActors(clip, session_.project());
        const QString text = tr("This game lacks the enemy type of %1.").arg(actorCountText(dropped));
        return dropped == 0 ||
               session_.services.prompter.ask({tr("Paste"), text, {tr("Paste the Rest"), tr("Cancel")}}) == 0;
    }

    void takeAsBrush(const Clip& clip) {
        selectNone();
        selection_.setRandomMix(false);
        selection_.setBrush(clip);
        selection_.setTool(ToolId::Brush);
        session_.services.actions.announce(tr("Click on the map to put it down."));
    }

    void duplicate() {
        if (!selection_.cells().isEmpty()) {
            takeAsBrush(selectedClip(session_));
            return;
        }
        // The copies go right above the originals, so that pressing again builds a run of waves.
        ActorIds copies;
        if (session_.selection.editLevel(tr("Duplicate"), [&](Level& level) {
                copies =
                    duplicateActors(level, selection_.actors(), {0, -actorBounds(level, selection_.actors()).height});
            })) {
            session_.selection.show({.actors = copies});
        }
    }

    void selectAll() {
        selectNone();
        if (selection_.tool() != ToolId::SelectActors && selection_.tool() != ToolId::PlaceActor) {
            selection_.setCells(CellSet::all());
            return;
        }
        ActorIds shown;
        for (const Actor& actor : selection_.level()->actors()) {
            if (selection_.shows(actor)) {
                shown.insert(actor.id);
            }
        }
        selection_.setActors(shown);
    }

    void selectNone() {
        selection_.setActors({});
        selection_.setCells({});
    }

    void fill() {
        const CellPos corner = selection_.cells().bounds().topLeft();
        const TilePattern& pattern = selection_.brush().pattern;
        const Paint paint(canvas_.context(), corner + CellOffset{pattern.width / 2, pattern.height / 2});
        session_.selection.editLevel(tr("Fill Selection"),
                                     [&](Level& level) { paint.apply(level, selection_.cells()); });
    }

    void nudge(CellOffset offset) {
        if (!selection_.level()) {
            return;
        }
        if (selection_.cells().isEmpty()) {
            session_.selection.editLevel(
                tr("Move Actors"), [&](Level& level) { moveActors(level, selection_.actors(), offset); }, "nudge");
            canvas_.bringIntoView(MapTransform().rectOf(actorBounds(*selection_.level(), selection_.actors())));
            return;
        }
        // A run of presses moves the tiles from where they first were, so that they do not wipe out what they pass.
        const Level& now = *selection_.level();
        if (!lift_ || lift_->result != now || lift_->area.translated(lift_->offset) != selection_.cells()) {
            lift_ = Lift{now, now, selection_.cells(), affectedActors(session_), {}};
            session_.document.endMerge();
        }
        const auto move = [&](Level& level) {
            level = lift_->start;
            const CellOffset wanted{lift_->offset.columns + offset.columns, lift_->offset.rows + offset.rows};
            lift_->offset = moveArea(level, lift_->area, lift_->actors, wanted,
                                     backgroundAround(session_.terrain, level, lift_->area));
        };
        session_.selection.editLevel(tr("Move Tiles"), move, "lift");
        lift_->result = *selection_.level();
        selection_.setCells(lift_->area.translated(lift_->offset));
        canvas_.bringIntoView(MapTransform().rectOf(selection_.cells().bounds()));
    }

    struct Lift {
        Level start;
        Level result;
        CellSet area;
        ActorIds actors;
        CellOffset offset;
    };

    Session& session_;
    Selection& selection_;
    MapCanvas& canvas_;
    std::optional<Lift> lift_;
};

} // namespace

Clip selectedClip(const Session& session) {
    const Level* level = session.selection.level();
    return level ? copyClip(*level, session.selection.cells(), affectedActors(session)) : Clip();
}

void bindClipCommands(Session& session, MapCanvas& canvas, QWidget* owner) {
    new ClipCommands(session, canvas, owner);
}

} // namespace raptor
