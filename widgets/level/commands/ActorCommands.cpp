#include "core/edit/ActorEdits.h"
#include "core/edit/Arrange.h"
#include "core/edit/GroupEdits.h"
#include "core/edit/MirroredType.h"
#include "core/encounters/EncounterLibrary.h"
#include "core/project/Edits.h"
#include "widgets/level/commands/LevelCommands.h"
#include "widgets/level/tools/ActorSprites.h"
#include "widgets/shared/LabelDialog.h"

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

bool isPlacing(const Selection& selection) {
    return selection.tool() == ToolId::PlaceActor;
}

void mirror(Session& session) {
    if (const Clip& held = session.selection.encounter(); isPlacing(session.selection) && !held.isEmpty()) {
        session.selection.setEncounter(mirroredEncounter(session.project(), held));
        return;
    }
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

const Actor* firstSelected(const Selection& selection) {
    return selection.actors().empty() ? nullptr : selection.level()->findActor(*selection.actors().begin());
}

/// The palette's while it is being placed, since what was placed last stays selected.
TypeRef typeInHand(const Selection& selection) {
    const Actor* actor = isPlacing(selection) && selection.encounter().isEmpty() ? nullptr : firstSelected(selection);
    return actor ? typeOf(*actor) : selection.type();
}

/// These act on what is placed next, or with another tool on the selected actors.
void bindPlacementCommands(Session& session, QWidget* owner) {
    Actions& actions = session.services.actions;
    Selection& selection = session.selection;
    const auto isForNext = [&selection] { return isPlacing(selection) || selection.actors().empty(); };
    for (const auto& entry : {std::pair(Command::GateEasy, gate::easy),
                              {Command::GateMedium, gate::medium},
                              {Command::GateHard, gate::hard},
                              {Command::GradeGates, gradedGates}}) {
        actions.bind(entry.first, owner, [=, &selection, &actions] {
            if (isForNext()) {
                selection.setGate(entry.second);
                actions.announce(QObject::tr("%1, for what is placed next").arg(actions.title(entry.first)));
            } else {
                selection.editLevel(QObject::tr("Change Gate"),
                                    [&](Level& level) { setGates(level, selection.actors(), entry.second); });
            }
        });
    }
    for (const auto& entry : {std::pair(Command::NextVariant, 1), {Command::PreviousVariant, -1}}) {
        actions.bind(entry.first, owner, [=, &selection, &session] {
            const auto step = [&](TypeRef type) { return stepVariant(session.project(), type, entry.second); };
            if (isForNext()) {
                selection.setType(step(selection.type()));
                selection.setTool(ToolId::PlaceActor);
                return;
            }
            const auto stepAll = [&](Level& level) {
                updateActorProperty(level, selection.actors(), ActorProperty::Type,
                                    [&](const Actor& actor) { return step(typeOf(actor)).type; });
            };
            selection.editLevel(QObject::tr("Change Variant"), stepAll, "variant");
        });
    }
    actions.bind(Command::StaggeredStreams, owner, {});
    actions.bind(Command::MirroredTwins, owner, {});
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
    Selection& selection = session.selection;
    actions.bind(
        Command::Mirror, owner, [&session] { mirror(session); },
        [&selection] {
            return !selection.actors().empty() || (isPlacing(selection) && !selection.encounter().isEmpty());
        });
    actions.bind(Command::EditType, owner,
                 [&selection] { selection.show({.workspace = WorkspaceId::Enemies, .type = typeInHand(selection)}); });
    actions.bind(
        Command::NameType, owner,
        [&session, owner] { editLabel(session.document, owner, typeInHand(session.selection)); },
        [&session] { return session.banks().type(typeInHand(session.selection)) != nullptr; });
    actions.bind(
        Command::PlaceAnother, owner,
        [&session] { takeUpActor(session.document, session.selection, *firstSelected(session.selection)); },
        atLeast(1));
    bindPlacementCommands(session, owner);
}

} // namespace raptor
