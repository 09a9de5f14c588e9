#include "core/edit/GroupEdits.h"
#include "core/edit/MirroredType.h"
#include "core/project/Edits.h"
#include "widgets/level/commands/LevelCommands.h"

namespace raptor {
namespace {

/// Whether to give the actors mirrored types too, or nothing to call the edit off.
std::optional<bool> askAboutPaths(Session& session) {
    const MirrorPlan plan = planMirroredTypes(session.project(), session.selection.map(), session.selection.actors());
    if (plan.existingTypes + plan.newTypes == 0) {
        return false;
    }
    const QString text =
        QObject::tr("A flight path belongs to the enemy type, so mirrored actors need mirrored types to fly the "
                    "other way.\n\nMirrored types that the game has already: %1\nTypes to be created: %2")
            .arg(plan.existingTypes)
            .arg(plan.newTypes);
    const int answer = session.services.prompter.ask(
        {QObject::tr("Mirror their paths too?"),
         text,
         {QObject::tr("Mirror Paths Too"), QObject::tr("Places Only"), QObject::tr("Cancel")}});
    return answer == 2 ? std::nullopt : std::optional(answer == 0);
}

void mirror(Session& session) {
    const std::optional<bool> withPaths = askAboutPaths(session);
    if (!withPaths) {
        return;
    }
    const Selection& selection = session.selection;
    session.document.apply(QObject::tr("Mirror"), [&](Project& project) {
        if (*withPaths) {
            useMirroredTypes(project, selection.map(), selection.actors());
        }
        editLevel(project, selection.map(), [&](Level& level) { mirrorActors(level, selection.actors()); });
    });
}

void editType(Session& session) {
    const Selection& selection = session.selection;
    const Actor* actor =
        selection.actors().empty() ? nullptr : selection.level()->findActor(*selection.actors().begin());
    session.selection.show({.workspace = WorkspaceId::Enemies, .type = actor ? typeOf(*actor) : selection.type()});
}

} // namespace

void bindActorCommands(Session& session, QWidget* owner) {
    Actions& actions = session.services.actions;
    const ActorIds& selected = session.selection.actors();
    const auto atLeast = [&selected](std::size_t count) {
        return [&selected, count] { return selected.size() >= count; };
    };
    const auto bindEdit = [&](Command command, Actions::Condition enabled, const std::function<void(Level&)>& edit) {
        actions.bind(
            command, owner,
            [&session, edit, label = actions.title(command)] { session.selection.editLevel(label, edit); },
            std::move(enabled));
    };

    bindEdit(Command::Group, atLeast(2), [&selected](Level& level) { groupActors(level, selected); });
    bindEdit(Command::Ungroup, atLeast(1), [&selected](Level& level) { ungroupActors(level, selected); });
    bindEdit(
        Command::MakeHead, [&selected] { return selected.size() == 1; },
        [&selected](Level& level) { makeHead(level, *selected.begin()); });
    for (const auto& entry : {std::pair(Command::AlignLeft, ActorAlignment::Left),
                              {Command::AlignCentre, ActorAlignment::Centre},
                              {Command::AlignRight, ActorAlignment::Right},
                              {Command::AlignTop, ActorAlignment::Top},
                              {Command::AlignMiddle, ActorAlignment::Middle},
                              {Command::AlignBottom, ActorAlignment::Bottom}}) {
        bindEdit(entry.first, atLeast(2),
                 [&selected, entry](Level& level) { alignActors(level, selected, entry.second); });
    }
    bindEdit(Command::SpreadAcross, atLeast(3),
             [&selected](Level& level) { spreadActors(level, selected, MapAxis::Across); });
    bindEdit(Command::SpreadAlong, atLeast(3),
             [&selected](Level& level) { spreadActors(level, selected, MapAxis::Along); });
    actions.bind(Command::Mirror, owner, [&session] { mirror(session); }, atLeast(1));
    actions.bind(Command::EditType, owner, [&session] { editType(session); });
}

} // namespace raptor
