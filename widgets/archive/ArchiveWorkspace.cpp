#include "widgets/archive/ArchiveWorkspace.h"

#include "core/store/Backups.h"
#include "widgets/archive/ArchiveCommands.h"
#include "widgets/commands/CommandControls.h"
#include "widgets/document/Wording.h"
#include "widgets/kit/EmptyState.h"
#include "widgets/kit/Focus.h"
#include "widgets/shared/ItemFiles.h"

#include <QHeaderView>
#include <QSplitter>

namespace raptor {
namespace {

// Beside the values of ItemKind.
constexpr int allKinds = -1;
constexpr int changedOnly = -2;

} // namespace

ArchiveWorkspace::ArchiveWorkspace(Session& session, AudioPlayer& audio)
    : Workspace(session), model_(new ItemListModel(session.document, this)), filtered_(new RowFilter(*model_, this)),
      search_(searchBox(tr("Search names, uses and contents"))), kind_(named(new ChoiceBox, tr("Which items to show"))),
      viewer_(new ItemViewer(session, audio)), syncing_(this, [this] { sync(); }, 150) {
    setLayout(row({splitter("archive", Qt::Horizontal, {{makeListPane(), 0}, {viewer_, 680}})}));
    forwardFocus(this, list_);
    bindArchiveCommands(session, this, [this] { return selectedItems(); });
    bind(Command::SelectAll, [this] { list_->selectAll(); });

    connect(search_, &QLineEdit::textChanged, this, &ArchiveWorkspace::filter);
    connect(search_, &QLineEdit::returnPressed, list_, qOverload<>(&QWidget::setFocus));
    connect(kind_, &ChoiceBox::edited, this, &ArchiveWorkspace::filter);
    connect(list_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &ArchiveWorkspace::showCurrent);
    connect(list_, &QTreeView::activated, this, &ArchiveWorkspace::openInWorkspace);
    connect(viewer_, &ItemViewer::workspaceWanted, this, &ArchiveWorkspace::openInWorkspace);
    connect(&session.document, &Document::settled, &syncing_, &Deferred::request);
    // Until the list is synced, its places would be those of other items.
    connect(&session.document, &Document::changed, this, [this](const Change& change) {
        if (change.layout && isVisible() && !session_.document.isPreviewing()) {
            sync();
        }
    });
}

QWidget* ArchiveWorkspace::makeListPane() {
    using enum Command;
    const Actions& actions = session_.services.actions;
    kind_->addChoice(allKinds, tr("All items"));
    kind_->addChoice(changedOnly, tr("Changed"));
    for (int kind = 0; kind < itemKindCount; ++kind) {
        const QString label = coreText(kindLabel(static_cast<ItemKind>(kind)));
        kind_->addChoice(kind, label.left(1).toUpper() + label.mid(1));
    }
    kind_->setMinimumContentsLength(10);
    list_->setAccessibleName(tr("Items"));
    list_->setModel(filtered_);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setIconSize({26, 26});
    list_->setSelectionMode(QTreeView::ExtendedSelection);
    list_->header()->setSortIndicator(ItemListModel::PlaceColumn, Qt::AscendingOrder);
    list_->setSortingEnabled(true);
    int column = 0;
    for (const int digits : {26, 8, 15, 8, 9}) {
        list_->setColumnWidth(column++, digits * fontMetrics().horizontalAdvance(u'0'));
    }
    addEmptyState(list_, tr("No item passes this search and filter."));
    setContextMenu(
        list_, actions,
        {ImportItem, ExportItem, ImportFrames, ExportFrames, PaintOutside, separator, ReplaceRaw, ExtractSelected});
    return wrap(raptor::column(
        {row({{search_, 1}, kind_, actionButton(actions[AppendItem]), actionButton(actions[ExtractAll])}, 3, 4), list_},
        0, 0));
}

std::optional<ItemId> ArchiveWorkspace::currentItem() const {
    const QModelIndex index = filtered_->mapToSource(list_->currentIndex());
    return index.isValid() ? std::optional(model_->idAt(index.row())) : std::nullopt;
}

std::vector<ItemId> ArchiveWorkspace::selectedItems() const {
    const std::optional<ItemId> current = currentItem();
    if (!current) {
        return {};
    }
    std::vector<ItemId> ids{*current};
    for (const QItemSelectionRange& range : list_->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            if (row != list_->currentIndex().row()) {
                ids.push_back(model_->idAt(filtered_->mapToSource(filtered_->index(row, 0)).row()));
            }
        }
    }
    return ids;
}

bool ArchiveWorkspace::passes(int row) const {
    const ItemId id = model_->idAt(row);
    const int wanted = kind_->value();
    if (wanted == changedOnly ? !model_->isChanged(id)
                              : wanted != allKinds && wanted != static_cast<int>(kindOf(model_->project(), id))) {
        return false;
    }
    return model_->catalogue().matches(id, search_->text().toStdString());
}

void ArchiveWorkspace::filter() {
    filtered_->setFilter([this](int row) { return passes(row); });
    if (!list_->selectionModel()->hasSelection() || !currentItem()) {
        list_->selectionModel()->setCurrentIndex(currentItem() ? list_->currentIndex() : filtered_->index(0, 0),
                                                 QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    }
    list_->scrollTo(list_->currentIndex());
    setStatus({.pointer = tr("%1 of %2 items").arg(filtered_->rowCount()).arg(model_->rowCount()),
               .hint = tr("Double-click: open in its own workspace · Drop a file: replace the selected item")});
}

void ArchiveWorkspace::sync() {
    if (!originals_) {
        try {
            originals_ = loadOriginals(session_.store.game());
        } catch (const Error& error) {
            originals_ = session_.document.saved();
            session_.services.actions.announce(QString::fromUtf8(error.what()));
        }
    }
    const std::optional<ItemKey> key =
        currentItem() ? std::optional(keyOf(model_->project(), *currentItem())) : std::nullopt;
    model_->sync(*originals_);
    if (const std::optional<ItemId> id = key && !currentItem() ? findItem(model_->project(), *key) : std::nullopt) {
        select(*id);
    }
    filter();
    showCurrent();
}

void ArchiveWorkspace::select(ItemId id) {
    list_->selectionModel()->setCurrentIndex(filtered_->mapFromSource(model_->index(model_->rowOf(id), 0)),
                                             QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void ArchiveWorkspace::showCurrent() {
    const std::optional<ItemId> id = currentItem();
    viewer_->showItem(id, id ? model_->catalogue().useOf(*id).frames : FrameRun());
    session_.services.actions.refresh();
}

void ArchiveWorkspace::openInWorkspace() {
    if (const std::optional<ItemId> id = currentItem()) {
        session_.selection.show(placeOfItem(session_.project(), *id));
    }
}

void ArchiveWorkspace::reveal(const Place& place) {
    if (!place.item) {
        return;
    }
    sync();
    if (const int row = model_->rowOf(*place.item); row >= 0 && !passes(row)) {
        kind_->showValue(allKinds);
        search_->clear();
        filter();
    }
    select(*place.item);
    if (place.field) {
        viewer_->showField(*place.field);
    }
}

bool ArchiveWorkspace::takeDrop(const QMimeData& offered) {
    const QString path = filesIn(offered).value(0);
    if (!currentItem() || !formatOfPath(path)) {
        return false;
    }
    replaceItemFromFile(session_, this, *currentItem(), path);
    return true;
}

} // namespace raptor
