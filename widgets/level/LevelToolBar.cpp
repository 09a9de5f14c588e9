#include "widgets/level/LevelToolBar.h"

#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/shared/GameBoxes.h"

#include <QMenu>
#include <QSpinBox>

namespace raptor {
namespace {

constexpr std::array<std::pair<Command, ToolId>, 10> tools{{
    {Command::BrushTool, ToolId::Brush},
    {Command::FillTool, ToolId::Fill},
    {Command::ShapeTool, ToolId::Shape},
    {Command::SmartBrushTool, ToolId::SmartBrush},
    {Command::SuggestTool, ToolId::Suggest},
    {Command::SelectTilesTool, ToolId::SelectTiles},
    {Command::WandTool, ToolId::Wand},
    {Command::SameTileTool, ToolId::SameTile},
    {Command::SelectActorsTool, ToolId::SelectActors},
    {Command::PlaceActorTool, ToolId::PlaceActor},
}};

/// Adds the buttons that go with some tools only, and shows them with those.
void addOptions(QToolBar* bar, const Selection& selection, std::initializer_list<QWidget*> buttons,
                bool (*suits)(ToolId)) {
    for (QWidget* button : buttons) {
        QAction* entry = bar->addWidget(button);
        const auto update = [entry, suits, &selection] { entry->setVisible(suits(selection.tool())); };
        QObject::connect(&selection, &Selection::toolChanged, entry, update);
        update();
    }
}

bool hasSize(ToolId tool) {
    return tool == ToolId::Brush || tool == ToolId::SmartBrush;
}

QSpinBox* brushSizeBox(Selection& selection, Actions& actions, QWidget* owner) {
    auto* box = named(new QSpinBox, QObject::tr("Brush size"));
    box->setRange(1, Selection::largestBrush);
    box->setPrefix(QObject::tr("Size "));
    box->setFocusPolicy(Qt::NoFocus);
    QObject::connect(box, &QSpinBox::valueChanged, &selection, &Selection::setBrushSize);
    const auto isSized = [&selection] { return hasSize(selection.tool()); };
    actions.bind(Command::LargerBrush, owner, [box] { box->stepUp(); }, isSized);
    actions.bind(Command::SmallerBrush, owner, [box] { box->stepDown(); }, isSized);
    return box;
}

} // namespace

QToolBar* makeLevelToolBar(Selection& selection, Actions& actions, QWidget* owner) {
    using enum Command;
    QToolBar* bar = toolBar(actions, {});
    for (const auto& [command, id] : tools) {
        bar->addAction(actions[command]);
        actions.bind(
            command, owner, [&selection, tool = id] { selection.setTool(tool); }, {},
            [&selection, tool = id] { return selection.tool() == tool; });
    }
    actions.bind(
        RandomMix, owner, [&selection] { selection.setRandomMix(!selection.isRandomMix()); }, {},
        [&selection] { return selection.isRandomMix(); });
    actions.bind(
        FilterActors, owner, [&selection] { selection.setFiltered(!selection.isFiltered()); }, {},
        [&selection] { return selection.isFiltered(); });
    for (const Command option : {RoundShapes, HollowShapes, CarryActors}) {
        actions.bind(option, owner, {});
    }

    const auto button = [&actions](Command command) { return actionButton(actions[command]); };
    bar->addSeparator();
    addOptions(bar, selection, {brushSizeBox(selection, actions, owner)}, hasSize);
    addOptions(bar, selection, {button(RandomMix)},
               [](ToolId tool) { return paintsTiles(tool) && tool != ToolId::SmartBrush; });
    addOptions(bar, selection, {button(RoundShapes), button(HollowShapes)},
               [](ToolId tool) { return tool == ToolId::Shape; });
    addOptions(
        bar, selection, {button(CarryActors), button(FillSelection), button(SmartFill), button(SaveStamp)},
        [](ToolId tool) { return tool == ToolId::SelectTiles || tool == ToolId::Wand || tool == ToolId::SameTile; });
    QMenu* arrange = menuOf(actions,
                            {AlignLeft, AlignCentre, AlignRight, separator, AlignTop, AlignMiddle, AlignBottom,
                             separator, SpreadAcross, SpreadAlong},
                            bar);
    addOptions(bar, selection,
               {button(Group), button(Ungroup), button(MakeHead), button(Mirror),
                menuButton("align-left", QObject::tr("Align and spread"), arrange)},
               [](ToolId tool) { return tool == ToolId::SelectActors || tool == ToolId::PlaceActor; });

    addSpacer(bar);
    QMenu* overlays = menuOf(actions,
                             {Grid, OverlayActors, OverlayGroups, OverlayLabels, OverlayDestructible, OverlayDestroyed,
                              OverlayWater, OverlaySeams, OverlayRun},
                             bar);
    bar->addWidget(menuButton("layers", QObject::tr("Overlays"), overlays));
    bar->addActions({actions[FilterActors], actions[Pacing]});
    bar->addWidget(difficultyBox(selection));
    return bar;
}

} // namespace raptor
