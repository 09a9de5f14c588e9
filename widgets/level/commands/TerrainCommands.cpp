#include "core/edit/Shapes.h"
#include "core/project/Campaign.h"
#include "core/terrain/Seams.h"
#include "core/terrain/SmartFill.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/ChoiceBox.h"
#include "widgets/kit/Layouts.h"
#include "widgets/kit/Progress.h"
#include "widgets/level/commands/LevelCommands.h"

#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>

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

/// Shows each fill on the canvas, until one is kept as a single step.
class SmartFillDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(SmartFillDialog)

public:
    SmartFillDialog(Session& session, QWidget* parent)
        : QDialog(parent), session_(session), maps_(listMaps(session.project())) {
        setWindowTitle(tr("Smart Fill"));
        const std::string style = likelyStyle(session);
        for (int index = 0; index < countOf(maps_); ++index) {
            style_->addChoice(index, mapTitle(maps_[index].name));
            if (maps_[index].name == style) {
                style_->showValue(index);
            }
        }
        seed_->setRange(1, 999999);
        seed_->setKeyboardTracking(false);
        progress_->setTextVisible(false);
        progress_->setFixedHeight(6);
        auto* again = new QPushButton(tr("&Try Another"));
        QDialogButtonBox* buttons = dialogButtons(this, tr("Keep"));
        keep_ = buttons->button(QDialogButtonBox::Ok);
        QFormLayout* fields = form();
        fields->addRow(tr("In the &style of"), style_);
        fields->addRow(tr("Seed"), row({{seed_, 1}, again}));
        setLayout(column({fields, progress_, outcome_, buttons}, dialogMargin, 2 * gap));
        setMinimumWidth(310);

        connect(again, &QPushButton::clicked, seed_, &QSpinBox::stepUp);
        connect(seed_, &QSpinBox::valueChanged, this, &SmartFillDialog::fill);
        connect(style_, &ChoiceBox::edited, this, &SmartFillDialog::fill);
        connect(this, &QDialog::finished, this, [this](int result) {
            worker_.cancel();
            result == Accepted ? session_.document.commit(tr("Smart Fill")) : session_.document.cancel();
        });
        fill();
    }

private:
    void fill() {
        keep_->setEnabled(false);
        progress_->setValue(0);
        outcome_->setText(tr("Looking for tiles that fit…"));
        const Selection& selection = session_.selection;
        const FillOptions chosen{maps_.at(style_->value()).name, static_cast<std::uint32_t>(seed_->value()), {}};
        worker_.start([this, chosen, model = *session_.terrain.model(), project = session_.document.committed(),
                       map = selection.map(),
                       area = selection.cells()](const std::atomic<bool>& isCancelled) -> Worker::Delivery {
            FillOptions options = chosen;
            options.progress = [&](int percent) {
                QMetaObject::invokeMethod(progress_, [this, percent] { progress_->setValue(percent); });
                return !isCancelled;
            };
            const std::optional<FillResult> result = smartFill(model, {map, *project.level(map)}, area, options);
            return result ? [this, result] { present(*result); } : Worker::Delivery();
        });
    }

    void present(const FillResult& result) {
        session_.selection.previewLevel([&](Level& level) { paintPattern(level, result.tiles, {}); });
        progress_->setValue(progress_->maximum());
        outcome_->setText(result.seams == 0 ? tr("Every edge fits.")
                                            : counted(result.seams, tr("The best that was found leaves %1 seam."),
                                                      tr("The best that was found leaves %1 seams.")));
        keep_->setEnabled(true);
    }

    Session& session_;
    std::vector<MapEntry> maps_;
    ChoiceBox* style_ = named(new ChoiceBox, tr("Style"));
    QSpinBox* seed_ = named(new QSpinBox, tr("Seed"));
    QProgressBar* progress_ = new QProgressBar;
    QLabel* outcome_ = noteLabel();
    QPushButton* keep_ = nullptr;
    Worker worker_;
};

void mendAll(Session& session) {
    const Selection& selection = session.selection;
    const CellSet area = selection.cells().isEmpty() ? CellSet::all() : selection.cells();
    const QString title = SmartFillDialog::tr("Mend Seams");
    const TilePattern mended =
        awaitResult(title, [area, model = *session.terrain.model(), level = *selection.level(), map = selection.map()] {
            return mendSeams(model, {map, level}, area);
        });
    if (!session.selection.editLevel(title, [&](Level& level) { paintPattern(level, mended, {}); })) {
        session.services.actions.announce(SmartFillDialog::tr("There is no seam here that other tiles would mend."));
    }
}

} // namespace

void bindTerrainCommands(Session& session, MapCanvas& canvas, QWidget* owner) {
    Actions& actions = session.services.actions;
    const auto isReady = [&session] { return session.terrain.model() && session.selection.level(); };
    const auto isSuggesting = [&session] { return session.selection.tool() == ToolId::Suggest; };
    const auto fill = [&session, owner] {
        if (session.selection.cells().isEmpty()) {
            session.selection.setTool(ToolId::SelectTiles);
            session.services.actions.announce(
                SmartFillDialog::tr("First drag over the cells to fill, then choose Smart Fill again."));
            return;
        }
        auto* dialog = new SmartFillDialog(session, owner);
        openDialog(dialog);
        // Over the right-hand pane, so that the map stays in sight.
        dialog->move(owner->mapToGlobal(QPoint(owner->width() - dialog->width() - gap, 40)));
    };
    actions.bind(Command::SmartFill, owner, fill, isReady);
    actions.bind(Command::MendSeams, owner, [&session] { mendAll(session); }, isReady);
    actions.bind(Command::NextSuggestion, owner, [&canvas] { canvas.tools().cycle(1); }, isSuggesting);
    actions.bind(Command::PreviousSuggestion, owner, [&canvas] { canvas.tools().cycle(-1); }, isSuggesting);
    QObject::connect(&session.terrain, &TerrainLearner::learned, &actions, &Actions::refresh);
}

} // namespace raptor
