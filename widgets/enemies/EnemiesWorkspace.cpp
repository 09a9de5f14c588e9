#include "widgets/enemies/EnemiesWorkspace.h"

#include "core/edit/TypeEdits.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/enemies/EnemyArt.h"
#include "widgets/enemies/EnemyForm.h"
#include "widgets/enemies/MountPanel.h"
#include "widgets/enemies/PathPanel.h"
#include "widgets/enemies/TestFlightPanel.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Focus.h"
#include "widgets/shared/GameBoxes.h"
#include "widgets/shared/ItemFiles.h"
#include "widgets/shared/LabelDialog.h"
#include "widgets/shared/UsesDialog.h"

#include <QScopedValueRollback>
#include <QSplitter>
#include <QTabWidget>

namespace raptor {

EnemiesWorkspace::EnemiesWorkspace(Session& session)
    : Workspace(session), model_(new EnemyTableModel(session.document, session.selection, session.artwork, this)),
      table_(new RecordTableView(*model_)), bank_(named(new ChoiceBox, tr("Enemy bank"))),
      search_(searchBox(tr("Search enemies"))),
      form_(new EnemyForm(session.document, session.selection, session.artwork, session.services.actions)) {
    setLayout(row({splitter("enemies", Qt::Horizontal, {{makeTablePane(), 462}, {form_, 334}, {makeWorkbench(), 0}})}));
    forwardFocus(this, table_);
    bindTypeCommands();
    bindTableCommands();
    bindEnemyArtCommands(session, this);

    connect(search_, &QLineEdit::textChanged, this, [this](const QString& words) {
        table_->setFilter([this, words](int record) { return table_->matches(record, words); });
        if (table_->selectedRecords().empty() && !isShowingType_) {
            table_->setCurrentIndex(table_->model()->index(0, 0));
        }
    });
    connect(search_, &QLineEdit::returnPressed, table_, qOverload<>(&QWidget::setFocus));
    connect(bank_, &ChoiceBox::edited, this, [this](int bank) { session_.selection.setType({bank, 0}); });
    connect(table_, &RecordTableView::recordsSelected, this, &EnemiesWorkspace::takeTableSelection);
    connect(&session.selection, &Selection::typeChanged, this, &EnemiesWorkspace::showCurrentType);
    showCurrentType();
}

QWidget* EnemiesWorkspace::makeTablePane() {
    using enum Command;
    const Actions& actions = session_.services.actions;
    table_->setAccessibleName(tr("Enemy types"));
    table_->setColumnWidth(EnemyTableModel::LabelColumn, 200);
    addEmptyState(table_, tr("No enemy type to show. Clear the search, or drop a PNG here to make one."));
    setContextMenu(table_, actions,
                   {Copy, Paste, separator, Duplicate, CopyToBank, Delete, separator, NameType, FindUses, PlaceEnemy,
                    ReplaceEnemyArt, PaintOutside});
    QToolBar* bar = toolBar(actions, {NewEnemy, NewEnemyFromArt, Duplicate, Delete, FindUses});
    bar->addWidget(wrap(row({bank_, {search_, 1}}, 2)));
    listBanks(*bank_, session_.banks(), &Bank::typeCount);
    bank_->setVisible(bank_->count() > 1);
    return wrap(column({bar, table_}, 0, 0));
}

QWidget* EnemiesWorkspace::makeWorkbench() {
    auto* path = new PathPanel(session_.document, session_.selection, session_.artwork, session_.services.actions);
    auto* mounts = new MountPanel(session_.document, session_.selection, session_.artwork, session_.services.actions);
    auto* flight = new TestFlightPanel(session_.document, session_.selection, session_.runs, session_.services.actions);
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Path, guns and flames"));
    tabs->addTab(path, tr("Flight Path"));
    tabs->addTab(mounts, tr("Guns and Flames"));
    connect(flight, &TestFlightPanel::columnChanged, &path->view(), &PathView::setColumn);
    connect(flight, &TestFlightPanel::celChanged, &mounts->view(), &MountView::setCel);
    const auto showHint = [this](int tab) {
        setStatus({.hint = tab == 0 ? tr("Drag a waypoint · Double-click: add · Right-click: remove · Wheel: zoom")
                                    : tr("Drag a gun or flame · Double-click: add a gun · Right-click: remove")});
    };
    connect(tabs, &QTabWidget::currentChanged, path, showHint);
    showHint(0);
    workbench_ = splitter("enemyWorkbench", Qt::Vertical, {{tabs, 0}, {flight, screenHeight}});
    // The form stays, so that the enemy can be tuned beside it.
    const auto toggleSize = [this, tabs] {
        table_->parentWidget()->setVisible(tabs->isHidden());
        tabs->setVisible(tabs->isHidden());
    };
    bind(Command::LargeTestFlight, toggleSize, {}, [tabs] { return tabs->isHidden(); });
    return workbench_;
}

void EnemiesWorkspace::bindTypeCommands() {
    const Selection& selection = session_.selection;
    const auto hasType = [this] { return session_.banks().type(session_.selection.type()) != nullptr; };
    bind(Command::NewEnemy, [&, this] {
        addType(tr("New Enemy"), [&](Project& project) { return newType(project, selection.type().bank); });
    });
    bind(Command::Duplicate, [this] { duplicateSelected(); }, hasType);
    const auto variant = [&selection](Project& project) {
        return makeVariant(project, selection.type(), selection.map(), selection.actors());
    };
    bind(
        Command::MakeVariant, [this, variant] { addType(tr("Make Variant"), variant); },
        [&selection] { return !selection.actors().empty(); });
    bind(Command::Delete, [this] { deleteSelected(); }, hasType);
    bind(Command::CopyToBank, [this] { copyToBank(); }, [this, hasType] { return hasType() && bank_->count() > 1; });
    bind(Command::NameType, [this] { editLabel(session_.document, this, session_.selection.type()); }, hasType);
    bind(Command::FindUses, [this] { showUses(session_, this, session_.selection.type()); }, hasType);
    const auto place = [this] {
        session_.selection.setTool(ToolId::PlaceActor);
        session_.selection.show({});
    };
    bind(Command::PlaceEnemy, place, hasType);
}

void EnemiesWorkspace::bindTableCommands() {
    const auto library = [this] { return session_.project().locate(libraryName(model_->bank())); };
    bindExport(session_, this, Command::ExportEnemyTable, library, FileFormat::Csv);
    bindImport(session_, this, Command::ImportEnemyTable, library);
    bind(Command::SelectAll, [this] { table_->selectAll(); });
    bind(Command::Copy, [this] { table_->copy(); });
    bindPaste([this] { table_->paste(); });
}

void EnemiesWorkspace::addType(const QString& label, const std::function<TypeRef(Project&)>& add) {
    TypeRef added;
    if (session_.document.apply(label, [&](Project& project) { added = add(project); })) {
        session_.selection.setType(added);
    }
}

void EnemiesWorkspace::duplicateSelected() {
    std::vector<int> copies;
    const auto duplicate = [&](Project& project) {
        std::ranges::transform(copyTypes(project, model_->bank(), table_->selectedRecords(), model_->bank()),
                               std::back_inserter(copies), &TypeRef::type);
    };
    if (session_.document.apply(tr("Duplicate Enemy"), duplicate) && !copies.empty()) {
        session_.selection.setType({model_->bank(), copies.back()});
        table_->selectRecords(copies);
    }
}

void EnemiesWorkspace::deleteSelected() {
    const std::vector<int> records = table_->selectedRecords();
    if (session_.document.apply(tr("Delete Enemy Type"),
                                [&](Project& project) { deleteTypes(project, model_->bank(), records); })) {
        session_.selection.setType(
            {model_->bank(), std::max(0, std::min(std::ranges::min(records), model_->rowCount() - 1))});
        showCurrentType();
        session_.services.actions.announce(
            counted(countOf(records), tr("Deleted %1 enemy type"), tr("Deleted %1 enemy types")));
    }
}

void EnemiesWorkspace::copyToBank() {
    QStringList names;
    std::vector<int> numbers;
    for (const Bank& bank : session_.banks()) {
        if (bank.library() && bank.number() != model_->bank()) {
            names << bankName(bank.number());
            numbers.push_back(bank.number());
        }
    }
    if (const auto choice = session_.services.prompter.askItem(tr("Copy to Another Bank"), tr("Bank"), names)) {
        addType(tr("Copy Enemy to Bank"), [&](Project& project) {
            const std::vector<TypeRef> copies =
                copyTypes(project, model_->bank(), table_->selectedRecords(), numbers.at(*choice));
            return copies.empty() ? session_.selection.type() : copies.back();
        });
    }
}

void EnemiesWorkspace::takeTableSelection() {
    const std::vector<int> records = table_->selectedRecords();
    form_->setTypes(records);
    workbench_->setEnabled(!records.empty());
    if (!records.empty() && !isShowingType_ && isVisible()) {
        const QScopedValueRollback showing(isShowingType_, true);
        session_.selection.setType({model_->bank(), records.front()});
    }
}

void EnemiesWorkspace::showCurrentType() {
    if (isShowingType_) {
        return;
    }
    const QScopedValueRollback showing(isShowingType_, true);
    const TypeRef type = session_.selection.type();
    if (model_->bank() != type.bank) {
        model_->setBank(type.bank);
    }
    bank_->showValue(type.bank);
    if (!table_->selectRecords({&type.type, 1})) {
        search_->clear();
        table_->selectRecords({&type.type, 1});
    }
    form_->setTypes(table_->selectedRecords());
    workbench_->setEnabled(!table_->selectedRecords().empty());
}

void EnemiesWorkspace::reveal(const Place&) {
    if (std::ranges::count(table_->selectedRecords(), session_.selection.type().type) == 0) {
        showCurrentType();
    }
    table_->scrollTo(table_->currentIndex());
}

bool EnemiesWorkspace::takeDrop(const QMimeData& offered) {
    std::optional<ArtSource> source = artIn(offered);
    if (source) {
        importEnemyArt(session_, this, std::move(*source), EnemyArtUse::NewEnemy);
    }
    return source.has_value();
}

} // namespace raptor
