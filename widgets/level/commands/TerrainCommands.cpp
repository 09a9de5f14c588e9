#include "core/edit/Shapes.h"
#include "core/project/Campaign.h"
#include "core/terrain/Seams.h"
#include "core/terrain/SmartFill.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/Progress.h"
#include "widgets/level/commands/LevelCommands.h"
#include "widgets/level/commands/ProposalDialog.h"

namespace raptor {
namespace {

/// The current level, unless it is still too bare to have a style: then the one with the most of its ground.
std::string likelyStyle(const Session& session) {
    const Level& current = *session.selection.level();
    const Cell ground = commonestTile(current, CellSet::all());
    const auto isBare = [](const Level& level) {
        return 3 * cellsWithTile(level, commonestTile(level, CellSet::all())).count() > 2 * countOf(level.cells);
    };
    std::pair best(-1, session.selection.map());
    for (const MapEntry& map : isBare(current) ? listMaps(session.project()) : std::vector<MapEntry>()) {
        if (const Level* level = session.project().level(map.name); level && !isBare(*level)) {
            best = std::max(best, {cellsWithTile(*level, ground).count(), map.name});
        }
    }
    return best.second;
}

ProposalDialog::Job fillJob(TerrainModel model, const CellSet& area) {
    return [area, model = std::move(model)](
               const ProposalDialog::Request& request) -> std::optional<ProposalDialog::Proposal> {
        const auto progress = [&](int percent) {
            request.progress(percent);
            return !request.isCancelled;
        };
        const std::optional<FillResult> result = smartFill(model, {request.map, *request.project.level(request.map)},
                                                           area, {request.model, request.seed, progress});
        if (!result) {
            return std::nullopt;
        }
        return ProposalDialog::Proposal{
            [result](Level& level) { paintPattern(level, result->tiles, {}); },
            result->seams == 0 ? QObject::tr("Every edge fits.")
                               : counted(result->seams, QObject::tr("The best that was found leaves %1 seam."),
                                         QObject::tr("The best that was found leaves %1 seams."))};
    };
}

void mendAll(Session& session) {
    const Selection& selection = session.selection;
    const CellSet area = selection.cells().isEmpty() ? CellSet::all() : selection.cells();
    const QString title = QObject::tr("Mend Seams");
    const TilePattern mended =
        awaitResult(title, [area, model = *session.terrain.model(), level = *selection.level(), map = selection.map()] {
            return mendSeams(model, {map, level}, area);
        });
    if (!session.selection.editLevel(title, [&](Level& level) { paintPattern(level, mended, {}); })) {
        session.services.actions.announce(QObject::tr("There is no seam here that other tiles would mend."));
    }
}

} // namespace

void bindTerrainCommands(Session& session, MapCanvas& canvas, QWidget* owner) {
    Actions& actions = session.services.actions;
    const auto isReady = [&session] { return session.terrain.model() && session.selection.level(); };
    const auto isSuggesting = [&session] { return session.selection.tool() == ToolId::Suggest; };
    const auto fill = [&session, &canvas, owner] {
        if (session.selection.cells().isEmpty()) {
            session.selection.setTool(ToolId::SelectTiles);
            session.services.actions.announce(
                QObject::tr("First drag over the cells to fill, then choose Smart Fill again."));
            return;
        }
        auto* dialog = new ProposalDialog(session.document, session.selection, canvas, owner, QObject::tr("Smart Fill"),
                                          likelyStyle(session));
        dialog->start([&session] { return fillJob(*session.terrain.model(), session.selection.cells()); });
    };
    actions.bind(Command::SmartFill, owner, fill, isReady);
    actions.bind(Command::MendSeams, owner, [&session] { mendAll(session); }, isReady);
    actions.bind(Command::NextSuggestion, owner, [&canvas] { canvas.tools().cycle(1); }, isSuggesting);
    actions.bind(Command::PreviousSuggestion, owner, [&canvas] { canvas.tools().cycle(-1); }, isSuggesting);
    QObject::connect(&session.terrain, &TerrainLearner::learned, &actions, &Actions::refresh);
}

} // namespace raptor
